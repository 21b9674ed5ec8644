"""What an action would do, found by playing it on a copy of the public board."""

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


class Outcome(Struct, frozen=True):
    events: tuple[Event, ...]  # draws are left out
    board: Board  # afterwards; a destroyed card is absent from `pieces`
    answer: do.Retaliate | do.Endure | None = None  # the first that the defender gave, if any was open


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
    likely = _outcome(view, action, answering=True)
    return Preview(likely, _outcome(view, action, answering=False) if likely.answer else likely)


def _table(board: Board, hand: tuple[str, ...] = (), temples: tuple[str, ...] = ()) -> Resolver:
    seats = board.setup.seats
    state = State(board.copy(), [hand] * seats, [()] * seats, [temples] * seats, ())
    return Resolver(state)


def _outcome(view: View, action: do.Action, answering: bool) -> Outcome:
    resolver = _table(view.board, view.hand, view.architecture)
    act(resolver, action)
    answers = []
    # A defender is shown as far as their next answer, which they will choose for themselves.
    while resolver.board.encounter and resolver.board.seat != view.seat:
        answers.append(best_answer(resolver.board) if answering else do.Endure())
        act(resolver, answers[-1])
    return Outcome(tuple(resolver.events), resolver.board, answers[0] if answers else None)


def best_answer(board: Board) -> do.Retaliate | do.Endure:
    """The answer to the waiting attack that leaves the defender best off."""
    assert board.encounter is not None
    seat, defender = board.seat, board.pieces[board.encounter.target]
    # Turning the last unit that bars the way lets the attacker's Rested units through.
    bars_the_way = blockers(board, seat) == [defender]
    invaders = len(blockers(board, board.active)) if bars_the_way else 0

    alone = replace(board.encounter, waiting=())  # without the rest of an assault

    def value(answer: do.Retaliate | do.Endure) -> float:
        resolver = _table(board)
        resolver.board.encounter = alone
        act(resolver, answer)
        after = resolver.board
        opened = defender.at == BATTLEGROUND and not blockers(after, seat)
        return standing(after, seat, defender.at) - (0.6 * invaders if opened else 0)

    answers: list[do.Retaliate | do.Endure] = [do.Endure(), *map(do.Retaliate, retaliations(board, defender))]
    return max(answers, key=value)
