import pytest

from engine.ethnos.notation.moves import parse
from engine.ethnos.rules.cards import TRIBE_OF
from engine.ethnos.rules.state import view_of
from engine.ethnos.sampling import preview
from engine.language import ENGLISH
from render.emojis import symbols
from render.ethnos.text.preview import preview_text
from tests.render.ethnos.tables import position


def previewed(band, rest="", rules="reference", seats=4, **changes):
    hand = ", ".join(filter(None, [band.split(" to ")[0], rest]))
    state = position(seats, rules, {TRIBE_OF[card] for card in hand.split(", ")}, hand)
    for name, value in changes.items():
        old = getattr(state.board, name)
        setattr(state.board, name, old | value if isinstance(old, dict) else value)
    view = view_of(state, 0)
    action = parse(f"band {band}", view)
    return symbols(preview_text(view, action, preview(view, action), ENGLISH))


def test_a_preview_gives_the_marker_the_glory_and_the_cards_given_away():
    assert previewed("red dwarf, red orc", "blue orc, blue orc").splitlines() == [
        "🟥 **Band of 2, led by Red Dwarf** with Red Orc",
        "**Marker:** one in Rhea (red), making 1 of yours. It pays 0 for 1st this Age",
        "**Glory:** 3 for the band, at the Age's end",
        "**Dwarf:** the band scores as one card larger (included above)",
        "**You give away:** Blue Orc ×2, face up for anyone",
    ]


@pytest.mark.parametrize(
    ("band", "table", "words"),
    [
        ("red halfling", {}, "none, as Halflings never place one"),
        ("red elf", {"supply": [0] * 4}, "none, as your supply is empty"),
        ("red elf", {"markers": {"red": (2, 5, 0, 0)}}, "you need a band of 3 in Rhea (red)"),
        ("red elf", {"seats": 2, "markers": {"red": (2, 5)}}, "you need a band of 8 in Rhea (red)"),
        ("red wingfolk to blue", {}, "one in Straton (blue)"),
        ("red centaur", {"rest": "blue orc"}, "whichever you do not play of Blue Orc"),
        ("red centaur", {}, "no cards are left for another band"),
        ("red elf", {"rest": "blue orc"}, "keep your other 1 card\n**You give away:** nothing"),
        ("red elf", {"rest": "blue orc, grey orc"}, "choose 1 card to keep"),
        ("red elf", {"rest": "blue orc, grey orc", "rules": "published"}, "choose up to 1 card"),
        ("red giant", {}, "2 Glory now, and the Giant token"),
        ("red merfolk", {"merfolk": [2, 0, 0, 0]}, "space 3, and place 1 more marker"),
        ("red merfolk", {"merfolk": [18, 0, 0, 0]}, "already at the end"),
        ("red orc", {"hordes": [("blue",), (), (), ()]}, "then worth 3 Glory"),
        ("red orc", {"hordes": [("red",), (), (), ()]}, "already has red"),
        ("red orc", {"supply": [1] * 4}, "no marker left for the horde"),
        ("red troll", {}, "a token needs a band of 4"),
        ("red troll", {"rules": "published"}, "you take Troll token 1"),
        ("red troll", {"rules": "published", "trolls": [(), (1, 2), (), ()]}, "needs a band of 3"),
        ("red troll", {"trolls": [(), (1, 2, 3, 4, 5, 6), (), ()]}, "every Troll token is taken"),
        ("red wizard, red orc", {}, "you then draw 2 cards"),
    ],
)
def test_a_preview_says_what_will_happen_or_why_it_will_not(band, table, words):
    assert words in previewed(band, **table)
