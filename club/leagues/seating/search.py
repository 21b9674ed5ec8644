"""A tabu search that swaps players within a round: first to end repeats, then to share out odd tables."""

from collections.abc import Sequence
from itertools import combinations
from math import comb, inf
from random import Random
from typing import NamedTuple

from club.leagues.seating.sizes import Round

_ODD_WEIGHT = 0.6  # beside a repeat's 1. It only steers: the best seating is judged by `Cost`


class Cost(NamedTuple):
    repeats: int  # when spreading, with `piled` added
    piled: int  # rises as pairs meet a third time, and steeply after that
    uneven: int  # rises as odd tables and byes fall on the same players


class Search:
    def __init__(self, plan: Sequence[Round], played: Round, size: int, spread: bool = False) -> None:
        """`played` are tables that count but cannot change.

        To `spread` is to accept more repeats, if they then fall less on the same pairs.
        """
        self.plan = [[list(table) for table in tables] for tables in plan]
        self._size, self._spread, self._rng = size, spread, Random(0)
        every = [*played, *(table for tables in plan for table in tables)]
        count = 1 + max(map(max, every), default=0)
        self._met = [[0] * count for _ in range(count)]
        self._odd = [0] * count
        self._repeated: dict[tuple[int, int], None] = {}  # a set that keeps its order
        self._repeats = self._piled = self._uneven = 0
        for table in every:
            for at, player in enumerate(table):
                self._sit(player, table[:at], len(table), 1)
        self._table_of = [{player: table for table in tables for player in table} for tables in self.plan]
        self._rested_until = [[0] * count for _ in plan]
        self._players = sorted({player for seated in self._table_of for player in seated})
        self._settled = _repeats_in(played)

    @property
    def cost(self) -> Cost:
        return Cost(self._repeats + self._spread * self._piled, self._piled, self._uneven)

    def run(self, patience: int, fairness: bool) -> tuple[Cost, list[Round]]:
        """The best seating, once it is perfect or `patience` steps in a row have not bettered it."""
        best, plan, step, give_up = self.cost, self._copy(), 0, patience
        while step < give_up and (fault := self._fault(fairness)):
            step += 1
            self._move(*fault, step, _ODD_WEIGHT * fairness)
            if self.cost < best:
                if fairness or self.cost.repeats < best.repeats:
                    give_up = min(step + patience, 6 * patience)
                best, plan = self.cost, self._copy()
        return best, plan

    def _copy(self) -> list[Round]:
        return [[list(table) for table in tables] for tables in self.plan]

    def _below(self, count: int) -> int:
        # Only `random` is promised to give the same numbers in every version of Python.
        return int(self._rng.random() * count)

    def _fault(self, fairness: bool) -> tuple[int, int] | None:
        """A round, and a player who would be better off elsewhere in it."""
        faults: list[tuple[int, int]] = []
        pairs = list(self._repeated) if self._repeats > self._settled else []
        while pairs and not faults:
            pair = pairs.pop(self._below(len(pairs)))
            player, other = pair if self._below(2) else pair[::-1]
            faults = [(at, player) for at, of in enumerate(self._table_of) if other in of.get(player, ())]
        if fairness and self._players and (not faults or self._below(4) == 0):
            counts = [self._odd[player] for player in self._players]
            least, most = min(counts), max(counts)
            unfair = [
                (at, player)
                for player, count in zip(self._players, counts, strict=True)
                if most - least > 1 and count in (least, most)
                for at, of in enumerate(self._table_of)
                if player in of and (len(of[player]) != self._size) == (count == most)
            ]
            faults = unfair or faults
        return faults[self._below(len(faults))] if faults else None

    def _move(self, at: int, player: int, step: int, odd_weight: float) -> None:
        """Swap the player with whoever suits best, among those who have not just moved."""
        met, odd, rested, random = self._met, self._odd, self._rested_until[at], self._rng.random
        home, own = self._table_of[at][player], met[player]
        # What each player has had of the rest of this table.
        joining = list(
            map(sum, zip(*(met[mate] for mate in home if mate != player), [0] * len(own), strict=True))
        )
        leaving = joining[player] - len(home) + 1
        least, chosen = inf, None
        for table in self.plan[at]:
            if table is home:
                continue
            base = sum([own[mate] for mate in table]) - leaving + len(table) - 1
            shift = (len(home) != self._size) - (len(table) != self._size)
            for other in table:
                theirs = met[other]
                change: float = base - own[other] + joining[other] - sum([theirs[mate] for mate in table])
                if shift:
                    change += odd_weight * (shift * (odd[other] - odd[player]) + 1)
                if change < least + 0.1 and (rested[other] < step or change < 0):
                    change += random() * 0.1
                    if change < least:
                        least, chosen = change, other
        # A step uphill is taken now and then, or the search would stay in the first hollow.
        if chosen is not None and (least < 0.5 or random() < 0.02):
            self._swap(at, player, chosen)
            rested[player] = rested[chosen] = step + 3 + self._below(8)

    def _swap(self, at: int, first: int, second: int) -> None:
        table_of = self._table_of[at]
        moves = ((table_of[first], first, second), (table_of[second], second, first))
        for table, leaver, comer in moves:
            seats = len(table)
            table.remove(leaver)
            self._sit(leaver, table, seats, -1)
            self._sit(comer, table, seats, 1)
            table.append(comer)
            table_of[comer] = table

    def _sit(self, player: int, mates: Sequence[int], seats: int, sign: int) -> None:
        """Count the player's meetings at a table, or with a `sign` of -1, take them back."""
        if seats != self._size:
            self._uneven += sign * (self._odd[player] - (sign < 0))
            self._odd[player] += sign
        for mate in mates:
            others = self._met[player][mate] - (sign < 0)  # their meetings apart from this one
            self._met[player][mate] = self._met[mate][player] = others + (sign > 0)
            self._piled += sign * comb(others, 2)
            self._repeats += sign * (others > 0)
            if others == 1:
                pair = min(player, mate), max(player, mate)
                if sign > 0:
                    self._repeated[pair] = None
                else:
                    del self._repeated[pair]


def _repeats_in(tables: Round) -> int:
    pairs = [pair for table in tables for pair in combinations(sorted(table), 2)]
    return len(pairs) - len(set(pairs))
