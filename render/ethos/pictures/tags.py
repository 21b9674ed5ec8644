"""What stands among the cards, one line high: a location's name, a count of cards left out, a grave."""

from math import ceil
from typing import NamedTuple, TypeAlias

from render.drawing.colours import CREAM, GOLD, INK, NIGHT, shade
from render.drawing.names import fitted
from render.drawing.pen import Pen
from render.drawing.seats import marker
from render.drawing.sizes import LEGIBLE
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethos.pictures.art import RED, TINTS, Theme
from render.ethos.pictures.pieces import sprite, text_width
from render.ethos.pictures.plates import LINE

_HIGH, _MIDDLE = LINE.height, LINE.height / 2


class Title(NamedTuple):
    text: str
    icon: str

    @property
    def width(self) -> int:
        return self._indent + min(ceil(text_width(self.text, LEGIBLE) * 0.86), 200) + 11

    @property
    def _indent(self) -> int:
        return 41 if self.icon else 11

    def draw(self, pen: Pen) -> None:
        right, foot, room = self.width, _HIGH - 1, self.width - self._indent - 11
        pen.polygon(
            [(0, _MIDDLE), (9, 1), (right - 9, 1), (right, _MIDDLE), (right - 9, foot), (9, foot)], NIGHT
        )
        if self.icon:
            pen.icon(self.icon, (24, _MIDDLE), 28, GOLD)
        pen.text(fitted(self.text, LEGIBLE, room), (self._indent, _MIDDLE), LEGIBLE, GOLD, 0, fit=room)


class Tally(NamedTuple):
    """Cards that there is no room to show."""

    cards: int
    units: bool  # or buildings
    visitor: int | None  # their owner, if that is one player away from home

    @property
    def width(self) -> int:
        return 46 + ceil(text_width(f"+{self.cards}", LEGIBLE)) + 30 * (self.visitor is not None)

    def draw(self, pen: Pen) -> None:
        pen.box((0, 1, self.width, _HIGH - 1), NIGHT, _MIDDLE - 4)
        if self.visitor is not None:
            marker(pen, self.visitor, (21, _MIDDLE), 26)
        pen.text(f"+{self.cards}", (self.width - 39, _MIDDLE), LEGIBLE, CREAM, 1)
        pen.icon("visored-helm" if self.units else "house", (self.width - 22, _MIDDLE), 29, CREAM)


class Grave(NamedTuple):
    """A card that has just been destroyed."""

    icon: str
    theme: Theme

    @property
    def width(self) -> int:
        return _HIGH

    def draw(self, pen: Pen) -> None:
        centre = (_MIDDLE, _MIDDLE)
        pen.disc(centre, _MIDDLE, shade(TINTS[self.theme], -0.7), INK, 2)
        pen.icon(self.icon, centre, 30, CREAM)
        for slope in (-13, 13):
            pen.line([(_MIDDLE - 13, _MIDDLE - slope), (_MIDDLE + 13, _MIDDLE + slope)], RED, 3.5)


Tag: TypeAlias = Title | Tally | Grave


@remembered
def drawn_tag(tag: Tag) -> Sprite:
    pen = Pen(tag.width, _HIGH, scale=2)
    tag.draw(pen)
    return sprite(pen)
