"""How colours, tribes and cards look, at any size."""

import math

from engine.ethnos.rules.cards import COLOUR_OF, TRIBE_OF, Card, Colour
from render.drawing.colours import CREAM, GOLD, INK, LIT, RGB, shade
from render.drawing.pen import Box, Pen, Point, star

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


def portrait(pen: Pen, card: Card, centre: Point, size: float) -> None:
    icon = TRIBE_ICONS[TRIBE_OF[card]]
    pen.icon(icon, (centre[0], centre[1] + size / 36), size, shade(tint_of(card), -0.6))
    pen.icon(icon, centre, size, CREAM)


def card_face(pen: Pen, card: Card, box: Box, strip: float) -> None:
    """A card's ground, with rays behind its portrait and a dark strip at its foot for words."""
    left, top, right, bottom = box
    tint, foot = tint_of(card), bottom - strip
    pen.box(box, shade(tint, -0.6), 11)
    pen.box((left, top, right, foot), tint, 11)
    pen.box((left, foot - 12, right, foot), tint)
    if foot - top > 100:
        centre = ((left + right) / 2, (top + foot) / 2 + 12)
        radius = min(right - left - 10, foot - top - 28) / 2
        pen.polygon(star(centre, 16, radius, radius * 0.86), shade(tint, -0.2))
    pen.box(box, None, 11, shade(tint, 0.4), 2)


def copies_badge(pen: Pen, centre: Point, copies: int) -> None:
    x, y = centre
    pen.box((x - 23, y - 17, x + 23, y + 17), CREAM, 12, INK, 1.5)
    pen.text(f"×{copies}", centre, 30, INK, fit=40)


def card_back(pen: Pen, box: Box, edge: RGB = CREAM) -> None:
    left, top, right, bottom = box
    pen.box(box, LIT, 5, edge, 2)
    radius = (right - left) * 0.34
    pen.polygon(star(((left + right) / 2, (top + bottom) / 2), 4, radius, radius * 0.36), GOLD)
