"""An organiser changes a pairing, by having two players change places."""

from club.leagues.league import SeasonChange
from club.leagues.season import Draft, Fixture
from club.people.person import Member
from engine.errors import Refusal
from engine.messages import msg


async def swap(season_change: SeasonChange, who: Member, one: int, other: int, number: int | None) -> bool:
    """In that round, or the first that allows it. True if that round is only a preview."""
    season = season_change.season
    season_change.require_organiser(who)
    season.require_open()
    if season.terms.format == "round robin":
        raise Refusal(msg("In a round robin every pair meets once, so its pairings cannot change."))
    if one == other:
        raise Refusal(msg("Choose two different players."))
    drafted = season.draft.fixtures if season.draft and season.draft.revision == season.revision else []
    own = (f for f in (*season.fixtures, *drafted) if one in f.players or other in f.players)
    loose = [f for f in own if number in (None, f.round) and _is_loose(season_change, f)]
    pairs = (
        (first, second)
        for first in loose
        if one in first.players
        for second in loose
        if other in second.players and (first.round, first.division) == (second.round, second.division)
        if first is not second
    )
    if (pair := min(pairs, key=lambda pair: pair[0].round, default=None)) is None:
        raise Refusal(
            msg(
                "Those two are not at different tables of one round and division that is still to be played. "
                "`/league tables` shows the pairings, and `/league seating` previews the next."
            )
        )
    first, second = pair
    first.players[first.players.index(one)], second.players[second.players.index(other)] = other, one
    season.revision += 1
    if season.draft and drafted:
        season.draft = Draft(season.revision, drafted, season.draft.seeds)
    in_preview = not first.id
    await season_change.record(
        who, "swapped", public=not in_preview, user=one, other=other, round=first.round
    )
    return in_preview


def _is_loose(season_change: SeasonChange, fixture: Fixture) -> bool:
    season = season_change.season
    if fixture.round > season.released:
        return True
    current = season.terms.in_person and fixture.round in season_change.rounds_running
    return current and fixture.table is None and not (fixture.report or fixture.replay or fixture.leg > 1)
