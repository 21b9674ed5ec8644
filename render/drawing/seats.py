"""Each seat's marker. It has a shape as well as a colour, and no colour that a kingdom has."""

from render.drawing.colours import CREAM, INK, RGB
from render.drawing.pen import Pen, Point, star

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


def marker(pen: Pen, seat: int, centre: Point, size: float, label: str = "") -> None:
    colour, half = SEAT_COLOURS[seat], size / 2
    contrast = INK if sum(colour) > 380 else CREAM
    corners = [(centre[0] + x * half, centre[1] + y * half) for x, y in _SHAPES[seat]]
    if contrast == CREAM:
        pen.polygon(corners, INK, INK, size / 14)
    pen.polygon(corners, colour, contrast, size / 22)
    if label:
        pen.text(label, centre, size * (0.54 if len(label) == 1 else 0.49), contrast, fit=size * 0.5)
