from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from msgspec.structs import replace

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import Deck
from engine.ethos.rules import events as saw
from engine.ethos.rules.events import ref
from engine.ethos.rules.state import BATTLEGROUND, Item
from engine.language import ENGLISH
from engine.players import Name
from render.drawing.fonts import can_draw, icons
from render.drawing.pen import Pen
from render.drawing.sizes import WIDTH
from render.ethos.pictures import art, plates
from render.ethos.pictures.board import draw_board
from render.ethos.pictures.extras import card_picture, close_up, deck_picture
from tests.render.ethos.tables import (
    GAME,
    NAMES,
    SHOW,
    awkward,
    crowded,
    of_type,
    played,
    position,
    put,
)

UNIT = next(card for card in of_type(built_in(), {"unit"}) if card.verve and card.vitality > 1)
WEAPON = of_type(built_in(), {"weapon"})[0]


def pixels(state, recent=()):
    return draw_board(
        GAME.view(state, None), NAMES[: state.board.setup.seats], recent, WIDTH, ENGLISH
    ).tobytes()


def test_every_icon_that_our_set_names_is_in_the_font():
    cardset = built_in()
    named = {each.icon for each in (*cardset.cards.values(), *cardset.sites.values())}
    assert {*named, *art.TYPE_ICONS.values(), *art.ELEMENT_ICONS.values()} - set(icons()) == set()


@pytest.mark.parametrize("icon", ["", "no-such-icon"])
def test_a_card_without_a_known_icon_takes_its_types(icon):
    assert art.icon_of(replace(WEAPON, icon=icon)) == art.TYPE_ICONS["weapon"]


def test_no_two_seats_share_a_look():
    for cardset in (built_in(), awkward()):
        assert len(set(art.seat_themes(position(6, cardset).board.setup))) == 6


@pytest.mark.parametrize(
    "change",
    [
        {"position": "action"},
        {"position": "ultimate"},
        {"damage": 1},
        {"spent": 1},
        {"boost": 1},
        {"burn": 1},
        {"shield": 1},
        {"items": (Item(of_type(built_in(), {"scroll"})[0].name, 0),)},
        {"inside": 3},
    ],
    ids=str,
)
def test_the_board_shows_a_units_state(change):
    plain, changed = position(), position()
    put(plain, 0, UNIT)
    put(changed, 0, UNIT, **change)
    assert pixels(plain) != pixels(changed)


@pytest.mark.parametrize("change", [{"points": 3}, {"level": 1}, {"stock": {"ore": 9}}], ids=str)
def test_the_board_shows_a_players_standing(change):
    state = position()
    state.board.players[1] = replace(state.board.players[1], **change)
    assert pixels(state) != pixels(position())


def test_recent_changes_are_picked_out():
    state = position()
    unit = ref(put(state, 0, UNIT))
    recents = [
        (),
        [saw.Made(unit, "Empire 1", unit)],
        [saw.Destroyed(unit, BATTLEGROUND)],
        [saw.Levelled(1, 1)],
    ]
    assert len({pixels(state, recent) for recent in recents}) == len(recents)


def test_hidden_cards_change_no_public_picture():
    view, events = played(2, "built in")[40]
    other = GAME.view(GAME.sample(view, Random(1)), 1 - view.seat)
    assert view.hand != other.hand
    assert SHOW.board(view, NAMES[:2], events) == SHOW.board(other, NAMES[:2], events)
    assert close_up(view, NAMES, "Empire 1", 0, ENGLISH) == close_up(other, NAMES, "Empire 1", 0, ENGLISH)


def test_threads_draw_the_same_boards():
    moves = played(2, "built in")[::30]
    expected = [SHOW.board(view, NAMES[:2], events) for view, events in moves]
    plates.drawn_token.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda move: SHOW.board(move[0], NAMES[:2], move[1]), moves)) == expected


def test_no_picture_draws_a_letter_that_the_fonts_lack(monkeypatch):
    written, write = [], Pen.text
    monkeypatch.setattr(
        Pen, "text", lambda pen, text, *a, **k: written.append(text) or write(pen, text, *a, **k)
    )
    cardset, names = awkward(), [Name("竜王🔥")] * 6
    view = GAME.view(crowded(1, 1, list(cardset.sites), cardset), 0)
    deck = next(iter(cardset.starters.values()))
    pictures = [
        SHOW.board(view, names, ()),
        SHOW.hand(view),
        SHOW.standings(played(4, "awkward")[-1][0], names).picture,
        deck_picture("竜王", deck, cardset, ENGLISH),
        *(close_up(view, names, at, 0, ENGLISH).picture for at in ("Empire 1", view.board.sites[0])),
        *(card_picture(card, cardset, ENGLISH) for card in of_type(cardset, {"temple"})[:3]),
    ]
    assert all(map(can_draw, set("".join(written))))
    assert len(written) > 100
    assert all(0 < len(picture.alt) <= 1024 for picture in pictures)


def test_an_unfinished_deck_and_an_empty_hand_are_drawn():
    assert "No Emperor" in deck_picture("", Deck(index={"Lost card": 2}), built_in(), ENGLISH).alt
    assert SHOW.hand(GAME.view(position(), None)).alt == "Your hand is empty."
