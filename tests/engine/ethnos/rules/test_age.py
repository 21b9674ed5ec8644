import pytest

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.cards import COLOURS
from tests.engine.ethnos.positions import both_rule_sets, of_tribe, position


def red_pays(markers, age, rules, tokens=(2, 5, 10)):
    tokens = tokens[: 3 if len(markers) > 3 else 2]
    game = position(len(markers), rules, age=age, markers={"red": markers}, tokens={"red": tokens})
    paid = game.end_age()["red"]
    assert game.board.glory == paid
    return paid


@both_rule_sets
@pytest.mark.parametrize(("age", "glory"), [(1, [0, 2, 0, 0]), (2, [0, 5, 2, 0]), (3, [2, 10, 5, 0])])
def test_each_age_pays_one_more_place(rules, age, glory):
    assert red_pays([2, 4, 3, 1], age, rules) == glory


@both_rule_sets
def test_a_seat_with_no_marker_is_not_ranked(rules):
    assert red_pays([1, 0, 0, 0], 3, rules) == [10, 0, 0, 0]
    assert red_pays([1, 0, 0], 2, rules) == [5, 0, 0]


@both_rule_sets
@pytest.mark.parametrize(
    ("markers", "glory"),
    [
        ([2, 2, 1, 0], [7, 7, 2, 0]),
        ([3, 1, 1, 1], [10, 2, 2, 2]),
        ([3, 2, 1, 1], [10, 5, 1, 1]),
        ([1] * 4, [4] * 4),
    ],
)
def test_tied_seats_share_the_prizes_of_their_places_rounded_down(rules, markers, glory):
    assert red_pays(markers, 3, rules) == glory


@pytest.mark.parametrize(
    ("markers", "age", "reference", "published"),
    [
        ([1, 0], 1, [2, 0], [2, 0]),
        ([2, 1], 2, [5, 2], [5, 0]),
        ([1, 1], 2, [3, 3], [2, 2]),
        ([1, 0], 2, [5, 0], [7, 0]),
    ],
)
def test_with_two_players_the_published_rules_pay_no_second_place(markers, age, reference, published):
    assert red_pays(markers, age, "reference") == reference
    assert red_pays(markers, age, "published") == published


@pytest.mark.parametrize(("spaces", "glory"), [([4, 2], [3, 0]), ([2, 2], [1, 1]), ([2, 0], [4, 0])])
def test_the_merfolk_track_follows_the_published_two_player_rule(spaces, glory):
    assert position(2, "published", tribes="merfolk", age=2, merfolk=spaces).end_age()["merfolk"] == glory


@both_rule_sets
@pytest.mark.parametrize(("size", "glory"), [(1, 0), (2, 1), (3, 3), (4, 6), (5, 10), (6, 15), (10, 15)])
def test_each_band_scores_by_its_size(rules, size, glory):
    bands = {1: [of_tribe("elf", size), "2 red wizard"]}
    assert position(2, rules, bands=bands).end_age()["bands"] == [0, glory + 1]


@both_rule_sets
def test_a_new_age_keeps_the_markers_and_deals_every_card_again(rules):
    game = position(2, rules, hands={1: "2 red elf"}, bands={0: ["blue elf"]}, markers={"red": [2, 1]})
    game.end_age()
    assert (game.markers("red"), game.board.bands, game.board.dragons) == ([2, 1], [(), ()], 0)
    assert (game.view().hand_sizes, len(game.board.face_up), game.view().deck_size) == ((1, 1), 4, 57)


@both_rule_sets
@pytest.mark.parametrize(
    ("glory", "drawer", "first"),
    [([5, 3, 4, 6], 2, 1), ([3, 3, 4, 6], 2, 0), ([3, 3, 4, 3], 1, 1), ([3, 4, 4, 3], 1, 3)],
)
def test_least_glory_starts_and_a_tie_goes_clockwise_from_the_dragons_drawer(rules, glory, drawer, first):
    game = position(4, rules, glory=list(glory), seat=drawer)
    game.end_age()
    assert (game.events[-1], game.decision) == (saw.AgeBegan(2, first), (first, "turn"))


@both_rule_sets
@pytest.mark.parametrize(("players", "ages"), [(2, 2), (3, 2), (4, 3), (6, 3)])
def test_the_game_ends_with_its_last_age(rules, players, ages):
    game = position(players, rules)
    for _ in range(ages):
        assert game.result is None
        game.end_age()
    assert game.decision is None


@pytest.mark.parametrize(("rules", "age"), [("reference", 1), ("reference", 2), ("published", 2)])
@pytest.mark.parametrize(("markers", "glory"), [(1, 1), (2, 3), (3, 6), (4, 10), (5, 15), (6, 20)])
def test_a_horde_scores_unasked_and_returns_to_the_supply(rules, age, markers, glory):
    game = position(2, rules, tribes="orc", age=age, hordes=[(), COLOURS[:markers]])
    assert game.end_age()["horde"] == game.board.glory == [0, glory]
    assert (game.board.hordes, game.board.supply) == ([(), ()], [25, 25])


def test_published_hordes_are_asked_clockwise_from_the_drawer_after_the_other_scoring():
    hordes = [("red",), ("red",), ("red", "blue"), ()]
    game = position(4, "published", tribes="orc", hordes=hordes, seat=2, bands={1: ["2 red elf"]})
    game.end_age()
    assert (game.board.glory, game.view().hand_sizes) == ([0, 1, 0, 0], (0, 0, 0, 0))
    assert game.legal() == ["pillage", "hold"]
    answers = game.play("pillage", "hold", "pillage")[:3]
    assert answers == [saw.Pillaged(2, 3), saw.Held(0), saw.Pillaged(1, 1)]
    assert (game.scores()["horde"], game.board.glory) == ([0, 1, 3, 0], [0, 2, 3, 0])
    assert (game.board.hordes, game.board.supply) == ([("red",), (), (), ()], [24, 25, 25, 25])


@pytest.mark.parametrize(("answer", "first"), [("hold", 0), ("pillage", 1)])
def test_pillaged_glory_counts_towards_who_starts(answer, first):
    game = position(2, "published", tribes="orc", hordes=[("red",), ()])
    game.end_age()
    game.play(answer)
    assert game.decision == (first, "turn")
