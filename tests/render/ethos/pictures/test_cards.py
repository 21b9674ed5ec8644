"""Hands, close-ups, cards, decks and standings as a phone shows them, judged by the text that is drawn."""

import re

import pytest
from msgspec.structs import replace

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import EQUIPMENT, Deck
from engine.ethos.rules.state import BATTLEGROUND
from engine.game import Result
from engine.language import ENGLISH
from render.drawing.pen import Pen
from render.ethos.pictures import art
from render.ethos.pictures.close_up import pages_of
from render.ethos.pictures.extras import card_picture, close_up, deck_picture
from render.ethos.pictures.faces import rules_of
from render.ethos.pictures.strips import Strip
from render.ethos.text.cards import card_text
from tests.render.ethos.tables import (
    GAME,
    LONGEST_NAMES,
    SHOW,
    awkward,
    crowded,
    of_type,
    opened,
    position,
)
from tests.render.legibility import faults, recorded, texts  # noqa: F401

pytestmark = pytest.mark.usefixtures("recorded")
CARDS = built_in().cards
WORDIEST = sorted(CARDS.values(), key=lambda card: -len(" ".join(card_text(card, ENGLISH))))


def holding(*names, cardset=None):
    return replace(GAME.view(position(2, cardset), 0), hand=names)


def test_an_opening_hand_shows_its_whole_text_and_a_smaller_hand_is_shorter():
    view = GAME.view(position(), 0)
    picture = SHOW.hand(view)
    assert faults(picture) == []
    assert {*view.hand, *view.architecture} <= set(texts(picture))
    assert all(" ".join(card_text(CARDS[name], ENGLISH)) in " ".join(texts(picture)) for name in view.hand)
    assert opened(SHOW.hand(holding(view.hand[0]))).height < opened(picture).height / 2


def test_a_hand_of_the_wordiest_cards_cuts_their_text_and_keeps_their_names():
    names = [card.name for card in WORDIEST if not card.token and card.type not in ("emperor", "temple")][:9]
    picture = SHOW.hand(holding(*names))
    assert faults(picture) == []
    assert set(names) <= set(texts(picture))
    assert any(text.endswith("…") for text in texts(picture))


def test_a_hand_too_large_to_show_counts_the_rest():
    names = [card.name for card in of_type(built_in(), {*EQUIPMENT, "scroll"})][:20]
    picture = SHOW.hand(holding(*names))
    assert faults(picture) == []
    assert f"And {len(set(names) - set(texts(picture)))} more" in texts(picture)


def test_every_card_of_ours_has_its_whole_text_on_its_face():
    for card in CARDS.values():
        assert " ".join(line for each in rules_of(card, ENGLISH) for line in each.lines) == " ".join(
            card_text(card, ENGLISH)
        )
    assert faults(card_picture(WORDIEST[0], built_in(), ENGLISH)) == []


@pytest.mark.parametrize("kind", sorted(EQUIPMENT))
def test_equipment_shows_its_three_numbers(kind):
    card = replace(of_type(built_in(), {kind})[0], vigor=17, vitality=18, verve=0, cost={})
    cardset = replace(built_in(), cards=CARDS | {card.name: card})
    for picture in (card_picture(card, cardset, ENGLISH), SHOW.hand(holding(card.name, cardset=cardset))):
        assert {"17", "18", "0"} <= set(texts(picture))


@pytest.mark.parametrize(("stat", "channel"), [("vigor", 0), ("verve", 1), ("vitality", 2)])
def test_vigor_is_red_verve_green_and_vitality_blue(stat, channel):
    pen = Pen(40, 40)
    art.stat_badge(pen, stat, (20, 20), 36)
    colour = pen.finish().getpixel((20, 20))[:3]
    assert colour[channel] > 1.9 * sorted(colour)[1]


def test_the_most_that_a_set_may_put_on_a_card_still_reads():
    cardset = awkward()
    emperor = of_type(cardset, {"emperor"})[0]
    cost = dict.fromkeys([*cardset.resources, *"VWXYZ"], 999)
    card = replace(
        emperor, levels=emperor.levels * 3, cost=cost, vigor=999, vitality=999, verve=999, points=999
    )
    cardset = replace(cardset, cards=cardset.cards | {card.name: card})
    assert faults(card_picture(card, cardset, ENGLISH)) == []
    assert faults(SHOW.hand(holding(card.name, card.name, cardset=cardset))) == []


def test_a_starter_deck_names_every_card():
    deck = next(iter(built_in().starters.values()))
    picture = deck_picture("Raiders", deck, built_in(), ENGLISH)
    assert faults(picture) == []
    assert {*deck.index, *deck.architecture} <= set(texts(picture))


def test_a_deck_too_long_to_show_counts_the_rest():
    picture = deck_picture("W" * 100, Deck(index=dict.fromkeys(CARDS, 2)), built_in(), ENGLISH)
    assert faults(picture) == []
    assert f"And {2 * (len(CARDS) - texts(picture).count('2×'))} more" in texts(picture)


def test_a_close_ups_pages_hold_every_card_once():
    view = GAME.view(crowded(5, 0, [BATTLEGROUND]), None)
    pages = pages_of(view.board, BATTLEGROUND, ENGLISH)
    strips = [part for page in pages for part in page if isinstance(part, Strip)]
    ids = re.findall(r"#(\d+)", " ".join(" ".join([each.note, *each.state.lines]) for each in strips))
    assert sorted(map(int, ids)) == [piece.id for piece in view.board.at(BATTLEGROUND)]
    for asked, given in ((0, 0), (99, len(pages) - 1)):
        picture, page, count = close_up(view, LONGEST_NAMES, BATTLEGROUND, asked, ENGLISH)
        assert (page, count) == (given, len(pages))
        assert faults(picture) == []
        assert f"Page {given + 1} of {count}" in texts(picture)


@pytest.mark.parametrize("places", [(2, 1), (1,) * 6], ids=["a duel", "six winners"])
def test_standings_read(places):
    view = GAME.view(position(len(places)), None)
    result = Result(places, (1234, *range(len(places) - 1)), ("points",) * len(places))
    picture = SHOW.standings(view, LONGEST_NAMES[: len(places)], result).picture
    assert faults(picture) == []
    assert "1234" in texts(picture)
