"""How far ahead of the average rival a seat can expect to finish: a small network, learnt by self-play.

Its inputs, weights and activations are whole multiples of a power of two, and small. Every sum is then
exact in whatever order a processor adds it up, so a seed gives the same game on any machine.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from io import BytesIO

import numpy as np

from data import asset
from engine.ethnos.computer.endings import Ending, endings
from engine.ethnos.computer.outlook import Array, Outlook, Prospects
from engine.ethnos.rules.actions import Action, Pass
from engine.ethnos.rules.state import View

GRAIN = 4096  # parts of one
SCALE = 8  # Glory in one unit of the network's output


def _snapped(values: Array) -> Array:
    return np.rint(values * GRAIN) / GRAIN


class Judge:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        """`weights` are whole numbers of grains."""
        self._weights = {name: np.ascontiguousarray(array.T) / GRAIN for name, array in weights.items()}

    def _layer(self, name: str, inputs: Array) -> Array:
        return inputs @ self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]

    def _active(self, name: str, inputs: Array) -> Array:
        return _snapped(np.maximum(self._layer(name, inputs), 0))

    def values(self, prospects: Prospects) -> Array:
        table = _snapped(prospects.table)
        pooled = [table]
        # Every colour goes through the same layers, as does every tribe, so their order means nothing.
        for name, rows in (("colour", prospects.colours), ("tribe", prospects.tribes)):
            first = self._layer(f"{name}_in", _snapped(rows).reshape(-1, rows.shape[-1]))
            first = first.reshape(len(table), -1, first.shape[-1]) + self._layer(f"{name}_at", table)[:, None]
            second = self._active(f"{name}_out", _snapped(np.maximum(first, 0)).reshape(-1, first.shape[-1]))
            second = second.reshape(len(table), -1, second.shape[-1])
            pooled += [second.sum(1) / 4, second.max(1)]
        whole = np.concatenate(pooled, -1)
        hidden = self._active("head_out", self._active("head_in", whole))
        return prospects.lead + SCALE * (self._layer("value", hidden) + self._layer("direct", whole))[:, 0]

    def moves(self, view: View, actions: Sequence[Action] | None = None) -> dict[Action, float]:
        """The worth of `actions`, or of every sensible move, best first. The seat is playing its turn."""
        outlook = Outlook(view)
        ends = endings(view, outlook.gains, actions)
        values = self.values(outlook.prospects(ends)).tolist()
        best: dict[Action, float] = {}
        for at in sorted(range(len(ends)), key=values.__getitem__, reverse=True):
            best.setdefault(ends[at].first, values[at])
        return best

    def lead(self, view: View) -> float:
        """The worth of the position as it stands, whoever is to move."""
        return float(self.values(Outlook(view).prospects([Ending(Pass(), view.board, view.hand, 0)]))[0])


@cache
def trained() -> Judge:
    return Judge(np.load(BytesIO(asset("ethnos-judge.npz").read_bytes())))
