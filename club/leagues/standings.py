"""A division's standings, worked out afresh from the stored results."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import Literal, TypeAlias

from club.leagues import knockout
from club.leagues.season import Fixture, Season
from club.leagues.terms import TieBreak
from club.tables.outcome import Outcome
from engine.chance import derived_seed

Rule: TypeAlias = TieBreak | Literal["lot", "knockout", "final", "left"]
Move: TypeAlias = Literal["promoted", "relegated"]


@dataclass
class Standing:
    user: int
    left: bool
    points: Fraction = Fraction()
    wins: int = 0  # shared ones included, byes not
    byes: int = 0
    walkovers: int = 0  # duels won because the opponent left or never came
    shares: list[Fraction] = field(default_factory=list)  # of each table's score
    met: list["Standing"] = field(default_factory=list, repr=False, compare=False)
    reached: int = 0  # the last round of the knockout for which they qualified
    final: int | None = None  # their place in it
    ahead_on: Rule | None = None  # of the next player down, where points alone did not decide
    move: Move | None = None

    @property
    def games(self) -> int:
        return len(self.shares)

    @property
    def opponents(self) -> Fraction:
        # By the game, so that meeting someone who later dropped out costs nothing.
        return _mean([rival.points / (rival.games + rival.byes) for rival in self.met])

    @property
    def share(self) -> Fraction:
        return _mean(self.shares)


def _mean(numbers: list[Fraction]) -> Fraction:
    return sum(numbers, Fraction()) / max(len(numbers), 1)


def standings(season: Season, outcomes: Mapping[int, Outcome], division: int) -> list[Standing]:
    """Best first. `outcomes` are by table."""
    rows = _tally(season, outcomes, division)
    rules: tuple[Rule | None, ...] = ("left", "knockout", "final", None, *season.terms.tie_breaks, "lot")

    def key(row: Standing) -> tuple[Fraction | int, ...]:
        figures: dict[Rule | None, Fraction | int] = {
            "knockout": row.reached,
            "final": -(row.final or 99),
            "left": not row.left,
            None: row.points,
            "wins": row.wins,
            "opponents": row.opponents,
            "share": row.share,
            "lot": int.from_bytes(derived_seed(season.seed, "lot", row.user)),
        }
        return tuple(figures[rule] for rule in rules)

    keys = {row.user: key(row) for row in rows}
    rows.sort(key=lambda row: keys[row.user], reverse=True)
    for upper, lower in pairwise(rows):
        compared = zip(rules, keys[upper.user], keys[lower.user], strict=True)
        rule = next(rule for rule, own, theirs in compared if own != theirs)
        upper.ahead_on = None if rule == "left" else rule
    moving = min(season.terms.promoted, len(rows) // 2)
    for at, row in enumerate(rows):
        if at < moving and division > 1 and not row.left:
            row.move = "promoted"
        elif at >= len(rows) - moving and division < season.terms.divisions:
            row.move = "relegated"
    return rows


def _tally(season: Season, outcomes: Mapping[int, Outcome], division: int) -> list[Standing]:
    fixtures = [fixture for fixture in season.fixtures if fixture.division == division]
    seated = {user for fixture in fixtures for user in fixture.players}
    rows = {
        entrant.user: Standing(entrant.user, entrant.status == "left")
        for entrant in season.entrants
        # A substitute who only finishes other people's games has nothing of their own to be ranked on.
        if entrant.user in seated
        or (entrant.division == division and entrant.status in ("playing", "left") and not entrant.substitute)
    }
    for fixture in fixtures:
        outcome = outcomes.get(fixture.table or 0)
        if (free := bye_for(season, fixture)) is not None:
            if fixture.final:
                rows[free].final = 1
            if season.scores(fixture):
                rows[free].points += season.terms.points[0]
                rows[free].byes += 1
        elif outcome and not outcome.void and not annulled(season, fixture):
            _count(season, fixture, outcome, [rows[placing.user or 0] for placing in outcome.placings])
    for reached, matches in enumerate(knockout.rounds(season, outcomes) if division == 1 else (), 1):
        for match in matches:
            for user in match.players:
                rows[user].reached = reached + (user in match.through)
            if match.games[0].final and match.order:
                for place, user in enumerate(dict.fromkeys([*match.order, *match.players]), 1):
                    rows[user].final = place
    return list(rows.values())


def annulled(season: Season, fixture: Fixture) -> bool:
    """Whether it was against someone who left a round robin unfinished."""
    return not (fixture.playoff or set(season.annulled).isdisjoint(fixture.players))


def bye_for(season: Season, fixture: Fixture) -> int | None:
    """Whoever scores the fixture as a bye."""
    counted = [user for user in fixture.players if fixture.playoff or user not in season.annulled]
    return counted[0] if len(counted) == 1 and season.started(fixture) and not fixture.replayed else None


def _count(season: Season, fixture: Fixture, outcome: Outcome, table: list[Standing]) -> None:
    scores = [0 if placing.left else max(0, placing.score) for placing in outcome.placings]
    earned = season.terms.earned(outcome.places)
    for seat, (row, place) in enumerate(zip(table, outcome.places, strict=True)):
        if fixture.final and not fixture.stage:
            row.final = place
        if not season.scores(fixture):
            continue
        row.points += earned[seat]
        # If every player left, they share first place, but nobody won.
        won = place == 1 and (outcome.amended is not None or not outcome.placings[seat].left)
        row.wins += won
        row.walkovers += won and len(table) == 2 and outcome.placings[1 - seat].left
        row.shares.append(Fraction(scores[seat], sum(scores)) if any(scores) else Fraction(1, len(table)))
        row.met += [other for other in table if other is not row]
