"""Each seat's chance of winning, judged from the board as a turn begins.

A small network scores each seat's features; tools/fit_ethos.py fits its numbers. Only + - * / are used, in
a fixed order, so every machine gets the same result to the last bit.
"""

from functools import cache

import msgspec

from data import asset
from engine.ethos.computer.features import features
from engine.ethos.computer.worth import total
from engine.ethos.rules.scoring import result
from engine.ethos.rules.state import Board

NETWORK_FILE = "ethos/prospects.json"


class _Network(msgspec.Struct, frozen=True):
    biases: list[float]  # by hidden unit
    outputs: list[float]
    features: dict[str, list[float]]  # each one's weight in the score itself, then in each hidden unit


@cache
def _network() -> _Network:
    return msgspec.json.decode(asset(NETWORK_FILE).read_bytes(), type=_Network)


def chances(board: Board) -> list[float]:
    if ended := result(board):
        return [(place == 1) / ended.places.count(1) for place in ended.places]
    scores = {seat: _score(found) for seat, found in features(board).items() if seat not in board.resigned}
    best = max(scores.values())
    odds = [_decay(best - scores[seat]) if seat in scores else 0.0 for seat in range(board.setup.seats)]
    whole = total(odds)
    return [each / whole for each in odds]


def _score(found: dict[str, float]) -> float:
    network = _network()
    sums = [0.0, *network.biases]
    for name, value in found.items():
        if value:
            sums = [so_far + weight * value for so_far, weight in zip(sums, network.features[name])]  # noqa: B905
    return sums[0] + total(
        out * unit for out, unit in zip(network.outputs, sums[1:], strict=True) if unit > 0
    )


def _decay(gap: float) -> float:
    """Close to exp(-gap), whose last bit differs between machines."""
    value = 1 / (1 + gap / 256)
    for _ in range(8):
        value *= value
    return value
