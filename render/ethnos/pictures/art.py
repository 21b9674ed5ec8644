"""How colours, tribes and cards look, at any size."""

import math

from engine.ethnos.rules.cards import COLOUR_OF, TRIBE_OF, Card, Colour
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, INK, LIT, RGB, WHITE, shade
from render.drawing.pen import Box, Pen, Point, star
from render.drawing.sizes import LEGIBLE
from render.ethnos.text.wording import tribe_name

TINTS: dict[Colour | None, RGB] = {
    "red": (198, 70, 58),
    "orange": (232, 142, 44),
    "green": (80, 158, 70),
    "blue": (66, 126, 204),
    "purple": (142, 90, 178),
    "grey": (140, 148, 158),
    None: (52, 50, 58),  # the wild Skeleton
}

TRIBE_ICONS = {
    "centaur": "centaur",
    "dwarf": "dwarf-face",
    "elf": "woman-elf-face",
    "giant": "giant",
    "halfling": "hobbit-door",
    "merfolk": "mermaid",
    "minotaur": "minotaur",
    "orc": "orc-head",
    "skeleton": "skull-crossed-bones",
    "troll": "troll",
    "wingfolk": "harpy",
    "wizard": "wizard-face",
}


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    angles = (math.radians(start + (end - start) * step / 16) for step in range(17))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


# A flame, sun, tree, drop, moon and mountain stand for the colours, for those who cannot tell them apart.
_EMBLEMS: dict[Colour | None, list[Point]] = {
    "red": [
        (0.05, -1),
        (0.36, -0.2),
        (0.66, -0.55),
        *_arc(0, 0.22, 0.76, -10, 190),
        (-0.6, -0.5),
        (-0.3, -0.12),
    ],
    "orange": star((0, 0), 8, 1.05, 0.6),
    "green": [
        *((0, -1.05), (0.6, -0.15), (0.3, -0.15), (0.85, 0.6), (0.17, 0.6), (0.17, 1)),
        *((-0.17, 1), (-0.17, 0.6), (-0.85, 0.6), (-0.3, -0.15), (-0.6, -0.15)),
    ],
    "blue": [(0, -1.05), *_arc(0, 0.3, 0.66, -30, 210)],
    "purple": [*_arc(0, 0, 0.92, 15, 270), *_arc(0.42, -0.32, 0.7, 235, 50)],
    "grey": [(-1, 0.7), (-0.25, -0.85), (0.2, 0), (0.48, -0.35), (1, 0.7)],
    None: star((0, 0), 4, 1.05, 0.34),
}


def emblem(pen: Pen, colour: Colour | None, centre: Point, size: float, ink: RGB = CREAM) -> None:
    pen.polygon([(centre[0] + x * size / 2, centre[1] + y * size / 2) for x, y in _EMBLEMS[colour]], ink)


def tint_of(card: Card) -> RGB:
    return TINTS[COLOUR_OF.get(card)]


def card_face(pen: Pen, card: Card, box: Box, fresh: bool, lang: Language) -> None:
    """Its colour's emblem, its tribe's portrait and its tribe's name."""
    left, top, right, bottom = box
    tint, icon, foot = tint_of(card), TRIBE_ICONS[TRIBE_OF[card]], bottom - 33
    pen.box(box, shade(tint, -0.6), 9)
    pen.box((left, top, right, foot), tint, 9)
    pen.box((left, foot - 12, right, foot), tint)
    if foot - top > 76:
        size = min(right - left - 30, foot - top - 24)
        x, y = (left + right) / 2 + 2, (top + foot) / 2 + 8
        pen.polygon(star((x, y), 16, size * 0.58, size * 0.5), shade(tint, -0.2))
    else:
        size = min(foot - top - 3, 56)
        x, y = left + max(56, (right - left) * 0.5), (top + foot) / 2 + 1
    pen.icon(icon, (x, y + size / 36), size, shade(tint, -0.6))
    pen.icon(icon, (x, y), size, CREAM)
    emblem(pen, COLOUR_OF.get(card), (left + 19, top + 19), 25)
    name, frame = tribe_name(TRIBE_OF[card], lang), 13 if fresh else 8
    pen.label(name, ((left + right) / 2, foot + 13), LEGIBLE, CREAM, fit=right - left - frame)
    card_frame(pen, box, tint, fresh)


def card_frame(pen: Pen, box: Box, tint: RGB, fresh: bool) -> None:
    """A heavy one picks out a card that has just been discarded."""
    if fresh:
        pen.box(box, None, 9, INK, 5.5)
    pen.box(box, None, 9, WHITE if fresh else shade(tint, 0.2), 4 if fresh else 1.5)


def card_back(pen: Pen, box: Box, edge: RGB = CREAM) -> None:
    left, top, right, bottom = box
    pen.box(box, LIT, 5, edge, 2)
    radius = (right - left) * 0.34
    pen.polygon(star(((left + right) / 2, (top + bottom) / 2), 4, radius, radius * 0.36), GOLD)
