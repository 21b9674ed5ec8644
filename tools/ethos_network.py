"""Fitting the small network that scores a seat. The scores' softmax is each seat's chance of winning."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.ethos.computer.features import features
from engine.ethos.rules.state import Board

Array = NDArray[Any]
_BATCH = 512


class Played(NamedTuple):
    boards: list[Board]  # as each turn began
    wins: list[float]  # by seat


class Positions:
    """A row of features for each standing seat of each position."""

    def __init__(self, games: Sequence[Played]) -> None:
        rows: list[list[float]] = []
        sizes, wins, later = [], [], []
        for game in games:
            last: dict[int, int] = {}
            for board in game.boards:
                seats = features(board)
                sizes.append(len(seats))
                for seat, found in seats.items():
                    if seat in last:
                        later[last[seat]] = len(rows)
                    last[seat] = len(rows)
                    rows.append(list(found.values()))
                    wins.append(game.wins[seat])
                    later.append(-1)
        self.names = list(found)
        self.rows, self.sizes = np.array(rows, np.float32), np.array(sizes)
        self.wins, self.later = np.array(wins), later  # `later` is the same seat's row a turn on

    def targets(self, chances: Array, trace: float) -> Array:
        """TD(lambda): a blend of the later estimates, which is far less noisy than who won."""
        targets, estimates = self.wins.tolist(), chances.tolist()
        for row in reversed(range(len(targets))):
            if (later := self.later[row]) >= 0:
                targets[row] = (1 - trace) * estimates[later] + trace * targets[later]
        return np.array(targets, np.float32)


def _shares(values: Array, sizes: Array) -> Array:
    return values / np.repeat(np.add.reduceat(values, np.cumsum(sizes) - sizes), sizes)


class Network:
    def __init__(self, positions: Positions, hidden: int, seed: int) -> None:
        self.rng, width = np.random.default_rng(seed), len(positions.names)
        self.mean, self.spread = positions.rows.mean(0), positions.rows.std(0) + 1e-6
        self.weights = [
            np.zeros(width, np.float32),  # straight to the score
            self.rng.normal(0, 0.1, (width, hidden)).astype(np.float32),
            np.zeros(hidden, np.float32),
            self.rng.normal(0, 0.1, hidden).astype(np.float32),
        ]

    def _forward(self, rows: Array, sizes: Array) -> tuple[Array, Array, Array]:
        direct, into, bias, out = self.weights
        inputs = (rows - self.mean) / self.spread
        hidden = np.maximum(inputs @ into + bias, 0)
        return inputs, hidden, _shares(np.exp(np.clip(inputs @ direct + hidden @ out, -30, 30)), sizes)

    def chances(self, positions: Positions) -> Array:
        return self._forward(positions.rows, positions.sizes)[2]

    def _slopes(self, rows: Array, sizes: Array, targets: Array) -> list[Array]:
        """Of the cross-entropy, for each array of weights."""
        inputs, hidden, chances = self._forward(rows, sizes)
        error = (chances - _shares(targets + 1e-6, sizes)) / len(sizes)
        back = np.outer(error, self.weights[3]) * (hidden > 0)
        return [inputs.T @ error, inputs.T @ back, back.sum(0), hidden.T @ error]

    def fit(self, positions: Positions, epochs: int = 40, trace: float = 0.6, decay: float = 3e-4) -> None:
        """By Adam. The first passes learn from who won, as there are no estimates yet."""
        starts = np.cumsum(positions.sizes) - positions.sizes
        batches = [
            (
                np.concatenate([np.arange(starts[n], starts[n] + positions.sizes[n]) for n in some]),
                positions.sizes[some],
            )
            for some in np.array_split(self.rng.permutation(len(starts)), len(starts) // _BATCH + 1)
        ]
        means, squares = ([np.zeros_like(each) for each in self.weights] for _ in range(2))
        for epoch in range(epochs):
            targets = positions.targets(self.chances(positions), trace if epoch > 1 else 1)
            rate = 0.004 * (1 - epoch / epochs)
            for number in self.rng.permutation(len(batches)):
                rows, sizes = batches[number]
                slopes = self._slopes(positions.rows[rows], sizes, targets[rows])
                for weights, slope, mean, square in zip(self.weights, slopes, means, squares, strict=True):
                    slope += decay * weights
                    mean += 0.1 * (slope - mean)
                    square += 0.01 * (slope * slope - square)
                    weights -= rate * mean / (np.sqrt(square) + 1e-8)

    def export(self, names: Sequence[str]) -> dict[str, Any]:
        """As `engine.ethos.computer.prospects` reads it, with the scaling of the inputs folded in."""
        direct, into, bias, out = self.weights
        into = into / self.spread[:, None]
        live = np.abs(out) > 1e-3

        def rounded(values: Array) -> list[float]:
            return [float(f"{value:.4g}") for value in values]

        rows = np.column_stack([direct / self.spread, into[:, live]])
        return {
            "biases": rounded((bias - self.mean @ into)[live]),
            "outputs": rounded(out[live]),
            "features": {name: rounded(row) for name, row in zip(names, rows, strict=True)},
        }
