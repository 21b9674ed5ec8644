"""A season's dates: when sign-up closes, when it starts and when it ends."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import get_args

from club.leagues import attendance, progress
from club.leagues.league import League, SeasonChange
from club.leagues.notices import Card, Ping
from club.leagues.season import Date, Occasion, Season
from club.leagues.tasks import Task
from club.people.person import Member
from club.timing.pace import DAY, MINUTE
from engine.errors import Refusal
from engine.messages import msg

_FURTHEST = 2 * 365 * DAY


def notice_of(season: Season, occasion: Occasion) -> float:
    """How long before it the reminder goes out."""
    if season.terms.pace.kind == "live":
        return 30 * MINUTE
    return 3 * DAY if occasion == "ends" else DAY


async def set_dates(season_change: SeasonChange, who: Member, given: Mapping[Occasion, float | None]) -> None:
    """None removes a date."""
    season, now = season_change.season, season_change.tx.now
    season_change.require_organiser(who)
    season.require_open()
    if season.status != "signup":
        _require_extension(season_change, given)
    for occasion, at in given.items():
        if at is None:
            season.dates.pop(occasion, None)
        elif not now < at <= now + _FURTHEST:
            raise Refusal(msg("A date must be in the future, and within two years."))
        else:
            # Players lose nothing by an outage before the reminder, unless they have games to play.
            counted_from = now if season.status == "running" else max(now, at - notice_of(season, occasion))
            season.dates[occasion] = Date(at, counted_from)
    closes, starts, ends = map(season_change.date, get_args(Occasion))
    if closes and starts and starts < closes:
        raise Refusal(msg("Sign-up must close by the time the season starts."))
    if ends and ends <= max(closes or 0, starts or 0):
        raise Refusal(msg("The season must end after it starts, and after sign-up closes."))
    if "closes" in given:
        season.sign_up_closed = False
    await season_change.record(who, "dated", public=bool(season.entrants))
    await season_change.announce(Card())


def _require_extension(league: League, given: Mapping[Occasion, float | None]) -> None:
    """Players joined on the terms as they were, and an earlier end would decide games."""
    if set(given) != {"ends"}:
        raise Refusal(msg("The season has started, so only `ends` can change."))
    if league.season.overran:
        raise Refusal(msg("The season's end date has passed, and its games are settled."))
    ends, wanted = league.date("ends"), given["ends"]
    if ends is None or (wanted is not None and wanted < ends):
        raise Refusal(
            msg(
                "The season has started, so an end date can be put off or removed, "
                "but not added or brought forward."
            )
        )


def tasks(league: League) -> Iterator[Task]:
    season = league.season
    for occasion, date in season.dates.items():
        at = league.date(occasion)
        assert at is not None
        if occasion == "ends" and (season.status == "signup" or season.overran or league.stage == "finish"):
            continue
        if occasion != "ends" and (
            season.status != "signup" or (occasion == "closes" and season.sign_up_closed)
        ):
            continue
        if not date.reminded:
            yield Task(at - notice_of(season, occasion), partial(_remind, occasion))
        yield Task(at, {"closes": _close_sign_up, "starts": progress.seat_round, "ends": _end}[occasion])


async def _remind(occasion: Occasion, season_change: SeasonChange) -> None:
    season = season_change.season
    season.dates[occasion].reminded = True
    if occasion == "starts" and season.terms.pace.kind == "live" and not season.check_in:
        await attendance.open_check_in(season_change, None)
        return
    unfinished = {user for f in season.fixtures if not season_change.done(f) for user in f.players}
    users = [
        e.user
        for e in season.playing
        if occasion == "starts" or (occasion == "ends" and e.user in unfinished)
    ]
    if users:
        await season_change.ping(users, occasion)
    else:
        await season_change.announce(Ping(occasion, ()))


async def _close_sign_up(season_change: SeasonChange) -> None:
    season_change.season.sign_up_closed = True
    await season_change.announce(Card())


async def _end(season_change: SeasonChange) -> None:
    """What has not started is dropped. `refereeing` then has the computer finish what is running."""
    season = season_change.season
    season.fixtures = [fixture for fixture in season.fixtures if not season.unplayed(fixture)]
    season.overran, season.reseat = True, False
    season.revision += 1
    await season_change.record(None, "overran", public=True)
