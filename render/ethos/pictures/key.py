"""The key under the board. It explains only the marks that are on the board, as many as its rows hold."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, compress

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
from render.ethos.pictures.pieces import badge, blank, figure, mark, pip, sprite, words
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


def _passing(board: Board) -> tuple[bool, ...]:
    """Whether the board has each of the marks that come and go, in the order of `_entries`."""
    pieces = board.pieces.values()
    return (
        any(blockers(board, seat) for seat in range(board.setup.seats)),
        any(piece.inside for piece in pieces),
        any(piece.position == "action" for piece in pieces),
        any(piece.position == "ultimate" for piece in pieces),
        any(piece.damage for piece in pieces),
        any(piece.shield for piece in pieces),
        any(piece.burn for piece in pieces),
    )


def _entries(shown: tuple[bool, ...], resources: tuple[str, ...]) -> list[tuple[Sprite, str]]:
    """The hardest to guess come first, after the three numbers."""
    passing = [
        (pip(BARRED), "No entry"),
        (pip(HOUSED), "Housed"),
        (_turned_card(), "Action"),
        (pip(ULTIMATE), "Ultimate"),
        (badge("hurt", "", 26, NIGHT), "Hurt"),
        (pip(SHIELDED), "Shield"),
        (pip(BURNING), "Burn"),
    ]
    return [
        (badge("vigor", "", 26, NIGHT), "Vigor"),
        (badge("vitality", "", 26, NIGHT), "Vitality"),
        (badge("verve", "", 26, NIGHT), "Verve"),
        *compress(passing, shown),
        (mark("points", NIGHT), "Points"),
        (mark("crown", NIGHT), "Level"),
        (mark("hand", NIGHT), "Hand"),
        *((mark(name, NIGHT, True), legible(name).title()) for name in resources[:3]),
    ]


@remembered
def _label(text: str) -> Sprite:
    return words(fitted(text, LEGIBLE, _LONGEST), MUTED, NIGHT, fit=_LONGEST)


def draw_key(picture: Image.Image, board: Board, rows: int) -> None:
    key = _key(_passing(board), board.setup.cardset.resources, rows, picture.width)
    key.stamp(picture, 0, picture.height - key.image.height)


@lru_cache(maxsize=32)
def _key(shown: tuple[bool, ...], resources: tuple[str, ...], rows: int, width: int) -> Sprite:
    waiting = [(symbol, _label(text)) for symbol, text in _entries(shown, resources)]
    picture = blank(width, key_height(rows, width))
    for y in range(_ROW // 2, picture.height, _ROW):
        ends = list(accumulate(symbol.width + label.width + 2 + _LEAST_GAP for symbol, label in waiting))
        count = bisect_right(ends, picture.width - _LEAST_GAP)
        line, waiting = waiting[:count], waiting[count:]
        x = gap = (picture.width - sum(a.width + b.width + 2 for a, b in line)) / (count + 1)
        for symbol, label in line:
            x += symbol.put(picture, x, y, 0) + 2
            x += label.put(picture, x, y, 0) + gap
    return Sprite(picture, None)
