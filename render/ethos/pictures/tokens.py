"""Cards in play as they stand on the board: units as plates, and buildings with roofs."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.ethos.cards.model import UNITS, CardType
from engine.ethos.rules.state import EMPIRES, Board, Piece, Position
from render.drawing.colours import CREAM, GOLD, INK, RGB, WHITE, shade
from render.drawing.fonts import width_of
from render.drawing.names import fitted
from render.drawing.pen import Pen, Point
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethos.pictures.art import AMBER, RED, STEEL, TINTS, VIOLET, Stat, Theme, icon_of, label_of
from render.ethos.pictures.pieces import badge, pip, seat_marker, sprite

_RIM = 4  # left clear round a token, for the glow of a recent change


class Size(NamedTuple):
    width: int
    height: int
    badge: int
    pip: int
    name: int = 0  # the size of its lettering, if it has room for a name


HUGE = Size(236, 214, 54, 42, 32)
LARGE = Size(188, 160, 44, 34, 30)
MEDIUM = Size(124, 102, 38, 30)
NARROW = Size(93, 90, 38, 28)  # for buildings, which have one number
SLIM = Size(75, 84, 38, 26)  # for buildings
SMALL = Size(93, 78, 29, 23)
TINY = Size(62, 64, 29, 20)  # for buildings
GRAVE = 62


class Part(NamedTuple):
    sprite: Sprite
    left: int
    top: int


class Grave(NamedTuple):
    """A card that has just been destroyed."""

    icon: str
    theme: Theme


class Token(NamedTuple):
    """All that shows, so that it can be a cache's key."""

    type: CardType
    icon: str
    name: str
    theme: Theme
    position: Position
    numbers: tuple[tuple[Stat, int], ...]
    as_member: int | None  # the owner, when it is away from home
    copies: int
    items: tuple[str, ...]  # icons
    burning: bool
    shielded: bool
    housed: tuple[str, ...]  # icons
    fighting: bool
    fresh: bool

    @property
    def unit(self) -> bool:
        return self.type in UNITS

    def width(self, size: Size) -> int:
        """Those who are housed stand in a wing, two to a column."""
        return size.width + (len(self.housed) + 1) // 2 * _lodger(size)


def _lodger(size: Size) -> int:
    return min(50, size.height * 2 // 5)


def numbers_of(board: Board, piece: Piece) -> tuple[tuple[Stat, int], ...]:
    numbers: list[tuple[Stat, int]] = [("hurt" if piece.damage else "vitality", piece.health)]
    if board.card(piece).type in UNITS:
        numbers.insert(0, ("vigor", piece.stats.vigor))
        if piece.stats.verve:
            numbers.append(("verve", piece.verve))
    return tuple(numbers)


def token_of(board: Board, stack: Sequence[Piece], theme: Theme, changed: set[int]) -> Token:
    piece, card = stack[0], board.card(stack[0])
    housed = [] if card.type in UNITS else board.housed(piece)
    ids = {each.id for each in (*stack, *housed)}
    fight = (board.encounter.attacker, board.encounter.target) if board.encounter else ()
    lodgers = ["crown" if unit.id == unit.owner + 1 else icon_of(board.card(unit)) for unit in housed]
    return Token(
        card.type,
        icon_of(card),
        label_of(card),
        theme,
        piece.position,
        numbers_of(board, piece),
        None if piece.at == EMPIRES[piece.owner] else piece.owner,
        len(stack),
        tuple(icon_of(board.card(item)) for item in piece.items),
        bool(piece.burn),
        bool(piece.shield),
        tuple(lodgers if len(lodgers) <= 6 else [*lodgers[:5], f"+{len(lodgers) - 5}"]),
        not ids.isdisjoint(fight),
        not ids.isdisjoint(changed),
    )


def _outline(kind: CardType, size: Size, grow: float = 0) -> list[Point]:
    left, top = _RIM + 2 - grow, _RIM + 2 - grow
    right, bottom = size.width - left, size.height - size.badge * 0.36 + grow
    middle, cut = size.width / 2, 7 + grow / 2
    foot = [(right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)]
    if kind in UNITS:
        return [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut), *foot]
    eaves = top + size.height * 0.17 + grow / 2
    if kind == "temple":
        return [(left, eaves), (middle, top - 1), (right, eaves), *foot]
    slope = size.width * 0.2
    return [(left, eaves), (left + slope, top + 4), (right - slope, top + 4), (right, eaves), *foot]


def _name_height(size: Size) -> float:
    return size.height - size.badge * 1.1 - size.name * 0.56


@remembered
def _plate(kind: CardType, theme: Theme, size: Size, turned: bool, fresh: bool) -> Sprite:
    pen, tint = Pen(size.width, size.height, scale=2), TINTS[theme]
    rim = [(2, INK), (0, shade(tint, 0.2 if turned else -0.3))]
    for grow, colour in [(_RIM + 2, INK), (_RIM + 0.5, GOLD), (-2, INK)] if fresh else rim:
        pen.polygon(_outline(kind, size, grow), colour)
    pen.polygon(_outline(kind, size, -4), _face(theme, turned))
    if size.name:
        top = _name_height(size) - size.name * 0.62
        pen.box((_RIM + 4, top, size.width - _RIM - 4, size.height - size.badge * 0.36 - 3), _strip(theme), 4)
    return sprite(pen)


def _face(theme: Theme, turned: bool) -> RGB:
    return shade(TINTS[theme], -0.7 if turned else 0.8)


def _strip(theme: Theme) -> RGB:
    return shade(TINTS[theme], -0.4)


@remembered
def _wing(width: int, height: int, theme: Theme) -> Sprite:
    pen = Pen(width, height, scale=2)
    pen.box((0, 0, width, height), _strip(theme), 9, INK, 2)
    return sprite(pen)


@remembered
def _figure(icon: str, size: int, theme: Theme, turned: bool) -> Sprite:
    pen = Pen(size, size, scale=1)  # the font smooths its own edges
    pen.icon(icon, (size / 2, size / 2), size, shade(TINTS[theme], 0.6 if turned else -0.5))
    return sprite(pen, _face(theme, turned))


@remembered
def _name(name: str, titled: bool, theme: Theme, size: Size) -> Sprite:
    room = size.width - 2 * _RIM - 14
    if width_of(name, size.name) * 0.8 > room:  # "Korr, First Torch" is Korr
        name = re.split(r",| the | of ", name.removeprefix("The "))[0] or name
    if titled and width_of(name, size.name) * 0.66 > room:
        name = name.split()[0]
    small = size.name - 4 * (width_of(name, size.name) * 0.74 > room)
    pen = Pen(room, round(size.name * 1.2), _strip(theme), scale=2)
    pen.text(fitted(name, small, room * 1.16), (room / 2, pen.height / 2 - 2), small, WHITE, fit=room)
    return sprite(pen)


def position_pip(position: Position, size: int) -> Sprite:
    return pip(size, VIOLET if position == "ultimate" else CREAM, INK, label=position[0].upper())


def _pips(token: Token, size: Size, places: int) -> list[Sprite | None]:
    """Top left, top right, and on down. What matters least is left out first."""
    side = size.pip
    rest = [pip(side, WHITE, INK, label=f"×{token.copies}")] * (token.copies > 1)
    rest += [pip(side, RED, WHITE, "crossed-swords")] * token.fighting
    rest += [pip(side, AMBER, INK, "flame")] * token.burning
    corners = [
        None if token.as_member is None else seat_marker(token.as_member, side),
        None if token.position == "rested" else position_pip(token.position, side),
    ]
    room = places - len(rest) - sum(corner is not None for corner in corners)
    items = (
        token.items if len(token.items) <= max(room, 1) else (*token.items[: max(room - 1, 0)], "knapsack")
    )
    rest += [pip(side, STEEL, INK, icon) for icon in items]
    rest += [pip(side, TINTS["tide"], WHITE, "checked-shield")] * token.shielded
    spare = iter(rest)
    return [place or next(spare, None) for place in (*corners, *[None] * (places - 2))]


@lru_cache(maxsize=128)  # ever changing, and quick to make again
def _body(
    kind: CardType, icon: str, name: str, theme: Theme, size: Size, turned: bool, fresh: bool
) -> Sprite:
    """The part that seldom changes."""
    plate, middle = _plate("unit" if kind in UNITS else kind, theme, size, turned, fresh), size.width / 2
    picture, top = plate.image.copy(), _RIM + (7 if kind in UNITS else 11)
    bottom = _name_height(size) - size.name * 0.7 if size.name else size.height - size.badge * 0.95
    _figure(icon, round(bottom - top), theme, turned).put(picture, middle, (top + bottom) / 2)
    if size.name:
        _name(name, kind == "emperor", theme, size).put(picture, middle, _name_height(size))
    return Sprite(picture, plate.mask)


@lru_cache(maxsize=256)
def parts(token: Token, size: Size) -> list[Part]:
    found: list[Part] = []

    def put(part: Sprite, x: float, y: float, align: float = 0.5) -> None:
        wide, high = part.image.size
        found.append(Part(part, round(x - wide * align), round(y - high / 2)))

    width, middle = token.width(size), size.width / 2
    floor, side = round(size.height - size.badge * 0.36 + 2), _lodger(size)
    if token.housed:
        wing = _wing(width - size.width + 14, side * min(2, len(token.housed)) + 8, token.theme)
        put(wing, width, floor - wing.image.height / 2, 1)
    turned = token.position != "rested"
    put(
        _body(token.type, token.icon, token.name, token.theme, size, turned, token.fresh),
        middle,
        size.height / 2,
    )
    if token.type == "emperor":
        put(_crown(size.pip), middle, size.pip * 0.3)
    for at, lodger in enumerate(token.housed):
        fill = GOLD if lodger == "crown" else shade(TINTS[token.theme], 0.6)
        face = pip(side, fill, INK, label=lodger) if lodger[0] == "+" else pip(side, fill, INK, lodger)
        put(face, size.width - _RIM + (at // 2 + 0.5) * side, floor - 4 - side * (0.5 + at % 2))
    for at, part in enumerate(_pips(token, size, 6 if size is HUGE else 4)):
        if part:
            put(part, size.width * (at % 2), size.pip * (at // 2 + 0.5) + 2, at % 2)
    step, y = min(size.badge * 1.3, (size.width - size.badge) / 2 - 1), size.height - size.badge * 0.6
    for at, (stat, number) in enumerate(token.numbers):
        put(badge(stat, str(number), size.badge), middle + step * (at - (len(token.numbers) - 1) / 2), y)
    return found


@remembered
def _crown(size: int) -> Sprite:
    pen, high = Pen(size + 8, round(size * 0.6)), size * 0.6 - 2
    peaks = [(0.12, 1), (0, 0.16), (0.28, 0.56), (0.5, 0.06), (0.72, 0.56), (1, 0.16), (0.88, 1)]
    pen.polygon([(4 + x * size, y * high) for x, y in peaks], GOLD, INK, 1.5)
    return sprite(pen)


@remembered
def drawn_grave(grave: Grave) -> Sprite:
    pen, (icon, theme) = Pen(GRAVE, GRAVE, scale=2), grave
    pen.disc((31, 31), 29, shade(TINTS[theme], -0.7), GOLD, 3)
    pen.icon(icon, (31, 31), 40, shade(TINTS[theme], 0.6))
    for slope in (-1, 1):
        pen.line([(15, 31 - 16 * slope), (47, 31 + 16 * slope)], RED, 4.5)
    return sprite(pen)
