"""Ethos behind the coach interface."""

from random import Random

from engine.ethos.computer import hard, prospects
from engine.ethos.computer.lookahead import Lookahead
from engine.ethos.rules.state import View
from engine.ethos.sampling import sample

# That the turn goes as foreseen. Without it, a winning blow not yet struck would read as certain.
_DOUBT = 0.1


class EthosCoach:
    unit = "points of winning chance"
    material = 5.0
    effort = 2000

    shortlist = staticmethod(hard.shortlist)
    weigh = staticmethod(hard.weigh)

    def chances(self, view: View) -> list[float]:
        board, now = view.board, prospects.chances(view.board)
        if not board.moves and board.step != "discard":
            return now
        # Prospects are best judged between turns, so this one is finished, on a fixed guess at the hands.
        later = Lookahead(None).after(sample(view, Random(0))).chances
        return [after + _DOUBT * (before - after) for before, after in zip(now, later, strict=True)]
