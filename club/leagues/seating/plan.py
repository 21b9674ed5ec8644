"""Seating for several rounds at once. It can take seconds, so call it from a thread."""

from collections.abc import Sequence
from random import Random

from club.leagues.seating.designs import circle, grid
from club.leagues.seating.order import rotate_seats
from club.leagues.seating.search import Search
from club.leagues.seating.sizes import Round, cut, table_sizes
from engine.chance import shuffled

MOST_PLAYERS = 500
_EFFORT = 400_000  # swaps weighed in a row without gain, before the search gives up


def schedule(players: int, rounds: int, size: int) -> list[Round]:
    """A whole season for players 0, 1, 2..."""
    if size == 2:
        return _ordered(circle(players, rounds), [])
    sizes = table_sizes(players, size)
    drawn = _drawn([range(players)] * rounds, size)
    lines = grid(players, len(sizes))[:rounds]
    if not lines:
        return _ordered(_searched(drawn, [], size, _EFFORT), [])
    # A grid has no repeats, but keeps its last column at the larger tables. A search may do better.
    starts = [
        [*lines, *drawn[len(lines) :]],
        *([drawn] if len(lines) < rounds or len(set(sizes)) > 1 else []),
    ]
    effort = _EFFORT // (3 if len(lines) == rounds else 2)
    found = (_searched(start, [], size, effort) for start in starts)
    return _ordered(min(found, key=lambda plan: Search(plan, [], size, Random(0)).cost), [])


def reseat(pools: Sequence[Sequence[int]], played: Round, size: int) -> list[Round]:
    """A round for each pool of players, given the tables that have already started."""
    return _ordered(_searched(_drawn(pools, size), played, size, _EFFORT), played)


def _drawn(pools: Sequence[Sequence[int]], size: int) -> list[Round]:
    return [
        cut(shuffled(pool, b"seating", str(at)), table_sizes(len(pool), size))
        for at, pool in enumerate(pools)
    ]


def _searched(plan: list[Round], played: Round, size: int, effort: int) -> list[Round]:
    players = max((sum(map(len, tables)) for tables in plan), default=0)
    # A small field has few seatings to try, and a long plan makes each step dearer.
    patience = min(effort // max(players + len(plan), 1), 40 * players**2)
    for fairness, steps in ((False, patience), (True, patience // 2)):
        _, plan = Search(plan, played, size, Random(0)).run(steps, fairness)
    return plan


def _ordered(plan: list[Round], played: Round) -> list[Round]:
    rotate_seats(plan, played, Random(0))
    return [sorted(tables, key=len, reverse=True) for tables in plan]
