"""The coach's choice for a player who asks, and the moves that it is best compared with."""

from random import Random
from typing import Any, NamedTuple

from engine.coach import Unit
from engine.games import GAMES
from engine.review.evidence import Evidence

SAMPLES = 32
_RISK = 0.05  # of calling one of two equal moves the better


class Advice(NamedTuple):
    move: Any
    close: Any = None  # a move that the samples cannot tell from it
    worse: Any = None  # the best of those that they can
    gap: float = 0  # to `worse`
    unit: Unit = "Glory"


def advise(game: str, view: Any, rng: Random) -> Advice:
    """For a view whose seat is deciding."""
    coach = GAMES[game].coach
    moves = coach.shortlist(view, rng)
    if len(moves) == 1:
        return Advice(moves[0])
    # Moves that end alike in every guess are one choice, such as which Halfling leads.
    choices: dict[tuple[float, ...], Any] = {}
    for move, outcomes in zip(moves, coach.weigh(view, moves, rng, SAMPLES), strict=True):
        choices.setdefault(tuple(outcomes), move)

    def lead(one: tuple[float, ...], other: tuple[float, ...]) -> float:
        """Nothing, unless it is clear."""
        evidence = Evidence().adding(other, one)
        return evidence.gap if evidence.gap > max(coach.trifle, evidence.margin(_RISK)) else 0

    ranked = sorted(choices, key=sum, reverse=True)
    # Where the samples cannot part them, the shortlist's order does.
    chosen, *level = (outcomes for outcomes in choices if not lead(ranked[0], outcomes))
    close = next((choices[other] for other in level if not lead(chosen, other)), None)
    for other in ranked:
        if gap := lead(chosen, other):
            return Advice(choices[chosen], close, choices[other], gap, coach.unit)
    return Advice(choices[chosen], close)
