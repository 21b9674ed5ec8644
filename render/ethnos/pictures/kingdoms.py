"""What lies on the map: Glory tokens, markers, and the Merfolk track, which scores like a kingdom."""

from collections.abc import Sequence

from PIL import Image

from engine.ethnos.rules.cards import COLOURS
from engine.ethnos.rules.scoring import payout, prizes
from engine.ethnos.rules.state import Board
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, INK, MEDALS, MUTED, PANEL, RGB, mix, shade
from render.drawing.fonts import Face
from render.drawing.pen import Pen, Point, star
from render.drawing.sizes import LEGIBLE, WIDTH
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS
from render.ethnos.pictures.changes import Changes
from render.ethnos.pictures.geography import TOKENS_BELOW, Geography
from render.ethnos.pictures.island import DEEP, SHALLOW
from render.ethnos.pictures.layout import TRACK, Area
from render.ethnos.pictures.pieces import empty_map, seat_marker, sprite
from render.ethnos.text.wording import numeral, tribe_title

_TOKEN = (66, 66)
_MARKERS_WIDTH = 264  # in a kingdom
_SILVER = MEDALS[2]
_NUMERALS: Face = "title"
_WATER = shade(DEEP, -0.4)


def draw(picture: Image.Image, area: Area, board: Board, changes: Changes, lang: Language) -> None:
    empty_map(area.height).stamp(picture, area.left, area.top)
    land = Geography(area.height)
    for colour in COLOURS:
        x, y = land.banner(colour)
        x, y, ground = x + area.left, y + area.top, shade(TINTS[colour], -0.7)
        _tokens(picture, (x, y + TOKENS_BELOW), board, board.setup.tokens[colour], ground, lang)
        fresh = {seat for kingdom, seat in changes.markers if kingdom == colour}
        y += land.markers_below
        _markers(picture, (x, y), _MARKERS_WIDTH, board, board.markers[colour], fresh, ground)


def draw_track(picture: Image.Image, top: int, board: Board, changes: Changes, lang: Language) -> None:
    """Each marker carries the space that it has reached."""
    _track(tribe_title("merfolk", lang), board.setup.numbers.merfolk_symbols).stamp(picture, 0, top)
    _markers(picture, (440, top + 44), 348, board, board.merfolk, changes.swimmers, _WATER)
    _tokens(picture, (724, top + TRACK / 2), board, board.setup.size.merfolk_prizes, _WATER, lang)


def leaders(board: Board, presence: Sequence[int]) -> list[int]:
    """Who would take or share first place, once Trolls have broken any tie."""
    shares = payout(board, presence, [len(presence)], 1)
    return [seat for seat, share in enumerate(shares) if share]


def ranking(board: Board, presence: Sequence[int]) -> list[int]:
    """The seats that are there, best first."""
    left, ranked = list(presence), []
    while first := leaders(board, left):
        ranked += first
        left = [0 if seat in first else count for seat, count in enumerate(left)]
    return ranked


def _markers(
    picture: Image.Image,
    centre: Point,
    room: int,
    board: Board,
    presence: Sequence[int],
    fresh: set[int],
    ground: RGB,
) -> None:
    """Best place first, and a crown on whoever leads."""
    ranked = ranking(board, presence)
    if not ranked:
        return
    (x, y), step = centre, min(58, room // len(ranked))
    size = min(56, step + 6)
    _tray(step * len(ranked) + 6, ground).put(picture, x, y)
    spots = {seat: x + (at - (len(ranked) - 1) / 2) * step for at, seat in enumerate(ranked)}
    for seat in fresh.intersection(ranked):
        _burst(size, ground).put(picture, spots[seat], y)
    for seat, spot in spots.items():
        seat_marker(seat, size, ground, str(presence[seat])).put(picture, spot, y)
    for seat in leaders(board, presence):
        _crown().put(picture, spots[seat], y - 29)


@remembered
def _tray(width: int, ground: RGB) -> Sprite:
    pen = Pen(width, 56, scale=2)
    pen.box((0, 0, width, 56), ground, 20)
    return sprite(pen, ground)


@remembered
def _burst(size: int, behind: RGB) -> Sprite:
    """Behind a marker that the last moves changed."""
    side = round(size * 1.4)
    pen, centre = Pen(side, side), (side / 2, side / 2)
    pen.polygon(star(centre, 12, size * 0.66, size * 0.5), GOLD, INK, 1)
    pen.polygon(star(centre, 12, size * 0.57, size * 0.44), CREAM)
    return sprite(pen, behind)


@remembered
def _crown() -> Sprite:
    pen = Pen(38, 26)
    pen.polygon([(8, 21), (4, 7), (13, 13), (19, 4), (25, 13), (34, 7), (30, 21)], GOLD, INK, 2.5)
    return sprite(pen, INK)


def _tokens(
    picture: Image.Image, centre: Point, board: Board, tokens: Sequence[int], behind: RGB, lang: Language
) -> None:
    """Best place first, as the markers are."""
    paid = prizes(board, range(len(tokens)), board.age)  # which of the tokens, not their Glory
    for place, token in enumerate([*paid, *(at for at in range(len(tokens)) if at not in paid)]):
        # A token whose Age has come goes to no place only where a seat that is alone takes it.
        title, glory, face = numeral(token + 1), str(tokens[token]), _NUMERALS
        if token in paid:
            title, face = lang.ordinal(place + 1), "text"
        elif token < board.age:
            # Translators: on a Glory token that goes only to a player who is alone in a kingdom. 5 letters.
            title, glory, face = lang.say_as("picture", "solo"), f"+{glory}", "text"
        x = centre[0] + (place - (len(tokens) - 1) / 2) * _TOKEN[0]
        _token(glory, title, face, _SILVER if place else GOLD, token in paid, behind).put(
            picture, x, centre[1]
        )


@remembered
def _token(glory: str, title: str, face: Face, light: RGB, paid: bool, behind: RGB) -> Sprite:
    """A pennant: light with the place that wins it in this Age, or dark with the Age that it waits for."""
    pen, ink = Pen(*_TOKEN), INK if paid else MUTED
    pen.polygon([(2, 2), (64, 2), (64, 58), (33, 64), (2, 58)], light if paid else PANEL, INK)
    if paid:
        pen.box((2, 2, 64, 27), mix(light, CREAM, 0.65))
    pen.label(title, (33, 15), LEGIBLE, ink, face=face, fit=56)
    pen.text(glory, (33, 43), 36 if paid else 32, ink, fit=56)
    return sprite(pen, behind)


@remembered
def _track(name: str, symbols: tuple[int, ...]) -> Sprite:
    """A star stands before the spaces that win a marker."""
    pen = Pen(WIDTH, TRACK, DEEP, scale=2)
    pen.box((4, 0, WIDTH - 4, TRACK - 2), mix(DEEP, SHALLOW, 0.14), 14)
    pen.icon(TRIBE_ICONS["merfolk"], (40, 35), 58, CREAM)
    pen.label(name, (76, 19), 30, CREAM, 0, "title", fit=180)
    pen.polygon(star((88, 52), 5, 13, 5.5), GOLD)
    pen.text(", ".join(map(str, symbols)), (106, 52), LEGIBLE, mix(SHALLOW, CREAM, 0.7), 0, fit=150)
    return sprite(pen)
