"""How a field is cut into tables."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TypeAlias

# Tables of players in seat order. Someone who is alone at one has a bye.
Round: TypeAlias = list[list[int]]

TABLE_SIZES = range(2, 7)
_FULL = 4  # with fewer it is a different game, so leftovers stay on their side of this if they can


def table_sizes(players: int, size: int) -> list[int]:
    """Largest first."""
    if size == 2 or players < 2:
        return [2] * (players // 2) + [1] * (players % 2)
    counts = (max(1, players // size), -(-players // size))
    cuts = ([players // count + (at < players % count) for at in range(count)] for count in counts)
    return min(
        (cut for cut in cuts if cut[0] in TABLE_SIZES),
        key=lambda cut: (
            sum((seats < _FULL) != (size < _FULL) for seats in cut),
            sum(abs(seats - size) for seats in cut),
        ),
    )


def cut(players: Sequence[int], sizes: Sequence[int]) -> Round:
    return [list(players[start:end]) for start, end in pairwise(accumulate(sizes, initial=0))]
