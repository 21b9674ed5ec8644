"""The hand picture: the cards by colour, the largest bands that they make, and what each tribe does.

It stands between the board and the controls, so it is no higher than it must be.
"""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.ethnos.rules.bands import groups
from engine.ethnos.rules.cards import COLOURS, TRIBE_OF, Card, Tribe, in_order
from engine.ethnos.rules.state import Rules, View
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, LIT, NIGHT, shade
from render.drawing.fonts import width_of
from render.drawing.names import NARROWEST
from render.drawing.pen import Pen
from render.drawing.prose import wrapped
from render.drawing.sizes import LEGIBLE, WIDTH
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.drawing.thread import on_drawing_thread
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS, emblem
from render.ethnos.pictures.layout import MARGIN
from render.ethnos.pictures.pieces import blank, card_sprite, empty_place, sprite, words
from render.ethnos.text.tribes import tribe_hint
from render.ethnos.text.wording import group_label, tribe_name

_ROOM = WIDTH - 2 * MARGIN
_MOST_ABREAST, _GAP = 7, 4
_HEADING, _HINT = 52, 34  # heights


@on_drawing_thread
def draw_hand(view: View, lang: Language) -> Image.Image:
    hand, setup = in_order(view.hand), view.board.setup
    limit = setup.numbers.hand_limit
    rows = ceil(len(hand) / _MOST_ABREAST)
    columns = _MOST_ABREAST if rows <= 1 else ceil(max(limit, len(hand)) / rows)
    width, height = _ROOM // columns, 132 if rows == 1 else 88
    hints = [_hint(tribe, setup.rules, lang) for tribe in sorted({TRIBE_OF[card] for card in hand})]
    foot = _HEADING + rows * height + 2

    picture = blank(WIDTH, foot + sum(hint.image.height for hint in hints) + 6)
    _heading(picture, hand, limit, lang)
    for at in range(rows * columns):
        card = (
            card_sprite(hand[at], width, height, False, lang)
            if at < len(hand)
            else empty_place(width, height)
        )
        card.stamp(picture, MARGIN + at % columns * width, _HEADING + at // columns * height)
    for hint in hints:
        hint.stamp(picture, MARGIN, foot)
        foot += hint.image.height
    return picture


def _heading(picture: Image.Image, hand: Sequence[Card], limit: int, lang: Language) -> None:
    """The bands are named if there is room, and otherwise have the emblems that the cards below explain."""
    title = lang.say_as("picture", "Hand {number}/{most}", number=len(hand), most=limit)
    title, y = lang.say_as("picture", "Hand full") if len(hand) >= limit else title, _HEADING // 2 + 1
    x = 2 * MARGIN + words(title, GOLD, NIGHT, 30, "title", 280).put(picture, MARGIN + 2, y, 0)
    bands = {kind: len(cards) for kind, cards in groups(hand).items() if len(cards) > 1}
    chips = [_group(kind, group_label(kind, n, lang)) for kind, n in bands.items()]
    if x + sum(chip.width + _GAP for chip in chips) > WIDTH:
        chips = [_group(kind, str(size)) for kind, size in bands.items()]
    for chip in chips:
        if x + chip.width > WIDTH - _GAP:
            break
        x += chip.put(picture, x, y, 0) + _GAP


@remembered
def _group(kind: str, text: str) -> Sprite:
    pen = Pen(ceil(width_of(text, LEGIBLE)) + 52, 40, NIGHT)
    pen.box((0, 0, pen.width, 40), shade(TINTS[kind], -0.4) if kind in COLOURS else LIT, 20)
    if kind in COLOURS:
        emblem(pen, kind, (22, 20), 24)
    else:
        pen.icon(TRIBE_ICONS[kind], (23, 20), 30, CREAM)
    pen.text(text, (42, 19), LEGIBLE, CREAM, 0)
    return sprite(pen)


@remembered
def _hint(tribe: Tribe, rules: Rules, lang: Language) -> Sprite:
    """On one line, if squeezing is enough."""
    hint, room = tribe_hint(tribe, rules, lang), _ROOM - 178
    lines = [hint] if width_of(hint, LEGIBLE) * NARROWEST <= room else wrapped(hint, LEGIBLE, room)
    pen, y = Pen(_ROOM, _HINT * len(lines), NIGHT, scale=2), _HINT / 2 - 1
    pen.icon(TRIBE_ICONS[tribe], (19, y + 1), 30, CREAM)
    pen.label(tribe_name(tribe, lang), (42, y), LEGIBLE, GOLD, 0, fit=122)
    for at, line in enumerate(lines):
        pen.text(line, (176, y + at * _HINT), LEGIBLE, shade(CREAM, -0.12), 0, fit=room)
    return sprite(pen)
