from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Ambiguous, IllegalAction, Refusal, Unreadable
from engine.ethnos.notation.moves import format_short
from engine.ethnos.rules.actions import Action
from engine.ethnos.rules.bands import band_of
from engine.ethnos.rules.cards import COLOURS, TRIBES
from tests.engine.ethnos.positions import ETHNOS, position

HAND = "red elf, 2 red orc, grey elf, green elf, blue wingfolk"
FACE_UP = "grey dwarf, green dwarf, 2 purple wizard"


def read(text, **given):
    view = position(**({"hand": HAND, "face_up": FACE_UP} | given)).view()
    return ETHNOS.format(ETHNOS.parse(text, view))


@pytest.mark.parametrize(
    "text",
    [
        *("draw", "pass", "pillage", "hold", "discard", "place blue", "take grey dwarf", "keep none"),
        *("band red elf, red orc, red orc", "band red orc", "band blue wingfolk to red"),
        "keep red elf, blue wingfolk",
    ],
)
def test_a_move_is_written_as_it_is_read(text):
    assert read(text) == text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  DRAW. ", "draw"),
        ("d", "draw"),
        ("draw a card", "draw"),
        ("recruit from the deck", "draw"),
        ("Take Gray Dwarves", "take grey dwarf"),
        ("take pelagon dwarf", "take grey dwarf"),
        ("take dwarf grey", "take grey dwarf"),
        ("t wiz", "take purple wizard"),
        ("take\u00a0the purple", "take purple wizard"),
        ("place in Straton", "place blue"),
        ("keep nothing", "keep none"),
        ("band red orc,red elf ,  red orc,", "band red orc, red elf, red orc"),
        ("band red elf red orc", "band red elf, red orc"),
        ("play red elf and 2 red orcs", "band red elf, red orc, red orc"),
        ("band red elf + red orc ×2", "band red elf, red orc, red orc"),
        ("band red elves, red orcs, red orcs", "band red elf, red orc, red orc"),
        ("band 1 red orcs", "band red orc"),
        ("band 2 orcs red", "band red orc, red orc"),
        ("band 2 red orcs, red", "band red orc, red elf, red orc"),
        ("band grey elf, 2 elves", "band grey elf, red elf, green elf"),
        ("b r e, r o", "band red elf, red orc"),
        ("band wing to rhea", "band blue wingfolk to red"),
        ("band blue wingfolk,to red", "band blue wingfolk to red"),
        ("band blue wingfolk → red", "band blue wingfolk to red"),
        ("band blue wingfolk to blue", "band blue wingfolk"),
    ],
)
def test_what_people_type_is_read_generously(typed, meant):
    assert read(typed) == meant


def test_a_wild_skeleton_has_no_colour():
    wild = {"rules": "published", "hand": "red elf, 2 skeleton", "face_up": "skeleton"}
    assert read("take skeleton", **wild) == "take skeleton"
    assert read("band red elf, skeleton", **wild) == "band red elf, skeleton"
    assert read("band red elf 2 skeletons", **wild) == "band red elf, skeleton, skeleton"
    with pytest.raises(Ambiguous, match="band red elf, skeleton, skeleton; band red elf, skeleton"):
        read("band red elf, skeletons", **wild)


ELVES = [
    "band red elf, green elf, grey elf",
    "band green elf, red elf, grey elf",
    "band grey elf, red elf, green elf",
]


@pytest.mark.parametrize(
    ("typed", "candidates"),
    [
        ("take dwarf", ["take green dwarf", "take grey dwarf"]),
        ("take gre dwarf", ["take green dwarf", "take grey dwarf"]),
        ("place g", ["place green", "place grey"]),
        ("p", ["pass", "pillage", "place"]),
        ("band red elf, elf", ["band red elf, green elf", "band red elf, grey elf"]),
        ("band elves", ELVES),
        ("band 3 elves", ELVES),
        ("band orc", ["band red orc, red orc", "band red orc"]),
        ("band red orcs", ["band red orc, red orc", "band red orc"]),
        ("band red elf, red orcs", ["band red elf, red orc, red orc", "band red elf, red orc"]),
    ],
)
def test_anything_ambiguous_gets_the_candidates_back(typed, candidates):
    with pytest.raises(Ambiguous) as caught:
        read(typed)
    assert list(caught.value.candidates) == candidates


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("", "Moves look like"),
        ("dance", "not a move"),
        ("take", "needs cards"),
        ("place", "needs a kingdom"),
        ("draw red elf", "nothing follows"),
        ("take purple wizzard", "Did you mean wizard"),
        ("take 2 purple wizard", "one card at a time"),
        ("band 2", "2 of which card"),
        ("band " + "red elf, " * 99, "too long"),
    ],
)
def test_unreadable_text_gets_advice(typed, advice):
    with pytest.raises(Unreadable, match=advice):
        read(typed)


def test_a_half_named_card_must_be_there():
    with pytest.raises(IllegalAction, match="no “troll” in your hand"):
        read("band troll")


def full_bands():
    """The bands of each tribe and colour whose names are longest: ten cards, as different as can be."""
    for tribe in TRIBES:
        cards = [f"{colour} {tribe}" for colour in COLOURS]
        yield (cards * 2)[:10]
        yield cards + ["skeleton"] * 4
    for colour in COLOURS:
        for first in range(0, 12, 2):
            cards = [f"{colour} {tribe}" for tribe in (TRIBES * 2)[first : first + 6]]
            yield (cards * 2)[:10]


def test_every_move_has_a_short_form_of_at_most_100_characters():
    for cards in full_bands():
        view = position(6, hand=", ".join(cards)).view()
        for size in range(5, 11):
            for leader in cards[:5]:
                band = band_of(cards[:size], leader, "purple" if leader.endswith("wingfolk") else None)
                assert len(format_short(band)) <= 100
                assert ETHNOS.parse(format_short(band), view) == band


WORDS = (
    "band take keep place draw b t p to , , x2 2 0 99 red reds gr r o elf elves orcs skeleton wing none the"
)
TEXT = st.text(max_size=30) | st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from(["band", "take", "keep", "place", ""]),
    st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=2), max_size=7),
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(TEXT, st.sampled_from(["turn", "centaur", "keep", "place"]))
def test_any_text_gives_a_refusal_or_an_action_and_only_legal_suggestions(text, step):
    game = position(2, "published", hand="red elf, 2 red orc, skeleton", face_up=FACE_UP, step=step, owed=1)
    view, legal = game.view(), game.legal()
    assert set(ETHNOS.suggest(text, view)) <= set(legal)
    with suppress(Refusal):
        action = ETHNOS.parse(text, view)
        assert isinstance(action, Action)
        ETHNOS.apply(game.state, 0, action)
        assert ETHNOS.format(action) in legal
