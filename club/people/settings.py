"""Changing a person's or a server's settings."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from club.club import Club
from club.delivery.notifications import Board, Ping
from club.people.person import Member, Person, Server
from club.store import outbox, people, tables
from club.tables.change import Change
from club.tables.notes import Note
from club.timing.pace import DAY
from club.timing.reading.dates import read_moment
from club.timing.reading.quiet_hours import read_quiet
from club.timing.reading.times_of_day import tidy
from club.timing.reading.zones import read_zone
from club.timing.schedule import away_until, next_digest_at
from engine.errors import Refusal
from engine.language import Language
from engine.messages import Duration, msg

AWAY_ALLOWANCE = 30 * DAY  # in any year
YEAR = 365 * DAY
_BACK = ("off", "none", "no", "never", "back", "i'm back", "i’m back", "0", "0 days")


@asynccontextmanager
async def changing_person(club: Club, user: int) -> AsyncIterator[Person]:
    """Their clocks are read under the old settings, and run on under the new."""
    async with club.transaction() as tx:
        await tx.load_people([user])
        for table in await tables.open_tables_of(tx.sql, user):
            await tx.open(table.id)
            await outbox.hasten(tx.sql, table.id, tx.now)
        person = tx.people[user]
        before = replace(person)
        yield person
        for change in tx.changes.values():
            _tell_table(change, before, person)
        person.digest_at = next_digest_at(person, tx.now) if person.dm == "digest" else None
        await people.save_person(tx.sql, person)


def _tell_table(change: Change, before: Person, person: Person) -> None:
    table, waiting = change.table, change.table.waiting
    if table.status != "running":
        return
    until = away_until(person, change.now)
    if until != away_until(before, change.now):
        change.note(Note("away", int(until)) if until else Note("returned"), seat=table.seat_of(person.id))
    if waiting and waiting.user == person.id:
        if table.pace.timed and (person.zone, person.quiet) != (before.zone, before.quiet):
            change.send(Board())  # with the new deadline
        if before.dm == "digest" and person.dm != "digest":
            change.send(Ping(person.id, "turn", waiting.number))


def set_hours(person: Person, zone: str | None, quiet: str | None) -> None:
    if zone is not None:
        person.zone = read_zone(zone)
    if quiet is not None:
        person.quiet = read_quiet(quiet)
    if person.quiet and person.zone is None:
        # Translators: timezone and quiet_hours are the names of options, and stay as they are.
        raise Refusal(
            msg("Quiet hours need your time zone. Give both, as in: timezone Berlin, quiet_hours 22-7.")
        )


def away_left(person: Person, now: float) -> float:
    """What is left of the allowance, with time that is booked but not yet taken counted as used."""
    return AWAY_ALLOWANCE - sum(max(0, end - max(start, now - YEAR)) for start, end in person.away)


def set_away(person: Person, typed: str, now: float, lang: Language) -> None:
    """Be away from now for a length of time, or until a date. Coming back early returns the rest."""
    seconds = 0 if tidy(typed) in _BACK else round(read_moment(typed, now, person.zone, lang) - now, 3)
    person.away = tuple((start, min(end, now)) for start, end in person.away if start < now < end + YEAR)
    if seconds > (left := away_left(person, now)):
        allowance = Duration(AWAY_ALLOWANCE)
        if left < 60:
            raise Refusal(
                msg("You have used all {allowance} that are allowed in a year.", allowance=allowance)
            )
        raise Refusal(
            msg(
                "You have {left} left of the {allowance} allowed in a year.",
                left=Duration(left),
                allowance=allowance,
            )
        )
    if seconds:
        person.away += ((now, now + seconds),)


@asynccontextmanager
async def changing_server(club: Club, who: Member) -> AsyncIterator[Server]:
    if not who.manager:
        raise Refusal(msg("Only someone with Manage Server can change the server's settings."))
    async with club.transaction() as tx:
        server = await people.load_server(tx.sql, who.guild_id)
        before = server.language
        yield server
        if server.language and server.language != before:
            await people.spread_language(tx.sql, server.id, server.language)
        await people.save_server(tx.sql, server)
