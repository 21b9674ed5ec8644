"""The picture of a deck list."""

from math import ceil

from PIL import Image

from engine.ethos.cards.model import CardSet, Deck
from engine.ethos.decks.legality import in_order
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, MUTED, NIGHT, WHITE, shade
from render.drawing.names import fitted
from render.drawing.pen import Pen
from render.drawing.prose import legible
from render.drawing.sizes import MOST_HEIGHT, WIDTH
from render.drawing.sprites import Sprite
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import art
from render.ethos.pictures.art import TINTS
from render.ethos.pictures.pieces import blank, caption, sprite
from render.ethos.pictures.strips import GAP, MARGIN, ROW, STRIP, drawn_row, listed, more_text
from render.ethos.text.labels import cards_text

_HEAD, _TITLE = 124, 46
_MOST_ROWS = (MOST_HEIGHT - _HEAD - 2 * _TITLE - GAP) // ROW
_TEMPLE_ROWS = 4  # that are kept for them, however long the Empire Index is


def _head(name: str, deck: Deck, cardset: CardSet, lang: Language) -> Sprite:
    pen, emperor = Pen(WIDTH, _HEAD, NIGHT, scale=2), cardset.cards.get(deck.emperor)
    tint, room = art.card_tint(emperor) if emperor else TINTS["ash"], STRIP - 150
    pen.box((MARGIN, MARGIN, WIDTH - MARGIN, _HEAD), shade(tint, -0.5), 18, GOLD, 3)
    pen.disc((72, 65), 52, tint)
    art.portrait(pen, art.icon_of(emperor) if emperor else "crown", (72, 65), 78, tint)
    title = fitted(legible(name[:100], lang.say("Deck")), 48, room)
    pen.text(title, (140, 44), 48, WHITE, 0, art.title_face(title, 48, room), room)
    ruler = (
        lang.say("Emperor: {card}", card=art.label_of(emperor, lang)) if emperor else lang.say("No Emperor")
    )
    pen.text(fitted(ruler, 30, room), (142, 94), 30, CREAM, 0, fit=room)
    return sprite(pen)


@on_drawing_thread
def draw_deck(name: str, deck: Deck, cardset: CardSet, lang: Language) -> Image.Image:
    """The deck need not be legal, or even finished. A long list takes three columns, without costs."""
    columns = 2 if ceil(len(deck.index) / 2) + ceil(len(deck.architecture) / 2) <= _MOST_ROWS else 3
    index, temples = (ceil(len(part) / columns) for part in (deck.index, deck.architecture))
    index = min(index, _MOST_ROWS - min(temples, _TEMPLE_ROWS))
    temples = min(temples, _MOST_ROWS - index)
    picture = blank(WIDTH, _HEAD + 2 * _TITLE + (index + temples) * ROW + GAP)
    _head(name, deck, cardset, lang).stamp(picture, 0, 0)
    top, wide = _HEAD, (STRIP + GAP) // columns
    for title, part, rows in (
        (lang.say("Empire Index"), deck.index, index),
        (lang.say("Architecture Deck"), deck.architecture, temples),
    ):
        x = 24 + caption(title, GOLD, NIGHT, 560, 30, title=True).put(
            picture, MARGIN + 4, top + _TITLE / 2 + 2, 0
        )
        caption(cards_text(sum(part.values()), lang), MUTED, NIGHT, STRIP - x).put(
            picture, x, top + _TITLE / 2 + 3, 0
        )
        top += _TITLE
        cards = list(in_order(part, cardset).items())
        shown = cards if len(cards) <= rows * columns else cards[: rows * columns - 1]
        cells = [
            drawn_row(listed(cardset.cards.get(card, card), n, lang), wide - GAP, columns == 2)
            for card, n in shown
        ]
        if more := sum(copies for _, copies in cards[len(shown) :]):
            cells.append(caption(more_text(more, lang), MUTED, NIGHT, wide - GAP))
        for at, cell in enumerate(cells):
            cell.put(picture, MARGIN + at // rows * wide, top + (at % rows + 0.5) * ROW, 0)
        top += rows * ROW
    return picture
