"""Flagging a game, and ruling on it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from club.leagues.league import League, SeasonChange, stop_game
from club.leagues.notices import Crowned, Ruled
from club.leagues.season import Fixture, Flag
from club.people.person import Member
from club.ratings.ladder import rate_from
from club.store import results, tables
from club.tables.outcome import Outcome, ranked
from club.tables.table import PublicTable, Table
from engine.errors import Refusal
from engine.messages import msg

Ruling: TypeAlias = Literal["upheld", "amended", "voided", "replayed"]

LONGEST_REASON = 300
_MOST_FLAGS = 3  # by one player on one game, as each pings the organisers and holds the season open


class OwnTable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            msg(
                "You played at that table, so another organiser must look at it. "
                "`/setup organiser_role` can name more."
            )
        )


def require_game(league: League, number: int) -> Fixture:
    fixture = league.season.fixture(number)
    if fixture is None or fixture.table is None:
        raise Refusal(msg("That is not a game that has started in this season. Pick one that `game` offers."))
    return fixture


def _reason(typed: str) -> str:
    reason = " ".join(typed.split())
    if not 0 < len(reason) <= LONGEST_REASON:
        raise Refusal(msg("Give a reason, in up to {most} characters.", most=LONGEST_REASON))
    return reason


async def _table(season_change: SeasonChange, fixture: Fixture) -> Table:
    table = await tables.load_table(season_change.tx.sql, fixture.table or 0)
    assert table is not None
    return table


async def flag(season_change: SeasonChange, who: Member, number: int, reason: str) -> Fixture:
    season, fixture = season_change.season, require_game(season_change, number)
    entrant, table = season.entrant(who.id), await _table(season_change, fixture)
    if (entrant is None or entrant.status == "waiting") and who.id not in table.everyone:
        raise Refusal(msg("Only the season's players can flag one of its games."))
    _require_current(fixture)
    if any(raised.by == who.id for raised in fixture.flags):
        raise Refusal(msg("You have already flagged that game. It is waiting for an organiser."))
    if fixture.flaggers.count(who.id) >= _MOST_FLAGS:
        raise Refusal(
            msg(
                "You have flagged that game {times} times. An organiser can still review it: ask one.",
                times=_MOST_FLAGS,
            )
        )
    fixture.flaggers += (who.id,)
    first = not fixture.holds_up
    fixture.flags.append(Flag(who.id, season_change.tx.now, _reason(reason)))
    await season_change.record(who, "flagged", public=first, fixture=fixture.id, reason=_reason(reason))
    return fixture


def ask_for_dm(season_change: SeasonChange, who: Member, number: int) -> None:
    """The ruling pings only the table's players, as a ping for anyone else would show who flagged it."""
    fixture = require_game(season_change, number)
    if all(raised.by != who.id for raised in fixture.flags):
        raise Refusal(msg("You have no flag on that game. Any ruling on it is in the season's channel."))
    fixture.flags = [
        replace(raised, wants_dm=True) if raised.by == who.id else raised for raised in fixture.flags
    ]


async def withdraw_flag(season_change: SeasonChange, who: Member, number: int) -> None:
    fixture = require_game(season_change, number)
    others = [raised for raised in fixture.flags if raised.by != who.id]
    if len(others) == len(fixture.flags):
        raise Refusal(msg("You have no flag on that game."))
    fixture.flags = others
    await season_change.record(who, "unflagged", public=not others, fixture=fixture.id)


def _require_current(fixture: Fixture) -> None:
    if fixture.replayed:
        raise Refusal(msg("That game was voided and has a replay, which takes its place."))


def require_impartial(league: League, table: PublicTable, who: Member) -> None:
    league.require_organiser(who)
    if who.id in table.everyone:
        raise OwnTable


def may_defer(league: League, fixture: Fixture) -> bool:
    return fixture.holds_up and league.season.open and not league.season.terms.first_edition


async def defer(season_change: SeasonChange, who: Member, number: int) -> None:
    """An organiser cannot rule on their own game, and there may be no other. So the season may go on."""
    season_change.require_organiser(who)
    fixture = require_game(season_change, number)
    if not may_defer(season_change, fixture):
        raise Refusal(
            msg("That game has no flag to go on without. `/league status` shows how things are now.")
        )
    if who.id not in (await _table(season_change, fixture)).everyone:
        raise Refusal(msg("You did not play at that table, so you can rule on it with `/league review`."))
    fixture.flags = [replace(raised, deferred=True) for raised in fixture.flags]
    await season_change.record(who, "deferred", public=True, fixture=fixture.id)


async def rule(
    season_change: SeasonChange,
    who: Member,
    number: int,
    rulings_seen: int,
    ruling: Ruling,
    reason: str,
    places: Sequence[int] = (),
) -> None:
    """`places` are by seat, for an amendment. Any ruling but upholding stops a game that is running."""
    season, fixture, tx = season_change.season, require_game(season_change, number), season_change.tx
    table = await _table(season_change, fixture)
    require_impartial(season_change, table, who)
    _require_current(fixture)
    if rulings_seen != fixture.rulings:
        raise Refusal(
            msg("That game has been ruled on since you opened it. `/league review` shows it afresh.")
        )
    reason, outcome = _reason(reason), season_change.outcome(fixture)
    before = _counting(outcome)
    if ruling == "upheld":
        if not fixture.flags:
            raise Refusal(msg("Nobody has flagged that game, so it stands as it is."))
    else:
        outcome = outcome or await stop_game(tx, table.id, who)
        if ruling == "amended":
            _amend(outcome, places)
        elif ruling == "replayed":
            _replay(season_change, fixture)
        elif outcome.void and not table.open:
            raise Refusal(msg("That game is already void."))
        outcome.void = ruling != "amended"
        await rate_from(tx.sql, outcome, await results.save(tx.sql, outcome))
        season_change.outcomes[table.id] = outcome
        season.revision += 1
    flags, fixture.flags, fixture.rulings = fixture.flags, [], fixture.rulings + 1
    after = _counting(outcome)
    act = await season_change.record(
        who, ruling, public=True, fixture=fixture.id, reason=reason, before=before, after=after
    )
    for raised in flags:
        if raised.wants_dm:
            await season_change.announce(Ruled(act, raised.by))
    if season.status == "finished" and before != after:
        await season_change.announce(Crowned())


def _counting(outcome: Outcome | None) -> tuple[int, ...]:
    return () if outcome is None or outcome.void else outcome.places


def _amend(outcome: Outcome, typed: Sequence[int]) -> None:
    if len(typed) != len(outcome.placings):
        raise Refusal(msg("Give a place to each of the {players} players.", players=len(outcome.placings)))
    places = ranked(typed)
    if places == _counting(outcome):
        raise Refusal(msg("Those are the places that it already has. Uphold it instead."))
    as_played = outcome.played_out and places == tuple(placing.place for placing in outcome.placings)
    outcome.amended = None if as_played else places


def _replay(season_change: SeasonChange, fixture: Fixture) -> None:
    season = season_change.season
    playing = {entrant.user for entrant in season.playing}
    players = [user for user in fixture.players if user in playing]
    if (
        not season.open
        or season.overran
        or any(later.playoff and later.round > fixture.round for later in season.fixtures)
    ):
        raise Refusal(
            msg("It is too late in the season for a replay. The game can still be amended or voided.")
        )
    if len(players) < 2:
        raise Refusal(msg("Too few of its players are still in the season for a replay."))
    fixture.replayed = True
    season.reported = min(season.reported, fixture.round - 1)
    season.add(
        Fixture(
            round=fixture.round,
            division=fixture.division,
            number=fixture.number,
            players=players,
            final=fixture.final,
            stage=fixture.stage,
            leg=fixture.leg,
            replay=fixture.replay + 1,
        )
    )
