from engine.ethnos.collecting import keep_collecting
from tests.engine.ethnos.positions import of_tribe, position


def offered(**given):
    orders = keep_collecting(position(**given).view(0))
    return orders and orders.size


def test_a_band_that_already_earns_the_most_glory_is_not_collected_further():
    assert [offered(hand=of_tribe("merfolk", count)) for count in (2, 5, 6, 7)] == [4, 6, None, None]


def test_before_the_last_dragon_it_stops_at_three():
    assert [offered(hand=of_tribe("merfolk", count), dragons=2) for count in (1, 2, 3, 7)] == [
        3,
        3,
        None,
        None,
    ]


def test_it_aims_no_higher_than_the_hand_has_room_for():
    hand = (
        "red elf, blue elf, red orc, blue orc, green dwarf, grey dwarf, green giant, grey giant, purple troll"
    )
    assert offered(hand=hand) == 3


def test_it_is_not_offered_for_cards_that_are_all_played_or_held():
    played = {1: ["2 green elf, 2 grey elf", "2 orange elf, 2 purple elf"]}
    assert offered(hand="red elf, blue elf", bands=played, known=[(), ("red elf",)]) == 3
    assert offered(hand="red elf, blue elf", bands=played, known=[(), ("red elf", "blue elf")]) is None
