"""Changing a person's or a server's settings."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from club.change import Change
from club.club import Club
from club.mail import Board, Call
from club.pace import DAY
from club.people import Person, Server, Visitor
from club.schedule import away_until, next_digest_at
from club.store import outbox, people, tables
from club.times import read_length, read_quiet, read_zone
from engine.errors import Refusal
from render.notes import Note, duration

AWAY_ALLOWANCE = 30 * DAY  # in any year
YEAR = 365 * DAY


@asynccontextmanager
async def changing_person(club: Club, user: int) -> AsyncIterator[Person]:
    """Their clocks are read under the old settings, and run on under the new."""
    async with club.work() as work:
        await work.load_people([user])
        for table in await tables.open_tables_of(work.sql, user):
            await work.open(table.id)
            await outbox.hasten(work.sql, table.id, work.now)
        person = work.people[user]
        before = replace(person)
        yield person
        for change in work.changes.values():
            _tell_table(change, before, person)
        person.digest_at = next_digest_at(person, work.now) if person.dm == "digest" else None
        await people.save_person(work.sql, person)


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
            change.send(Call(person.id, "turn", waiting.number))


def set_hours(person: Person, zone: str | None, quiet: str | None) -> None:
    if zone is not None:
        person.zone = read_zone(zone)
    if quiet is not None:
        person.quiet = read_quiet(quiet)
    if person.quiet and person.zone is None:
        raise Refusal("Quiet hours need your time zone. Give both, as in: timezone Berlin, quiet_hours 22-7.")


def away_left(person: Person, now: float) -> float:
    """What is left of the allowance, with time that is booked but not yet taken counted as used."""
    return AWAY_ALLOWANCE - sum(max(0, end - max(start, now - YEAR)) for start, end in person.away)


def set_away(person: Person, length: str, now: float) -> None:
    """Be away from now for that long. Coming back early returns the rest."""
    seconds = read_length(length)
    person.away = tuple((start, min(end, now)) for start, end in person.away if start < now < end + YEAR)
    if seconds > (left := away_left(person, now)):
        raise Refusal(f"You have {duration(left)} left of the {duration(AWAY_ALLOWANCE)} allowed in a year.")
    if seconds:
        person.away += ((now, now + seconds),)


@asynccontextmanager
async def changing_server(club: Club, who: Visitor) -> AsyncIterator[Server]:
    if not who.manager:
        raise Refusal("Only someone with Manage Server can change the server's settings.")
    async with club.work() as work:
        server = await people.load_server(work.sql, who.guild_id)
        yield server
        await people.save_server(work.sql, server)
