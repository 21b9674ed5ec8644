"""Swiss duels. FUZZ=N plays N seasons of every field up to 16 and every number of rounds that it allows."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from club.leagues.seating.pairing import pair_duels
from tests.fuzzing import TIMES

BYE = -1


def season(players, rounds, seed):
    """Each round's standings and tables, with the meetings before it. The better player usually wins."""
    rng, points, played, byes = Random(f"{players} {rounds} {seed}"), Counter(), [], Counter()
    for later in reversed(range(rounds)):
        ranked = sorted(range(players), key=lambda player: (-points[player], rng.random()))
        tables = pair_duels(ranked, points, played, byes, later)
        yield ranked, tables, frozenset(map(pair_of, played)), later
        played += tables
        byes.update(table[0] for table in tables if len(table) == 1)
        for table in tables:
            points[min(table) if rng.random() < 0.7 else max(table)] += 60


def pair_of(table):
    return frozenset([*table, BYE][:2])


def pairings(players, met):
    if not players:
        yield frozenset()
    for other in players[1:]:
        if (pair := frozenset([players[0], other])) not in met:
            yield from (rest | {pair} for rest in pairings([p for p in players if p not in pair], met))


@cache
def has_room(players, met, rounds):
    """By trying everything."""
    return not rounds or any(has_room(players, met | one, rounds - 1) for one in pairings(players, met))


@pytest.mark.parametrize("players", range(2, 17))
def test_no_rematch_and_no_second_bye_in_any_season_that_has_room(players):
    most = players - 1 + players % 2
    lengths = range(1, most + 1) if TIMES > 1 or players < 10 else (5, most)
    for rounds, seed in ((rounds, seed) for rounds in lengths for seed in range(TIMES)):
        for ranked, tables, met, later in season(players, rounds, seed):
            assert sorted(player for table in tables for player in table) == list(range(players))
            assert not met & set(map(pair_of, tables)), (rounds, seed)
            if players % 2 and players < 10:
                field = (BYE, *range(players))
                for lower in ranked[ranked.index(tables[-1][0]) + 1 :]:
                    with_bye = (one for one in pairings(field, met) if pair_of([lower]) in one)
                    assert not any(has_room(field, met | one, later) for one in with_bye), (rounds, seed)


def test_six_players_meet_everyone_in_five_rounds():
    for seed in range(20):
        duels = [sorted(table) for _, tables, _, _ in season(6, 5, seed) for table in tables]
        assert sorted(duels) == list(map(list, combinations(range(6), 2)))


def test_the_bye_goes_to_the_lowest_player_who_has_had_no_free_win():
    assert pair_duels(range(5), {}, [[4], [0, 3]], {4: 1, 3: 1})[-1] == [2]


def test_points_come_before_rank():
    tables = pair_duels(range(6), {0: 60, 1: 60, 2: 60, 3: 60}, [[0, 1], [0, 2]], {})
    assert list(map(sorted, tables)) == [[0, 3], [1, 2], [4, 5]]


def test_with_more_rounds_than_opponents_the_rematches_are_shared_out():
    met = Counter(pair_of(table) for _, tables, _, _ in season(5, 10, 0) for table in tables)
    assert len(met) == 15 and max(met.values()) <= 3
