"""A Swiss round of duels, by weighted matching.

In order of importance: no rematch, no second free win, room for the rounds still to come, the bye as low
as it can be, and opponents close in points and then in rank. Inside, players are numbered by rank, and in
an odd field the bye is one more player, whom everyone with a free win has already met.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import combinations, islice
from random import Random
from typing import TypeAlias

from club.leagues.seating.order import rotate_seats
from club.leagues.seating.sizes import Round

Pair: TypeAlias = tuple[int, int]  # the better rank first
Pairing: TypeAlias = frozenset[Pair]

_ALTERNATIVES = 4  # pairings tried in order of merit, before settling for any that leaves room
_TRIES = 40  # random attempts to seat the later rounds, before a pairing is taken to leave no room
_REACH = 12  # ranks apart that are considered in a large field, beyond those that rematches may force


def pair_duels(
    ranked: Sequence[int],
    points: Mapping[int, float],
    played: Round,
    free_wins: Mapping[int, int],
    later: int = 0,
) -> Round:
    """`ranked` is best first, `free_wins` counts byes and walkovers, and `later` rounds follow this one."""
    size, rank = len(ranked), {player: at for at, player in enumerate(ranked)}
    duels = (sorted(rank[player] for player in table if player in rank) for table in played)
    met = Counter(pair for duel in duels for pair in combinations(duel, 2))
    if size % 2:
        met.update({(at, size): free_wins.get(player, 0) for at, player in enumerate(ranked)})
    costs = _costs([points.get(player, 0) for player in ranked], met)
    pairing = _with_room(costs, met, size, later)
    tables = [[ranked[at] for at in pair if at < size] for pair in sorted(pairing)]
    rotate_seats([tables], played, Random(0))
    return sorted(tables, key=lambda table: len(table) == 1)


def _costs(points: Sequence[float], met: Counter[Pair]) -> dict[Pair, int]:
    size = len(points)
    reach = _REACH + 2 * max(Counter(player for pair in +met for player in pair).values(), default=0)
    tier = 10**14  # more than any round's total of the next concern down
    costs = {}
    for upper, lower in combinations(range(size + size % 2), 2):
        if lower == size:
            concerns = 0, met[upper, lower], size - upper, 0, 0
        elif lower - upper <= reach:
            concerns = (
                met[upper, lower],
                0,
                0,
                round(points[upper] - points[lower]) ** 2,
                (lower - upper) ** 2,
            )
        else:
            continue
        costs[upper, lower] = sum(concern * tier**at for at, concern in enumerate(reversed(concerns)))
    return costs


def _cheapest(costs: Mapping[Pair, int]) -> Pairing:
    """Of those that seat the most players."""
    import networkx  # slow to load, and most runs of the bot never pair a Swiss round

    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return frozenset((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))


def _with_room(costs: dict[Pair, int], met: Counter[Pair], size: int, later: int) -> Pairing:
    best, seats = _cheapest(costs), size + size % 2
    fresh = {pair for pair in combinations(range(seats), 2) if not met[pair]}
    choice = min(Counter(player for pair in fresh for player in pair).values(), default=0)
    # By Dirac's theorem, a field can be paired while everyone has half of it left to meet.
    if not later or not best <= fresh or choice - later >= seats // 2:
        return best
    rng = Random(0)
    if _rounds(fresh - best, seats, min(later, choice - 1), rng, _TRIES) is not None:
        return best
    # With a drop-out or a walkover, there may no longer be room for every round.
    plans = (
        _rounds(fresh, seats, ahead + 1, rng, 10 * _TRIES) for ahead in range(min(later, choice - 1), 0, -1)
    )
    if (plan := next(filter(None, plans), None)) is None:
        return best
    byes: list[Pair | None] = [(at, size) for at in reversed(range(size)) if (at, size) in fresh]
    for bye in byes or [None]:
        known = [pairing for pairing in plan if bye is None or bye in pairing]
        known = known or (_rounds(fresh, seats, len(plan), rng, 10 * _TRIES, bye) or [])[:1]
        if not known:
            continue
        allowed = {pair: costs[pair] for pair in fresh & costs.keys() if pair == bye or size not in pair}
        for pairing in islice(_by_merit(allowed, seats), _ALTERNATIVES):
            if _rounds(fresh - pairing, seats, len(plan) - 1, rng, _TRIES) is not None:
                return pairing
        dearest = max(costs.values())
        return min(known, key=lambda pairing: sum(costs.get(pair, dearest) for pair in pairing))
    return best


def _by_merit(costs: Mapping[Pair, int], seats: int) -> Iterator[Pairing]:
    """Good pairings, the best first. Each of the rest is the best that avoids a duel of an earlier one."""
    queue: list[tuple[int, list[Pair], Pairing]] = []
    seen: set[Pairing] = set()
    bans: list[Pairing] = [frozenset()]
    while True:
        for banned in bans:
            pairing = _cheapest({pair: cost for pair, cost in costs.items() if pair not in banned})
            if 2 * len(pairing) == seats and pairing not in seen:
                seen.add(pairing)
                heappush(queue, (sum(costs[pair] for pair in pairing), sorted(pairing), banned))
        if not queue:
            return
        _, pairs, banned = heappop(queue)
        yield frozenset(pairs)
        bans = [banned | {pair} for pair in pairs]


def _rounds(
    pairs: set[Pair], seats: int, rounds: int, rng: Random, tries: int, first: Pair | None = None
) -> list[Pairing] | None:
    """That many full rounds that use no pair twice, if random attempts find them. They begin with `first`."""
    unmet: list[set[int]] = [set() for _ in range(seats)]
    for one, other in pairs:
        unmet[one].add(other)
        unmet[other].add(one)
    for _ in range(tries):
        left = [set(others) for others in unmet]
        plan: list[Pairing] = []
        while len(plan) < rounds:
            fixed = [first] if first and not plan else []
            if (rest := _any_pairing(left, set(range(seats)).difference(*fixed), rng, [4 * seats])) is None:
                break
            plan.append(frozenset(fixed + rest))
            for one, other in plan[-1]:
                left[one].remove(other)
                left[other].remove(one)
        else:
            return plan
    return None


def _any_pairing(
    unmet: list[set[int]], players: set[int], rng: Random, steps: list[int]
) -> list[Pair] | None:
    """Depth first, from whoever has least choice. `steps` holds how many more it may take."""
    if not players:
        return []
    player = min(players, key=lambda player: len(unmet[player] & players))
    others = sorted(unmet[player] & players)
    rng.shuffle(others)
    for other in others:
        steps[0] -= 1
        if steps[0] < 0:
            break
        if (rest := _any_pairing(unmet, players - {player, other}, rng, steps)) is not None:
            return [*rest, (min(player, other), max(player, other))]
    return None
