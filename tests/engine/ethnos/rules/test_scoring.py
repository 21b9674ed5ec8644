import pytest

from tests.engine.ethnos.positions import ETHNOS, both_rule_sets, of_tribe, position


def result(glory, rules="reference", **given):
    return position(len(glory), rules, glory=glory, step="over", **given).result


@both_rule_sets
def test_most_glory_wins(rules):
    ending = result([5, 9, 7], rules, markers={"red": [9, 0, 0]})
    assert (ending.places, ending.scores, ending.decided_by) == ((3, 1, 2), (5, 9, 7), (None,) * 3)


@both_rule_sets
def test_a_tie_goes_to_most_markers_in_the_six_kingdoms(rules):
    markers = {"red": [3, 2], "blue": [0, 2]}
    ending = result([9, 9], rules, markers=markers, merfolk=[9, 0], bands={0: ["2 red elf"]})
    assert (ending.places, ending.decided_by) == ((2, 1), ("markers", "markers"))


@both_rule_sets
@pytest.mark.parametrize(("loser", "winner"), [([3, 3], [4]), ([1, 3], [3, 2]), ([3], [1, 3])])
def test_then_to_the_largest_band_of_the_last_age_and_the_next_largest(rules, loser, winner):
    bands = {0: [of_tribe("dwarf", size) for size in loser], 1: [of_tribe("elf", size) for size in winner]}
    ending = result([9, 9], rules, bands=bands)
    assert (ending.places, ending.decided_by) == ((2, 1), ("bands", "bands"))


@pytest.mark.parametrize(
    ("rules", "skeleton", "places"),
    [("reference", "red skeleton", (1, 2)), ("published", "skeleton", (2, 1))],
)
def test_wild_skeletons_do_not_count_in_that_tie_break(rules, skeleton, places):
    assert result([9, 9], rules, bands={0: [f"red orc, 2 {skeleton}"], 1: ["2 red elf"]}).places == places


def test_the_last_ages_bands_outlast_its_scoring_for_the_tie_break():
    game = position(age=2, bands={1: ["red elf"]})
    game.end_age()
    assert game.result.places == (2, 1)


@both_rule_sets
def test_an_unbroken_tie_shares_the_place(rules):
    ending = result([9, 4, 9], rules)
    assert (ending.places, ending.decided_by) == ((1, 3, 1), ("shared", None, "shared"))


@both_rule_sets
def test_tie_breaks_compare_only_the_tied_players(rules):
    ending = result([20, 9, 9, 1], rules, markers={"red": [0, 1, 2, 9]})
    assert (ending.places, ending.decided_by) == ((1, 3, 2, 4), (None, "markers", "markers", None))


def test_resigners_rank_last_and_the_first_to_leave_lowest():
    ending = result([50, 9, 9, 3], resigned=(0, 1))
    assert (ending.places, ending.decided_by) == ((4, 3, 1, 2), ("resigned", "resigned", None, None))


def test_a_resigned_seat_is_still_played():
    game = position(3)
    ETHNOS.resign(game.state, 0)
    ETHNOS.resign(game.state, 0)
    assert game.play("draw")[0].seat == 0
    assert game.result is None


def test_the_last_seat_left_wins_and_cannot_resign():
    game = position(glory=[30, 0])
    ETHNOS.resign(game.state, 0)
    ETHNOS.resign(game.state, 1)
    assert (game.decision, game.result.places, game.result.decided_by) == (None, (2, 1), ("resigned", None))
