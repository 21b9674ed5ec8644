"""What lies on the map: Glory tokens, markers, and the Merfolk track, which scores like a kingdom."""

from collections.abc import Sequence

from PIL import Image

from engine.ethnos.rules.cards import Colour
from engine.ethnos.rules.scoring import payout, prizes
from engine.ethnos.rules.state import Board
from render.drawing.colours import CREAM, GOLD, INK, MUTED, PANEL, RGB, mix, shade
from render.drawing.pen import Pen, Point, star
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS
from render.ethnos.pictures.changes import Changes
from render.ethnos.pictures.geography import BANNERS, WIDTH
from render.ethnos.pictures.island import DEEP, SHALLOW
from render.ethnos.pictures.pieces import seat_marker, sprite
from render.players import ordinal

TRACK_HEIGHT = 80
_TRACK_LEFT, _TRACK_RIGHT = 78, 984
_MARKER = 62
_TOKEN = 66


def draw(picture: Image.Image, board: Board, changes: Changes) -> None:
    for colour, (x, y) in BANNERS.items():
        behind, markers = shade(TINTS[colour], -0.2), board.markers[colour]
        _tokens(picture, x, y + 60, board, board.setup.tokens[colour], behind)
        won = payout(board, markers, board.setup.tokens[colour], board.age)  # Trolls may break a tie
        present = [seat for seat, count in enumerate(markers) if count]
        ranked = sorted(present, key=lambda seat: (-markers[seat], -won[seat]))
        placed = zip(ranked, marker_spots(colour, len(ranked)), strict=True)
        # Fresh ones first, so that their light falls behind their neighbours.
        for seat, spot in sorted(placed, key=lambda pair: (colour, pair[0]) not in changes.markers):
            fresh = (colour, seat) in changes.markers
            seat_marker(seat, _MARKER, behind, str(markers[seat]), fresh).put(picture, *spot)


def marker_spots(colour: Colour, seats: int) -> list[Point]:
    """Where the markers go when that many seats are in the kingdom."""
    x, y = BANNERS[colour]
    rows = [seats] if seats <= 4 else [3, seats - 3]
    return [
        (x + (at - (length - 1) / 2) * 68, y + 134 + 62 * down)
        for down, length in enumerate(rows)
        for at in range(length)
    ]


def _tokens(
    picture: Image.Image, x: float, y: float, board: Board, tokens: Sequence[int], behind: RGB
) -> None:
    """Best place first, as the markers below them are."""
    paid = prizes(board, range(len(tokens)), board.age)  # which of the tokens, not their Glory
    for place, token in enumerate([*paid, *(at for at in range(len(tokens)) if at not in paid)]):
        # A token whose Age has come goes to no place only where a seat that is alone takes it.
        waiting = "alone" if token < board.age else "I" * (token + 1)
        title = ordinal(place + 1) if token in paid else waiting
        left = x + (place - (len(tokens) - 1) / 2) * _TOKEN
        _token(tokens[token], title, token in paid, behind).put(picture, left, y)


@remembered
def _token(glory: int, title: str, paid: bool, behind: RGB) -> Sprite:
    """A pennant: gold with the place that wins it in this Age, or dark with the Age that it waits for."""
    pen = Pen(64, 76)
    pen.polygon([(3, 2), (61, 2), (61, 62), (32, 73), (3, 62)], GOLD if paid else PANEL, INK)
    if paid:
        pen.box((3, 2, 61, 26), mix(GOLD, CREAM, 0.6))
    pen.text(title, (32, 14), 23, INK if paid else MUTED, face="title" if title.isupper() else "text", fit=52)
    pen.text(str(glory), (32, 46), 40 if paid else 32, INK if paid else MUTED, fit=52)
    return sprite(pen, behind)


def draw_track(picture: Image.Image, top: int, board: Board, changes: Changes) -> None:
    numbers = board.setup.numbers
    picture.paste(_track(numbers.merfolk_end, numbers.merfolk_symbols).image, (0, top))
    _tokens(picture, 1090, top + 38, board, board.setup.size.merfolk_prizes, DEEP)
    for space in set(board.merfolk) - {0}:
        seats = [seat for seat, reached in enumerate(board.merfolk) if reached == space]
        columns, rows = (2, (len(seats) + 1) // 2) if len(seats) > 2 else (1, len(seats))
        size = (52, 36, 30, 30, 25, 25)[len(seats) - 1]
        middle, label = _space(space, numbers.merfolk_end), str(space) if len(seats) == 1 else ""
        _taken_space(space in numbers.merfolk_symbols).put(picture, middle, top + 38)
        for at, seat in sorted(enumerate(seats), key=lambda placed: placed[1] not in changes.swimmers):
            x = middle + (at % columns - (columns - 1) / 2) * 25
            y = top + 38 + (at // columns - (rows - 1) / 2) * (size - 2)
            seat_marker(seat, size, DEEP, label, seat in changes.swimmers).put(picture, x, y)


def _space(space: int, end: int) -> float:
    return _TRACK_LEFT + (space - 0.5) * (_TRACK_RIGHT - _TRACK_LEFT) / end


@remembered
def _track(end: int, symbols: tuple[int, ...]) -> Sprite:
    pen, y = Pen(WIDTH, TRACK_HEIGHT, DEEP, scale=2), 38
    pen.icon(TRIBE_ICONS["merfolk"], (42, y), 62, CREAM)
    pen.line([(_TRACK_LEFT, y), (_TRACK_RIGHT - 20, y)], mix(DEEP, SHALLOW, 0.43), 8)
    for space in range(1, end + 1):
        centre = (_space(space, end), y)
        symbol = space in symbols
        _stepping_stone(pen, centre, symbol)
        pen.text(str(space), centre, 30, GOLD if symbol else mix(SHALLOW, CREAM, 0.6), fit=31)
    return sprite(pen)


@remembered
def _taken_space(symbol: bool) -> Sprite:
    """Hides the space's number, which would show between the markers."""
    pen = Pen(48, TRACK_HEIGHT - 4)
    _stepping_stone(pen, (24, pen.height / 2), symbol)
    return sprite(pen, DEEP)


def _stepping_stone(pen: Pen, centre: Point, symbol: bool) -> None:
    pen.disc(centre, 23, mix(DEEP, SHALLOW, 0.29), mix(DEEP, SHALLOW, 0.57), 1.5)
    if symbol:
        pen.disc(centre, 23, None, GOLD, 3)
        pen.polygon(star((centre[0], centre[1] - 26), 5, 11, 5), GOLD, DEEP, 1.5)
