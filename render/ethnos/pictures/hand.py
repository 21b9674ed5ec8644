"""The hand picture: the cards by colour, the largest bands that they make, and what each tribe does."""

from math import ceil

from PIL import Image

from engine.ethnos.rules.bands import groups
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF, Card, Tribe, in_order
from engine.ethnos.rules.state import Rules, View
from render.drawing.colours import CREAM, GOLD, LIT, MUTED, NIGHT, PANEL, shade
from render.drawing.fonts import width_of
from render.drawing.pen import Pen
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.drawing.thread import on_drawing_thread
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS, card_face, emblem, portrait
from render.ethnos.pictures.pieces import blank, sprite
from render.ethnos.text.wording import tribe_hint, tribe_title

_WIDTH, _MARGIN = 1000, 20
_COLUMNS = 5
_CARD = (192, 258)
_HEADING, _GROUPS, _HINT = 72, 68, 54


@on_drawing_thread
def draw_hand(view: View) -> Image.Image:
    hand, setup = in_order(view.hand), view.board.setup
    tribes = sorted({TRIBE_OF[card] for card in hand})
    bands = [(kind, len(cards)) for kind, cards in groups(hand).items() if len(cards) > 1]
    places = max(1, ceil(len(hand) / _COLUMNS)) * _COLUMNS
    top = _HEADING + places // _COLUMNS * _CARD[1]
    picture = blank(_WIDTH, top + _GROUPS * bool(bands) + _HINT * len(tribes) + _MARGIN)
    _heading(len(hand), setup.numbers.hand_limit).stamp(picture, 0, 0)
    for at in range(places):
        corner = (_MARGIN + at % _COLUMNS * _CARD[0], _HEADING + at // _COLUMNS * _CARD[1])
        _card(hand[at] if at < len(hand) else None).stamp(picture, *corner)
    if bands:
        x = _MARGIN + 4
        for chip in (_group(kind, size) for kind, size in bands):
            if x + chip.width <= _WIDTH - _MARGIN:
                chip.stamp(picture, x, top + 10)
            x += chip.width + 8
        top += _GROUPS
    for at, tribe in enumerate(tribes):
        _hint(tribe, setup.rules).stamp(picture, 0, top + 6 + at * _HINT)
    return picture


@remembered
def _heading(cards: int, limit: int) -> Sprite:
    pen = Pen(_WIDTH, _HEADING, NIGHT, scale=2)
    pen.text("Your hand", (_MARGIN + 4, 38), 42, GOLD, 0, "title")
    count = "full: you cannot recruit" if cards >= limit else f"{cards} of {limit} cards"
    pen.text(count, (_WIDTH - _MARGIN - 4, 38), 32, CREAM if cards >= limit else MUTED, 1)
    return sprite(pen)


@remembered
def _card(card: Card | None) -> Sprite:
    width, height = _CARD
    pen, box = Pen(width, height, NIGHT), (4, 4, width - 4, height - 4)
    if card is None:
        pen.box(box, None, 11, PANEL)
        return sprite(pen)
    colour = COLOUR_OF.get(card)
    card_face(pen, card, box, 52)
    portrait(pen, card, (width / 2, 124), 122)
    emblem(pen, colour, (30, 30), 32)
    pen.text((colour or "wild").title(), (width - 16, 27), 28, CREAM, 1)
    pen.text(TRIBE_OF[card].title(), (width / 2, height - 31), 34, CREAM, fit=width - 26)
    return sprite(pen)


@remembered
def _group(kind: str, size: int) -> Sprite:
    text = f"{size} {kind if kind in COLOURS else tribe_title(kind)}"
    pen = Pen(ceil(width_of(text, 30)) + 70, 50, NIGHT)
    pen.box((0, 0, pen.width, 50), shade(TINTS[kind], -0.2) if kind in COLOURS else LIT, 25)
    if kind in COLOURS:
        emblem(pen, kind, (28, 25), 30)
    else:
        pen.icon(TRIBE_ICONS[kind], (29, 25), 36, CREAM)
    pen.text(text, (54, 24), 30, CREAM, 0)
    return sprite(pen)


@remembered
def _hint(tribe: Tribe, rules: Rules) -> Sprite:
    pen, y = Pen(_WIDTH, _HINT, NIGHT, scale=2), _HINT / 2
    pen.box((_MARGIN + 4, 2, _WIDTH - _MARGIN - 4, _HINT - 2), PANEL, 10)
    pen.icon(TRIBE_ICONS[tribe], (_MARGIN + 34, y), 40, CREAM)
    pen.text(tribe.title(), (_MARGIN + 64, y - 1), 30, GOLD, 0)
    pen.text(tribe_hint(tribe, rules), (_MARGIN + 218, y - 1), 30, CREAM, 0, fit=_WIDTH - 2 * _MARGIN - 234)
    return sprite(pen)
