"""Ethnos behind the coach's interface."""

from math import exp, sqrt
from random import Random

from engine.ethnos.computer import planner, search
from engine.ethnos.computer.judge import trained
from engine.ethnos.computer.worth import Worth
from engine.ethnos.rules.actions import Action
from engine.ethnos.rules.state import View, view_of
from engine.ethnos.rules.turn import apply
from engine.ethnos.sampling import sample

_GUESSES = 3
# The square of the lead in Glory that multiplies a seat's odds by e: at the very end, and more for each Age
# left. Fitted to computer games; benchmarks/chances.py checks them.
_AT_THE_END, _AN_AGE = 5.0, 42.0


class EthnosCoach:
    unit = "Glory"
    material = 1.5
    effort = 4000

    weigh = staticmethod(search.weigh)

    def shortlist(self, view: View, rng: Random) -> list[Action]:
        return list(search.shortlist(view))

    def chances(self, view: View) -> list[float]:
        board, leads = view.board, _leads(view)
        ages_left = board.setup.size.ages - board.age + (Worth(view).age_left if board.step != "horde" else 0)
        spread = sqrt(_AT_THE_END + _AN_AGE * ages_left)
        best = max(lead for seat, lead in enumerate(leads) if seat not in board.resigned)
        odds = [
            0 if seat in board.resigned else exp((lead - best) / spread) for seat, lead in enumerate(leads)
        ]
        return [own / sum(odds) for own in odds]


def _leads(view: View) -> list[float]:
    """Each seat's likely Glory at the end, less the table's average."""
    seats, rng = view.board.setup.seats, Random(0)
    leads = [0.0] * seats
    for _ in range(_GUESSES):
        guess = sample(view, rng)
        while guess.board.step == "horde":
            apply(guess, guess.board.seat, planner.choose(view_of(guess, guess.board.seat), rng))
        for seat in range(seats):
            leads[seat] += trained().lead(view_of(guess, seat)) * (seats - 1) / seats / _GUESSES
    return leads
