"""How cultures, cards, numbers and resources look, at any size."""

import math
import re
from functools import lru_cache
from typing import Literal, TypeAlias
from zlib import crc32

from engine.ethos.cards.model import NEUTRAL, Amounts, Card, CardType, Element, Rarity, Site
from engine.ethos.rules.state import Position, Setup
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, INK, LIT, RGB, WHITE, shade
from render.drawing.fonts import Face, icons, width_of
from render.drawing.pen import Pen, Point, star
from render.drawing.prose import legible
from render.drawing.sizes import LEGIBLE
from render.ethos.text.labels import TYPES

Theme: TypeAlias = Literal["ember", "iron", "forest", "tide", "dusk", "sand", "ash", "field", "meadow"]
Stat: TypeAlias = Literal["vigor", "vitality", "hurt", "verve"]

TINTS: dict[Theme, RGB] = {
    "ember": (190, 72, 50),
    "iron": (126, 138, 156),
    "forest": (76, 148, 68),
    "tide": (48, 128, 190),
    "dusk": (138, 90, 176),
    "sand": (222, 146, 52),
    "ash": (72, 70, 76),  # a fallen Empire
    "field": (150, 122, 84),  # the Battleground, and Neutral cards
    "meadow": (70, 156, 136),  # further locations
}
RED: RGB = (208, 40, 56)
BLUE: RGB = (30, 96, 222)
GREEN: RGB = (12, 132, 64)
AMBER: RGB = (255, 176, 48)
VIOLET: RGB = (190, 140, 255)
STEEL: RGB = (196, 206, 218)
ORBS: dict[Rarity, RGB] = {
    "common": (24, 24, 28),
    "uncommon": (250, 214, 40),
    "unique": (40, 180, 76),
    "rare": (156, 72, 220),
    "legendary": (228, 40, 44),
    "expendable": (244, 244, 244),
}

_EMPIRE_THEMES: tuple[Theme, ...] = ("ember", "iron", "forest", "tide", "dusk", "sand")
_CULTURES: dict[str, Theme] = {
    "Cinderkin": "ember",
    "Ironsworn": "iron",
    "Wildroot": "forest",
    "Tidebound": "tide",
    NEUTRAL: "field",
}
TYPE_ICONS: dict[CardType, str] = {
    "emperor": "crown",
    "temple": "greek-temple",
    "resource": "two-coins",
    "structure": "house",
    "hero": "visored-helm",
    "unit": "swordman",
    "weapon": "broadsword",
    "armor": "breastplate",
    "scroll": "scroll-unfurled",
    "enhancement": "sparkles",
}
ELEMENT_ICONS: dict[Element, str] = {
    "fire": "flame",
    "light": "sun",
    "nature": "oak-leaf",
    "shadow": "moon",
    "water": "water-drop",
    "metal": "anvil",
}
TURNS: dict[Position, int] = {"rested": 0, "action": 1, "ultimate": 2}  # quarters, of a card's icon

_HEART = [
    (
        1.04 * math.sin(turn) * abs(math.sin(turn)) ** 0.5,
        -sum(share * math.cos(n * turn) for n, share in enumerate((2.2, 13, -4.2, -2, -1))) / 14,
    )
    for turn in (math.tau * step / 36 for step in range(36))
]
# Each number has a shape of its own, 2 across, as well as a colour: corners, fill and ink.
_STATS: dict[Stat, tuple[list[Point], RGB, RGB]] = {
    "vigor": (star((0, 0), 8, 1.08, 0.8), RED, WHITE),
    "vitality": (_HEART, BLUE, WHITE),
    "hurt": (_HEART, WHITE, BLUE),
    "verve": (star((0, 0), 12, 0.9, 0.9), GREEN, WHITE),
}


def culture_theme(culture: str) -> Theme:
    return _CULTURES.get(culture) or _EMPIRE_THEMES[crc32(culture.encode()) % len(_EMPIRE_THEMES)]


def seat_themes(setup: Setup) -> list[Theme]:
    """Each Emperor's culture's look, or a spare one where an earlier seat has that."""
    wanted = [culture_theme(setup.cardset.cards[name].culture) for name in setup.emperors]
    spare = [theme for theme in _EMPIRE_THEMES if theme not in wanted]
    return [
        theme if theme in _EMPIRE_THEMES and theme not in wanted[:seat] else spare.pop()
        for seat, theme in enumerate(wanted)
    ]


def icon_of(card: Card) -> str:
    return card.icon if card.icon in icons() else TYPE_ICONS[card.type]


def site_icon(site: Site) -> str:
    return site.icon if site.icon in icons() else "compass"


def label_of(card: Card, lang: Language) -> str:
    return legible(card.name, lang.show(TYPES[card.type]))


def title_face(text: str, size: float, room: float) -> Face:
    """The title face is broad, and has few letters beyond English."""
    plain = re.fullmatch(r"[A-Za-z0-9 ,.'-]*", text)
    return "title" if plain and width_of(text, size, "title") * 0.8 <= room else "text"


def _placed(corners: list[Point], centre: Point, size: float) -> list[Point]:
    return [(centre[0] + x * size / 2, centre[1] + y * size / 2) for x, y in corners]


def _digits(size: float) -> float:
    return max(LEGIBLE, round(size * 0.7))


@lru_cache(maxsize=1024)
def badge_width(size: float, label: str) -> int:
    """A long number widens its badge, and never shrinks."""
    return math.ceil(max(size * 1.1, width_of(label, _digits(size)) * 0.9 + size * 0.55))


def stat_badge(pen: Pen, stat: Stat, centre: Point, size: float, label: str = "") -> None:
    (corners, fill, ink), (x, y) = _STATS[stat], centre
    wide = badge_width(size, label) / 1.1
    outline = [(x + across * wide / 2, y + down * size / 2) for across, down in corners]
    pen.polygon(outline, fill, BLUE if stat == "hurt" else shade(fill, -0.3), size / 30)
    if label:
        natural = width_of(label, _digits(size))
        pen.text(label, centre, _digits(size), ink, fit=natural * (0.9 if len(label) > 1 else 1))


def rarity_orb(pen: Pen, rarity: Rarity, centre: Point, size: float) -> None:
    colour, (x, y) = ORBS[rarity], centre
    pen.disc(centre, size / 2, shade(colour, 0.6))
    pen.disc(centre, size * 0.43, shade(colour, -0.3))
    pen.disc((x - size * 0.04, y - size * 0.04), size * 0.35, colour)
    pen.disc((x - size * 0.14, y - size * 0.16), size * 0.09, WHITE)


def resource_mark(pen: Pen, resource: str, centre: Point, size: float) -> None:
    """A coin, an ingot or a gem. Another set's resources go by their first letter."""

    def shape(corners: list[Point], fill: RGB, edge: RGB | None = None) -> None:
        pen.polygon(_placed(corners, centre, size), fill, edge, size / 24)

    if resource == "gold":
        shape(star((0, 0), 12, 0.86, 0.86), GOLD, INK)
        pen.disc(centre, size * 0.28, None, shade(GOLD, -0.4), size / 14)
    elif resource == "ore":
        shape([(-0.94, 0.6), (-0.66, -0.2), (-0.4, -0.6), (0.6, -0.6), (0.94, 0.6)], shade(STEEL, -0.3), INK)
        shape([(-0.66, -0.14), (-0.4, -0.6), (0.6, -0.6), (0.72, -0.14)], STEEL)
    elif resource == "mana":
        shape([(0, -0.96), (0.66, 0), (0, 0.96), (-0.66, 0)], VIOLET, INK)
        shape([(0, -0.96), (0.66, 0), (0, 0.96), (0.12, 0)], shade(VIOLET, -0.3))
    else:
        pen.disc(centre, size / 2, shade(TINTS[culture_theme(resource)], 0.6))
        pen.text(legible(resource, "?").title()[0], centre, _digits(size), INK, fit=size * 0.8)


def cost_width(cost: Amounts, size: float) -> float:
    return sum(width_of(str(amount), size) + size * 1.26 for amount in cost.values())


def cost_row(pen: Pen, cost: Amounts, start: Point, size: float, ink: RGB = CREAM) -> None:
    x, y = start
    for resource, amount in cost.items():
        x += pen.text(str(amount), (x, y), size, ink, 0)
        resource_mark(pen, resource, (x + size * 0.56, y), size)
        x += size * 1.26


def points_mark(pen: Pen, centre: Point, size: float) -> None:
    pen.polygon(star((centre[0], centre[1] + size / 24), 5, size * 0.52, size * 0.24), GOLD, INK, 1)


def hand_mark(pen: Pen, centre: Point, size: float) -> None:
    x, y = centre
    for shift, fill in ((-0.14, LIT), (0.14, CREAM)):
        left, top = x + (shift - 0.27) * size, y + (shift / 3 - 0.39) * size
        pen.box((left, top, left + size * 0.54, top + size * 0.78), fill, 3, CREAM, 2)


def portrait(pen: Pen, icon: str, centre: Point, size: float, tint: RGB) -> None:
    """An icon on a sunburst, for a ground of that tint."""
    pen.polygon(star(centre, 16, size * 0.62, size * 0.53), shade(tint, -0.2))
    pen.icon(icon, (centre[0], centre[1] + size / 36), size, shade(tint, -0.6))
    pen.icon(icon, centre, size, CREAM)


def card_tint(card: Card) -> RGB:
    return TINTS[culture_theme(card.culture)]
