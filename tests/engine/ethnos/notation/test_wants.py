"""What standing orders want, as people type it."""

import pytest
from hypothesis import given

from engine.errors import Ambiguous, Refusal, Unreadable
from engine.ethnos.notation.wants import read_wants
from tests.engine.ethnos.positions import position
from tests.fuzzing import examples, with_unknown_word

VIEW = position(tribes="elf, orc, wizard, giant, dwarf").view()
WANTS = {
    "elves or orcs": ("elf", "orc"),
    "red or blue": ("red", "blue"),
    "elf, else wizard": ("elf", "wizard"),
    "elves, or else orcs, then red": ("elf", "orc", "red"),
    "red elf or blue orc": ("red elf", "blue orc"),
    "red elves or elves": ("red elf", "elf"),
    "Red Elves, ORCS > gray, Rhea, orc": ("red elf", "orc", "grey", "red"),
}


@pytest.mark.parametrize(("typed", "wants"), WANTS.items())
def test_wants_are_a_ranked_list(typed, wants):
    assert read_wants(typed, VIEW) == wants
    assert read_wants(", ".join(wants), VIEW) == wants


@pytest.mark.parametrize(
    ("typed", "lists"),
    [
        ("red or blue elves", ("red elf, blue elf", "red, blue elf")),
        ("red and blue elves", ("red elf, blue elf", "red, blue elf")),
        ("red/blue elves", ("red elf, blue elf", "red, blue elf")),
        ("red elves or orcs", ("red elf, orc", "red elf, red orc")),
        ("orcs, gre", ("orc, green", "orc, grey")),
    ],
)
def test_two_readings_are_a_question(typed, lists):
    with pytest.raises(Ambiguous) as caught:
        read_wants(typed, VIEW)
    assert caught.value.candidates == lists


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3 elves", "no numbers"),
        ("elves, it", "“it”"),
        ("trolls", "no troll cards"),
        ("elves, -red", "“-red”"),
        ("a", "“a”"),
    ],
)
def test_no_word_is_dropped_or_stretched(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        read_wants(typed, VIEW)


@examples(40)
@given(with_unknown_word(list(WANTS)))
def test_an_unknown_word_is_never_dropped(typed):
    with pytest.raises(Refusal):
        read_wants(typed, VIEW)
