"""The pictures that Ethos has beyond the presenter's: a card, a deck and a close-up."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ethos.cards.model import Card, CardSet, Deck
from engine.ethos.rules.state import Location, View
from engine.language import Language
from engine.players import Name
from render.drawing.sprites import png
from render.ethos.pictures.close_up import Side, draw_page, pages_of, title_of
from render.ethos.pictures.deck import draw_deck
from render.ethos.pictures.faces import draw_card
from render.ethos.pictures.strips import Strip, printed_stats
from render.ethos.text.cards import card_text, cost_text
from render.ethos.text.labels import STATS, type_line
from render.markdown import clipped, copies
from render.players import alt_name
from render.presenter import Picture


def alt(*sentences: str) -> str:
    return clipped(" ".join(" ".join(sentences).split()), 1000)


def card_picture(card: Card, cardset: CardSet, lang: Language) -> Picture:
    numbers = (f"{lang.show(STATS[stat])} {number}." for stat, number in printed_stats(card))
    facts = (
        lang.say("{card}, of {cardset}.", card=card.name, cardset=cardset.name),
        f"{type_line(card, lang)}.",
        cost_text(card, lang),
    )
    return Picture(png(draw_card(card, lang)), "card.png", alt(*facts, *numbers, *card_text(card, lang)))


def deck_picture(name: str, deck: Deck, cardset: CardSet, lang: Language) -> Picture:
    cards = ", ".join(copies(card, count) for card, count in (deck.architecture | deck.index).items())
    ruler = lang.say("Emperor: {card}", card=deck.emperor) if deck.emperor else lang.say("No Emperor")
    contents = lang.say("Cards: {cards}.", cards=cards) if cards else lang.say("No cards.")
    described = alt(lang.say("The deck {name}.", name=name), f"{ruler}.", contents)
    return Picture(png(draw_deck(name, deck, cardset, lang)), "deck.png", described)


class CloseUp(NamedTuple):
    picture: Picture
    page: int
    pages: int


def close_up(view: View, names: Sequence[Name], location: Location, page: int, lang: Language) -> CloseUp:
    """A page that no longer exists gives the last one."""
    pages = pages_of(view.board, location, lang)
    page = min(page, len(pages) - 1)
    title = title_of(view.board, names, location, lang)
    sentences = [
        lang.say("A close-up: {place}, page {page} of {pages}.", place=title, page=page + 1, pages=len(pages))
    ]
    for part in pages[page]:
        if isinstance(part, Side):
            sentences.append(f"{alt_name(names, part.seat)}:")
        elif isinstance(part, Strip):
            sentences.append(f"{copies(part.name, part.copies)}.")
    drawn = png(draw_page(view.board, names, location, pages, page, lang))
    return CloseUp(Picture(drawn, "location.png", alt(*sentences)), page, len(pages))
