"""A card's framed face, for the hand and for a look at one card."""

from typing import NamedTuple

from engine.ethos.cards.model import STRUCTURES, UNITS, Card
from render.drawing.colours import CREAM, GOLD, INK, RGB, WHITE, shade
from render.drawing.names import fitted
from render.drawing.pen import Box, Pen, Point, star
from render.drawing.prose import legible, wrapped
from render.ethos.pictures import art
from render.ethos.pictures.art import Stat
from render.ethos.text.cards import card_text, type_line
from render.markdown import counted

_LEADING = 1.24
_BETWEEN = 0.3  # paragraphs, in lines
_STARS = {"expendable": 0, "common": 1, "uncommon": 2, "unique": 3, "rare": 4, "legendary": 5}


class Passage(NamedTuple):
    """Paragraphs that have been broken into lines."""

    paragraphs: list[list[str]]
    size: float

    @property
    def height(self) -> float:
        lines = sum(map(len, self.paragraphs)) + _BETWEEN * max(len(self.paragraphs) - 1, 0)
        return lines * self.size * _LEADING

    def draw(self, pen: Pen, corner: Point, ink: RGB) -> None:
        x, y = corner
        for paragraph in self.paragraphs:
            for line in paragraph:
                pen.text(line, (x, y + self.size * _LEADING / 2), self.size, ink, 0)
                y += self.size * _LEADING
            y += self.size * _LEADING * _BETWEEN


def passage(paragraphs: list[str], size: float, width: float, most: int) -> Passage:
    """At most `most` lines, with an ellipsis where there was more."""
    kept = []
    for at, paragraph in enumerate(paragraphs):
        lines = wrapped(legible(paragraph), size, width)
        if len(lines) > most or (len(lines) == most and at + 1 < len(paragraphs)):
            kept.append([*lines[: most - 1], f"{lines[most - 1][:-2]}…"])
            break
        kept.append(lines)
        most -= len(lines)
    return Passage(kept, size)


class Cut(NamedTuple):
    """The measurements of one size of face."""

    width: int
    letters: int  # the size of its text, from which the rest follow
    window: int  # the height of its illustration
    most_lines: int
    full: bool  # with its whole type line and its flavour

    @property
    def margin(self) -> float:
        return self.letters * 0.5

    @property
    def text_top(self) -> float:
        return self.letters * 3.7 + self.window

    def text(self, card: Card) -> tuple[Passage, Passage]:
        room = self.width - 3.4 * self.margin
        flavour = [card.flavour] if self.full and legible(card.flavour, "") else []
        lines = card_text(card)
        rules = passage(
            lines if self.full or not lines else [" ".join(lines)], self.letters, room, self.most_lines
        )
        return rules, passage(flavour, self.letters * 0.86, room, 8)

    def height(self, card: Card) -> int:
        rules, flavour = self.text(card)
        words = (
            max(rules.height, self.letters * _LEADING * (3 if self.full else 1))
            + flavour.height
            + self.margin * bool(flavour.height)
        )
        return round(self.text_top + words + self.letters * (2.9 if self.full else 1.2))


FULL = Cut(760, 36, 360, 110, True)
IN_HAND = Cut(384, 30, 148, 12, False)


def printed_stats(card: Card) -> list[tuple[Stat, int]]:
    if card.type in UNITS:
        stats: list[tuple[Stat, int]] = [("vigor", card.vigor), ("vitality", card.vitality)]
        return [*stats, ("verve", card.verve)] if card.verve else stats
    return [("vitality", card.vitality)] if card.type in STRUCTURES else []


def kind_text(card: Card) -> str:
    if card.type == "temple":
        return f"Tier {card.tier} {'Throne' if card.throne else 'Temple'}"
    return f"{card.type} · {card.covers}".title() if card.covers else card.type.title()


def draw_face(pen: Pen, card: Card, cut: Cut, corner: Point, height: float, copies: int = 1) -> None:
    (left, top), em, margin, tint = corner, cut.letters, cut.margin, art.card_tint(card)
    right, bottom, middle = left + cut.width, top + height, left + cut.width / 2
    noble = card.type in ("emperor", "hero")
    pen.box(
        (left, top, right, bottom), shade(tint, -0.6), em * 0.6, GOLD if noble else shade(tint, 0.3), em / 9
    )

    name, size = art.label_of(card), em * (1.36 if cut.full else 1.14)
    face, room = art.title_face(name) if cut.full else "text", cut.width - 2.4 * margin
    pen.text(fitted(name, size, room * 1.3), (middle, top + em * 1.12), size, WHITE, face=face, fit=room)

    window = (left + margin, top + em * 2.1, right - margin, top + em * 2.1 + cut.window)
    _illustration(pen, card, window, em * (1.3 if cut.full else 1.1), copies)

    y, inset = window[3] + em * 0.8, left + margin + em * 1.4
    pen.icon(art.TYPE_ICONS[card.type], (left + margin + em * 0.6, y), em * 1.1, shade(tint, 0.6))
    kind, room = legible(type_line(card)) if cut.full else kind_text(card), right - margin - inset
    pen.text(
        fitted(kind, em * 0.9, room * 1.2), (inset, y), em * (0.9 if cut.full else 1), CREAM, 0, fit=room
    )

    foot = bottom - (em * 2.1 if cut.full else margin)
    pen.box((left + margin, top + cut.text_top, right - margin, foot), CREAM, em * 0.3)
    rules, flavour = cut.text(card)
    x, y = left + margin * 1.7, top + cut.text_top + em * 0.34
    rules.draw(pen, (x, y), INK)
    flavour.draw(pen, (x, y + rules.height + margin), shade(tint, -0.4))
    if cut.full:
        y = bottom - em * 1.1
        for at in range(_STARS[card.rarity]):
            pen.polygon(
                star((left + margin + em * (0.6 + at * 0.9), y), 4, em * 0.44, em * 0.22), shade(tint, 0.6)
            )
        wide = pen.text(counted(card.points, "point"), (right - margin * 1.4, y), em, CREAM, 1)
        art.points_mark(pen, (right - margin * 1.4 - wide - em * 0.7, y), em)


def _illustration(pen: Pen, card: Card, window: Box, em: float, copies: int) -> None:
    """The portrait, with the cost down its left and the numbers down its right."""
    left, top, right, bottom = window
    tint, tall = art.card_tint(card), bottom - top
    pen.box(window, tint, em * 0.26)
    for rise, light, lean in ((0.42, -0.1, 0), (0.24, -0.3, 1)):
        ridge = [
            (left + (right - left) * step / 8, bottom - tall * rise * (0.55 + 0.45 * ((step + lean) % 2)))
            for step in range(9)
        ]
        pen.polygon([*ridge, (right, bottom), (left, bottom)], shade(tint, light))
    art.portrait(pen, art.icon_of(card), ((left + right) / 2, (top + bottom) / 2), tall * 0.78, tint)

    size = min(em, (tall - em * 2) / max(len(card.cost), 1) / 1.2)
    if card.cost:
        wide = max(art.cost_width({name: n}, size) for name, n in card.cost.items()) + size * 0.4
        plate = (left - 1, top - 1, left + wide, top + size * (0.3 + 1.2 * len(card.cost)))
        pen.box(plate, shade(tint, -0.6), size * 0.2)
        for at, (name, amount) in enumerate(card.cost.items()):
            art.cost_row(pen, {name: amount}, (left + size * 0.2, top + size * (0.7 + 1.2 * at)), size, WHITE)
    if copies > 1:
        pen.box((left + 6, bottom - em * 1.3 - 6, left + em * 2, bottom - 6), WHITE, em * 0.4, INK)
        pen.text(f"×{copies}", (left + 3 + em, bottom - em * 0.65 - 6), em, INK, fit=em * 1.5)
    elif card.element:
        centre = (left + em * 0.95, bottom - em * 0.95)
        pen.disc(centre, em * 0.74, shade(tint, -0.6), CREAM, 2)
        pen.icon(art.ELEMENT_ICONS[card.element], centre, em * 1.04, CREAM)
    size = tall * 0.27
    for at, (stat, number) in enumerate(printed_stats(card)):
        art.stat_badge(pen, stat, (right - size * 0.76, top + tall * (0.18 + 0.32 * at)), size, str(number))
