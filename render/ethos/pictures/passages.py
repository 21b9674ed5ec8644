"""A card's rules, broken into lines for a picture."""

from collections.abc import Iterable
from typing import NamedTuple

from render.drawing.colours import RGB
from render.drawing.fonts import width_of
from render.drawing.pen import Pen, Point
from render.drawing.prose import legible, wrapped

_LEADING = 1.18
_SQUEEZE = 0.92  # the font is broad


class Passage(NamedTuple):
    lines: tuple[str, ...]
    size: int

    @property
    def pitch(self) -> int:
        return round(self.size * _LEADING)

    @property
    def height(self) -> int:
        return len(self.lines) * self.pitch

    def cut(self, most: int) -> "Passage":
        """At most that many lines, with an ellipsis where there was more."""
        if len(self.lines) <= most:
            return self
        last = self.lines[most - 1]
        # Between words, so that no number loses a digit.
        kept = last[:-2].rpartition(" ")[0] or last[:-2]
        return self._replace(lines=(*self.lines[: most - 1], f"{kept}…") if most else ())

    def draw(self, pen: Pen, corner: Point, ink: RGB) -> None:
        for at, line in enumerate(self.lines):
            start = (corner[0], corner[1] + self.pitch * (at + 0.5) - 1)
            pen.text(line, start, self.size, ink, 0, fit=width_of(line, self.size) * _SQUEEZE)


def passage(paragraphs: Iterable[str], size: int, width: float) -> Passage:
    lines = (line for each in paragraphs for line in wrapped(legible(each, ""), size, width / _SQUEEZE))
    return Passage(tuple(lines), size)
