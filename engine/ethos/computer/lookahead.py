"""Playing out a turn with the real rules, to see where it leads."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ethos.computer import normal
from engine.ethos.computer.prospects import chances
from engine.ethos.computer.survey import Survey
from engine.ethos.rules import actions as do
from engine.ethos.rules.checks import marchers
from engine.ethos.rules.state import BATTLEGROUND, EMPIRES, Board, Location, State, View
from engine.ethos.rules.turn import apply

# Work is counted in simulated moves times cards in play, since each move looks at them all.
# A turn that takes more than this is cut short; an ordinary one takes about 400.
TURN_WORK = 4000

Plan = tuple[do.Action, ...]


class Ending(NamedTuple):
    """Where a turn led."""

    state: State  # as the next turn begins
    chances: list[float]


class Lookahead:
    """Simulations, and the work that they have taken. Every seat but `seat` plays as `normal` would."""

    def __init__(self, seat: int | None) -> None:
        self.seat, self.work = seat, 0

    def after(self, state: State, move: do.Action | None = None, wish: do.Action | None = None) -> Ending:
        """Make the move on a copy, and finish the turn. The seat takes its first chance to add `wish`."""
        state, turn, limit = state.copy(), state.board.turn, self.work + TURN_WORK
        board = state.board
        if move:
            self._play(state, move)
        while board.turn == turn and not board.ending and self.work < limit:
            view = glance(state)
            if board.step != "turn" or board.seat != self.seat:
                self._play(state, normal.choose(view))
            elif wish and normal.first_legal(view, [wish]):
                self._play(state, wish)
                wish = None
            elif move := normal.first_legal(view, normal.before_marching(Survey(view))):
                self._play(state, move)
            else:
                return self.best_march(state)[1]
        return self._ended(state, turn)

    def best_march(self, state: State) -> tuple[Plan, Ending]:
        """The way to end the turn with the best prospects: `normal`'s, or one found army by army."""
        seat, turn, limit = state.board.seat, state.board.turn, self.work + TURN_WORK
        usual: list[do.Action] = []
        after = state.copy()
        while after.board.turn == turn and after.board.step == "turn" and self.work < limit:
            if isinstance(move := normal.choose(glance(after)), do.End):
                break
            usual.append(move)
            self._play(after, move)
        tried = {tuple(usual): self._ended(after, turn)}
        chosen: Plan = ()
        for options in _armies(state.board, seat):
            plans = [chosen, *((*chosen, move) for move in options)]
            for plan in plans:
                if plan not in tried and (self.work < limit or plan == chosen):
                    tried[plan] = self._ended(self._marched(state, plan), turn)
            chosen = max(
                (plan for plan in plans if plan in tried), key=lambda plan: tried[plan].chances[seat]
            )
        return max(tried.items(), key=lambda pair: pair[1].chances[seat])

    def _play(self, state: State, move: do.Action) -> None:
        self.work += len(state.board.pieces)
        apply(state, state.board.seat, move)

    def _marched(self, state: State, plan: Plan) -> State:
        after = state.copy()
        for move in plan:
            # What an earlier move set off may have ended the turn, or stopped this one.
            if after.board.turn == state.board.turn and normal.first_legal(glance(after), [move]):
                self._play(after, move)
        return after

    def _ended(self, state: State, turn: int) -> Ending:
        board = state.board
        while board.turn == turn and not board.ending:
            self._play(state, do.End() if board.step == "turn" else normal.choose(glance(state)))
        self.work += len(board.pieces)
        return Ending(state, chances(board))


def glance(state: State) -> View:
    """The deciding seat's view, without a copy of the board or the counts that `normal` never reads."""
    seat = state.board.seat
    return View(state.board, seat, state.hands[seat], state.architecture[seat], (), (), ())


def _armies(board: Board, seat: int) -> list[list[do.Action]]:
    """The marches open to each of the seat's armies, the front first."""
    origins = dict.fromkeys(piece.at for piece in board.owned(seat) if piece.position == "rested")
    armies = (list(marches(board, seat, at)) for at in sorted(origins, key=lambda at: at != BATTLEGROUND))
    return [options for options in armies if options]


def marches(board: Board, seat: int, at: Location) -> Iterator[do.Action]:
    """Where the seat's troops there might all go: to the Battleground, home, or after an Emperor."""
    courts = [board.pieces[each + 1].at for each in board.clockwise(seat)]
    for to in board.links(at):
        if (to in (BATTLEGROUND, EMPIRES[seat]) or to in courts) and (going := marchers(board, seat, at, to)):
            yield do.March(at, to) if len(going) > 1 else do.Move(going[0].id, to)
