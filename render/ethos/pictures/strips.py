"""A card as a strip across the picture, for hands and close-ups, and as a row of a list."""

from typing import NamedTuple

from engine.ethos.cards.model import EQUIPMENT, STRUCTURES, UNITS, Card
from engine.ethos.rules.state import Position
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, INK, LIT, NIGHT, WHITE, shade
from render.drawing.fonts import width_of
from render.drawing.names import fitted
from render.drawing.pen import Pen
from render.drawing.prose import legible
from render.drawing.sizes import LEGIBLE, WIDTH
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethos.pictures import art
from render.ethos.pictures.art import TINTS, Stat, Theme
from render.ethos.pictures.passages import Passage
from render.ethos.pictures.pieces import figure, sprite

MARGIN, GAP = 6, 4
STRIP = WIDTH - 2 * MARGIN
ROW = 42
_WINDOW, _HEAD, _NAME, _BADGE, _COST = 72, 42, 31, 35, 29
TEXT_ROOM = STRIP - _WINDOW - 20
NO_TEXT = Passage((), LEGIBLE)

Cost = tuple[tuple[str, int], ...]


class Strip(NamedTuple):
    icon: str
    theme: Theme
    name: str
    copies: int
    note: str  # beside the name, if there is room
    numbers: tuple[tuple[Stat, int], ...]
    rules: Passage
    state: Passage = NO_TEXT
    cost: Cost = ()
    position: Position = "rested"

    @property
    def height(self) -> int:
        text = self.state.height + self.rules.height
        return _HEAD + text + 4 * bool(text) + 2

    def has_room_for(self, note: str) -> bool:
        numbers = sum(art.badge_width(_BADGE, str(number)) + 2 for _, number in self.numbers)
        name = width_of(f"{self.copies}× {self.name}" if self.copies > 1 else self.name, _NAME)
        taken = name + numbers + art.cost_width(dict(self.cost), _COST) + 30
        return width_of(note, LEGIBLE) * 0.84 <= TEXT_ROOM - taken


def printed_stats(card: Card) -> tuple[tuple[Stat, int], ...]:
    stats: tuple[tuple[Stat, int], ...] = (
        ("vigor", card.vigor),
        ("vitality", card.vitality),
        ("verve", card.verve),
    )
    if card.type in UNITS:
        return stats if card.verve else stats[:2]
    return stats if card.type in EQUIPMENT else stats[1:2] if card.type in STRUCTURES else ()


def cost_fits(card: Card) -> bool:
    return art.cost_width(card.cost, _COST) <= 240


@remembered
def drawn_strip(strip: Strip) -> Sprite:
    pen, tint, high = Pen(STRIP, strip.height, NIGHT, scale=2), TINTS[strip.theme], strip.height
    turned, ground, y = strip.position != "rested", shade(tint, -0.3), _HEAD / 2 + 2
    ink, faint = (CREAM, shade(tint, 0.6)) if turned else (INK, shade(tint, -0.4))
    pen.box((0, 0, STRIP, high), shade(tint, -0.7) if turned else CREAM, 12)
    pen.box((0, 0, _WINDOW, high), ground, 12)
    pen.box((_WINDOW - 12, 0, _WINDOW, high), ground)
    right: float = STRIP - 4
    if strip.cost:
        cost = dict(strip.cost)
        right -= art.cost_width(cost, _COST) + 8
        pen.box((right, y - 19, STRIP - 4, y + 18), NIGHT, 10)
        art.cost_row(pen, cost, (right + 8, y), _COST)
    right -= 6
    for stat, number in reversed(strip.numbers):
        wide = art.badge_width(_BADGE, str(number)) + 2
        art.stat_badge(pen, stat, (right - wide / 2, y), _BADGE, str(number))
        right -= wide
    x: float = _WINDOW + 10
    if strip.copies > 1:
        x += pen.text(f"{strip.copies}×", (x, y), _NAME, faint, 0) + 8
    x += pen.text(fitted(strip.name, _NAME, right - x - 4), (x, y), _NAME, ink, 0, fit=right - x - 4) + 12
    if strip.note and strip.has_room_for(strip.note):
        pen.text(strip.note, (x, y + 1), LEGIBLE, faint, 0, fit=right - x - 6)
    strip.state.draw(pen, (_WINDOW + 10, _HEAD), GOLD if turned else faint)
    strip.rules.draw(pen, (_WINDOW + 10, _HEAD + strip.state.height), ink)
    drawn = sprite(pen)
    icon = figure(strip.icon, min(high - 6, _WINDOW - 8), CREAM, ground, art.TURNS[strip.position])
    icon.put(drawn.image, _WINDOW / 2, min(high / 2, 56))
    return drawn


class Listed(NamedTuple):
    """A card in a list."""

    icon: str
    theme: Theme | None  # None for a card that the set lacks
    name: str
    copies: int
    cost: Cost


def listed(card: Card | str, copies: int, lang: Language) -> Listed:
    if isinstance(card, str):
        return Listed("", None, legible(card[:100], lang.say("Unknown card")), copies, ())
    theme = art.culture_theme(card.culture)
    return Listed(art.icon_of(card), theme, art.label_of(card, lang), copies, tuple(card.cost.items()))


def more_text(cards: int, lang: Language) -> str:
    # Translators: cards that a picture has no room for.
    return lang.plural("And {count} more", "And {count} more", cards)


@remembered
def drawn_row(card: Listed, width: int, roomy: bool = True) -> Sprite:
    """A narrow row has only its count and name. A cost is shown whole or not at all."""
    pen, y = Pen(width, ROW - 3, NIGHT, scale=2), (ROW - 3) / 2
    tint = TINTS[card.theme] if card.theme else LIT
    pen.box((0, 0, width, pen.height), shade(tint, -0.6), 9)
    x = 6 + max(31, pen.text(f"{card.copies}×", (6, y), LEGIBLE, GOLD, 0)) + 4
    right: float = width - 4
    if roomy:
        if card.icon:
            pen.icon(card.icon, (x + 17, y), 33, shade(tint, 0.7))
        x += 39
        if (wide := art.cost_width(dict(card.cost), LEGIBLE)) <= width * 0.4:
            right -= wide
            art.cost_row(pen, dict(card.cost), (right + 4, y), LEGIBLE)
    pen.text(fitted(card.name, LEGIBLE, right - x - 4), (x, y), LEGIBLE, WHITE, 0, fit=right - x - 4)
    return sprite(pen)
