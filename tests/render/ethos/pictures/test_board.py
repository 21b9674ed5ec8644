"""The board as Discord shows it, judged by the text that is drawn."""

import re

import pytest
from msgspec.structs import replace

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import ATTACHMENTS, STRUCTURES
from engine.ethos.rules.state import BATTLEGROUND, EMPIRES, Item
from engine.ethos.rules.stats import stacks
from engine.language import ENGLISH
from render.drawing.colours import CREAM
from render.ethos.pictures import art
from render.ethos.pictures.board import contents_of
from render.ethos.pictures.changes import changes_in
from render.ethos.pictures.layout import plan
from render.ethos.pictures.plates import CARD, LARGE, LINE, NUMBER, PLATE, drawn_token, token_width
from render.ethos.pictures.tokens import short_name, token_of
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
from tests.render.legibility import DESKTOP, PHONE, faults, recorded, texts  # noqa: F401

pytestmark = pytest.mark.usefixtures("recorded")
UNIT = next(card for card in of_type(built_in(), {"unit"}) if card.verve and card.vitality > 1)


def board_of(state, shape="tall", names=NAMES):
    return SHOW.board(GAME.view(state, None), names[: state.board.setup.seats], (), shape)


def stacks_of(board):
    return [stack for location in board.locations for stack in stacks(board, location)]


def cards_shown(picture):
    """By its number, as one more of a stack, or in a count of those left out."""
    found = [re.fullmatch(r"([#×+])(\d+)", text) for text in texts(picture)]
    return sum({"#": 1, "×": int(m[2]) - 1, "+": int(m[2])}[m[1]] for m in found if m)


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("army", [(0, 0), (9, 6)], ids=["early", "late"])
def test_every_board_reads_untapped_and_accounts_for_every_card(seats, army):
    state = crowded(*army, seats=seats)
    for shape, screen in (("tall", PHONE), ("wide", DESKTOP)):
        picture = board_of(state, shape)
        assert opened(picture).size == (3 * screen[0], 3 * screen[1])
        assert faults(picture, screen) == []
        assert cards_shown(picture) == len(state.board.pieces)


def test_a_real_duel_reads_untapped_and_numbers_every_stack_as_the_menus_do():
    moves = played(2, "built in")
    for view, events in [*moves[:: len(moves) // 4], moves[-1]]:
        picture = SHOW.board(view, NAMES[:2], events)
        assert faults(picture) == []
        assert {f"#{stack[0].id}" for stack in stacks_of(view.board)} <= set(texts(picture))


@pytest.mark.parametrize("spread", [False, True], ids=["in one battle", "in six locations"])
def test_a_duel_of_24_unlike_cards_names_them_all(spread):
    places = [BATTLEGROUND, *(*EMPIRES[:2], *built_in().sites) * spread]
    state = crowded(7, 3, places, seats=2)
    cards = [state.board.card(piece) for piece in state.board.pieces.values()]
    assert len(cards) == 24
    assert {short_name(card.name, card.type) for card in cards} <= set(texts(board_of(state)))


def test_the_fullest_board_keeps_every_emperor_and_counts_what_it_leaves_out():
    state = crowded(30, 29)
    picture = board_of(state, names=LONGEST_NAMES)
    assert faults(picture) == []
    assert cards_shown(picture) == len(state.board.pieces) > 360
    assert {f"#{seat + 1}" for seat in range(6)} <= set(texts(picture))
    assert max(len(each.png) for each in (picture, board_of(state, "wide"))) < 300_000
    assert len(picture.alt) <= 1024


def test_the_largest_numbers_and_longest_names_that_a_set_may_have_still_read():
    cardset = replace(awkward(), resources=(*awkward().resources, *"VWXYZ"))
    state = crowded(2, 1, list(cardset.sites), cardset, seats=2)
    board = state.board
    board.setup = replace(board.setup, rules=replace(board.setup.rules, mode="points", points=999))
    board.players[0] = replace(board.players[0], points=999, stock=dict.fromkeys(cardset.resources, 999))
    for id, piece in board.pieces.items():
        board.pieces[id] = replace(piece, stats=replace(piece.stats, vigor=999, vitality=999, verve=999))
    assert faults(board_of(state, names=LONGEST_NAMES)) == []


def test_the_room_goes_to_where_the_cards_are():
    def heights(places):
        board = crowded(6, 0, places, seats=2).board
        contents = contents_of(board, art.seat_themes(board.setup), changes_in(()), ENGLISH)
        return {at: plot.height for at, plot in plan(board, contents, 831).plots.items()}

    raid, battle = heights([EMPIRES[0]]), heights([BATTLEGROUND])
    assert raid[BATTLEGROUND] < 1050 / 8 and raid[EMPIRES[0]] > 1050 / 3
    assert battle[BATTLEGROUND] > 1050 / 3


def test_like_units_are_stacked():
    state = position()
    first, *_ = (put(state, 0, UNIT) for _ in range(3))
    drawn = texts(board_of(state))
    assert drawn.count(UNIT.name) == 1
    assert {"×3", f"#{first.id}"} <= set(drawn)


@pytest.mark.parametrize("style", [LARGE, CARD, PLATE, LINE, NUMBER], ids=lambda style: str(style[:2]))
def test_nothing_that_a_card_carries_covers_a_number(style):
    state = position()
    items = tuple(Item(card.name, 1) for card in of_type(built_in(), ATTACHMENTS)[:6])
    temple = put(state, 1, of_type(built_in(), STRUCTURES)[0])
    laden = put(state, 1, UNIT, BATTLEGROUND, items=items, position="ultimate", burn=1, inside=temple.id)
    token = token_of(state.board, [laden] * 12, "dusk", set(), ENGLISH)._replace(id=123, fighting=True)
    image = drawn_token(token, style, token_width(token, style)).image
    assert faults(image) == []
    assert {"#123", "×12", *(str(number) for _, number in token.numbers)} <= set(texts(image))


def test_the_black_seats_mark_shows_on_a_dark_card():
    state = position()
    unit = put(state, 1, UNIT, BATTLEGROUND, position="action")
    token = token_of(state.board, [unit], "iron", set(), ENGLISH)
    corner = drawn_token(token, LINE, token_width(token, LINE)).image.crop((0, 0, 32, 42)).convert("RGB")
    assert sum(count for count, colour in corner.getcolors() if min(colour) >= min(CREAM) - 30) > 100
