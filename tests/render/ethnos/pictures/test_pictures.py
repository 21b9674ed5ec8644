from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.cards import COLOURS, TRIBES
from engine.ethnos.rules.state import RULE_SETS, view_of
from engine.ethnos.sampling import sample
from engine.language import ENGLISH
from engine.players import Name
from render.drawing.fonts import icons
from render.drawing.sizes import WIDTH
from render.ethnos.pictures.art import TRIBE_ICONS
from render.ethnos.pictures.board import draw_board
from render.ethnos.pictures.geography import Geography
from render.ethnos.pictures.kingdoms import leaders
from tests.render.ethnos.tables import LONGEST_NAMES, NAMES, SHOW, crowded, opened, played, position


def pixels(state, recent=(), names=NAMES):
    return draw_board(
        view_of(state, None), names[: state.board.setup.seats], recent, "tall", ENGLISH
    ).tobytes()


def busy():
    state = position(4, "published", ["merfolk", "orc", "giant", "troll", "elf"])
    board = state.board
    board.markers["red"], board.merfolk[1], board.dragons, board.giant = (0, 2, 0, 0), 4, 1, 1
    board.bands[1], board.hordes[1], board.trolls[1] = (Band("red elf"),), ("red",), (2,)
    board.face_up = ["red elf", "blue orc"]
    return state


@pytest.mark.parametrize("record", ["reference-2a", "reference-5a", "published-2b", "published-6a"])
def test_boards_of_real_games_are_small_and_keep_their_size(record):
    moves, sizes = played(record), set()
    for view, events in [*moves[::40], moves[-1]]:
        picture = SHOW.board(view, NAMES[: view.board.setup.seats], events)
        sizes.add(opened(picture).size)
        assert len(picture.png) < 300_000
        assert len(picture.alt) <= 1024
    assert len(sizes) == 1


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("shape", ["tall", "wide"])
def test_the_most_crowded_board_is_still_small(rules, shape):
    picture = SHOW.board(view_of(crowded(rules), None), LONGEST_NAMES, [], shape)
    assert len(picture.png) < 300_000
    assert len(picture.alt) <= 1024


def test_hidden_cards_change_no_board_and_no_public_text():
    view, events = played("reference-5a")[60]
    state, names = sample(view, Random(1)), NAMES[:5]
    other = sample(view_of(state, None), Random(2))
    assert state.hands != other.hands

    def shown(seen):
        return SHOW.board(seen, names, events), SHOW.table_text(seen, names), SHOW.prompt(seen)

    assert shown(view) == shown(view_of(other, None)) == shown(view_of(other, view.seat))


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("age", 2),
        ("seat", 2),
        ("dragons", 2),
        ("face_up", ["red elf", "blue orc", "blue orc"]),
        ("glory", [0, 0, 0, 1]),
        ("bands", [(), (Band("red orc"),), (), ()]),
        ("merfolk", [0, 5, 0, 0]),
        ("hordes", [(), ("blue",), (), ()]),
        ("trolls", [(2,), (), (), ()]),
        ("giant", 2),
        ("supply", [2, 20, 20, 20]),
        ("resigned", (3,)),
    ],
)
def test_everything_public_shows_on_the_board(field, value):
    state = busy()
    setattr(state.board, field, value)
    assert pixels(state) != pixels(busy())


def test_every_count_of_markers_looks_different():
    state, seen = busy(), set()
    for count in range(13):
        state.board.markers["red"] = (count, 0, 0, 0)
        seen.add(pixels(state))
    assert len(seen) == 13


def test_each_of_the_most_face_up_cards_shows():
    state = crowded()
    cards, seen = state.board.face_up, set()
    for card in set(cards):
        state.board.face_up = [*cards, card]
        seen.add(hash(pixels(state)))
    assert len(seen) == 36


@pytest.mark.parametrize(
    "event",
    [
        saw.Drew(1),
        saw.Took(1, "red elf"),
        saw.Banded(1, Band("red elf"), 0),
        saw.Placed(1, "red"),
        saw.Swam(1, 4),
        saw.Discarded(1, ("blue orc",)),
        saw.GiantTaken(1, 2),
        saw.TrollTaken(1, 2),
        saw.HordeGrew(1, "red"),
        saw.DragonShown(1, 1),
    ],
)
def test_the_last_move_is_picked_out(event):
    assert pixels(busy(), [event]) != pixels(busy())


def test_a_new_age_picks_out_no_card_of_the_last():
    recent = [saw.Discarded(1, ("blue orc",)), saw.Drew(1), saw.DragonShown(1, 1), saw.AgeBegan(2, 0)]
    assert pixels(busy(), recent) == pixels(busy())


@pytest.mark.parametrize("height", [448, 536, 819])
@pytest.mark.parametrize("colour", COLOURS)
def test_six_markers_stand_inside_their_own_kingdom(colour, height):
    land, island = Image.new("1", (WIDTH, height)), Geography(height)
    ImageDraw.Draw(land).polygon(island.outline(colour), 1)
    x, y = island.banner(colour)
    assert all(land.getpixel((x + step, y + island.markers_below)) for step in range(-110, 111, 44))


@pytest.mark.parametrize(("rules", "crowned"), [("reference", [0, 1]), ("published", [1])])
def test_a_shared_lead_is_crowned_twice_unless_a_troll_breaks_the_tie(rules, crowned):
    board = position(4, rules, ["troll"]).board
    board.trolls[1] = (2,)
    assert leaders(board, (3, 3, 1, 0)) == crowned
    assert leaders(board, (0, 0, 0, 0)) == []


def test_a_long_name_keeps_to_its_column():
    view = view_of(busy(), None)
    short, long = (
        draw_board(view, [NAMES[0], Name(name), *NAMES[2:4]], [], "tall", ENGLISH) for name in ("W", "W" * 99)
    )
    assert ImageChops.difference(short.convert("RGB"), long.convert("RGB")).getbbox()[2] <= 250


def test_a_name_that_cannot_be_drawn_is_drawn_as_its_account():
    assert pixels(busy(), names=[Name("สมชาย", "Ada"), *NAMES[1:]]) == pixels(busy())


def test_threads_draw_the_same_boards_as_one_would():
    def draw(move):
        return draw_board(move[0], NAMES[:5], move[1], "tall", ENGLISH).tobytes()

    moves = played("published-5a")[::12]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, moves))
    assert together == list(map(draw, moves))


def test_every_tribe_has_an_icon():
    assert {TRIBE_ICONS[tribe] for tribe in TRIBES} <= set(icons())


def test_hands_of_no_cards_to_ten_are_drawn():
    cards = ["skeleton", *(f"red {tribe}" for tribe in TRIBES[:5]), *["blue elf", "grey giant"] * 2]
    hands = [SHOW.hand(view_of(position(hand=", ".join(cards[:size])), 0)) for size in range(11)]
    assert len({hand.png for hand in hands}) == 11
    assert all(opened(hand).height <= 0.55 * opened(hand).width for hand in hands)
    assert hands[2].alt == "Your hand: Red Centaur, Skeleton."


def test_an_ages_picture_is_the_same_however_late_it_is_drawn():
    moves = played("published-6a")
    view, scored = next((view, e) for view, events in moves for e in events if isinstance(e, saw.AgeScored))
    chapter = SHOW.chapter(scored, view, LONGEST_NAMES)
    assert chapter == SHOW.chapter(scored, moves[-1][0], LONGEST_NAMES)
    assert len(chapter.text) <= 2000
    assert len(chapter.picture.alt) <= 1024
