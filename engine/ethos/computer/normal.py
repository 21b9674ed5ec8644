"""The order in which `normal` goes through a turn."""

from collections.abc import Iterable, Iterator
from random import Random

from engine.ethos.computer import fighting, marching, spending
from engine.ethos.computer.survey import Survey
from engine.ethos.computer.worth import price
from engine.ethos.preview import best_answer
from engine.ethos.rules import actions as do
from engine.ethos.rules.objections import problem
from engine.ethos.rules.state import View


def choose(view: View, rng: Random | None = None) -> do.Action:
    """Without `rng` it has no whims, so that simulations differ only by the moves that they try."""
    move = first_legal(view, plan(view, rng))
    assert move is not None
    return move


def first_legal(view: View, moves: Iterable[do.Action]) -> do.Action | None:
    for move in moves:
        if not problem(view.board, view.hand, view.architecture, move):
            return move
    return None


def plan(view: View, rng: Random | None) -> Iterator[do.Action]:
    """Moves that it would like, best first."""
    board, cards = view.board, view.cardset.cards
    match board.step:
        case "temple":
            culture = board.ruler(board.seat).culture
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
            yield from before_marching(survey, rng)
            yield from marching.moves(survey)
            yield do.End()


def before_marching(survey: Survey, rng: Random | None = None) -> Iterator[do.Action]:
    phase = survey.board.phase
    if phase == "rest":
        yield from marching.departures(survey)
    if phase != "combat":
        yield from spending.resources(survey)
        yield from spending.purchases(survey, rng)
        yield from fighting.uses(survey)
        yield from marching.retreat(survey)
        yield from marching.dashes(survey)
    if phase != "regroup":
        yield from fighting.attacks(survey)
    if phase == "combat":
        yield do.Regroup()
    yield from marching.housing(survey)
