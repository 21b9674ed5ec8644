"""What a season needs of Discord, and what it does when Discord refuses."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from club.club import Club
from club.delivery.retry import CannotPost, hopeless, next_failure
from club.leagues.league import League, changing
from club.leagues.notices import Queued
from club.leagues.season import Duty, Fixture, Season
from club.store import seasons

logger = logging.getLogger(__name__)


@dataclass
class SeasonChannel:
    """Each raises CannotPost."""

    post: Callable[[League, Queued], Awaitable[int]]  # gives the message's id, or 0 if the channel got none
    find_threads: Callable[[League, Fixture], Awaitable[list[int]]]  # that have its `asked_name`
    open_thread: Callable[[League, Fixture], Awaitable[int]]  # with that name
    greet: Callable[[League, Fixture], Awaitable[bool]]  # False if its thread has gone


def retry_at(season: Season, duty: Duty, now: float) -> float | None:
    """None if it may be tried now."""
    failure = season.send_failures.get(duty)
    return failure.retry_at if failure and failure.retry_at > now else None


async def attempt(club: Club, season_id: int, duty: Duty, step: Awaitable[None]) -> None:
    """If the step cannot post, store why, and when to try again."""
    try:
        await step
    except CannotPost as cause:
        async with changing(club, season_id) as season_change:
            season, sql = season_change.season, season_change.tx.sql
            failure = next_failure(season.send_failures.get(duty), cause, season_change.tx.now)
            season.send_failures[duty] = failure
            if duty == "notices" and hopeless(failure, cause):
                await seasons.remove_notices(sql, (await seasons.notices(sql, season.id))[:1])
        wait = round(failure.retry_at - season_change.tx.now)
        logger.warning("Season %s cannot post, and tries again in %s s: %s", season.id, wait, cause)
