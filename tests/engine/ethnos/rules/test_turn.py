import pytest

from engine.errors import IllegalAction
from engine.ethnos.rules import events as saw
from tests.engine.ethnos.positions import both_rule_sets, position

pytestmark = both_rule_sets

TEN = "2 red dwarf, 2 blue dwarf, 2 green dwarf, 2 grey dwarf, 2 purple dwarf"


def test_play_passes_clockwise(rules):
    game = position(3, rules, seat=1)
    assert [event.seat for event in game.play("draw", "draw", "draw", "draw")] == [1, 2, 0, 1]


def test_a_draw_takes_the_top_card_and_shows_only_a_count(rules):
    game = position(rules=rules, deck="blue orc, red elf")
    assert game.play("draw") == [saw.Drew(0, 1)]
    assert game.hand() == ["blue orc"]


def test_a_face_up_card_is_taken_in_public_and_not_replaced(rules):
    game = position(rules=rules, face_up="2 red elf, blue orc")
    assert game.play("take red elf") == [saw.Took(0, "red elf")]
    assert (game.hand(), game.board.face_up) == (["red elf"], ["red elf", "blue orc"])


def test_only_a_card_that_is_face_up_can_be_taken(rules):
    with pytest.raises(IllegalAction, match="no red orc face up"):
        position(rules=rules, face_up="blue orc").play("take red orc")


@pytest.mark.parametrize("move", ["draw", "take blue orc"])
def test_nobody_recruits_with_ten_cards(rules, move):
    game = position(rules=rules, hand=TEN, face_up="blue orc")
    assert move not in game.legal()
    with pytest.raises(IllegalAction, match="hand is full"):
        game.play(move)
    game.state.hands[0] = game.state.hands[0][1:]
    game.play(move)
    assert len(game.hand()) == 10


def test_a_dragon_is_shown_and_replaced(rules):
    game = position(rules=rules, deck="dragon, dragon, blue orc")
    assert game.play("draw") == [saw.Drew(0), saw.DragonShown(0, 1), saw.DragonShown(0, 2)]
    assert (game.hand(), game.board.dragons, game.board.age) == (["blue orc"], 2, 1)


def test_the_third_dragon_ends_the_age_at_once(rules):
    game = position(rules=rules, deck="dragon, blue orc", dragons=2)
    assert game.play("draw")[0] == saw.DragonShown(0, 3, ends_age=True)
    assert game.board.age == 2


@pytest.mark.parametrize("band", ["red dwarf", "red dwarf, blue dwarf", "red dwarf, red orc", TEN])
def test_a_band_is_one_to_ten_cards_of_one_tribe_or_one_colour(rules, band):
    game = position(rules=rules, hand=band)
    game.play(f"band {band}")
    assert (game.hand(), game.board.face_up, game.markers("red")) == ([], [], [1, 0])


@pytest.mark.parametrize("band", ["red dwarf, blue orc", "red dwarf, blue dwarf, red orc"])
def test_a_band_cannot_mix_tribes_and_colours(rules, band):
    with pytest.raises(IllegalAction, match="one tribe or all of one colour"):
        position(rules=rules, hand=band).play(f"band {band}")


def test_a_band_needs_its_cards_in_hand(rules):
    with pytest.raises(IllegalAction, match="only 1 red orc"):
        position(rules=rules, hand="red orc").play("band red orc, red orc")


def test_the_rest_of_the_hand_goes_face_up_matching_or_not(rules):
    game = position(rules=rules, hand="blue orc, red dwarf, red orc")
    assert game.play("band red dwarf")[-1] == saw.Discarded(0, ("red orc", "blue orc"))
    assert (game.hand(), game.board.face_up, game.decision) == ([], ["red orc", "blue orc"], (1, "turn"))


def test_the_marker_goes_to_the_leaders_kingdom(rules):
    game = position(rules=rules, hand="red dwarf, blue dwarf")
    game.play("band blue dwarf, red dwarf")
    assert (game.markers("blue"), game.markers("red"), game.board.supply) == ([1, 0], [0, 0], [24, 25])


@pytest.mark.parametrize(("before", "after"), [([1, 5, 5], [2, 5, 5]), ([2, 0, 0], [2, 0, 0])])
def test_a_band_must_outnumber_your_own_markers(rules, before, after):
    game = position(3, rules, hand="2 red dwarf", markers={"red": before})
    game.play("band 2 red dwarf")
    assert game.markers("red") == after


@pytest.mark.parametrize(("before", "after"), [([1, 1], [2, 1]), ([1, 2], [1, 2]), ([0, 3], [0, 3])])
def test_two_players_must_outnumber_both_sides(rules, before, after):
    game = position(2, rules, hand="red elf, red orc, red giant", markers={"red": before})
    game.play("band red elf, red orc, red giant")
    assert game.markers("red") == after


def test_a_band_too_small_to_place_still_scores_and_uses_its_ability(rules):
    game = position(rules=rules, hand="2 red wizard", markers={"red": [4, 0]})
    game.play("band 2 red wizard")
    assert (game.markers("red"), len(game.hand())) == ([4, 0], 2)
    assert game.end_age()["bands"] == [1, 0]


def test_an_empty_supply_places_nothing(rules):
    game = position(rules=rules, hand="red dwarf", supply=[0, 25])
    assert game.play("band red dwarf")[0].marker is None
    assert (game.markers("red"), game.board.supply) == ([0, 0], [0, 25])


@pytest.mark.parametrize("move", ["pass", "keep red orc", "place red", "pillage", "hold", "discard"])
def test_a_question_that_was_not_asked_cannot_be_answered(rules, move):
    with pytest.raises(IllegalAction, match=r"(?i)recruit"):
        position(rules=rules, hand="red orc").play(move)
