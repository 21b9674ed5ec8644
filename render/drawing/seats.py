"""Each seat's marker. It has a shape as well as a colour, and no colour that a kingdom has."""

from render.drawing.colours import CREAM, INK, RGB
from render.drawing.pen import Pen, Point, star
from render.drawing.sizes import LEGIBLE

SEAT_COLOURS: tuple[RGB, ...] = (
    (255, 255, 255),
    (30, 30, 38),
    (255, 138, 205),
    (96, 240, 226),
    (255, 234, 60),
    (116, 66, 32),
)

# Corners, for a marker that is 2 across. The heavy outline rounds them.
_SHAPES: tuple[list[Point], ...] = (
    star((0, 0), 20, 0.76, 0.76),
    [(-0.66, -0.66), (0.66, -0.66), (0.66, 0.66), (-0.66, 0.66)],
    [(0, -0.9), (0.9, 0), (0, 0.9), (-0.9, 0)],
    star((0, 0), 6, 0.9, 0.6),
    [(-0.14, -0.9), (0.14, -0.9), (0.94, 0.54), (0.84, 0.68), (-0.84, 0.68), (-0.94, 0.54)],
    [(-0.84, 0), (-0.44, -0.72), (0.44, -0.72), (0.84, 0), (0.44, 0.72), (-0.44, 0.72)],
)
_TRIANGLE = 4  # which is widest below its middle


def is_dark(seat: int) -> bool:
    return sum(SEAT_COLOURS[seat]) <= 380


def marker(pen: Pen, seat: int, centre: Point, size: float, label: str = "") -> None:
    """A dark marker has a broad light rim inside a dark one, so that it shows on any ground."""
    colour, half = SEAT_COLOURS[seat], size / 2
    dark, rim = is_dark(seat), max(2.5, size / 13)
    corners = [(centre[0] + x * half, centre[1] + y * half) for x, y in _SHAPES[seat]]
    if dark:
        pen.polygon(corners, INK, INK, rim + size / 28)
    pen.polygon(corners, colour, CREAM if dark else INK, rim if dark else size / 22)
    if label:
        at = (centre[0], centre[1] + size * 0.09 * (seat == _TRIANGLE))
        letters = max(LEGIBLE, size * (0.58 if len(label) == 1 else 0.5))
        pen.text(label, at, letters, CREAM if dark else INK, fit=letters * 0.94)
