"""A season's way from round to round, and to its end."""

from collections.abc import Iterator
from functools import partial

from club.leagues import attendance, knockout, organising, publishing
from club.leagues.league import League, SeasonChange
from club.leagues.notices import Card, RoundOver
from club.leagues.tasks import AT_ONCE, Task
from club.timing.pace import MINUTE


def tasks(league: League) -> Iterator[Task]:
    """Of those that are due together, the first listed is done first."""
    season, stage = league.season, league.stage
    for match in league.matches:
        if match.order is None and all(map(league.done, match.games)):
            yield Task(_next_leg_at(league, match), partial(_add_leg, match))
    if _rounds_over(league) > season.reported:
        yield Task(AT_ONCE, _end_round)
    if _timers_wanted(league) != (season.break_began is not None, season.closes_at is not None):
        yield Task(AT_ONCE, _set_timers)
    # A live round waits for its break, or for an organiser, who knows whether its players are there.
    room = len(league.rounds_running) < season.terms.rounds_together
    if stage == "start" and room and season.terms.pace.kind != "live":
        yield Task(AT_ONCE, lambda season_change: publishing.release(season_change, None, 1))
    if (seats_at := league.seats_itself_at) and season.unseatable != season.revision:
        yield Task(seats_at, seat_round)
    if closes_at := league.closes_at:
        yield Task(closes_at, lambda season_change: organising.finish(season_change, None))


async def seat_round(season_change: SeasonChange) -> None:
    """The runner drafts the seating first, as that is too slow for a transaction."""
    season = season_change.season
    if publishing.is_drafted(season_change):
        await publishing.publish(season_change, None, season.revision)
    elif season.dates.pop("starts", None):
        await season_change.record(None, "unstartable", public=True)
        await season_change.announce(Card())
    else:
        season.unseatable = season.revision
        await season_change.record(None, "unseatable", public=True)


def _next_leg_at(league: League, match: knockout.Match) -> float:
    """The games share a thread, where the last one's result must not land under the next one's board."""
    last = league.outcome(match.games[-1])
    return league.outages.after(last.at, MINUTE) if last and not league.season.terms.in_person else AT_ONCE


async def _add_leg(match: knockout.Match, season_change: SeasonChange) -> None:
    season_change.season.add(knockout.next_leg(match))


def _rounds_over(league: League) -> int:
    return min(league.rounds_running, default=league.season.released + 1) - 1


async def _end_round(season_change: SeasonChange) -> None:
    season = season_change.season
    season.reported = _rounds_over(season_change)
    await season_change.announce(RoundOver(season.reported))
    await attendance.sit_out_absentees(season_change, season.reported)
    await _set_timers(season_change)


def _timers_wanted(league: League) -> tuple[bool, bool]:
    """Whether a break should be running, and whether the time to dispute should."""
    season, stage = league.season, league.stage
    seatable = stage in ("start", "swiss") or (stage in ("final", "knockout") and not season.held_up_by)
    resting = seatable and season.terms.rest is not None and not league.rounds_running
    return resting, stage == "finish" and not season.held_up_by


async def _set_timers(season_change: SeasonChange) -> None:
    season, now = season_change.season, season_change.tx.now
    resting, settled = _timers_wanted(season_change)
    season.break_began = (season.break_began or now) if resting else None
    season.closes_at = (season.closes_at or now + season.terms.time_to_dispute) if settled else None
