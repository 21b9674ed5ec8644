"""Ethnos behind the coach's interface."""

from collections.abc import Sequence
from functools import partial
from random import Random

from engine.coach import Line, Unit
from engine.ethnos.computer import search
from engine.ethnos.computer.lines import Trial, ages_left, trials
from engine.ethnos.computer.stakes import stakes
from engine.ethnos.rules.actions import Action
from engine.ethnos.rules.state import View, view_of

# The judge expects its own seat to outplay the rest, by this much Glory for each Age left, over the number of
# seats. Left in, it would swing the chart towards whoever is to move.
_OPTIMISM = 7.0


class EthnosCoach:
    unit: Unit = "Glory"
    trifle = 0.5
    material = 6.0
    effort = 4000

    weigh = staticmethod(search.weigh)

    def is_standard(self, view: View) -> bool:
        return True

    def shortlist(self, view: View, rng: Random) -> list[Action]:
        return list(search.shortlist(view))

    def forecast(self, view: View, actions: Sequence[Action], rng: Random, samples: int) -> list[list[Line]]:
        return [
            [Line(_even_handed(trial).chances(), partial(stakes, view, action, trial)) for trial in row]
            for action, row in zip(actions, trials(view, actions, rng, samples), strict=True)
        ]


def _even_handed(trial: Trial) -> Trial:
    view = view_of(trial.state, trial.seat)
    return trial._replace(lead=trial.lead - _OPTIMISM * ages_left(view) / view.board.setup.seats)
