"""Seat order: everyone starts, and sits in each later seat, about as often as anyone else."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from random import Random

from club.leagues.seating.sizes import TABLE_SIZES, Round

_PASSES = 400
_WEIGHTS = (3, 1, 1, 1, 1, 1)  # by seat: starting matters most


def rotate_seats(plan: Sequence[Round], played: Round, rng: Random) -> None:
    """Reorder each of the plan's tables in place."""
    tables = [table for tables in plan for table in tables if len(table) > 1]
    sat: defaultdict[int, list[int]] = defaultdict(lambda: [0] * TABLE_SIZES[-1])
    for table in (*played, *tables):
        for seat, player in enumerate(table if len(table) > 1 else ()):
            sat[player][seat] += 1
    common = min(map(len, tables), default=0)
    for _ in range(_PASSES):
        uneven = {player for player, seats in sat.items() if max(seats) - min(seats[:common] or seats) > 1}
        starts = [seats[0] for seats in sat.values()]
        if not uneven and max(starts, default=0) - min(starts, default=0) <= 1:
            return
        for table in tables:
            for early, late in combinations(range(len(table)), 2):
                first, second = sat[table[early]], sat[table[late]]
                change = _WEIGHTS[early] * (second[early] - first[early] + 1)
                change += _WEIGHTS[late] * (first[late] - second[late] + 1)
                # A swap that gains nothing passes the unevenness on, until it meets its opposite.
                if change < 0 or (change == 0 and rng.random() < 0.5):
                    table[early], table[late] = table[late], table[early]
                    for seats, left, taken in ((first, early, late), (second, late, early)):
                        seats[left] -= 1
                        seats[taken] += 1
