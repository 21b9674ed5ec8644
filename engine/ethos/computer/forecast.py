"""Where a move leads over this turn and the next two, for reviews.

`hard` only has to rank moves. A review states chances, so here nobody overlooks a finishing assault, and a
line that ends the game counts as its result.
"""

from collections.abc import Sequence
from functools import partial
from math import fsum
from random import Random

from engine.coach import Line
from engine.ethos.computer import normal
from engine.ethos.computer.lookahead import Ending, Lookahead, glance
from engine.ethos.computer.stakes import stakes
from engine.ethos.rules import actions as do
from engine.ethos.rules.state import State, View
from engine.ethos.sampling import sample

# How far the position counts after each turn. A blend evens out the network's errors.
_HORIZON = (0.15, 0.3, 0.55)
_OPENING = (0.0,) * 4 + _HORIZON  # a starting hand or temple shows its worth only after a few turns
_CLOSE = 0.02  # a move within this of the best needs no second look


def forecast(view: View, actions: Sequence[do.Action], rng: Random, samples: int) -> list[list[Line]]:
    guesses = [sample(view, rng) for _ in range(samples)]
    rows = [[_line(guess, action) for guess in guesses] for action in actions]

    def chance(row: list[Line]) -> float:
        return fsum(line.chances[view.board.seat] for line in row) / samples

    best = max(range(len(rows)), key=lambda at: chance(rows[at]))
    for at, action in enumerate(actions):
        # A move is no mistake if the better one can still follow it, though `normal` would not think of that.
        if (
            view.board.step == "turn"
            and action != do.End()
            and chance(rows[best]) - chance(rows[at]) > _CLOSE
        ):
            rows[at] = max(rows[at], [_line(guess, action, actions[best]) for guess in guesses], key=chance)
    return rows


def _line(guess: State, action: do.Action, wish: do.Action | None = None) -> Line:
    board = guess.board
    weights = _OPENING if board.step in ("temple", "mulligan") else _HORIZON
    endings = [Lookahead(board.seat).after(guess, action, wish)]
    while len(endings) < len(weights) and not endings[-1].state.board.ending:
        endings.append(_next_turn(endings[-1].state))
    last, chances = endings[-1].state.board, endings[-1].chances
    if not last.ending:
        chances = [
            0.0
            if last.players[seat].fell
            else fsum(weight * end.chances[seat] for weight, end in zip(weights, endings, strict=True))
            for seat in range(board.setup.seats)
        ]
        whole = fsum(chances)
        chances = [each / whole for each in chances]
    return Line(chances, partial(stakes, board, last))


def _next_turn(state: State) -> Ending:
    """As `normal` plays it, unless an assault would defeat an Emperor."""
    board = state.board
    for rival in board.clockwise(board.seat)[1:]:
        if assault := normal.first_legal(glance(state), [do.Assault(rival + 1)]):
            ending = Lookahead(None).after(state, assault)
            if ending.state.board.players[rival].fell:
                return ending
    return Lookahead(None).after(state)
