"""What the benchmarks share: counting work, and printing a figure beside its target."""

import argparse
from dataclasses import dataclass
from math import sqrt
from statistics import quantiles


@dataclass
class Tally:
    count: int = 0
    seconds: float = 0

    def add(self, count: int, seconds: float) -> None:
        self.count += count
        self.seconds += seconds

    @property
    def rate(self) -> float:
        return self.count / self.seconds


def at_least(name: str, figure: float, target: float) -> bool:
    return _judge(name, figure, f"at least {target:.3g}", figure >= target)


def at_most(name: str, figure: float, target: float) -> bool:
    return _judge(name, figure, f"at most {target:.3g}", figure <= target)


def _judge(name: str, figure: float, target: str, met: bool) -> bool:
    print(f"  {name:<16} {figure:.2f} ({target}){'' if met else '  MISSED'}")
    return met


def print_spread(name: str, seconds: list[float]) -> None:
    cuts = quantiles(seconds, n=100, method="inclusive")
    figures = (1000 * figure for figure in (cuts[49], cuts[98], max(seconds)))
    print("  {:<16} {:,.0f} ms median, {:,.0f} 99th percentile, {:,.0f} slowest".format(name, *figures))


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def interval(rate: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    z = 1.96
    centre, spread = rate + z * z / (2 * games), z * sqrt((rate * (1 - rate) + z * z / (4 * games)) / games)
    return (centre - spread) / (1 + z * z / games), (centre + spread) / (1 + z * z / games)
