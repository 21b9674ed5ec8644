"""The three levels, and the order in which `normal` goes through a turn."""

from collections.abc import Iterator
from random import Random

from engine.errors import Refusal, quoted
from engine.ethos import actions as do
from engine.ethos.computer import fighting, marching, spending
from engine.ethos.computer.survey import Survey
from engine.ethos.legal import friendly_fire, proposed
from engine.ethos.preview import best_answer
from engine.ethos.rules import problem
from engine.ethos.state import View
from engine.ethos.worth import price

LEVELS = ("random", "easy", "normal")
# How often `easy` plays any move but the one that it should.
_SLIPS = 0.3


def choose(view: View, level: str, rng: Random) -> do.Action:
    if level not in LEVELS:
        raise Refusal(f"Ethos has no computer player {quoted(level)}. It has: {', '.join(LEVELS)}.")
    if level == "random":
        return _any_move(view, rng)
    if level == "easy" and rng.random() < _SLIPS:
        return _any_move(view, rng, avoiding=(do.Sell, do.Pass, do.Build, do.Move, do.March, do.Play))
    return next(
        move for move in _plan(view, rng) if not problem(view.board, view.hand, view.architecture, move)
    )


def _any_move(view: View, rng: Random, avoiding: tuple[type, ...] = ()) -> do.Action:
    """A kind of move first, or attacks would outnumber everything else."""
    board = view.board
    kinds: dict[type, list[do.Action]] = {}
    for action in proposed(board, view.hand, view.architecture):
        if not isinstance(action, avoiding) and not friendly_fire(board, action):
            kinds.setdefault(type(action), []).append(action)
    return next(
        action
        for actions in rng.sample(list(kinds.values()), len(kinds))
        for action in rng.sample(actions, len(actions))
        if not problem(board, view.hand, view.architecture, action)
    )


def _plan(view: View, rng: Random) -> Iterator[do.Action]:
    """Moves that it would like, best first. The first legal one is played."""
    board, cards = view.board, view.cardset.cards
    match board.step:
        case "temple":
            culture = cards[board.setup.emperors[board.seat]].culture
            yield from map(
                do.Start, sorted(view.architecture, key=lambda name: cards[name].culture != culture)
            )
        case "mulligan":
            yield (
                do.Keep()
                if 2 <= sum(cards[name].type == "resource" for name in view.hand) <= 6
                else do.Mulligan()
            )
        case "discard":
            yield do.Discard(max(view.hand, key=lambda name: price(cards[name]) + 2 * view.hand.count(name)))
        case "retaliate":
            yield best_answer(board)
        case _:
            survey = Survey(view)
            if board.phase == "rest":
                yield from marching.departures(survey)
            if board.phase != "combat":
                yield from spending.resources(survey)
                yield from spending.purchases(survey, rng)
                yield from fighting.uses(survey)
                yield from marching.dashes(survey)
            if board.phase != "regroup":
                yield from fighting.attacks(survey)
            yield do.Regroup()
            yield from marching.housing(survey)
            yield from marching.moves(survey)
            yield do.End()
