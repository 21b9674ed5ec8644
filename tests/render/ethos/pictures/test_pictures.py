from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from msgspec.structs import replace

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import Deck
from engine.ethos.rules import events as saw
from engine.ethos.rules.events import ref
from engine.ethos.rules.state import BATTLEGROUND, Item
from engine.players import Name
from render.drawing.fonts import can_draw, icons
from render.drawing.pen import Pen
from render.ethos.pictures import art, tokens
from render.ethos.pictures.board import draw_board, plan
from render.ethos.pictures.changes import changes_in
from render.ethos.pictures.extras import card_picture, deck_picture, location_picture
from render.ethos.pictures.faces import FULL, IN_HAND
from render.ethos.pictures.tokens import Token
from render.ethos.text.cards import card_text
from tests.render.ethos.tables import (
    GAME,
    LONGEST_NAMES,
    NAMES,
    SHOW,
    awkward,
    crowded,
    of_type,
    opened,
    played,
    position,
    put,
)

UNIT = next(card for card in of_type(built_in(), {"unit"}) if card.verve and card.vitality > 1)
WEAPON = of_type(built_in(), {"weapon"})[0]


def pixels(state, recent=()):
    return draw_board(GAME.view(state, None), NAMES[: state.board.setup.seats], recent).tobytes()


def places(state):
    laid_out = plan(state.board, art.seat_themes(state.board.setup), changes_in(()))
    return [place for rows in laid_out.rows.values() for row in rows for place in row]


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


def test_boards_of_a_real_game_are_small_and_four_by_five():
    moves = played(2, "built in")
    for view, events in [*moves[::60], moves[-1]]:
        picture = SHOW.board(view, NAMES[:2], events)
        assert opened(picture).size == (1200, 1500)
        assert len(picture.png) < 300_000


@pytest.mark.parametrize("where", [None, [BATTLEGROUND]], ids=["spread out", "in one battle"])
def test_thirty_unlike_units_of_six_players_keep_full_sized_numbers(where):
    shown = places(crowded(4, 2, where))
    assert sum(place.what.copies for place in shown if place.what.unit) == 30
    assert min(place.size.badge for place in shown) * 0.8 >= 1200 * 0.025


def test_the_fullest_board_shows_every_emperor_and_counts_what_it_leaves_out():
    state = crowded(30, 29)
    shown = [place.what for place in places(state)]
    assert sum(what.copies if isinstance(what, Token) else what for what in shown) == len(state.board.pieces)
    assert sum(isinstance(what, Token) and what.type == "emperor" for what in shown) == 6
    picture = SHOW.board(GAME.view(state, None), LONGEST_NAMES, ())
    assert len(picture.png) < 300_000
    assert len(picture.alt) <= 1024


def test_like_units_are_stacked():
    state = position()
    for _ in range(3):
        put(state, 0, UNIT)
    assert [place.what.copies for place in places(state) if place.what.type == "unit"] == [3]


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
    assert location_picture(view, NAMES, "Empire 1") == location_picture(other, NAMES, "Empire 1")


def test_threads_draw_the_same_boards():
    moves = played(2, "built in")[::30]
    expected = [SHOW.board(view, NAMES[:2], events) for view, events in moves]
    tokens.parts.cache_clear()
    tokens._body.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda move: SHOW.board(move[0], NAMES[:2], move[1]), moves)) == expected


def test_every_card_of_ours_shows_its_whole_text():
    for card in built_in().cards.values():
        for cut in (FULL,) if card.token or card.type in ("emperor", "temple") else (FULL, IN_HAND):
            drawn = [line for paragraph in cut.text(card)[0].paragraphs for line in paragraph]
            assert " ".join(drawn) == " ".join(card_text(card))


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
        deck_picture("竜王", deck, cardset),
        *(location_picture(view, names, at) for at in ("Empire 1", view.board.sites[0])),
        *(card_picture(card, cardset) for card in of_type(cardset, {"temple"})[:3]),
    ]
    assert all(map(can_draw, set("".join(written))))
    assert len(written) > 100
    assert all(0 < len(picture.alt) <= 1024 for picture in pictures)


def test_an_unfinished_deck_and_an_empty_hand_are_drawn():
    assert "no Emperor" in deck_picture("", Deck(index={"Lost card": 2}), built_in()).alt
    assert SHOW.hand(GAME.view(position(), None)).alt == "Your hand: empty."
