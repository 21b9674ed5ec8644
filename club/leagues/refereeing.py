"""What a season does about its running games: players who never come, time limits, pauses and stalls."""

from collections.abc import Iterator
from functools import partial

from club.leagues import attendance
from club.leagues.league import League, SeasonChange
from club.leagues.notices import GameOver
from club.leagues.season import Fixture
from club.leagues.tasks import AT_ONCE, Task
from club.leagues.terms import Terms
from club.store import results, seasons
from club.tables import forfeits, seats, votes
from club.tables.change import Change
from club.tables.notes import Note
from club.tables.results import stopped
from club.tables.table import Table
from club.timing import deadlines
from club.timing.pace import DAY, MINUTE

_WARNING = 5 * MINUTE  # before a time limit
_STALLED_AFTER = 2 * DAY  # beyond the allowance, with nothing added to the log


def tasks(league: League, fixture: Fixture, table: Table, now: float) -> Iterator[Task]:
    season, terms = league.season, league.season.terms
    if table.time_up:
        return
    counted = deadlines.at_table(table, league.outages, now)
    if season.overran:
        yield Task(AT_ONCE, partial(_call_time, table.id))
    if table.paused and not terms.first_edition:
        longest = longest_pause(terms)
        resumes_at = counted.after(table.paused_at, longest)
        if fixture.pause_warned != table.paused_at:
            yield Task(
                counted.after(table.paused_at, longest * 2 / 3),
                partial(_warn_of_resuming, table.id, resumes_at),
            )
        yield Task(resumes_at, partial(_resume, table.id))
    if not terms.first_edition and _no_shows(table):
        yield Task(AT_ONCE, partial(_settle_no_shows, table.id))
    # Most people who drop out never say so: they just stop moving.
    gone = {seat.user for seat in table.seats if seat.caretaken}
    for entrant in season.playing if gone and not attendance.sits_out_absentees(season) else ():
        if entrant.user in gone and not entrant.absent:
            yield Task(AT_ONCE, partial(_report_absent, entrant.user))
    if terms.time_limit:
        ends_at = counted.after(table.changed_at, terms.time_limit)
        if not fixture.warned:
            yield Task(
                counted.after(table.changed_at, terms.time_limit - _WARNING),
                partial(_warn, table.id, ends_at),
            )
        yield Task(ends_at, partial(_call_time, table.id))


def longest_pause(terms: Terms) -> float:
    return 15 * MINUTE if terms.pace.kind == "live" else 3 * DAY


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
        await _end_unattended(season_change, change, left=True)
    elif len(table.seats) == 2:
        forfeits.forfeit(change, absent[0])
    else:
        for number in absent:
            seats.caretake(change, number)
        await votes.carry_unopposed(change)


async def _end_unattended(season_change: SeasonChange, change: Change, left: bool) -> None:
    change.note(Note("unattended"))
    change.close("ended")
    outcome = stopped(change.table, change.now)
    for placing in outcome.placings:
        placing.left = left
    await results.save(change.sql, outcome)
    await season_change.announce(GameOver(season_change.season.fixture_at(change.table.id).id))


async def _report_absent(user: int, season_change: SeasonChange) -> None:
    entrant = season_change.season.entrant(user)
    assert entrant is not None
    entrant.absent = True
    await season_change.record(None, "absent", public=True, user=user)


async def _warn(table_id: int, ends_at: float, season_change: SeasonChange) -> None:
    season_change.season.fixture_at(table_id).warned = True
    (await season_change.tx.open(table_id)).note(Note("time low", round(ends_at)))


async def _call_time(table_id: int, season_change: SeasonChange) -> None:
    change = await season_change.tx.open(table_id)
    table = change.table
    absent = [number for number, seat in enumerate(table.seats) if forfeits.never_came(seat)]
    if len(table.seats) == 2 and len(absent) == 1:  # or the computer might win it for them
        forfeits.forfeit(change, absent[0])
    elif absent or any(seat.last_active for seat in table.seats):
        forfeits.call_time(change)
    else:  # it never began, which is nobody's fault, as no deadline has passed
        await _end_unattended(season_change, change, left=False)


async def _warn_of_resuming(table_id: int, resumes_at: float, season_change: SeasonChange) -> None:
    change = await season_change.tx.open(table_id)
    season_change.season.fixture_at(table_id).pause_warned = change.table.paused_at
    change.note(Note("pause ending", round(resumes_at)))


async def _resume(table_id: int, season_change: SeasonChange) -> None:
    votes.carry_on(await season_change.tx.open(table_id), Note("pause over"))


def stall_tasks(league: League, fixture: Fixture, table: Table) -> list[Task]:
    """Organisers hear once of each stall, and at most once a day."""
    stalls_at = _stalls_at(league, fixture, table)
    return (
        [] if stalls_at is None else [Task(max(stalls_at, league.season.stall_told_at + DAY), _report_stalls)]
    )


def _stalls_at(league: League, fixture: Fixture, table: Table) -> float | None:
    if fixture.stall_told == table.entries:
        return None
    if table.send_failure and table.send_failure.attempts > 2:
        return AT_ONCE
    if table.paused and not league.season.terms.first_edition:
        return None
    return league.outages.after(max(table.logged_at, table.changed_at), table.pace.allowance + _STALLED_AFTER)


async def _report_stalls(season_change: SeasonChange) -> None:
    season, tx = season_change.season, season_change.tx
    season.stall_told_at = tx.now
    for table in await seasons.running_tables(tx.sql, season):
        fixture = season.fixture_at(table.id)
        if (stalls_at := _stalls_at(season_change, fixture, table)) is not None and stalls_at <= tx.now + 1:
            fixture.stall_told = table.entries
    await season_change.record(None, "stalled", public=True)
