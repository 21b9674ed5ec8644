"""The key under the board. It explains only the marks that are on the board, as many as its rows hold."""

from bisect import bisect_right
from itertools import accumulate

from PIL import Image

from engine.ethos.rules.checks import blockers
from engine.ethos.rules.state import Board
from render.drawing.colours import CREAM, MUTED, NIGHT, shade
from render.drawing.names import fitted
from render.drawing.pen import Pen
from render.drawing.prose import legible
from render.drawing.sizes import LEGIBLE, WIDTH
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethos.pictures.art import TINTS, TURNS
from render.ethos.pictures.banners import BARRED
from render.ethos.pictures.pieces import badge, figure, fill, mark, pip, sprite, words
from render.ethos.pictures.plates import BURNING, HOUSED, SHIELDED, ULTIMATE

_ROW = 38
_LEAST_GAP = 8
_LONGEST = 104  # a label's width


def key_height(rows: int, width: int) -> int:
    """A wide board has both rows on one line."""
    return _ROW * (rows if width == WIDTH else min(rows, 1))


@remembered
def _turned_card() -> Sprite:
    pen, face = Pen(38, 30, NIGHT), shade(TINTS["iron"], -0.6)
    pen.box((0, 0, 38, 30), face, 6, MUTED, 1.5)
    card = sprite(pen)
    figure("sprout", 26, CREAM, face, TURNS["action"]).put(card.image, 19, 15)
    return card


def _entries(board: Board) -> list[tuple[Sprite, str]]:
    """The hardest to guess come first, after the three numbers."""
    pieces, resources = board.pieces.values(), board.setup.cardset.resources
    passing = [
        (pip(BARRED), "No entry", any(blockers(board, seat) for seat in range(board.setup.seats))),
        (pip(HOUSED), "Housed", any(piece.inside for piece in pieces)),
        (_turned_card(), "Action", any(piece.position == "action" for piece in pieces)),
        (pip(ULTIMATE), "Ultimate", any(piece.position == "ultimate" for piece in pieces)),
        (badge("hurt", "", 26, NIGHT), "Hurt", any(piece.damage for piece in pieces)),
        (pip(SHIELDED), "Shield", any(piece.shield for piece in pieces)),
        (pip(BURNING), "Burn", any(piece.burn for piece in pieces)),
    ]
    return [
        (badge("vigor", "", 26, NIGHT), "Vigor"),
        (badge("vitality", "", 26, NIGHT), "Vitality"),
        (badge("verve", "", 26, NIGHT), "Verve"),
        *((symbol, label) for symbol, label, shown in passing if shown),
        (mark("points", NIGHT), "Points"),
        (mark("crown", NIGHT), "Level"),
        (mark("hand", NIGHT), "Hand"),
        *((mark(name, NIGHT, True), legible(name).title()) for name in resources[:3]),
    ]


@remembered
def _label(text: str) -> Sprite:
    return words(fitted(text, LEGIBLE, _LONGEST), MUTED, NIGHT, fit=_LONGEST)


def draw_key(picture: Image.Image, board: Board, rows: int) -> None:
    waiting = [(symbol, _label(text)) for symbol, text in _entries(board)]
    top = picture.height - key_height(rows, picture.width)
    fill(picture, NIGHT, (0, top, picture.width, picture.height))
    for y in range(top + _ROW // 2, picture.height, _ROW):
        ends = list(accumulate(symbol.width + label.width + 2 + _LEAST_GAP for symbol, label in waiting))
        count = bisect_right(ends, picture.width - _LEAST_GAP)
        line, waiting = waiting[:count], waiting[count:]
        x = gap = (picture.width - sum(a.width + b.width + 2 for a, b in line)) / (count + 1)
        for symbol, label in line:
            x += symbol.put(picture, x, y, 0) + 2
            x += label.put(picture, x, y, 0) + gap
