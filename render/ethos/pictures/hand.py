"""The picture of a hand. It sits under the board on a phone, so it is only as tall as its cards need."""

from collections import Counter
from functools import lru_cache

import msgspec
from PIL import Image

from engine.ethos.cards.model import Card
from engine.ethos.decks.legality import in_order
from engine.ethos.rules.costs import priced
from engine.ethos.rules.state import View
from engine.language import Language
from render.drawing.colours import GOLD, MUTED, NIGHT
from render.drawing.prose import legible
from render.drawing.sizes import LEGIBLE, MOST_HEIGHT, WIDTH
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import art
from render.ethos.pictures.passages import passage
from render.ethos.pictures.pieces import blank, caption
from render.ethos.pictures.strips import (
    GAP,
    MARGIN,
    NO_TEXT,
    ROW,
    STRIP,
    TEXT_ROOM,
    Strip,
    cost_fits,
    drawn_row,
    drawn_strip,
    listed,
    more_text,
    printed_stats,
)
from render.ethos.text.cards import card_text, cost_text
from render.ethos.text.labels import kind_text

_LABEL = 36
_COLUMN = (STRIP - GAP) // 2


@lru_cache(maxsize=512)
def _strip(encoded: bytes, copies: int, lang: Language) -> Strip:
    """A hand is drawn again after each move, and every table's hands hold much the same cards."""
    card = msgspec.json.decode(encoded, type=Card)
    text, cost = card_text(card, lang), card.cost
    if not cost_fits(card):
        text, cost = [cost_text(card, lang), *text], {}
    name, rules = art.label_of(card, lang), passage([" ".join(text)], LEGIBLE, TEXT_ROOM)
    icon, theme, kind = art.icon_of(card), art.culture_theme(card.culture), legible(kind_text(card, lang))
    strip = Strip(icon, theme, name, copies, kind, printed_stats(card), rules, cost=tuple(cost.items()))
    if card.type == "resource" and len(rules.lines) == 1 and strip.has_room_for(rules.lines[0]):
        return strip._replace(note=rules.lines[0], rules=NO_TEXT)
    return strip


def _fitting(strips: list[Strip], room: int) -> list[Strip]:
    """The longest rules are cut first, down to one line. Only then are cards left out."""

    def height() -> int:
        return sum(strip.height + GAP for strip in strips)

    strips = list(strips)
    while height() > room:
        at = max(range(len(strips)), key=lambda at: len(strips[at].rules.lines))
        rules = strips[at].rules
        if len(rules.lines) > 1:
            strips[at] = strips[at]._replace(rules=rules.cut(len(rules.lines) - 1))
        else:
            while height() > room - _LABEL:
                strips.pop()
    return strips


@on_drawing_thread
def draw_hand(view: View, lang: Language) -> Image.Image:
    hand, temples = (in_order(Counter(part), view.cardset) for part in (view.hand, view.architecture))
    rows = (len(temples) + 1) // 2
    below = _LABEL + rows * ROW if temples else 0
    held = [_strip(msgspec.json.encode(priced(view, name)), copies, lang) for name, copies in hand.items()]
    shown = _fitting(held, MOST_HEIGHT - MARGIN - below)
    more = len(view.hand) - sum(strip.copies for strip in shown)
    note = more_text(more, lang) if more else "" if held else lang.say("No cards in hand")

    picture = blank(WIDTH, MARGIN + sum(each.height + GAP for each in shown) + _LABEL * bool(note) + below)
    y = MARGIN
    for strip in shown:
        drawn_strip(strip).stamp(picture, MARGIN, y)
        y += strip.height + GAP
    if note:
        caption(note, MUTED, NIGHT, STRIP).put(picture, WIDTH / 2, y + _LABEL / 2 - 2)
        y += _LABEL
    if temples:
        caption(lang.say("Architecture Deck"), GOLD, NIGHT, STRIP - 8, title=True).put(
            picture, MARGIN + 4, y + _LABEL / 2 - 1, 0
        )
    for at, (name, copies) in enumerate(temples.items()):
        corner = MARGIN + at // rows * (_COLUMN + GAP), y + _LABEL + at % rows * ROW
        drawn_row(listed(priced(view, name), copies, lang), _COLUMN).stamp(picture, *corner)
    return picture
