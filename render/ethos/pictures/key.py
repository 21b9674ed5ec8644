"""The key under the board. It explains only the marks that are on the board, as many as its rows hold."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, compress

from PIL import Image

from engine.ethos.rules.battleground import holder
from engine.ethos.rules.checks import blockers
from engine.ethos.rules.state import Board
from engine.ethos.rules.terms import POSITIONS, resource_name
from engine.language import Language
from engine.messages import Message, msg_as
from render.drawing.colours import CREAM, MUTED, NIGHT, shade
from render.drawing.pen import Pen
from render.drawing.prose import legible
from render.drawing.sizes import LEGIBLE, WIDTH
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethos.pictures.art import TINTS, TURNS
from render.ethos.pictures.banners import BARRED, HOLDING
from render.ethos.pictures.pieces import badge, blank, caption, figure, mark, pip, sprite, text_width
from render.ethos.pictures.plates import BURNING, HOUSED, SHIELDED, ULTIMATE
from render.ethos.text.labels import STATS
from render.ethos.text.mechanics import KEYWORDS

_ROW = 38
_LEAST_GAP = 8
_USUAL, _LONGEST = 104, 160  # a label's width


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
        holder(board) is not None,
        any(blockers(board, seat) for seat in range(board.setup.seats)),
        any(piece.inside for piece in pieces),
        any(piece.position == "action" for piece in pieces),
        any(piece.position == "ultimate" for piece in pieces),
        any(piece.damage for piece in pieces),
        any(piece.shield for piece in pieces),
        any(piece.burn for piece in pieces),
    )


def _entries(shown: tuple[bool, ...], resources: tuple[str, ...]) -> list[tuple[Sprite, Message | str]]:
    """The hardest to guess come first, after the three numbers."""
    passing = [
        # Translators: the key under the board. Keep each label to about 10 letters.
        (pip(HOLDING), msg_as("key", "Holding")),
        (pip(BARRED), msg_as("key", "No entry")),
        (pip(HOUSED), msg_as("key", "Housed")),
        (_turned_card(), POSITIONS["action"]),
        (pip(ULTIMATE), POSITIONS["ultimate"]),
        (badge("hurt", "", 26, NIGHT), msg_as("key", "Hurt")),
        (pip(SHIELDED), KEYWORDS["shield"].name),
        (pip(BURNING), KEYWORDS["burn"].name),
    ]
    return [
        (badge("vigor", "", 26, NIGHT), STATS["vigor"]),
        (badge("vitality", "", 26, NIGHT), STATS["vitality"]),
        (badge("verve", "", 26, NIGHT), STATS["verve"]),
        *compress(passing, shown),
        (mark("points", NIGHT), msg_as("key", "Points")),
        (mark("crown", NIGHT), msg_as("key", "Level")),
        (mark("hand", NIGHT), msg_as("key", "Hand")),
        *((mark(name, NIGHT, True), resource_name(name)) for name in resources[:3]),
    ]


@remembered
def _label(text: str) -> Sprite:
    return caption(text, MUTED, NIGHT, min(max(_USUAL, text_width(text, LEGIBLE) * 0.8), _LONGEST))


def draw_key(picture: Image.Image, board: Board, rows: int, lang: Language) -> None:
    key = _key(_passing(board), board.setup.cardset.resources, rows, picture.width, lang)
    key.stamp(picture, 0, picture.height - key.image.height)


@lru_cache(maxsize=32)
def _key(
    shown: tuple[bool, ...], resources: tuple[str, ...], rows: int, width: int, lang: Language
) -> Sprite:
    waiting = [(symbol, _label(legible(lang.show(text)))) for symbol, text in _entries(shown, resources)]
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
