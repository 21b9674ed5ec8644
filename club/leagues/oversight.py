"""What an organiser looks into: which tables are stalled, and how one game's time was spent."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from club.club import Club
from club.leagues.disputes import require_game, require_impartial
from club.leagues.league import League
from club.leagues.season import Fixture
from club.people.person import Member
from club.store import log, people, seasons
from club.tables.log import Entry, PublicEntry, public_entry
from club.tables.table import PublicTable, Table
from club.tables.view import TableView
from club.timing import clocks
from club.timing.pace import DAY
from club.timing.schedule import away_until
from engine.errors import DamagedSave

Stall: TypeAlias = Literal["cannot post", "paused", "vacant", "away", "overtime", "silent"]

SILENT_AFTER = 2 * DAY  # in a game with no clock


@dataclass
class Running:
    fixture: Fixture
    table: PublicTable
    stall: Stall | None
    deadline: float | None


async def running_tables(club: Club, league: League) -> list[Running]:
    """Those that are stalled first, and then the longest waits."""
    season, now = league.season, club.now()
    async with club.database.read() as sql:
        found = await seasons.running_tables(sql, season)
        users = {user for table in found for user in table.everyone}
        persons = await people.load_people(sql, users)
        league.names |= await people.load_names(sql, season.guild_id, users)

    def stall(table: Table) -> Stall | None:
        waiting = table.waiting
        if table.send_failure or table.paused:
            return "cannot post" if table.send_failure else "paused"
        if any(seat.caretaken for seat in table.seats):
            return "vacant"
        if waiting is None:
            return None
        if away_until(persons[waiting.user], now):
            return "away"
        if not table.pace.timed:
            return "silent" if now >= club.outages().after(waiting.began, SILENT_AFTER) else None
        clocks.Clock(table, waiting, persons[waiting.user], club.outages()).catch_up(now)
        return "overtime" if waiting.used >= table.pace.allowance else None

    fixtures = {fixture.table: fixture for fixture in season.fixtures}
    running = [
        Running(
            fixtures[table.id],
            table.public(),
            stall(table),
            clocks.deadline(table, persons, club.outages(), now),
        )
        for table in found
        if table.id in fixtures
    ]
    return sorted(running, key=lambda r: (not r.stall, r.table.waiting.began if r.table.waiting else now))


@dataclass
class Step:
    """A line of a game's history. It holds only what the whole table saw."""

    at: float
    took: float | None  # for a move: since the one before, by the wall clock
    user: int | None
    mover: str | None
    missed: bool
    entry: PublicEntry


@dataclass
class Case:
    fixture: Fixture
    seen: TableView  # a spectator's, as the organiser may yet meet these players and their decks
    steps: list[Step]


async def open_case(club: Club, league: League, who: Member, number: int) -> Case:
    league.require_organiser(who)
    fixture = require_game(league, number)
    seen = replace(await _view_even_if_damaged(club, fixture.table or 0), lang=league.lang)
    require_impartial(league, seen.table, who)
    async with club.database.read() as sql:
        entries = [
            entry for entry in await log.entries(sql, seen.table.id) if entry.number <= seen.table.entries
        ]
        flaggers = (raised.by for raised in fixture.flags)
        league.names |= seen.user_names | await people.load_names(sql, seen.table.guild_id, flaggers)
    steps, since = [], entries[0].at if entries else 0
    for entry in entries:
        took = None if entry.note else entry.at - since
        missed = entry.note is not None and entry.note.kind == "missed"
        steps.append(
            Step(entry.at, took, entry.user, _mover(seen, entry), missed, public_entry(seen.game, entry))
        )
        if entry.note is None or entry.note.kind in ("resumed", "substituted"):
            since = entry.at
    return Case(fixture, seen, steps)


async def _view_even_if_damaged(club: Club, table_id: int) -> TableView:
    """With no view if the game is damaged, since only a ruling can then have it replayed."""
    try:
        return await club.view_table(table_id)
    except DamagedSave:
        table = await club.table(table_id)
    async with club.database.read() as sql:
        names = await people.load_names(sql, table.guild_id, [*table.everyone, *table.staff])
    return TableView(table, None, None, None, None, None, {}, names, False, table.options)


def _mover(seen: TableView, entry: Entry) -> str | None:
    # Standing orders are secret while the game runs.
    return "player" if entry.mover == "orders" and seen.table.open else entry.mover
