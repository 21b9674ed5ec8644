"""Cards, colours and tribes. A card is its own name, such as "red elf"."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
Colour: TypeAlias = str
Tribe: TypeAlias = str

KINGDOMS: dict[Colour, str] = {
    "red": "Rhea",
    "orange": "Ithys",
    "green": "Althea",
    "blue": "Straton",
    "purple": "Duris",
    "grey": "Pelagon",
}
COLOURS: tuple[Colour, ...] = tuple(KINGDOMS)

PLURALS: dict[Tribe, str] = {
    "centaur": "centaurs",
    "dwarf": "dwarves",
    "elf": "elves",
    "giant": "giants",
    "halfling": "halflings",
    "merfolk": "merfolk",
    "minotaur": "minotaurs",
    "orc": "orcs",
    "skeleton": "skeletons",
    "troll": "trolls",
    "wingfolk": "wingfolk",
    "wizard": "wizards",
}
TRIBES: tuple[Tribe, ...] = tuple(PLURALS)

DRAGON: Card = "dragon"
WILD: Card = "skeleton"  # the published rules' Skeleton, which has no colour

# In the order in which hands and the face-up row are shown.
TRIBE_OF: dict[Card, Tribe] = {f"{colour} {tribe}": tribe for colour in COLOURS for tribe in TRIBES}
COLOUR_OF: dict[Card, Colour] = {card: card.split()[0] for card in TRIBE_OF}
TRIBE_OF[WILD] = "skeleton"

_rank = {card: rank for rank, card in enumerate(TRIBE_OF)}.__getitem__


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_rank))


def without(cards: Iterable[Card], removed: Iterable[Card]) -> list[Card]:
    """`cards`, less one copy for each of `removed` that is there."""
    left = list(cards)
    for card in removed:
        if card in left:
            left.remove(card)
    return left


def fits(card: Card, kind: str) -> bool:
    """Whether the card is of `kind`: a colour, a tribe or that very card."""
    return kind in (card, TRIBE_OF[card], COLOUR_OF.get(card))
