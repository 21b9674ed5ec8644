"""The face-up cards, which shrink as the row grows, and the tokens that are there to be won."""

from collections import Counter

from PIL import Image

from engine.ethnos.rules.bands import free_trolls, largest_giant_band
from engine.ethnos.rules.cards import COLOUR_OF, TRIBE_OF, Card, Colour, Tribe, in_order
from engine.ethnos.rules.state import Board
from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, shade
from render.drawing.pen import Pen
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS, card_face, copies_badge, emblem, portrait
from render.ethnos.pictures.changes import Changes
from render.ethnos.pictures.geography import WIDTH
from render.ethnos.pictures.pieces import LEGIBLE, MARGIN, icon, sprite, words

HEIGHT = 252
_HEADING = 52
_AREA = HEIGHT - _HEADING
_COLUMNS = 8
_STEP = (WIDTH - 2 * MARGIN) // _COLUMNS


def draw(picture: Image.Image, top: int, board: Board, changes: Changes) -> None:
    words("Face up", GOLD, NIGHT, 32, "title").put(picture, MARGIN + 4, top + 28, 0)
    _tokens_on_offer(picture, top + 28, board)
    top += _HEADING
    stacks = Counter(in_order(board.face_up))
    if len(stacks) > 2 * _COLUMNS:
        _by_tribe(picture, top, board.setup.tribes, stacks, changes)
        return
    rows = 1 if len(stacks) <= _COLUMNS else 2
    for at in range(len(stacks), _COLUMNS * rows):
        _empty_place(_AREA // rows).put(picture, *_place(at, rows, top))
    for at, (card, copies) in enumerate(stacks.items()):
        x, y = _place(at, rows, top)
        _card(card, _AREA // rows).put(picture, x, y)
        if card in changes.discards:
            _frame(_STEP, _AREA // rows).put(picture, x, y)
        if copies > 1:
            _copies(copies).put(picture, x + 45, y - _AREA / rows / 2 + 24)


def _place(at: int, rows: int, top: int) -> tuple[float, float]:
    return MARGIN + (at % _COLUMNS + 0.5) * _STEP, top + (at // _COLUMNS + 0.5) * _AREA / rows


def _tokens_on_offer(picture: Image.Image, y: int, board: Board) -> None:
    setup, offers = board.setup, []
    if "troll" in setup.tribes:
        free = free_trolls(board)
        numbered = " ".join(map(str, free))
        counted = f"{len(free)} left, band of {setup.numbers.troll_sizes[board.age - 1]}+"
        offers.append(
            ("troll", "Trolls", (numbered if setup.published else counted) if free else "none left")
        )
    if "giant" in setup.tribes:
        glory = setup.size.giant_token[board.age - 1]
        offers.append(("giant", "Giant", f"{glory} Glory, band of {largest_giant_band(board) + 1}+"))
    x = WIDTH - MARGIN - 4
    for tribe, title, text in offers:
        x -= words(text, MUTED, NIGHT).put(picture, x, y, 1) + 10
        x -= words(title, CREAM, NIGHT).put(picture, x, y, 1) + 6
        x -= icon(TRIBE_ICONS[tribe], 40, CREAM, NIGHT).put(picture, x, y, 1) + 30


@remembered
def _card(card: Card, height: int) -> Sprite:
    pen, tall = Pen(_STEP, height, NIGHT), height == _AREA
    strip = 44 if tall else 34
    card_face(pen, card, (3, 3, _STEP - 3, height - 3), strip)
    portrait(pen, card, (_STEP / 2, 92 if tall else 34), 94 if tall else 54)
    emblem(pen, COLOUR_OF.get(card), (26, 26), 30)
    pen.text(TRIBE_OF[card].title(), (_STEP / 2, height - 5 - strip / 2), LEGIBLE, CREAM, fit=_STEP - 22)
    return sprite(pen)


@remembered
def _empty_place(height: int) -> Sprite:
    pen = Pen(_STEP, height, NIGHT)
    pen.box((3, 3, _STEP - 3, height - 3), None, 11, PANEL)
    return sprite(pen)


@remembered
def _frame(width: int, height: int) -> Sprite:
    """Round a card that has just been discarded."""
    pen = Pen(width, height)
    pen.box((0, 0, width, height), None, 13, CREAM, 6)
    pen.box((0, 0, width, height), None, 13, GOLD, 3.5)
    return sprite(pen, PANEL)


@remembered
def _copies(copies: int) -> Sprite:
    pen = Pen(48, 36)
    copies_badge(pen, (24, 18), copies)
    return sprite(pen, INK)


def _by_tribe(
    picture: Image.Image, top: int, tribes: tuple[Tribe, ...], stacks: Counter[Card], changes: Changes
) -> None:
    """Too many to lay out as cards: each tribe is named once, over a small card for each of its colours."""
    width = (WIDTH - 2 * MARGIN) // len(tribes)
    for column, tribe in enumerate(tribes):
        middle = MARGIN + (column + 0.5) * width
        _tribe_panel(tribe, width).put(picture, middle, top + _AREA / 2)
        for at, card in enumerate(card for card in stacks if TRIBE_OF[card] == tribe):
            x, y = middle + (at % 3 - 1) * 60, top + 86 + at // 3 * 72
            _small_card(COLOUR_OF.get(card), stacks[card]).put(picture, x, y)
            if card in changes.discards:
                _frame(62, 74).put(picture, x, y)


@remembered
def _tribe_panel(tribe: Tribe, width: int) -> Sprite:
    pen = Pen(width, _AREA, NIGHT)
    pen.box((3, 2, width - 3, _AREA - 2), PANEL, 11, LIT, 1)
    pen.icon(TRIBE_ICONS[tribe], (30, 27), 40, CREAM)
    pen.text(tribe.title(), (56, 26), LEGIBLE, CREAM, 0, fit=max(LEGIBLE, width - 66))
    return sprite(pen)


@remembered
def _small_card(colour: Colour | None, copies: int) -> Sprite:
    pen = Pen(56, 68, PANEL)
    pen.box((0, 0, 56, 68), TINTS[colour], 8, shade(TINTS[colour], 0.4))
    if copies == 1:
        emblem(pen, colour, (28, 34), 36)
    else:
        emblem(pen, colour, (28, 20), 27)
        pen.box((2, 37, 54, 66), shade(TINTS[colour], -0.6), 6)
        pen.text(f"×{copies}", (28, 51), LEGIBLE, CREAM, fit=46)
    return sprite(pen)
