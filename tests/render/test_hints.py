from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.advice import Advice
from engine.ethos.rules.actions import Build
from engine.games import GAMES
from engine.language import ENGLISH
from engine.players import Name
from render.ethos.text.cards import card_text
from render.games import PRESENTERS
from render.hints import hint_text
from tests.engine.ethnos.positions import position
from tests.engine.ethos.position import Position, duel

NAMES = [Name("@everyone **"), Name("[x](y)"), Name("Cy")]


def hint(game, view, move, close=None, worse=None, gap=0):
    moves = [text and GAMES[game].parse(text, view) for text in (move, close, worse)]
    return hint_text(Advice(*moves, gap, "Glory"), PRESENTERS[game](ENGLISH), view, NAMES)


def test_a_hint_says_what_the_moves_beside_it_would_do_instead():
    view = position(hand="red dwarf", face_up="red elf").view()
    text = hint("ethnos", view, "draw", "take red elf", "band red dwarf", 1.24)
    assert "**About as good:** Take Red Elf\n-# As a band, 2 red cards would earn" in text
    assert "**Worse by about 1.2 Glory:** Play Red Dwarf alone\n-# **Marker:** one in Rhea" in text


def test_a_hint_does_not_repeat_what_two_moves_share():
    view = position(hand="red elf, blue elf, grey elf").view()
    text = hint("ethnos", view, "band red elf, blue elf, grey elf", "band blue elf, red elf, grey elf")
    assert text.count("**Marker:**") == 2 and text.count("**Glory:**") == 1


@pytest.mark.parametrize(
    ("hand", "move"), [("red elf", "take blue elf"), ("red elf, blue elf", "draw")], ids=["take", "draw"]
)
def test_recruiting_says_what_one_more_card_would_bring(hand, move):
    view = position(3, hand=hand, face_up="blue elf", markers={"red": [2, 0, 0]}).view()
    gain = "With one more card, the band could earn 3 Glory and place a marker in Rhea (red)."
    assert gain in hint("ethnos", view, move)


def test_a_card_is_taken_for_the_band_that_it_makes():
    game = position(3, hand="red elf, blue elf", face_up="grey elf, green elf", markers={"red": [3, 0, 0]})
    text = hint("ethnos", game.view(), "take grey elf")
    assert "3 Elves would earn 3 Glory and place a marker in Straton (blue) or Pelagon (grey)." in text
    assert "to go with it: Green Elf." in text


def test_a_draw_counts_the_unseen_cards_that_fit_and_warns_of_the_last_dragon():
    view = position(hand="red elf, blue elf", face_up="grey dwarf", dragons=2).view()
    text = hint("ethnos", view, "draw")
    assert "Of the 57 cards that you have not seen, 10 would add to your 2 Elves. Nothing face up" in text
    assert "1 in 58 chance of the last Dragon" in text


def test_a_band_says_what_its_marker_wins_and_what_it_gives_away():
    game = position(
        3, hand="red dwarf, red elf, blue wizard", markers={"red": [1, 1, 0]}, tokens={"red": [6, 8]}
    )
    text = hint("ethnos", game.view(), "band red dwarf, red elf")
    assert "from 3 to 6" in text and "give away:** Blue Wizard" in text


def test_an_ethos_hint_gives_an_attacks_outcome_and_a_cards_income():
    assert "Soldier takes" in hint("ethos", duel("Soldier", "Soldier").view, "attack #6 with #5")
    assert "Your income becomes 1 gold" in hint("ethos", Position(hand="Mine").view, "play Mine")


def test_a_temple_is_not_explained_by_what_it_requires_or_might_have_cost():
    game = GAMES["ethos"]
    view, build = next(
        (view, move)
        for view in views(game, {})
        for move in game.legal(view)
        if isinstance(move, Build) and view.cardset.cards[move.card].requires
    )
    text = hint("ethos", view, game.format(build))
    card = view.cardset.cards[build.card]
    conditions = set(card_text(card, ENGLISH)) - set(
        card_text(replace(card, requires=None, second_cost=None), ENGLISH)
    )
    assert "Houses" in text and conditions and not any(line in text for line in conditions)


def views(game, options):
    for seed in range(3):
        state, rng = game.start(options, 3, bytes([seed]) * 16), Random(seed)
        while decision := game.decision(state):
            yield (view := game.view(state, decision.seat))
            game.apply(state, decision.seat, game.choose(view, "random" if seed else "easy", rng))


TRIBES = ["centaur", "elf", "merfolk", "orc", "skeleton"]


@pytest.mark.parametrize(
    ("name", "options", "kinds"),
    [
        ("ethnos", {"tribes": TRIBES}, 6),
        ("ethnos", {"tribes": TRIBES, "rules": "published"}, 7),
        ("ethos", {"round_limit": 12, "mulligan": True}, 20),
    ],
)
def test_each_kind_of_move_has_a_reason_that_fits_a_message_and_keeps_names_as_text(name, options, kinds):
    game, told = GAMES[name], Counter()
    for view in views(game, options):
        for kind, move in {type(move): move for move in game.legal(view)}.items():
            told[kind] += 1
            if told[kind] <= 20:
                text = hint_text(Advice(move, move, move), PRESENTERS[name](ENGLISH), view, NAMES)
                assert PRESENTERS[name](ENGLISH).move_reason(view, move, NAMES), move
                assert len(text) <= 1300 and "@everyone" not in text and "[x](y)" not in text
    assert len(told) >= kinds


def test_a_skeletons_double_count_is_not_promised_of_any_card():
    view = position(hand="green centaur", face_up="blue skeleton, blue centaur").view()
    text = hint("ethnos", view, "take blue skeleton")
    assert "Blue Centaur" in text and "With one more card" not in text
