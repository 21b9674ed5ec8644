"""Pictures of cards out of play: one card, a hand and a deck."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import msgspec
from PIL import Image

from engine.ethos.cards.model import Card, CardSet, Counts, Deck
from engine.ethos.decks.legality import in_order
from engine.ethos.rules.state import View
from render.drawing.colours import CREAM, GOLD, LIT, MUTED, NIGHT, PANEL, WHITE, mix, shade
from render.drawing.fonts import width_of
from render.drawing.names import fitted
from render.drawing.pen import Pen, Point
from render.drawing.prose import legible
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import art
from render.ethos.pictures.faces import FULL, IN_HAND, draw_face, kind_text
from render.ethos.pictures.pieces import WIDTH, blank, sprite, words
from render.markdown import counted

_GAP = 12
_ROW = 60
_HEADING = 76
_FOOT = 25  # of a face in the hand: all that is below its text
_COLUMN = (WIDTH - 3 * _GAP) // 2
_MOST_FACES = 15
_MOST_ROWS = 120


@on_drawing_thread
def draw_card(card: Card) -> Image.Image:
    height = FULL.height(card)
    pen = Pen(FULL.width + 2 * _GAP, height + 2 * _GAP, NIGHT, scale=2)
    draw_face(pen, card, FULL, (_GAP, _GAP), height)
    return pen.finish()


@remembered
def _held(encoded: bytes, copies: int) -> Sprite:
    """A hand is drawn again after each move, and every table's hands hold much the same cards."""
    height = _held_height(encoded)
    pen = Pen(IN_HAND.width, height, NIGHT, scale=2)
    draw_face(pen, msgspec.json.decode(encoded, type=Card), IN_HAND, (0, 0), height, copies)
    return sprite(pen)


def _stretched(face: Sprite, height: int) -> Image.Image:
    """The face with more room under its text, which is one blank row again and again."""
    width, seam = face.width, face.image.height - _FOOT
    if height == face.image.height:
        return face.image
    tall = face.image.crop((0, seam, width, seam + 1)).resize((width, height))
    tall.paste(face.image.crop((0, 0, width, seam)))
    tall.paste(face.image.crop((0, seam, width, seam + _FOOT)), (0, height - _FOOT))
    return tall


@lru_cache(maxsize=512)
def _held_height(encoded: bytes) -> int:
    return IN_HAND.height(msgspec.json.decode(encoded, type=Card))


@on_drawing_thread
def draw_hand(view: View) -> Image.Image:
    cards = view.cardset.cards
    held = [(msgspec.json.encode(cards[name]), copies) for name, copies in Counter(view.hand).items()]
    # Cards of a height share a row, so that little room is wasted.
    shown = sorted(held[:_MOST_FACES], key=lambda each: _held_height(each[0]))
    rows = [shown[at : at + 3] for at in range(0, len(shown), 3)]
    heights = [_held_height(row[-1][0]) for row in rows]
    note = f"and {len(held) - len(shown)} more" if len(held) > len(shown) else "" if held else "No cards"
    temples = in_order(Counter(view.architecture), view.cardset)

    y = _HEADING
    below = _section_height(len(temples)) + _GAP if temples else 1
    picture = blank(WIDTH, y + sum(heights) + _GAP * len(rows) + below)
    _title("Your hand", note, _HEADING, 44).stamp(picture, 0, 0)
    if view.seat is not None:
        stock = view.board.players[view.seat].stock
        _stock(picture, {name: stock.get(name, 0) for name in view.cardset.resources})
    for row, height in zip(rows, heights, strict=True):
        left = (WIDTH + _GAP - len(row) * (IN_HAND.width + _GAP)) // 2
        for at, face in enumerate(row):
            picture.paste(_stretched(_held(*face), height), (left + at * (IN_HAND.width + _GAP), y))
        y += height + _GAP
    if temples:
        _title("Architecture Deck", "", 60, 36).stamp(picture, 0, y)
    for at, (name, copies) in enumerate(temples.items()):
        _temple(msgspec.json.encode(cards[name]), copies).stamp(picture, *_row_corner(at, len(temples), y))
    return picture


@remembered
def _title(title: str, note: str, height: int, size: int) -> Sprite:
    pen, y = (
        Pen(ceil(40 + width_of(title, size, "title") + width_of(note, 32)), height, NIGHT, scale=2),
        height / 2,
    )
    pen.text(note, (36 + pen.text(title, (20, y), size, GOLD, 0, "title"), y + 2), 32, MUTED, 0)
    return sprite(pen)


def _stock(picture: Image.Image, stock: dict[str, int]) -> None:
    size = art.shrunk(stock, 40, 540)
    x = WIDTH - 12 - art.cost_width(stock, size)
    words("Stock", MUTED, NIGHT, 32).put(picture, x - 17, 41, 1)
    for name, amount in stock.items():
        _amount(name, amount, size).stamp(picture, round(x), 0)
        x += art.cost_width({name: amount}, size)


@remembered
def _amount(resource: str, amount: int, size: float) -> Sprite:
    pen = Pen(ceil(art.cost_width({resource: amount}, size)), _HEADING, NIGHT, scale=2)
    art.cost_row(pen, {resource: amount}, (0, 38), size)
    return sprite(pen)


@remembered
def _temple(encoded: bytes, copies: int) -> Sprite:
    pen = Pen(_COLUMN, _ROW, NIGHT, scale=2)
    _row(pen, msgspec.json.decode(encoded, type=Card), copies, (0, 0))
    return sprite(pen)


def _section_height(rows: int) -> int:
    return 58 + _ROW * ((rows + 1) // 2)


def _section(pen: Pen, title: str, note: str, rows: Sequence[tuple[Card | str, int]], top: float) -> None:
    pen.text(note, (36 + pen.text(title, (20, top + 30), 36, GOLD, 0, "title"), top + 31), 30, MUTED, 0)
    for at, (card, copies) in enumerate(rows):
        _row(pen, card, copies, _row_corner(at, len(rows), top))


def _row_corner(at: int, rows: int, top: float) -> tuple[int, int]:
    column, row = divmod(at, (rows + 1) // 2)
    return _GAP + column * (_COLUMN + _GAP), round(top) + 58 + row * _ROW


def _row(pen: Pen, card: Card | str, copies: int, corner: Point) -> None:
    """A name alone is a card that the set lacks."""
    (left, top), y = corner, corner[1] + _ROW / 2 - 3
    tint, right = LIT if isinstance(card, str) else art.card_tint(card), corner[0] + _COLUMN
    pen.box((left, top, right, top + _ROW - 6), mix(NIGHT, tint, 0.36), 10)
    pen.text(f"{copies}×", (left + 32, y), 32, GOLD, fit=54)
    pen.box((left + 62, top, left + 118, top + _ROW - 6), tint)
    if isinstance(card, str):
        pen.text("?", (left + 90, y), 40, WHITE)
        name, room = legible(card[:100], "Unknown card"), _COLUMN - 140
    else:
        pen.icon(art.icon_of(card), (left + 90, y), 46, CREAM)
        pen.icon(art.TYPE_ICONS[card.type], (right - 26, y), 34, shade(tint, 0.5))
        size = art.shrunk(card.cost, 30, 190)
        wide = art.cost_width(card.cost, size)
        art.cost_row(pen, card.cost, (right - 46 - wide, y), size)
        name, room = art.label_of(card), _COLUMN - 194 - round(wide)
    pen.text(fitted(name, 32, room), (left + 130, y), 32, WHITE, 0, fit=room)


@on_drawing_thread
def draw_deck(name: str, deck: Deck, cardset: CardSet) -> Image.Image:
    """The deck need not be legal, or even finished."""

    def rows(counts: Counts) -> list[tuple[Card | str, int]]:
        return [(cardset.cards.get(card, card), n) for card, n in in_order(counts, cardset).items()][
            :_MOST_ROWS
        ]

    parts = {"Empire Index": deck.index, "Architecture Deck": deck.architecture}
    top = 216
    pen = Pen(WIDTH, top + sum(_section_height(len(rows(part))) for part in parts.values()) + _GAP, NIGHT, 2)
    emperor = cardset.cards.get(deck.emperor)
    tint = art.card_tint(emperor) if emperor else PANEL
    pen.box((_GAP, _GAP, WIDTH - _GAP, top - 6), shade(tint, -0.5), 18, GOLD, 3)
    pen.disc((118, 111), 90, tint)
    art.portrait(pen, art.icon_of(emperor) if emperor else "crown", (118, 111), 132, tint)
    title = fitted(legible(name[:100], "Deck"), 66, 920)
    pen.text(title, (232, 78), 66, WHITE, 0, art.title_face(title), 930)
    ruler = f"{kind_text(emperor)}: {art.label_of(emperor)}" if emperor else "No Emperor"
    pen.text(ruler, (234, 150), 38, CREAM, 0, fit=920)
    for title, part in parts.items():
        hidden = f", the first {_MOST_ROWS} kinds shown" * (len(part) > _MOST_ROWS)
        _section(pen, title, counted(sum(part.values()), "card") + hidden, rows(part), top)
        top += _section_height(len(rows(part)))
    return pen.finish()
