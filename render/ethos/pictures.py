"""Each Ethos picture, encoded, with its file name and alt text."""

from collections.abc import Sequence

from engine.ethos.cards import Card, CardSet, Deck
from engine.ethos.state import Location, View
from engine.ethos.text import card_text, type_line
from render.drawing.colours import CREAM, NIGHT
from render.drawing.pen import Pen
from render.drawing.sprites import png
from render.markdown import clipped
from render.presenter import Name, Picture


def sheet(lines: Sequence[str], filename: str) -> Picture:
    lines = [clipped(line, 80) for line in lines[:40]]
    pen = Pen(900, 40 * len(lines) + 40, NIGHT, scale=1)
    for at, line in enumerate(lines):
        pen.text(line, (20, 40 + 40 * at), 28, CREAM, 0, fit=860)
    return Picture(png(pen.finish()), filename, clipped(" ".join(lines), 1024))


def card_picture(card: Card, cardset: CardSet) -> Picture:
    return sheet([card.name, type_line(card), *card_text(card)], "card.png")


def deck_picture(name: str, deck: Deck, cardset: CardSet) -> Picture:
    counts = deck.index | deck.architecture
    return sheet([name, deck.emperor, *(f"{n} {card}" for card, n in counts.items())], "deck.png")


def location_picture(view: View, names: Sequence[Name], location: Location) -> Picture:
    return sheet([location, *(piece.card for piece in view.board.at(location))], "location.png")
