from random import Random

import pytest

from engine.errors import Refusal
from engine.ethnos.collecting import keep_collecting
from engine.ethnos.orders import Orders, follow, give, read_queued_band
from engine.game import Stop
from tests.engine.ethnos.positions import ETHNOS, of_tribe, position


def outcome(game, orders):
    found = follow(orders, game.view())
    return str(found.reason) if isinstance(found, Stop) else found and ETHNOS.format(found)


def first_outcome(game, **fields):
    return outcome(game, give(Orders(**fields), game.view()))


@pytest.mark.parametrize(
    ("wants", "move"),
    [
        (("green", "orc"), "take green elf"),
        (("orc", "green"), "take red orc"),
        (("orc", "blue"), "take blue orc"),
        (("grey elf", "blue orc"), "take blue orc"),
        (("purple",), "draw"),
    ],
)
def test_orders_take_the_highest_want_that_is_face_up(wants, move):
    assert first_outcome(position(face_up="red orc, blue orc, green elf"), wants=wants) == move


def test_orders_may_stop_instead_of_drawing():
    game = position(seat=1, face_up="red orc")
    orders = give(Orders(wants=("red",), draw=False), game.view())
    game.play("take red orc")
    assert outcome(game, orders) == "Nothing that you want is face up."


def test_orders_that_would_stop_at_once_are_refused():
    with pytest.raises(Refusal, match="You hold a band of 2"):
        first_outcome(position(hand="red orc, red elf"), size=2)


def test_orders_stop_at_the_chosen_band_size():
    game = position(hand="red orc, blue orc", face_up="green orc")
    orders = give(Orders(wants=("orc",), size=3), game.view())
    game.play(outcome(game, orders), "draw")
    assert outcome(game, orders) == "You hold a band of 3."


@pytest.mark.parametrize("deciding", [0, 1, 2])
def test_orders_run_for_the_chosen_turns_whenever_they_are_given(deciding):
    game = position(3, seat=deciding)
    orders, moves = give(Orders(turns=2), game.view()), 0
    while (move := outcome(game, orders)) in (None, "draw"):
        moves += move == "draw"
        game.play("draw")
    assert moves == 2


def test_orders_stop_at_a_full_hand_and_never_play_a_band_unasked():
    game = position(hand=of_tribe("elf", 9))
    orders = give(Orders(), game.view())
    game.play("draw", "draw")
    assert outcome(game, orders) == "Your hand is full."


def test_orders_stop_at_a_dragon_whoever_drew_it():
    game = position(seat=1, deck="dragon")
    orders = give(Orders(), game.view())
    game.play("draw")
    assert outcome(game, orders) == "A Dragon appeared."


def test_orders_end_with_the_age():
    game = position()
    orders = give(Orders(), game.view())
    game.end_age()
    assert outcome(game, orders) == "The Age ended."


def test_a_queued_band_is_played_exactly_and_only_once_it_is_in_hand():
    game = position(hand="red elf, red orc, blue orc, green orc", face_up="red giant")
    band = read_queued_band("red elf, red giant", game.view())
    orders = give(Orders(wants=("red giant",), band=band), game.view())
    game.play(outcome(game, orders), "draw")
    assert outcome(game, orders) == "band red elf, red giant"
    game.play("band red elf, red giant")
    assert game.decision == (0, "keep")
    assert outcome(game, orders) == "Your queued band was played."


@pytest.mark.parametrize("typed", ["red elf, blue orc", "3 red elves", "red troll", "red elf to blue", "x"])
def test_a_band_that_could_never_be_played_is_not_queued(typed):
    with pytest.raises(Refusal):
        read_queued_band(typed, position(hand="red elf, blue orc").view())


def test_keep_collecting_grows_the_largest_set_and_takes_wild_skeletons_too():
    game = position(rules="published", hand="red orc, blue elf, green elf", tribes="skeleton")
    assert keep_collecting(game.view()) == Orders(wants=("elf", "skeleton"), size=4)


def test_orders_use_only_what_the_seat_can_see():
    game = position(hand="red elf", hands={1: "blue orc, green orc"}, face_up="red orc, blue elf")
    orders = give(Orders(wants=("red", "elf")), game.view())
    guesses = (ETHNOS.sample(game.view(), Random(seed)) for seed in range(10))
    assert {follow(orders, ETHNOS.view(guess, 0)) for guess in guesses} == {follow(orders, game.view())}
