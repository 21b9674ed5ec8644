"""The pictures that Ethos has beyond the presenter's: a card, a deck and a close-up."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ethos.cards.model import Card, CardSet, Deck
from engine.ethos.rules.checks import amounts_text
from engine.ethos.rules.state import Location, View
from engine.players import Name
from render.drawing.sprites import png
from render.ethos.pictures.close_up import Side, draw_page, pages_of, title_of
from render.ethos.pictures.deck import draw_deck
from render.ethos.pictures.faces import draw_card
from render.ethos.pictures.strips import Strip, printed_stats
from render.ethos.text.cards import card_text, type_line
from render.markdown import clipped, copies
from render.players import alt_name
from render.presenter import Picture


def alt(*sentences: str) -> str:
    return clipped(" ".join(" ".join(sentences).split()), 1000)


def card_picture(card: Card, cardset: CardSet) -> Picture:
    numbers = (f"{stat.title()} {number}." for stat, number in printed_stats(card))
    facts = f"{card.name}, of {cardset.name}. {type_line(card)}. Costs {amounts_text(card.cost)}."
    return Picture(png(draw_card(card)), "card.png", alt(facts, *numbers, *card_text(card)))


def deck_picture(name: str, deck: Deck, cardset: CardSet) -> Picture:
    cards = ", ".join(copies(card, count) for card, count in (deck.architecture | deck.index).items())
    described = alt(f"The deck {name}, led by {deck.emperor or 'no Emperor'}: {cards or 'no cards'}.")
    return Picture(png(draw_deck(name, deck, cardset)), "deck.png", described)


class CloseUp(NamedTuple):
    picture: Picture
    page: int
    pages: int


def close_up(view: View, names: Sequence[Name], location: Location, page: int = 0) -> CloseUp:
    """A page that no longer exists gives the last one."""
    pages = pages_of(view.board, location)
    page = min(page, len(pages) - 1)
    sentences = [f"A close-up of {title_of(view.board, names, location)}, page {page + 1} of {len(pages)}."]
    for part in pages[page]:
        if isinstance(part, Side):
            sentences.append(f"{alt_name(names, part.seat)}:")
        elif isinstance(part, Strip):
            sentences.append(f"{copies(part.name, part.copies)}.")
    drawn = png(draw_page(view.board, names, location, pages, page))
    return CloseUp(Picture(drawn, "location.png", alt(*sentences)), page, len(pages))
