"""What a player types is played at once, shown first, asked about or refused."""

import pytest
from hypothesis import given

from engine.errors import Ambiguous, IllegalAction, Refusal, Unreadable
from engine.ethnos.notation.moves import format_short
from engine.ethnos.notation.words import read_tribes
from tests.engine.ethnos.positions import ETHNOS, position
from tests.fuzzing import examples, with_unknown_word

VIEW = position(hand="2 red elf, blue elf, 2 red orc, blue wingfolk", face_up="grey dwarf, red orc").view()


def read(text, view=VIEW):
    action, loose = ETHNOS.read(text, view)
    return ETHNOS.format(action), loose


IN_FULL = {
    "draw": "draw",
    "take Draw from the deck": "draw",
    "Take the gray dwarf.": "take grey dwarf",
    "Band 2 red elf’s": "band red elf, red elf",
    "Band two red elves": "band red elf, red elf",
    "Band red elf 2 red orc 2": "band red elf, red elf, red orc, red orc",
    "band red elf 2 red orcs": "band red elf, red orc, red orc",
    "play blue wingfolk to Rhea": "band blue wingfolk to red",
}
LOOSE = {
    "2 red elves": "band red elf, red elf",
    "grey dwarf": "take grey dwarf",
    "d": "draw",
    "band 1. red elf 2. red orc": "band red elf, red orc, red orc",
    "band red elf/blue elf": "band red elf, blue elf",
    "take dwarf": "take grey dwarf",
    "b r e, r o": "band red elf, red orc",
    "band red elf, orc": "band red elf, red orc",
    "band blue wingfolk to r": "band blue wingfolk to red",
    "band blue wingfolk, elf": "band blue wingfolk, blue elf",
}


@pytest.mark.parametrize(("typed", "move"), IN_FULL.items())
def test_a_move_in_full_is_exact(typed, move):
    assert read(typed) == (move, False)


@pytest.mark.parametrize(("typed", "move"), LOOSE.items())
def test_a_move_that_had_to_be_worked_out_is_loose(typed, move):
    assert read(typed) == (move, True)


def test_whatever_the_bot_writes_is_exact():
    view = position(2, "published", hand="4 purple halfling, 4 orange halfling, 2 skeleton").view()
    for action in ETHNOS.legal(view):
        assert ETHNOS.read(ETHNOS.format(action), view) == (action, False)
        assert ETHNOS.read(format_short(action), view) == (action, False)


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("band red elf 2 red orc", ("band red elf, red orc, red orc", "band red elf, red elf, red orc")),
        (
            "band red elves and orcs",
            (
                *("band red elf, red elf, red orc, red orc", "band red elf, red elf, red orc"),
                *("band red elf, red orc, red orc", "band red elf, red orc"),
            ),
        ),
        ("red orc", ("band red orc", "take red orc")),
        ("band blue wingfolk to g", ("band blue wingfolk to green", "band blue wingfolk to grey")),
    ],
)
def test_two_legal_readings_are_a_question(typed, moves):
    with pytest.raises(Ambiguous) as caught:
        read(typed)
    assert caught.value.candidates == moves


@pytest.mark.parametrize(
    ("typed", "error", "cause"),
    [
        ("band red elf or red orc", Unreadable, "cannot choose"),
        ("band 2 red elf 1", Unreadable, "two counts"),
        ("band 1 2 red elves", Unreadable, "two counts"),
        ("dance", Unreadable, "not a move"),
        ("3 red elves", IllegalAction, "only 2 red elf"),
    ],
)
def test_nothing_is_dropped_to_make_a_move(typed, error, cause):
    with pytest.raises(error, match=cause):
        read(typed)


@examples(60)
@given(with_unknown_word([*IN_FULL, *LOOSE]))
def test_an_unknown_word_is_never_dropped_from_a_move(typed):
    with pytest.raises(Refusal):
        read(typed)


@examples(20)
@given(with_unknown_word(["elves, orcs and wizards", "troll"]))
def test_an_unknown_word_is_never_dropped_from_tribes(typed):
    with pytest.raises(Refusal):
        read_tribes(typed)
