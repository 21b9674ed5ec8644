"""How fair a seating is, counted afresh from its tables."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple


class Fairness(NamedTuple):
    """Each pair of numbers is the fewest and the most that any one player has."""

    size: int
    tables: dict[int, int]  # how many there are of each size
    repeats: int  # meetings after a pair's first
    unavoidable: int  # repeats that any seating has, as there are more meetings than pairs
    most_meetings: int
    even_meetings: int  # the most that a pair would have, were they shared evenly
    odd_tables: tuple[int, int]
    byes: tuple[int, int]
    starts: tuple[int, int]

    @property
    def lopsided(self) -> bool:
        """Whether some pair meets much more often than it need."""
        return self.most_meetings > max(2, self.even_meetings) + 1


def fairness(tables: Iterable[Sequence[int]], players: Collection[int], size: int) -> Fairness:
    """For those players: anyone else at the tables has left, and is not counted."""
    every = list(tables)
    games = [table for table in every if len(table) > 1]
    met = Counter(pair for table in games for pair in combinations(sorted(set(table) & set(players)), 2))

    def spread(seated: Iterable[int]) -> tuple[int, int]:
        counts = Counter(seated)
        each = [counts[player] for player in players]
        return min(each, default=0), max(each, default=0)

    return Fairness(
        size=size,
        tables=dict(sorted(Counter(map(len, games)).items())),
        repeats=met.total() - len(met),
        unavoidable=max(0, met.total() - comb(len(players), 2)),
        most_meetings=max(met.values(), default=0),
        even_meetings=-(-met.total() // max(1, comb(len(players), 2))),
        odd_tables=spread(player for table in games if len(table) != size for player in table),
        byes=spread(table[0] for table in every if len(table) == 1),
        starts=spread(table[0] for table in games),
    )
