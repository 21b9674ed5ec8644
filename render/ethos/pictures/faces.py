"""One card's whole face."""

from PIL import Image

from engine.ethos.cards.model import Card
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, INK, NIGHT, WHITE, shade
from render.drawing.fonts import width_of
from render.drawing.names import fitted
from render.drawing.pen import Box, Pen
from render.drawing.prose import legible
from render.drawing.sizes import LEGIBLE, MOST_HEIGHT, WIDTH
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import art
from render.ethos.pictures.passages import Passage, passage
from render.ethos.pictures.strips import printed_stats
from render.ethos.text.cards import card_text, cost_text
from render.ethos.text.labels import STATS, points_text, type_line

_EDGE, _PAD = 24, 18
_INSIDE = WIDTH - 2 * _EDGE
_TITLE, _KIND, _FOOT = 96, 66, 96
_SHARED = MOST_HEIGHT - _TITLE - _KIND - _FOOT - 2 * _PAD  # by the illustration and the text
_LEAST_WINDOW, _FULL_WINDOW = 170, 560
_COST = 48


def _cost_fits(card: Card) -> bool:
    """Down the side of the smallest illustration."""
    return len(card.cost) <= 3


def _text_height(paragraphs: list[Passage]) -> int:
    return sum(each.height + each.size // 3 for each in paragraphs)


def rules_of(card: Card, lang: Language) -> list[Passage]:
    """As large as leaves room for the illustration. What cannot fit at the smallest size is cut."""
    lines = card_text(card, lang) if _cost_fits(card) else [cost_text(card, lang), *card_text(card, lang)]
    for size in (39, 36, 33, 30, LEGIBLE):
        paragraphs = [passage([line], size, _INSIDE - 2 * _PAD) for line in lines]
        if _text_height(paragraphs) <= _SHARED - (300 if size > LEGIBLE else _LEAST_WINDOW):
            return paragraphs
    run_on = passage([" ".join(lines)], LEGIBLE, _INSIDE - 2 * _PAD)
    return [run_on.cut((_SHARED - _LEAST_WINDOW - LEGIBLE // 3) // run_on.pitch)]


@on_drawing_thread
def draw_card(card: Card, lang: Language) -> Image.Image:
    pen, tint, right = Pen(WIDTH, MOST_HEIGHT, NIGHT, scale=2), art.card_tint(card), WIDTH - _EDGE
    rim = GOLD if card.type in ("emperor", "hero") else shade(tint, 0.3)
    pen.box((2, 2, WIDTH - 2, MOST_HEIGHT - 2), shade(tint, -0.6), 34, rim, 5)
    name, room = fitted(art.label_of(card, lang), 54, _INSIDE - 20), _INSIDE - 20
    pen.text(name, (WIDTH / 2, _TITLE / 2 + 3), 54, WHITE, face=art.title_face(name, 54, room), fit=room)

    rules, flavour = rules_of(card, lang), passage([card.flavour], 30, _INSIDE - 2 * _PAD)
    if _text_height([*rules, flavour]) > _SHARED - 300:
        flavour = flavour.cut(0)
    y = _TITLE + min(_FULL_WINDOW, _SHARED - _text_height(rules) - flavour.height)
    _illustration(pen, card, (_EDGE, _TITLE, right, y))
    art.rarity_orb(pen, card.rarity, (_EDGE + 26, y + _KIND / 2), 48)
    kind, room = legible(type_line(card, lang)), _INSIDE - 64
    size = 32 if fitted(kind, 32, room) == kind else LEGIBLE
    pen.text(fitted(kind, size, room), (_EDGE + 62, y + _KIND / 2), size, CREAM, 0, fit=room)

    pen.box((_EDGE, y + _KIND, right, MOST_HEIGHT - _FOOT), CREAM, 14)
    y += _KIND + _PAD
    for paragraph in rules:
        paragraph.draw(pen, (_EDGE + _PAD, y), INK)
        y += _text_height([paragraph])
    flavour.draw(pen, (_EDGE + _PAD, MOST_HEIGHT - _FOOT - _PAD - flavour.height), shade(tint, -0.3))
    _foot(pen, card, lang)
    return pen.finish()


def _illustration(pen: Pen, card: Card, window: Box) -> None:
    """The portrait, with the cost down its left and the element at its right."""
    left, top, right, bottom = window
    tint, tall = art.card_tint(card), bottom - top
    pen.box(window, tint, 12)
    for rise, light, lean in ((0.42, -0.1, 0), (0.24, -0.3, 1)):
        ridge = [
            (left + (right - left) * step / 8, bottom - tall * rise * (0.55 + 0.45 * ((step + lean) % 2)))
            for step in range(9)
        ]
        pen.polygon([*ridge, (right, bottom), (left, bottom)], shade(tint, light))
    art.portrait(pen, art.icon_of(card), ((left + right) / 2, (top + bottom) / 2), tall * 0.76, tint)
    if card.cost and _cost_fits(card):
        wide, pitch = max(art.cost_width({name: n}, _COST) for name, n in card.cost.items()), _COST + 6
        pen.box(
            (left - 12, top - 12, left + wide + 12, top + 6 + pitch * len(card.cost)), shade(tint, -0.6), 12
        )
        for at, (name, amount) in enumerate(card.cost.items()):
            art.cost_row(pen, {name: amount}, (left + 8, top + pitch * (at + 0.5)), _COST, WHITE)
    if card.element:
        pen.disc((right - 50, top + 50), 38, shade(tint, -0.6), CREAM, 2)
        pen.icon(art.ELEMENT_ICONS[card.element], (right - 50, top + 50), 54, CREAM)


def _foot(pen: Pen, card: Card, lang: Language) -> None:
    """Its numbers, and its points in the lower right corner."""
    y, stats = MOST_HEIGHT - _FOOT / 2 - 3, printed_stats(card)
    right = WIDTH - _EDGE - 6 - pen.text(points_text(card.points, lang), (WIDTH - _EDGE - 6, y), 30, CREAM, 1)
    art.points_mark(pen, (right - 22, y), 34)
    badges = [art.badge_width(64, str(number)) for _, number in stats]
    room, x = (right - 44 - _EDGE - sum(badges)) / max(len(stats), 1) - 16, float(_EDGE)
    names = [lang.show(STATS[stat]) for stat, _ in stats]
    named = all(width_of(name, 30) * 0.78 <= room for name in names)
    for (stat, number), wide, name in zip(stats, badges, names, strict=True):
        art.stat_badge(pen, stat, (x + wide / 2, y), 64, str(number))
        x += wide + 4
        if named:
            x += pen.text(name, (x, y), 30, CREAM, 0, fit=room) + 12
