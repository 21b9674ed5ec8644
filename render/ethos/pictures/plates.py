"""A token drawn in each of its styles, from a large card down to one line.

Every part has room of its own, so a token with more to show is wider, and nothing covers a number.
"""

from functools import lru_cache
from itertools import compress
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, RGB, WHITE, shade
from render.drawing.names import fitted
from render.drawing.pen import Point, star
from render.drawing.seats import is_dark
from render.drawing.sizes import LEGIBLE
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethos.pictures.art import AMBER, BLUE, RED, STEEL, TINTS, TURNS, VIOLET, badge_width
from render.ethos.pictures.pieces import (
    PIP,
    Pip,
    badge,
    blank,
    figure,
    palette_index,
    pip,
    seat_marker,
    text_width,
    words,
)
from render.ethos.pictures.tokens import Token


class Style(NamedTuple):
    form: Literal["card", "plate", "line"]
    height: int
    badge: int
    letters: int = LEGIBLE
    width: int = 0  # the least
    named: bool = True

    @property
    def least_area(self) -> int:
        return self.height * max(self.width, 200 if self.named else 130)


LARGE = Style("card", 222, 52, 33, 264)
CARD = Style("card", 162, 42, LEGIBLE, 198)
PLATE = Style("plate", 84, 38)
LINE = Style("line", 42, 34)
NUMBER = Style("line", 42, 34, named=False)

ULTIMATE = Pip(VIOLET, INK, label="U")
HOUSED, BURNING = Pip(CREAM, INK, "house"), Pip(AMBER, INK, "flame")
SHIELDED = Pip(BLUE, WHITE, "checked-shield")
_STATES = (Pip(RED, WHITE, "crossed-swords"), ULTIMATE, HOUSED, BURNING, SHIELDED)
_RIM = 4  # the outline, which is coloured on a card that is picked out
_MARKER, _TAB = 26, 30  # an owner's marker, and the strip that it stands on
STEP = 6  # widths are multiples of this, so that fewer blank plates are drawn
_SQUEEZE = 0.84
_LONGEST = 8  # a name, in ems


def _pips(token: Token, most: int) -> list[Pip]:
    """The most pressing first. Items that do not all fit share a bag."""
    present = token.fighting, token.position == "ultimate", token.housed, token.burning, token.shielded
    pips = list(compress(_STATES, present))
    room = max(most - len(pips), 1)
    items = token.items if len(token.items) <= room else (*token.items[: room - 1], "knapsack")
    return (pips + [Pip(STEEL, INK, icon) for icon in items])[:4]


def _trailing(token: Token, style: Style) -> list[Pip]:
    """What follows its numbers. A card has its other pips beside its icon."""
    stack = [Pip(WHITE, INK, label=f"×{token.copies}")] if token.copies > 1 else []
    return stack if style.form == "card" else stack + _pips(token, 2 if style.form == "plate" else 1)


def _numbers_width(token: Token, style: Style) -> int:
    badges = sum([badge_width(style.badge, str(number)) for _, number in token.numbers])
    return badges + sum([each.width + 1 for each in _trailing(token, style)])


def _squeezed(text: str, size: int) -> float:
    return min(text_width(text, size) * _SQUEEZE, _LONGEST * size)


def _id_width(token: Token) -> float:
    return _squeezed(f"#{token.id}", LEGIBLE)


def _window(token: Token, style: Style) -> int:
    """How far the icon's ground reaches down a card, or across a plate or a line."""
    if style.form == "card":
        return round(style.height - style.badge * 1.08 - style.letters * 1.22 - 7)
    return (70 if style.form == "plate" else 40) + _TAB * token.away


@lru_cache(maxsize=4096)
def token_width(token: Token, style: Style) -> int:
    name, numbers = _squeezed(token.name, style.letters) * style.named, _numbers_width(token, style)
    if style.form == "card":
        inner = max(name + 12, numbers, 2 * _id_width(token) + 72)
    elif style.form == "plate":
        inner = _window(token, style) + max(name + 10, numbers + _id_width(token) + 4)
    else:
        inner = _window(token, style) + name + 8 * style.named + _id_width(token) + numbers + 3
    return max(style.width, -int(-(inner + 2 * _RIM) // STEP) * STEP)


class _Colours(NamedTuple):
    """A Rested card is light, and a turned one is dark."""

    face: RGB
    window: RGB
    icon: RGB
    rim: RGB
    tab: RGB | None  # behind the marker of a card away from home, to set it off


def _colours(token: Token) -> _Colours:
    tint = TINTS[token.theme]
    rim = RED if token.fighting else GOLD if token.fresh else INK
    gold = GOLD if token.type == "emperor" else None
    tab = (WHITE if is_dark(token.owner) else NIGHT) if token.away else None
    if token.position != "rested":
        return _Colours(shade(tint, -0.8), shade(tint, -0.6), gold or shade(tint, 0.7), rim, tab)
    return _Colours(CREAM if token.unit else shade(tint, 0.7), shade(tint, -0.4), gold or CREAM, rim, tab)


def _outline(width: int, style: Style, roofed: bool, inset: float) -> list[Point]:
    """A building's roof is over its icon."""
    left, top, right, bottom = inset, inset, width - 1 - inset, style.height - 1 - inset
    cut = min(10, style.height / 6) - inset / 2
    west = min(36, style.height * 0.3) - inset / 2 if roofed else cut
    east = west if style.form == "card" else cut
    return [
        *((left, top + west), (left + west, top), (right - east, top), (right, top + east)),
        *((right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)),
    ]


@lru_cache(maxsize=256)
def _mask(width: int, style: Style, roofed: bool) -> Image.Image:
    mask = Image.new("1", (width, style.height))
    ImageDraw.Draw(mask).polygon(_outline(width, style, roofed, 0), 1)
    return mask


@remembered
def _blank(width: int, style: Style, roofed: bool, colours: _Colours, window: int) -> Sprite:
    """Drawn straight in the palette's colours, which is quick, and smooth enough for straight edges."""
    picture = blank(width, style.height, INK)
    draw, inset = ImageDraw.Draw(picture), 2 if colours.rim == INK else _RIM + (style.form != "line")
    if colours.rim != INK:
        draw.polygon(_outline(width, style, roofed, 1), palette_index(colours.rim))
    inside = _outline(width, style, roofed, inset)
    draw.polygon(inside, palette_index(colours.face))
    across, down = (width, window) if style.form == "card" else (window, style.height)
    draw.polygon([(min(x, across), min(y, down)) for x, y in inside], palette_index(colours.window))
    if style.form == "card":
        rays = star((width / 2, window / 2 + 3), 16, window * 0.72, window * 0.56)
        draw.polygon(
            [(x, min(max(y, inset), window)) for x, y in rays], palette_index(shade(colours.window, -0.2))
        )
    if colours.tab:
        across, down = (_TAB + 16, _TAB + 16) if style.form == "card" else (_TAB + 2, style.height)
        draw.polygon([(min(x, across), min(y, down)) for x, y in inside], palette_index(colours.tab))
    return Sprite(picture, _mask(width, style, roofed))


def _inks(token: Token) -> tuple[RGB, RGB, RGB]:
    """Strong, faint, and the ground. Every culture has the same, so that they share their sprites."""
    return (INK, LIT, CREAM) if token.position == "rested" else (CREAM, MUTED, NIGHT)


def _numbers(picture: Image.Image, token: Token, style: Style, x: float, y: float) -> None:
    ground = _inks(token)[2]
    for stat, number in token.numbers:
        x += badge(stat, str(number), style.badge, ground).put(picture, x - 1, y, 0) - 2
    for each in _trailing(token, style):
        x += pip(each).put(picture, x + 1, y, 0) + 1


def _name(token: Token, style: Style, room: float) -> Sprite:
    (ink, _, ground), size = _inks(token), style.letters
    narrow = _squeezed(token.name, size)
    fit = narrow / _SQUEEZE if narrow / _SQUEEZE <= room else narrow
    return words(fitted(token.name, size, fit), ink, ground, size, fit=fit)


def _id(token: Token, colour: RGB, ground: RGB) -> Sprite:
    return words(f"#{token.id}", colour, ground, fit=_id_width(token))


def _icon(token: Token, style: Style, size: int, colours: _Colours) -> Sprite:
    icon = "crown" if token.type == "emperor" and style == NUMBER else token.icon
    return figure(icon, size, colours.icon, colours.window, TURNS[token.position])


def _card(picture: Image.Image, token: Token, style: Style, colours: _Colours, window: int) -> None:
    width, height = picture.size
    _icon(token, style, window - 12, colours).put(picture, width / 2, window / 2 + 3)
    _id(token, CREAM, NIGHT).put(picture, 8, window - 18, 0)
    if token.away:
        seat_marker(token.owner, _MARKER + 6).put(picture, 26, 25)
    for at, each in enumerate(_pips(token, 4)):
        pip(each).put(picture, width - 7 - (PIP + 1) * (at // 2), window - 18 - (PIP + 1) * (at % 2), 1)
    _name(token, style, width - 18).put(picture, width / 2, window + style.letters * 0.61 + 2)
    left = (width - _numbers_width(token, style)) / 2
    _numbers(picture, token, style, left, height - 5 - style.badge * 0.54)


def _plate(picture: Image.Image, token: Token, style: Style, colours: _Colours, window: int) -> None:
    width, height = picture.size
    _icon(token, style, 58, colours).put(picture, window - 33, height / 2)
    if token.away:
        seat_marker(token.owner, _MARKER).put(picture, 3, height / 2, 0)
    _name(token, style, width - window - 16).put(picture, window + 4, 23, 0)
    _id(token, *_inks(token)[1:]).put(picture, width - 7, height - 24, 1)
    _numbers(picture, token, style, window + 2, height - 24)


def _line(picture: Image.Image, token: Token, style: Style, colours: _Colours, window: int) -> None:
    y, right = style.height / 2, picture.width - _RIM - _numbers_width(token, style)
    _icon(token, style, 34, colours).put(picture, window - 2, y, 1)
    if token.away:
        seat_marker(token.owner, _MARKER).put(picture, 3, y, 0)
    ink, faint, ground = _inks(token)
    label = _id(token, faint if style.named else ink, ground)
    if style.named:
        label.put(picture, right - 1, y, 1)
        _name(token, style, right - label.width - window - 8).put(picture, window + 3, y, 0)
    else:
        label.put(picture, window + 3, y, 0)
    _numbers(picture, token, style, right, y)


@lru_cache(maxsize=512)  # ever changing, and quick to make again
def drawn_token(token: Token, style: Style, width: int) -> Sprite:
    """`width` is at least the token's own."""
    colours, window = _colours(token), _window(token, style)
    empty = _blank(width, style, not token.unit, colours, window)
    picture = empty.image.copy()
    {"card": _card, "plate": _plate, "line": _line}[style.form](picture, token, style, colours, window)
    return Sprite(picture, empty.mask)
