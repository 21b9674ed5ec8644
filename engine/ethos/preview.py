"""What an action would do, found by playing it on a copy of the public board."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import IllegalAction, not_deciding
from engine.ethos.computer.worth import standing
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import blockers, retaliations
from engine.ethos.rules.objections import problem
from engine.ethos.rules.resolver import Resolver
from engine.ethos.rules.state import BATTLEGROUND, Board, State, View
from engine.ethos.rules.turn import act
from engine.game import Event

Answer: TypeAlias = do.Retaliate | do.Endure


class Outcome(Struct, frozen=True):
    events: tuple[Event, ...]  # draws are left out
    board: Board  # afterwards; a destroyed card is absent from `pieces`
    answer: Answer | None = None  # the first that the defender gave, if any was open


class Preview(Struct, frozen=True):
    likely: Outcome  # if the defender gives the best answers
    unanswered: Outcome  # if it endures; the same object when it has no choice


def preview(view: View, action: do.Action) -> Preview:
    """For any action within a turn, answers to an attack included. Raises IllegalAction."""
    if not view.deciding:
        raise not_deciding(over=False)
    if reason := problem(view.board, view.hand, view.architecture, action):
        raise IllegalAction(reason)
    if isinstance(action, do.Start | do.Keep | do.Mulligan | do.Discard | do.End):
        nothing = Outcome((), view.board)
        return Preview(nothing, nothing)
    declared = _played(view.board, action, view)
    if not _awaits_answer(declared, view):
        return Preview(declared, declared)
    assert declared.board.encounter is not None
    if declared.board.encounter.waiting:
        return Preview(
            _answered(declared, view, best_answer), _answered(declared, view, lambda _: do.Endure())
        )
    # Choosing the best answer to a lone attack plays each of them, so none is played twice.
    tried = _each_answer(declared.board, view)
    best = _best_of(declared.board, tried)
    return Preview(_then(declared, best, tried[best]), _then(declared, do.Endure(), tried[do.Endure()]))


def _played(board: Board, action: do.Action, view: View | None = None) -> Outcome:
    """On a copy. The view gives the cards that are not in play."""
    seats, hand, temples = board.setup.seats, view.hand if view else (), view.architecture if view else ()
    resolver = Resolver(State(board.copy(), [hand] * seats, [()] * seats, [temples] * seats, ()))
    act(resolver, action)
    return Outcome(tuple(resolver.events), resolver.board)


def _awaits_answer(outcome: Outcome, view: View) -> bool:
    """A defender is shown as far as their next answer, which they will choose for themselves."""
    return outcome.board.encounter is not None and outcome.board.seat != view.seat


def _then(before: Outcome, answer: Answer, after: Outcome) -> Outcome:
    return Outcome(before.events + after.events, after.board, before.answer or answer)


def _answered(outcome: Outcome, view: View, choose: Callable[[Board], Answer]) -> Outcome:
    while _awaits_answer(outcome, view):
        answer = choose(outcome.board)
        outcome = _then(outcome, answer, _played(outcome.board, answer, view))
    return outcome


def _each_answer(board: Board, view: View | None = None) -> dict[Answer, Outcome]:
    """What each would do, without the rest of an assault."""
    assert board.encounter is not None
    alone = replace(board, encounter=replace(board.encounter, waiting=()))
    names = retaliations(board, board.pieces[board.encounter.target])
    answers: list[Answer] = [do.Endure(), *map(do.Retaliate, names)]
    return {answer: _played(alone, answer, view) for answer in answers}


def _best_of(board: Board, outcomes: dict[Answer, Outcome]) -> Answer:
    assert board.encounter is not None
    seat, defender = board.seat, board.pieces[board.encounter.target]
    # Turning the last unit that bars the way lets the attacker's Rested units through.
    bars_the_way = blockers(board, seat) == [defender]
    invaders = len(blockers(board, board.active)) if bars_the_way else 0

    def value(answer: Answer) -> float:
        after = outcomes[answer].board
        opened = defender.at == BATTLEGROUND and not blockers(after, seat)
        return standing(after, seat, defender.at) - (0.6 * invaders if opened else 0)

    return max(outcomes, key=value)


def best_answer(board: Board) -> Answer:
    """The answer to the waiting attack that leaves the defender best off."""
    return _best_of(board, _each_answer(board))
