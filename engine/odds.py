"""Chances of winning from scores, with only + - * /, so that every machine agrees to the last bit."""

from collections.abc import Mapping
from math import fsum


def shares(scores: Mapping[int, float], seats: int) -> list[float]:
    """One more point of score multiplies a seat's odds by e. A seat with no score has no chance."""
    best = max(scores.values())
    odds = [_decay(best - scores[seat]) if seat in scores else 0.0 for seat in range(seats)]
    whole = fsum(odds)
    return [each / whole for each in odds]


def _decay(gap: float) -> float:
    """Close to exp(-gap), whose last bit differs between machines."""
    value = 1 / (1 + gap / 256)
    for _ in range(8):
        value *= value
    return value
