"""Seating for several rounds at once. It can take seconds, so call it from a thread."""

from collections.abc import Sequence
from random import Random

from club.leagues.seating.designs import circle, grid, known
from club.leagues.seating.order import rotate_seats
from club.leagues.seating.search import Search
from club.leagues.seating.sizes import Round, cut, table_sizes
from engine.chance import shuffled

MOST_PLAYERS = 500
_SMALL = 16
_EFFORT = 400_000  # swaps weighed in a row without gain, before the search gives up


def schedule(players: int, rounds: int, size: int, spread: bool = False) -> list[Round]:
    """A whole season for players 0, 1, 2... To `spread` is to accept more repeats, on more pairs."""
    if size == 2:
        return _ordered(circle(players, rounds), [])
    if plan := known(players, rounds, size):
        return _ordered(plan, [])
    sizes = table_sizes(players, size)
    drawn = _drawn([range(players)] * rounds, size)
    if lines := grid(players, len(sizes))[:rounds]:
        # A grid has no repeats, but keeps its last column at the larger tables. A search may do better.
        starts = [[*lines, *drawn[len(lines) :]], *[drawn] * (len(lines) < rounds or len(set(sizes)) > 1)]
        effort = _EFFORT // (3 if len(lines) == rounds else 2)
    else:
        # A small field is quick to search, and one search can end with its repeats all on one pair.
        starts = [drawn, *[_drawn([range(players)] * rounds, size, b"again")] * (players < _SMALL)]
        effort = _EFFORT
    found = (_searched(start, [], size, effort, spread) for start in starts)
    return _ordered(min(found, key=lambda plan: Search(plan, [], size, spread).cost), [])


def reseat(pools: Sequence[Sequence[int]], played: Round, size: int, spread: bool = False) -> list[Round]:
    """A round for each pool of players, given the tables that have already started."""
    return _ordered(_searched(_drawn(pools, size), played, size, _EFFORT, spread), played)


def _drawn(pools: Sequence[Sequence[int]], size: int, seed: bytes = b"seating") -> list[Round]:
    return [cut(shuffled(pool, seed, str(at)), table_sizes(len(pool), size)) for at, pool in enumerate(pools)]


def _searched(plan: list[Round], played: Round, size: int, effort: int, spread: bool) -> list[Round]:
    players = max((sum(map(len, tables)) for tables in plan), default=0)
    # A small field has few seatings to try, and a long plan makes each step dearer.
    patience = min(effort // max(players + len(plan), 1), 40 * players**2)
    for fairness, steps in ((False, patience), (True, patience // 2)):
        _, plan = Search(plan, played, size, spread).run(steps, fairness)
    return plan


def _ordered(plan: list[Round], played: Round) -> list[Round]:
    rotate_seats(plan, played, Random(0))
    return [sorted(tables, key=len, reverse=True) for tables in plan]
