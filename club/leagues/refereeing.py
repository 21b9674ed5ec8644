"""What a season does about its running games: players who never come, and time limits."""

from collections.abc import Iterator
from functools import partial

from club.leagues import attendance
from club.leagues.league import League, SeasonChange
from club.leagues.notices import GameOver
from club.leagues.tasks import AT_ONCE, Task
from club.store import results
from club.tables import forfeits, seats, votes
from club.tables.notes import Note
from club.tables.results import stopped
from club.tables.table import Table
from club.timing import deadlines
from club.timing.pace import MINUTE

_WARNING = 5 * MINUTE  # before a time limit


def tasks(league: League, table: Table, now: float) -> Iterator[Task]:
    season, terms = league.season, league.season.terms
    if table.time_up:
        return
    if not terms.first_edition and _no_shows(table):
        yield Task(AT_ONCE, partial(_settle_no_shows, table.id))
    # Most people who drop out never say so: they just stop moving.
    gone = {seat.user for seat in table.seats if seat.caretaken}
    for entrant in season.playing if gone and not attendance.sits_out_absentees(season) else ():
        if entrant.user in gone and not entrant.absent:
            yield Task(AT_ONCE, partial(_report_absent, entrant.user))
    if terms.time_limit:
        counted = deadlines.at_table(table, league.outages, now)
        ends_at = counted.after(table.changed_at, terms.time_limit)
        if not season.fixture_at(table.id).warned:
            yield Task(
                counted.after(table.changed_at, terms.time_limit - _WARNING),
                partial(_warn, table.id, ends_at),
            )
        yield Task(ends_at, partial(call_time, table.id))


def _no_shows(table: Table) -> list[int]:
    """In a duel, a forfeit waits until it is known whether the opponent came."""
    absent = [number for number, seat in enumerate(table.seats) if forfeits.never_came(seat)]
    if len(absent) == len(table.seats):
        return absent
    if len(table.seats) == 2:
        return absent if any(seat.last_active for seat in table.seats) else []
    return [number for number in absent if not table.computer_plays(number)]


async def _settle_no_shows(table_id: int, season_change: SeasonChange) -> None:
    change = await season_change.tx.open(table_id)
    table, absent = change.table, _no_shows(change.table)
    if len(absent) == len(table.seats):
        change.note(Note("unattended"))
        change.close("ended")
        outcome = stopped(table, change.now)
        for placing in outcome.placings:
            placing.left = True
        await results.save(change.sql, outcome)
        await season_change.announce(GameOver(season_change.season.fixture_at(table_id).id))
    elif len(table.seats) == 2:
        forfeits.forfeit(change, absent[0])
    else:
        for number in absent:
            seats.caretake(change, number)
        await votes.carry_unopposed(change)


async def _report_absent(user: int, season_change: SeasonChange) -> None:
    entrant = season_change.season.entrant(user)
    assert entrant is not None
    entrant.absent = True
    await season_change.record(None, "absent", public=True, user=user)


async def _warn(table_id: int, ends_at: float, season_change: SeasonChange) -> None:
    season_change.season.fixture_at(table_id).warned = True
    (await season_change.tx.open(table_id)).note(Note("time low", round(ends_at)))


async def call_time(table_id: int, season_change: SeasonChange) -> None:
    forfeits.call_time(await season_change.tx.open(table_id))
