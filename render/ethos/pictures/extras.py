"""The pictures that Ethos has beyond the presenter's: a card, a deck and a close-up."""

from collections.abc import Sequence

from engine.ethos.cards.model import Card, CardSet, Deck
from engine.ethos.rules.checks import amounts_text
from engine.ethos.rules.state import Location, View
from engine.players import Name
from render.drawing.sprites import png
from render.ethos.pictures.close_up import draw_location, title_of
from render.ethos.pictures.faces import printed_stats
from render.ethos.pictures.sheets import draw_card, draw_deck
from render.ethos.text.cards import card_text, type_line
from render.ethos.text.wording import copies, sides
from render.markdown import clipped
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


def location_picture(view: View, names: Sequence[Name], location: Location) -> Picture:
    present = (
        f"{alt_name(names, seat)}: {', '.join(copies(stack[0].card, len(stack)) for stack in stacks)}."
        for seat, stacks in sides(view.board, location).items()
    )
    described = alt(f"A close-up of {title_of(view.board, names, location)}.", *present)
    return Picture(png(draw_location(view, names, location)), "location.png", described)
