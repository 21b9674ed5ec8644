"""A Swiss round at larger tables: players meet others near them in the standings, and seldom twice."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations
from random import Random

from club.leagues.seating.order import rotate_seats
from club.leagues.seating.search import Search
from club.leagues.seating.sizes import Round, cut, table_sizes

_PATIENCE = 1500


def swiss_round(ranked: Sequence[int], played: Round, size: int) -> Round:
    """`ranked` is best first."""
    met = Counter(pair for table in played for pair in permutations(table, 2))
    odd = Counter(player for table in played if len(table) != size for player in table)
    rank = {player: at for at, player in enumerate(ranked)}

    def cost(table: Sequence[int]) -> tuple[int, int, int]:
        pairs = list(combinations(table, 2))
        owed = sum(odd[player] for player in table) if len(table) != size else 0
        return sum(met[pair] for pair in pairs), owed, sum((rank[a] - rank[b]) ** 2 for a, b in pairs)

    def settle(tables: Round) -> None:
        """Make every swap that helps, until none does."""
        costs, unsettled = [cost(table) for table in tables], set(range(len(tables)))
        while unsettled:
            first = min(unsettled)
            unsettled.remove(first)
            for second in sorted(set(range(len(tables))) - {first}, key=lambda at: (abs(at - first), at)):
                one, two = tables[first], tables[second]
                for a, b in ((a, b) for a in range(len(one)) for b in range(len(two))):
                    one[a], two[b] = two[b], one[a]
                    after = cost(one), cost(two)
                    if _total(*after) < _total(costs[first], costs[second]):
                        costs[first], costs[second] = after
                        unsettled |= {first, second}
                    else:
                        one[a], two[b] = two[b], one[a]

    sizes = table_sizes(len(ranked), size)
    # The leaders play at the league's own size.
    tables = cut(ranked, sorted(sizes, key=lambda seats: seats != size))
    settle(tables)
    # Some repeats, and some second odd tables, take a chain of swaps to undo.
    _, (searched,) = Search([tables], played, size).run(_PATIENCE, fairness=True)
    if searched != tables:
        settle(tables := searched)
    rotate_seats([tables], played, Random(0))
    return sorted(tables, key=lambda table: min(map(rank.__getitem__, table)))


def _total(one: tuple[int, int, int], two: tuple[int, int, int]) -> tuple[int, int, int]:
    return one[0] + two[0], one[1] + two[1], one[2] + two[2]
