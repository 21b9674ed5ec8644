"""Who meets whom in a knockout. Players are given best first."""

from collections.abc import Sequence

from club.leagues.seating.sizes import Round, table_sizes


def going_on(players: int) -> int:
    """The top half of a table, with the middle player of an odd one."""
    return -(-players // 2)


def duel_bracket(seeds: Sequence[int]) -> Round:
    """From the top of the bracket. The best two can meet only in the final, and the best have the byes."""
    order = [0]
    while len(order) < max(2, len(seeds)):
        order = [seed for upper in order for seed in (upper, 2 * len(order) - 1 - upper)]
    return [[seeds[at] for at in order[top : top + 2] if at < len(seeds)] for top in range(0, len(order), 2)]


def balanced_tables(players: Sequence[int], size: int) -> Round:
    """Dealt to and fro, so that the tables are of about equal strength. The best have the smaller ones."""
    sizes = table_sizes(len(players), size)[::-1]
    tables: Round = [[] for _ in sizes]
    undealt = iter(players)
    for seat in range(max(sizes)):
        for at in range(len(sizes))[:: -1 if seat % 2 else 1]:
            if seat < sizes[at]:
                tables[at].append(next(undealt))
    return tables


def shape(players: int, size: int) -> list[list[int]]:
    """The sizes of the tables in each round, if nobody drops out. A duel with a bye counts as 2."""
    if size == 2:
        return [[2] * 2**power for power in reversed(range(max(1, (players - 1).bit_length())))]
    sizes = table_sizes(players, size)[::-1]
    return [sizes] if len(sizes) < 2 else [sizes, *shape(sum(map(going_on, sizes)), size)]
