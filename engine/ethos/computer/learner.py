"""The levels below `normal`. They want what it wants, and err by what they overlook."""

from random import Random
from typing import NamedTuple

from engine.ethos.computer import normal
from engine.ethos.rules import actions as do
from engine.ethos.rules.state import View


class Learner(NamedTuple):
    overlooks: float  # the chance of missing each purchase, attack, ability or march

    def choose(self, view: View, rng: Random) -> do.Action:
        if view.board.step != "turn":
            return normal.choose(view, rng)
        noticed: dict[type, bool] = {}
        wanted = (
            move
            for move in normal.plan(view, rng)
            if _routine(view, move) or noticed.setdefault(type(move), rng.random() >= self.overlooks)
        )
        return normal.first_legal(view, wanted) or do.End()


def _routine(view: View, move: do.Action) -> bool:
    """What nobody forgets."""
    if isinstance(move, do.Play):
        return view.cardset.cards[move.card].type == "resource"
    return isinstance(move, do.Regroup | do.End)
