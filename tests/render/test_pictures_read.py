"""All the text in a picture is whole, and at least 9 pixels high at the size that Discord shows it."""

import pytest

from engine.ethnos.rules.cards import KINGDOMS, TRIBES
from engine.ethnos.rules.state import RULE_SETS, view_of
from engine.language import ENGLISH
from engine.players import Name
from render.drawing.scripts import SCRIPTS, installed
from render.ethnos.pictures.board import draw_board
from render.games import PRESENTERS
from render.review import animation
from render.review.history import GameHistory
from tests.engine.review.games import chronicled
from tests.engine.typed_languages import GERMAN
from tests.render import samples
from tests.render.ethnos import samples as ethnos
from tests.render.ethnos.tables import NAMES, SHOW, opened, played, position
from tests.render.legibility import DESKTOP, PHONE, faults, lines, recorded, texts  # noqa: F401
from tests.translations import stretched

pytestmark = pytest.mark.usefixtures("recorded")


def faults_in(pictures, screen=PHONE):
    return [(label, found) for label, picture in pictures if (found := faults(picture, screen))]


@pytest.mark.parametrize(("shape", "screen"), [("tall", PHONE), ("wide", DESKTOP)])
def test_ethnos_boards(shape, screen):
    assert faults_in(ethnos.boards(shape), screen) == []


def test_hands_scores_and_standings():
    assert faults_in(ethnos.others()) == []


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_tribe_and_its_hint(rules):
    hands = (", ".join(f"red {tribe}" for tribe in half) for half in (TRIBES[:6], TRIBES[6:]))
    assert faults_in((hand, SHOW.hand(view_of(position(rules=rules, hand=hand), 0))) for hand in hands) == []


def test_leagues_and_reviews():
    assert faults_in(samples.samples()) == []


def test_an_animation_shows_its_boards_no_smaller(monkeypatch):
    monkeypatch.setattr(
        animation,
        "_board",
        lambda *_: draw_board(ethnos.overfull(6, "published"), NAMES, [], "tall", ENGLISH),
    )
    frame = animation._frame(GameHistory(chronicled("ethnos", 6, 120), NAMES), 0, 0)
    assert min(line.size for line in lines(frame)) == pytest.approx(9, abs=0.01)


def test_a_wide_board_fills_a_desktop():
    width, height = opened(SHOW.board(view_of(position(), None), NAMES[:4], [], "wide")).size
    assert width / height == DESKTOP[0] / DESKTOP[1]


@pytest.mark.parametrize("shape", ["tall", "wide"])
def test_a_board_says_what_a_player_needs(shape):
    state = position(4, tribes=["merfolk", "elf"])
    state.board.glory, state.board.merfolk = [41, 42, 43, 44], [0, 17, 0, 0]
    state.board.markers["red"], state.board.face_up = (0, 0, 13, 0), ["red elf", "red elf"]
    said = texts(SHOW.board(view_of(state, None), NAMES[:4], [], shape))
    assert {*KINGDOMS.values(), "41", "42", "43", "44", "17", "13", "Elf", "×2", "Di"} <= set(said)
    assert said[said.index("to play") - 1] == "Ada"


@pytest.mark.skipif(not all(map(installed, SCRIPTS)), reason="needs fonts-noto-cjk and fonts-noto-core")
def test_names_in_other_scripts_are_drawn_whole():
    shown = ["山田たろう", "김민준", "王小明", "محمد علي", "پژمان", "جميل 2"]
    names, moves = [Name(name, "account") for name in shown], played("published-6a")
    for picture in (SHOW.board(moves[99][0], names, []), SHOW.standings(moves[-1][0], names).picture):
        assert set(shown) <= set(texts(picture))
        assert faults(picture) == []


def test_ethnos_in_a_language_that_is_half_as_long_again():
    show = PRESENTERS["ethnos"](stretched())
    tall = show.board(ethnos.overfull(6, "reference"), ethnos.NAMES, [])
    wide = show.board(ethnos.overfull(6, "published"), ethnos.NAMES, [], "wide")
    assert faults_in([("tall", tall), *ethnos.others(show)]) + faults_in([("wide", wide)], DESKTOP) == []


def test_a_remembered_sprite_is_not_shown_in_another_language():
    view = view_of(position(hand="red dwarf"), 0)
    assert "Dwarf" in texts(SHOW.hand(view))
    german = texts(PRESENTERS["ethnos"](GERMAN).hand(view))
    assert german.count("Zwerg") == 2 and "Dwarf" not in german
