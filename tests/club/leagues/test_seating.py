import time
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from club.leagues.seating.fairness import fairness
from club.leagues.seating.plan import reseat, schedule
from club.leagues.seating.sizes import table_sizes
from club.leagues.seating.swiss import swiss_round


def tables_of(plan):
    return [table for tables in plan for table in tables]


def repeats(tables):
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


def spread(players, seated):
    counts = Counter(seated)
    return max(counts[player] for player in players) - min(counts[player] for player in players)


@pytest.mark.parametrize("players", [16, *range(20, 65)])
def test_at_tables_of_four_nobody_meets_twice_in_five_rounds(players):
    plan = schedule(players, 5, 4)
    for tables in plan:
        assert sorted(player for table in tables for player in table) == list(range(players))
        assert Counter(map(len, tables)) == +Counter({5: players % 4, 4: players // 4 - players % 4})
    tables = tables_of(plan)
    assert len(plan) == 5 and repeats(tables) == 0
    assert spread(range(players), (table[0] for table in tables)) <= 1
    if players >= 28:
        assert (
            spread(range(players), (player for table in tables if len(table) == 5 for player in table)) <= 1
        )


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [
        (23, 4, [5, 5, 5, 4, 4]),
        (6, 4, [6]),
        (7, 4, [4, 3]),
        (11, 4, [6, 5]),
        (3, 4, [3]),
        (7, 3, [3, 2, 2]),
        (13, 5, [5, 4, 4]),
        (13, 6, [5, 4, 4]),
        (5, 2, [2, 2, 1]),
        (1, 4, [1]),
        (0, 4, []),
    ],
)
def test_leftovers_keep_to_the_same_kind_of_game_wherever_the_numbers_allow(players, size, sizes):
    assert table_sizes(players, size) == sizes


@pytest.mark.parametrize("players", [2, 3, 6, 7, 12, 31])
def test_in_a_round_robin_every_pair_meets_once_and_byes_and_starts_rotate(players):
    tables = tables_of(schedule(players, players - 1 + players % 2, 2))
    duels = [table for table in tables if len(table) == 2]
    assert sorted(tuple(sorted(duel)) for duel in duels) == list(combinations(range(players), 2))
    assert sorted(table[0] for table in tables if len(table) == 1) == list(range(players * (players % 2)))
    assert spread(range(players), (duel[0] for duel in duels)) <= 1


def test_everyone_sits_in_each_seat_once_in_four_rounds():
    tables = tables_of(schedule(32, 4, 4))
    assert set(Counter(seat for table in tables for seat in enumerate(table)).values()) == {1}


def test_203_players_are_seated_in_seconds():
    began = time.process_time()
    assert repeats(tables_of(schedule(203, 5, 4))) == 0
    assert time.process_time() - began < 3


def test_a_field_that_must_repeat_is_reported_as_it_is_and_seated_the_same_each_time():
    plan = schedule(9, 5, 4)
    report = fairness(tables_of(plan), range(9), 4)
    assert report.repeats == repeats(tables_of(plan)) == report.unavoidable == 5 * 16 - 36
    assert plan == schedule(9, 5, 4)


def test_reseating_avoids_the_meetings_that_have_happened():
    played = tables_of(schedule(32, 2, 4))
    plan = reseat([range(1, 32)] * 3, played, 4)
    assert repeats(played + tables_of(plan)) == 0
    assert all(sorted(map(len, tables)) == [4] * 4 + [5] * 3 for tables in plan)


def test_swiss_seats_neighbours_together():
    assert list(map(sorted, swiss_round([7, 6, 5, 4, 3, 2, 1, 0], [], 4))) == [[4, 5, 6, 7], [0, 1, 2, 3]]


@pytest.mark.parametrize(("players", "size", "rounds"), [(33, 4, 4), (200, 4, 3)])
def test_swiss_repeats_no_meeting_and_rotates_odd_tables(players, size, rounds):
    rng, points, played = Random(players), Counter(), []
    for _ in range(rounds):
        tables = swiss_round(sorted(range(players), key=lambda player: -points[player]), played, size)
        assert sorted(player for table in tables for player in table) == list(range(players))
        played += tables
        for table in tables:
            points.update({player: gain for gain, player in enumerate(rng.sample(table, len(table)))})
    assert repeats(played) == 0
    assert spread(range(players), (player for table in played if len(table) != size for player in table)) <= 1


def test_twelve_players_have_the_fewest_repeats_possible_and_no_pair_meets_more_than_three_times():
    report = fairness(tables_of(schedule(12, 5, 4)), range(12), 4)
    assert (report.repeats, report.unavoidable, report.most_meetings) == (24, 24, 3)


@pytest.mark.parametrize("players", [18, 19])
def test_with_the_repeats_spread_no_pair_meets_more_than_three_times(players):
    assert fairness(tables_of(schedule(players, 5, 4, spread=True)), range(players), 4).most_meetings <= 3


@pytest.mark.parametrize(("players", "most"), [(21, 4), (26, 2), (27, 3)])
def test_in_these_fields_nobody_is_always_at_a_table_of_five(players, most):
    assert fairness(tables_of(schedule(players, 5, 4)), range(players), 4).odd_tables[1] == most
