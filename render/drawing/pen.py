"""Smooth drawing. Pillow's shapes have hard edges, so they are drawn large and then reduced."""

import math
from collections.abc import Iterable
from typing import TypeAlias

from PIL import Image, ImageDraw

from render.drawing.colours import INK, RGB
from render.drawing.fonts import Face, font, icons, line_mask, width_of
from render.drawing.names import shrunk

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

_CAP_HEIGHT = 0.71


def star(centre: Point, points: int, outer: float, inner: float) -> list[Point]:
    """A star's corners, from the top. With equal radii it is a regular polygon."""
    corners = []
    for at in range(2 * points):
        angle, radius = math.pi * at / points, inner if at % 2 else outer
        corners.append((centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)))
    return corners


class Pen:
    """A drawing in progress, measured in the pixels of the finished picture."""

    def __init__(self, width: int, height: int, background: RGB | None = None, scale: int = 3) -> None:
        self.width, self.height, self.scale = width, height, scale
        self.image = Image.new(
            "RGB" if background else "RGBA", (width * scale, height * scale), background or 0
        )
        self._draw = ImageDraw.Draw(self.image)

    def finish(self) -> Image.Image:
        return self.image.reduce(self.scale)

    def scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

    def _corners(self, box: Box) -> Box:
        left, top, right, bottom = (round(side * self.scale) for side in box)
        return left, top, max(left, right - 1), max(top, bottom - 1)

    def box(
        self, box: Box, fill: RGB | None, radius: float = 0, edge: RGB | None = None, line: float = 2
    ) -> None:
        self._draw.rounded_rectangle(
            self._corners(box), round(radius * self.scale), fill, edge, round(line * self.scale)
        )

    def oval(self, box: Box, fill: RGB | None, edge: RGB | None = None, line: float = 2) -> None:
        self._draw.ellipse(self._corners(box), fill, edge, round(line * self.scale))

    def disc(
        self, centre: Point, radius: float, fill: RGB | None, edge: RGB | None = None, line: float = 2
    ) -> None:
        x, y = centre
        self.oval((x - radius, y - radius, x + radius, y + radius), fill, edge, line)

    def line(self, points: Iterable[Point], colour: RGB, width: float) -> None:
        points = list(points)
        self._draw.line(self.scaled(points), colour, round(width * self.scale))
        if width * self.scale > 4:  # thin enough, and the gaps at its corners do not show
            for point in points:
                self.disc(point, (width - 0.5 / self.scale) / 2, colour)

    def polygon(self, points: Iterable[Point], fill: RGB, edge: RGB | None = None, line: float = 2) -> None:
        """The edge lies outside the shape."""
        points = list(points)
        if edge:
            self.line([*points, points[0]], edge, 2 * line)
        self._draw.polygon(self.scaled(points), fill)

    def icon(
        self, name: str, centre: Point, size: float, colour: RGB, edge: RGB = INK, line: float = 0
    ) -> None:
        """An icon from data/fonts/icons.txt."""
        self._draw.text(
            self.scaled([(centre[0] - size / 2, centre[1] + size / 2)])[0],
            icons()[name],
            colour,
            font("icons", round(size * self.scale)),
            "ls",
            stroke_width=round(line * self.scale),
            stroke_fill=edge,
        )

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: RGB,
        align: float = 0.5,
        face: Face = "text",
        fit: float = math.inf,
    ) -> float:
        """One line, with its capitals centred on `at`'s height. Returns its width.

        `align` is 0 for left and 1 for right. Text that is wider than `fit` is squeezed, never cut.
        """
        margin = round(size * self.scale / 4)
        mask = line_mask(text, face, round(size * self.scale), margin)
        length = mask.width - 2 * margin
        squeeze = min(1, fit * self.scale / max(length, 1))
        if squeeze < 1:
            mask = mask.resize((round(mask.width * squeeze), mask.height), Image.Resampling.BILINEAR)
        left = at[0] * self.scale - (margin + length * align) * squeeze
        top = (at[1] + size * _CAP_HEIGHT / 2) * self.scale - 5 * margin
        self._draw.bitmap((round(left), round(top)), mask, colour)
        return min(fit, width_of(text, size, face))

    def label(
        self,
        text: str,
        at: Point,
        size: int,
        colour: RGB,
        align: float = 0.5,
        face: Face = "text",
        *,
        fit: float,
    ) -> float:
        """`text` for words that are translated, which stay readable within `fit` however long they are."""
        text, size = shrunk(text, size, fit, face)
        return self.text(text, at, size, colour, align, face, fit)
