"""Erasing a person. Their seats and results pass to an anonymous id, so the others keep their games."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import replace

import msgspec

from club.club import Club, Transaction
from club.leagues import signup
from club.leagues.league import League, SeasonChange, load_league, wake
from club.leagues.notices import Card
from club.leagues.season import Season
from club.people.person import Member
from club.privacy.redaction import Redaction
from club.store import personal, seasons
from club.tables import lobby, votes
from club.tables.change import Change
from club.tables.notes import Note
from club.tables.outcome import Outcome
from club.tables.table import Offer
from club.tables.view import UNKNOWN
from engine.errors import DamagedSave

_DRAWS = 200


async def erase(club: Club, user: int) -> None:
    """In every server, and in one transaction."""
    table_ids = await personal.tables_naming(club.database, user)
    async with club.database.read() as sql:
        named_in = await personal.seasons_naming(sql, user)
        leagues = [await load_league(sql, season) for season in await seasons.undamaged(sql, named_in)]
    alias = await asyncio.to_thread(_alias, user, [one for one in leagues if one.season.status == "finished"])
    async with club.transaction() as tx:
        sql = tx.sql
        open_ids = await personal.open_tables_naming(sql, user)
        named_in = await personal.seasons_naming(sql, user)
        season_ids = await seasons.undamaged(sql, named_in)
        redaction = Redaction(user, alias, (await personal.names_of(sql, user)).values())
        await personal.anonymise(sql, user, alias, [*table_ids, *open_ids], named_in, redaction)
        # From here on it is the anonymous player who leaves, so nothing that follows can name them.
        changes = [await tx.open(table_id) for table_id in open_ids]
        for season_id in season_ids:
            await _leave_season(tx, season_id, alias)
        for change in changes:
            await _leave_table(change, alias)
    for season_id in season_ids:
        wake(club, season_id)
    await club.database.scrub()


def _alias(user: int, finished: list[League]) -> int:
    """The last tie-break is a lot drawn from the id, so look for one that changes no final standings."""
    for _ in range(_DRAWS):
        alias = -1 - secrets.randbelow(2**52)
        if all(_ranks_alike(league, Redaction(user, alias)) for league in finished):
            break
    return alias


def _ranks_alike(league: League, redact: Redaction) -> bool:
    season, outcomes = msgspec.convert(
        redact(msgspec.json.decode(msgspec.json.encode((league.season, league.outcomes)))),
        tuple[Season, dict[int, Outcome]],
        str_keys=True,
    )
    after = replace(league, season=season, outcomes=outcomes)
    return all(
        [redact(row.user) for row in league.standings(division)]
        == [row.user for row in after.standings(division)]
        for division in range(1, season.terms.divisions + 1)
    )


async def _leave_season(tx: Transaction, season_id: int, alias: int) -> None:
    season_change = SeasonChange(**vars(await load_league(tx.sql, season_id)), tx=tx)
    season, entrant = season_change.season, season_change.season.entrant(alias)
    if season.open and entrant:
        if entrant.status == "left":
            await season_change.announce(Card())
        else:
            await signup.leave(season_change, Member(alias, season.guild_id, UNKNOWN), alias)
        await seasons.save(tx.sql, season)


async def _leave_table(change: Change, alias: int) -> None:
    table = change.table
    if table.status == "lobby" and alias in (*table.players, *table.invited):
        lobby.leave(change, Member(alias, table.guild_id, UNKNOWN))
    if table.status != "running":
        return
    number = table.seat_of(alias)
    table.votes = [vote for vote in table.votes if alias not in (vote.by, vote.substitute)]
    for seat in table.seats:
        if seat.offer == Offer(alias):
            seat.offer = Offer() if seat.caretaken else None
    if number is None:
        return
    # Not a resignation, which would end a duel.
    seat = table.seats[number]
    seat.caretaken = seat.deserted = True
    seat.orders = seat.stopped = seat.lapsed = seat.offer = None
    table.votes = [vote for vote in table.votes if vote.seat != number]
    table.paused = table.paused and bool(table.players)
    if table.handover and table.handover.seat == number:
        change.end_handover()
    change.note(Note("caretaken"), seat=number)
    with suppress(DamagedSave):
        change.hand_over()
        await votes.carry_unopposed(change)
