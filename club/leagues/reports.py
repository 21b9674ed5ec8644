"""Results from a real table: one person reports, and another confirms."""

from collections.abc import Iterator, Sequence

from club.leagues.league import League, SeasonChange
from club.leagues.notices import GameOver, Reported
from club.leagues.season import Fixture, Report
from club.leagues.tasks import Task
from club.people.person import Member
from club.ratings.ladder import rate_from
from club.store import results, tables
from club.tables.outcome import Outcome, Placing, ranked
from club.tables.table import Holder, Seat, Table
from club.timing.pace import DAY
from engine.errors import Refusal
from engine.messages import msg

_UNCONFIRMED_FOR = 2 * DAY  # before the organisers are told


def unreported(league: League) -> list[Fixture]:
    """Games that are being played at a real table, or whose report waits to be confirmed."""
    season = league.season
    return [f for f in season.fixtures if season.terms.in_person and season.started(f) and season.unplayed(f)]


def require_in_person(league: League) -> None:
    league.season.require_open()
    if not league.season.terms.in_person:
        raise Refusal(msg("That season is played here in Discord, so I record its results myself."))


def require_reportable(league: League, who: Member, number: int) -> Fixture:
    require_in_person(league)
    fixture = league.season.fixture(number)
    if fixture and fixture.table is not None:
        raise Refusal(msg("That game already has a result. If it is wrong, `/league flag` it."))
    if fixture is None or fixture not in unreported(league):
        raise Refusal(msg("That game is not being played. `/league report` shows those that are."))
    if who.id not in fixture.players and not league.organises(who):
        raise Refusal(msg("Only that table's players, or an organiser, can give or confirm its result."))
    return fixture


async def report(
    season_change: SeasonChange, who: Member, number: int, places: Sequence[int], scores: Sequence[int]
) -> Fixture:
    """Both are by seat, and either may be empty. The word of an organiser who did not play is enough."""
    season, fixture = season_change.season, require_reportable(season_change, who, number)
    if fixture.report:
        raise Refusal(msg("That game is already reported. `/league report` lets you confirm or reject that."))
    if {len(places), len(scores)} - {0} != {len(fixture.players)}:
        raise Refusal(msg("Give every player a score, or every player a place, or both."))
    season.serial += 1
    order = ranked(places or [-score for score in scores])
    fixture.report = Report(who.id, season_change.tx.now, season.serial, order, tuple(scores))
    await season_change.record(who, "reported", fixture=fixture.id)
    if who.id in fixture.players:
        await season_change.announce(Reported(fixture.id, fixture.report.number))
    else:
        await _count(season_change, fixture, fixture.report)
    return fixture


async def answer(
    season_change: SeasonChange, who: Member, number: int, report_number: int, right: bool
) -> None:
    """Whoever made the report may reject it, but not confirm it."""
    fixture = require_reportable(season_change, who, number)
    if fixture.report is None or fixture.report.number != report_number:
        raise Refusal(msg("That report no longer stands. `/league report` shows how things are now."))
    if right and fixture.report.by == who.id:
        raise Refusal(
            msg("You made that report, so another of its players, or an organiser, must confirm it.")
        )
    await season_change.record(
        who, "confirmed" if right else "rejected", public=not right, fixture=fixture.id
    )
    if right:
        await _count(season_change, fixture, fixture.report)
    fixture.report = None


def tasks(league: League) -> Iterator[Task]:
    """A report that nobody confirms is a real table's stall, and holds up its round."""
    for _, due in _unconfirmed(league):
        yield Task(max(due, league.season.stall_told_at + DAY), _tell_organisers)


def _unconfirmed(league: League) -> list[tuple[Fixture, float]]:
    """Those of which the organisers have not been told, each with when they should be."""
    return [
        (fixture, league.outages.after(fixture.report.at, _UNCONFIRMED_FOR))
        for fixture in league.season.fixtures
        if fixture.report and fixture.stall_told != fixture.report.number
    ]


async def _tell_organisers(season_change: SeasonChange) -> None:
    now = season_change.season.stall_told_at = season_change.tx.now
    for fixture, due in _unconfirmed(season_change):
        if fixture.report and due <= now + 1:
            fixture.stall_told = fixture.report.number
    await season_change.record(None, "unconfirmed", public=True)


async def _count(season_change: SeasonChange, fixture: Fixture, reported: Report) -> None:
    """Results, ratings and rulings all belong to a table, so it gets one, with no game and no channel."""
    season, tx, terms = season_change.season, season_change.tx, season_change.season.terms
    table = Table(
        guild_id=season.guild_id,
        channel_id=0,
        game=terms.game,
        host=fixture.players[0],
        options={},
        pace=terms.pace,
        rated=terms.rated,
        season=season.id,
        language=season.language,
        status="finished",
        seats=[Seat((Holder(user, tx.now),)) for user in fixture.players],
        ended_at=tx.now,
    )
    table.id = await tables.create(tx.sql, table, b"")
    await tables.save(tx.sql, table, None)
    await tables.save_players(tx.sql, table.id, dict.fromkeys(fixture.players, False))
    seats = zip(fixture.players, reported.places, reported.scores or [0] * len(fixture.players), strict=True)
    outcome = Outcome(
        table=table.id,
        guild_id=season.guild_id,
        game=terms.game,
        season=season.id,
        at=tx.now,
        rated=terms.rated,
        placings=[Placing(user, place, score, seat_place=place) for user, place, score in seats],
        played_out=bool(reported.scores),
    )
    await rate_from(tx.sql, outcome, await results.save(tx.sql, outcome))
    fixture.table, fixture.report = table.id, None
    await season_change.announce(GameOver(fixture.id))
