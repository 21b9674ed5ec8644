"""Trying a move in guessed deals, and each seat's chance of winning where it leads."""

from collections.abc import Sequence
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from engine.ethnos.computer import planner
from engine.ethnos.computer.judge import trained
from engine.ethnos.computer.worth import Worth, lead_over_rivals
from engine.ethnos.rules.actions import Action, Draw
from engine.ethnos.rules.deal import bottom_size
from engine.ethnos.rules.scoring import result
from engine.ethnos.rules.state import State, View, view_of
from engine.ethnos.rules.turn import apply
from engine.ethnos.sampling import sample
from engine.game import Event
from engine.odds import shares

# The square of the lead in Glory that multiplies a seat's odds by e: at the very end, and more for each Age
# left. Fitted to computer games; benchmarks/chances.py checks them.
_AT_THE_END, _AN_AGE = 6.0, 60.0


class Trial(NamedTuple):
    """A move, played on until its seat's next turn comes or the game ends."""

    seat: int
    state: State
    lead: float  # over the average rival, as the judge sees it there
    events: Sequence[Event] = ()

    def chances(self) -> list[float]:
        state, board = self.state, self.state.board
        if ended := result(board):
            return [(place == 1) / ended.places.count(1) for place in ended.places]
        seats, rivals = board.setup.seats, board.clockwise(self.seat)[1:]
        # The judge sets each seat against the average of the others, which stretches the gaps between them.
        leads = {
            rival: trained().lead(view_of(state, rival)) * (seats - 1) / seats if seats > 2 else 0.0
            for rival in rivals
        }
        leads[self.seat] = self.lead + fsum(leads.values()) / len(rivals)
        scale = spread(view_of(state, self.seat))
        return shares({seat: leads[seat] / scale for seat in leads if seat not in board.resigned}, seats)


def ages_left(view: View) -> float:
    return view.board.setup.size.ages - view.board.age + Worth(view).age_left


def spread(view: View) -> float:
    return sqrt(_AT_THE_END + _AN_AGE * ages_left(view))


def trials(view: View, actions: Sequence[Action], rng: Random, samples: int) -> list[list[Trial]]:
    """By action. Each meets the same guesses."""
    rows: list[list[Trial]] = [[] for _ in actions]
    for _ in range(samples):
        guess, luck = sample(view, rng), rng.getrandbits(64)
        for action, row in zip(actions, rows, strict=True):
            row.append(_play_on(guess.copy(), action, Random(luck)))
    return rows


def _play_on(state: State, action: Action, rng: Random) -> Trial:
    board, seat = state.board, state.board.seat
    if isinstance(action, Draw):
        _draw_from_below(state)
    events = apply(state, seat, action)
    while board.step != "over":
        view = view_of(state, board.seat)
        if board.seat != seat or board.step == "horde":
            action = planner.choose(view, rng)
        else:
            action, lead = next(iter(trained().moves(view).items()))
            if board.step == "turn":
                return Trial(seat, state, lead, events)
        events += apply(state, board.seat, action)
    return Trial(seat, state, lead_over_rivals(board.glory, seat), events)


def _draw_from_below(state: State) -> None:
    """Leave the rivals the cards that they draw after any other move, so that less luck parts the two."""
    deck, setup = state.deck, state.board.setup
    depth = min(setup.seats, len(deck))
    if not len(deck) - depth < bottom_size(setup) < len(deck):  # or a Dragon could come too early
        deck.append(deck.pop(-depth))
