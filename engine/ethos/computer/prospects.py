"""Each seat's chance of winning, judged from the board as a turn begins.

A small network scores each seat's features; tools/fit_ethos.py fits its numbers. Only + - * / and exact sums
are used, so every machine gets the same result to the last bit.
"""

from functools import cache
from math import fsum
from operator import mul

import msgspec

from data import asset
from engine.ethos.computer.features import features
from engine.ethos.rules.scoring import result
from engine.ethos.rules.state import Board
from engine.odds import shares

NETWORK_FILE = "ethos/prospects.json"


class _Network(msgspec.Struct, frozen=True):
    biases: list[float]  # by hidden unit
    outputs: list[float]
    features: dict[str, list[float]]  # each one's weight in the score itself, then in each hidden unit


@cache
def _network() -> _Network:
    return msgspec.json.decode(asset(NETWORK_FILE).read_bytes(), type=_Network)


@cache
def _columns() -> list[tuple[float, ...]]:
    return list(zip(*_network().features.values(), strict=True))


def chances(board: Board) -> list[float]:
    if ended := result(board):
        return [(place == 1) / ended.places.count(1) for place in ended.places]
    scores = {seat: _score(found) for seat, found in features(board).items() if seat not in board.resigned}
    return shares(scores, board.setup.seats)


def _score(found: dict[str, float]) -> float:
    network = _network()
    values = [found[name] for name in network.features]
    direct, *sums = (fsum(map(mul, weights, values)) for weights in _columns())
    units = (max(bias + each, 0) for bias, each in zip(network.biases, sums, strict=True))
    return direct + fsum(map(mul, network.outputs, units))
