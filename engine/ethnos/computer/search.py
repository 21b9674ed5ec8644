"""The `hard` computer player: the judge names a few moves, and each is tried in many guessed deals."""

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from random import Random
from typing import TypeAlias

from engine.ethnos.computer import planner
from engine.ethnos.computer.judge import trained
from engine.ethnos.computer.lines import Trial, spread, trials
from engine.ethnos.computer.worth import Worth
from engine.ethnos.rules.actions import Action, Hold, Pillage
from engine.ethnos.rules.deal import bottom_size
from engine.ethnos.rules.state import View
from engine.ethnos.sampling import sample

Aim: TypeAlias = Callable[[Trial], float]  # what an outcome is worth, in Glory

SHORTLIST = 4
BUDGET = 80  # simulations for one decision, at most
BATCH = 4  # guesses between looks at the race
# In Glory, from the spread of close pairs of moves in self-play.
DOUBT = 0.7  # how far the judge's first impression of a gap is from the mean of many simulations
LUCK = 1.3  # how far one simulation is from that mean
_TRUST = (LUCK * LUCK) / (DOUBT * DOUBT)  # so the first impression counts as this many simulations
_BEATEN = 1.6  # standard errors behind the best, at which a move is dropped
_SECOND_LOOK = 2.5  # Glory behind the favourite, within which a move might still be the likelier to win
_FOR_THE_WIN = 0.9  # the rest of its aim is still its lead, so that it plays on sensibly in a decided game
_LEAST_DOUBT = 0.03  # chance of winning times chance of losing
_CLOSING = 0.1  # the chance that a round of draws ends the game, from which the end is near


def choose(view: View, rng: Random) -> Action:
    board = view.board
    if not in_endgame(view):
        return for_lead(view, rng)
    moves = trained().moves(view)
    aim = _winning(view, max(moves.values()))
    if board.step == "turn" and 1 - Worth(view).survives(board.setup.seats) >= _CLOSING:
        return _closing_move(view, moves, aim, rng)
    return _race(view, dict(list(moves.items())[:SHORTLIST]), aim, rng)


def in_endgame(view: View) -> bool:
    """The half of the last Age's deck that holds the Dragons. Until then, it plays for a lead."""
    setup = view.board.setup
    return view.board.age == setup.size.ages and view.deck_size <= bottom_size(setup)


def for_lead(view: View, rng: Random) -> Action:
    """The move that leaves it furthest ahead of the average rival."""
    return _race(view, shortlist(view), _lead, rng)


def _lead(trial: Trial) -> float:
    return trial.lead


def _winning(view: View, lead: float) -> Aim:
    """The chance of winning, at the rate at which Glory now buys it, so that the race's margins still hold.

    A rival counts for as much as their own chance, so it marks the leader. Behind, a large gain is worth more
    than a large loss costs, so it takes risks, and ahead it avoids them.
    """
    seat = view.board.seat
    chance = Trial(seat, sample(view, Random(0)), lead).chances()[seat]
    rate = spread(view) / max(_LEAST_DOUBT, chance * (1 - chance))
    return lambda trial: _FOR_THE_WIN * rate * trial.chances()[seat] + (1 - _FOR_THE_WIN) * trial.lead


def _race(view: View, moves: dict[Action, float], aim: Aim, rng: Random) -> Action:
    """Moves drop out as they fall behind, so an obvious decision costs nothing."""
    totals = {action: _TRUST * worth for action, worth in moves.items()}
    guesses, spent = _TRUST, 0
    while True:
        # First impressions are of the lead alone, so under another aim they rule out less.
        leeway = _TRUST * _SECOND_LOOK if aim is not _lead and not spent else _BEATEN * LUCK * sqrt(guesses)
        least = max(totals.values()) - leeway
        totals = {action: total for action, total in totals.items() if total >= least}
        spent += BATCH * len(totals)
        if len(totals) == 1 or spent > BUDGET:
            return max(totals, key=totals.__getitem__)
        for action, outcomes in zip(totals, weigh(view, list(totals), rng, BATCH, aim), strict=True):
            totals[action] += fsum(outcomes)
        guesses += BATCH


def _closing_move(view: View, moves: dict[Action, float], aim: Aim, rng: Random) -> Action:
    """A draw may end the game, a take prolongs it and a band is safe, so the best of each kind is tried.

    None drops out early: a few guesses say little about when the last Dragon comes.
    """
    of_kind: dict[type, Action] = {}
    for action in moves:
        of_kind.setdefault(type(action), action)
    tried = list(dict.fromkeys([*list(moves)[:2], *of_kind.values()]))
    if len(tried) == 1:
        return tried[0]
    rows = weigh(view, tried, rng, BUDGET // len(tried), aim)
    totals = {action: _TRUST * moves[action] + fsum(row) for action, row in zip(tried, rows, strict=True)}
    return max(totals, key=totals.__getitem__)


def shortlist(view: View) -> dict[Action, float]:
    """The judge's favourite moves and their worth. It knows nothing of the pause between two Ages."""
    if view.board.step == "horde":
        return dict.fromkeys([planner.choose(view, Random(0)), Hold(), Pillage()], 0.0)
    return dict(list(trained().moves(view).items())[:SHORTLIST])


def weigh(
    view: View, actions: Sequence[Action], rng: Random, samples: int, aim: Aim = _lead
) -> list[list[float]]:
    return [list(map(aim, row)) for row in trials(view, actions, rng, samples)]
