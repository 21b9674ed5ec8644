"""The board picture: the island, the Merfolk track, the face-up cards and the players, from the top."""

from collections.abc import Sequence

from PIL import Image

from engine.ethnos.rules.state import View
from engine.game import Event
from engine.players import Name
from render.drawing.colours import CREAM, GOLD, LIT, MUTED, NIGHT, shade
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.drawing.thread import on_drawing_thread
from render.ethnos.pictures import face_up, kingdoms, players
from render.ethnos.pictures.art import TINTS, card_back
from render.ethnos.pictures.changes import Changes, changes_in
from render.ethnos.pictures.geography import HEIGHT, WIDTH
from render.ethnos.pictures.pieces import blank, empty_map, seat_marker, sprite, words
from render.ethnos.text.wording import age_name

_HEADER = 72


@on_drawing_thread
def draw_board(view: View, names: Sequence[Name], recent: Sequence[Event]) -> Image.Image:
    board, changes = view.board, changes_in(recent)
    labels = [drawable(name, seat) for seat, name in enumerate(names)]
    merfolk = "merfolk" in board.setup.tribes
    shore = HEIGHT + kingdoms.TRACK_HEIGHT * merfolk
    picture = blank(WIDTH, shore + face_up.HEIGHT + players.height(board.setup.seats))
    _map().stamp(picture, 0, 0)
    _header(picture, view, labels, changes)
    kingdoms.draw(picture, board, changes)
    if merfolk:
        kingdoms.draw_track(picture, HEIGHT, board, changes)
    face_up.draw(picture, shore, board, changes)
    players.draw(picture, shore + face_up.HEIGHT, view, labels, changes)
    return picture


@remembered
def _map() -> Sprite:
    """With an empty header."""
    picture, header = empty_map().copy(), Pen(WIDTH, _HEADER, NIGHT, scale=1)
    header.box((0, _HEADER - 3, WIDTH, _HEADER), shade(GOLD, -0.3))
    sprite(header).stamp(picture, 0, 0)
    return Sprite(picture, None)


def _header(picture: Image.Image, view: View, labels: Sequence[str], changes: Changes) -> None:
    board, setup, y = view.board, view.board.setup, 35
    x = 20 + words(age_name(board.age), GOLD, NIGHT, 46, "title").put(picture, 20, y, 0)
    words(f"of {'I' * setup.size.ages}", MUTED, NIGHT, 30, "title").put(picture, x + 10, y + 5, 0)

    if board.step == "over":
        words("Game over", CREAM, NIGHT, 40, "title").put(picture, 570, y)
    else:
        name = words(fitted(labels[board.seat], 34, 290), CREAM, NIGHT, 34, fit=290)
        verb = words("to play" if board.step == "turn" else "to decide", MUTED, NIGHT)
        x = 570 - (56 + name.width + 10 + verb.width) // 2
        seat_marker(board.seat, 44, NIGHT).put(picture, x, y, 0)
        name.put(picture, x + 56, y, 0)
        verb.put(picture, x + 66 + name.width, y + 1, 0)

    dragons = setup.numbers.dragons
    for at in range(dragons):
        dragon = _dragon(at < board.dragons, at + 1 in changes.dragons)
        dragon.put(picture, 850 + (at + 0.5) * 192 / dragons, y)
    _deck().put(picture, 1092, y)
    words(str(view.deck_size), CREAM, NIGHT, 40, fit=66).put(picture, 1124, y, 0)


@remembered
def _dragon(shown: bool, fresh: bool) -> Sprite:
    pen = Pen(62, 62, NIGHT)
    fill = TINTS["red"] if shown else NIGHT
    pen.disc((31, 31), 30, fill, CREAM if fresh else GOLD if shown else LIT, 5 if fresh else 2)
    pen.icon("dragon-head", (31, 31), 42, CREAM if shown else LIT)
    return sprite(pen)


@remembered
def _deck() -> Sprite:
    pen = Pen(52, 60, NIGHT)
    for step in (8, 4, 0):
        card_back(pen, (2 + step, 2 + step, 42 + step, 52 + step))
    return sprite(pen)
