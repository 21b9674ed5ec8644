"""What players call the colours, tribes and cards. Notation and records use the English codes."""

from collections.abc import Iterable

from engine.ethnos.rules.cards import COLOURS, WILD, Card, Colour, Tribe
from engine.messages import InNotation, Joined, Message, msg, msg_as

COLOUR_NAMES: dict[Colour, Message] = {
    # Translators: the six colours as labels that stand alone, such as on a button.
    "red": msg_as("colour", "Red"),
    "orange": msg_as("colour", "Orange"),
    "green": msg_as("colour", "Green"),
    "blue": msg_as("colour", "Blue"),
    "purple": msg_as("colour", "Purple"),
    "grey": msg_as("colour", "Grey"),
}
COLOURS_IN_TEXT: dict[Colour, Message] = {
    # Translators: the six colours as nouns in running text: "Rhea (red)", "red joins your horde".
    "red": msg_as("colour in text", "red"),
    "orange": msg_as("colour in text", "orange"),
    "green": msg_as("colour in text", "green"),
    "blue": msg_as("colour in text", "blue"),
    "purple": msg_as("colour in text", "purple"),
    "grey": msg_as("colour in text", "grey"),
}
_COLOURS_OF_CARDS: dict[Colour, Message] = {
    # Translators: the six colours as they go into a card's name, such as "{colour} Elf". Give the form that
    # all twelve tribes can share: the masculine ("rojo", with masculine tribes), or a stem ("Rot").
    "red": msg_as("colour of a card", "Red"),
    "orange": msg_as("colour of a card", "Orange"),
    "green": msg_as("colour of a card", "Green"),
    "blue": msg_as("colour of a card", "Blue"),
    "purple": msg_as("colour of a card", "Purple"),
    "grey": msg_as("colour of a card", "Grey"),
}

TRIBE_NAMES: dict[Tribe, Message] = {
    # Translators: one member of each of the twelve tribes. On a card, more than 8 or 9 letters are cut.
    "centaur": msg_as("one of a tribe", "Centaur"),
    "dwarf": msg_as("one of a tribe", "Dwarf"),
    "elf": msg_as("one of a tribe", "Elf"),
    "giant": msg_as("one of a tribe", "Giant"),
    "halfling": msg_as("one of a tribe", "Halfling"),
    "merfolk": msg_as("one of a tribe", "Merfolk"),
    "minotaur": msg_as("one of a tribe", "Minotaur"),
    "orc": msg_as("one of a tribe", "Orc"),
    "skeleton": msg_as("one of a tribe", "Skeleton"),
    "troll": msg_as("one of a tribe", "Troll"),
    "wingfolk": msg_as("one of a tribe", "Wingfolk"),
    "wizard": msg_as("one of a tribe", "Wizard"),
}
TRIBE_TITLES: dict[Tribe, Message] = {
    # Translators: each of the twelve tribes as a whole, in the plural.
    "centaur": msg_as("tribe", "Centaurs"),
    "dwarf": msg_as("tribe", "Dwarves"),
    "elf": msg_as("tribe", "Elves"),
    "giant": msg_as("tribe", "Giants"),
    "halfling": msg_as("tribe", "Halflings"),
    "merfolk": msg_as("tribe", "Merfolk"),
    "minotaur": msg_as("tribe", "Minotaurs"),
    "orc": msg_as("tribe", "Orcs"),
    "skeleton": msg_as("tribe", "Skeletons"),
    "troll": msg_as("tribe", "Trolls"),
    "wingfolk": msg_as("tribe", "Wingfolk"),
    "wizard": msg_as("tribe", "Wizards"),
}


def _cards_of(colour: Message) -> dict[Tribe, Message]:
    return {
        # Translators: a card's name, for each of the twelve tribes. Set the order and any ending here:
        # "Elfo {colour}", "{colour}er Elf", "{colour}es Skelett". Sentences use it uninflected, as a title.
        "centaur": msg("{colour} Centaur", colour=colour),
        "dwarf": msg("{colour} Dwarf", colour=colour),
        "elf": msg("{colour} Elf", colour=colour),
        "giant": msg("{colour} Giant", colour=colour),
        "halfling": msg("{colour} Halfling", colour=colour),
        "merfolk": msg("{colour} Merfolk", colour=colour),
        "minotaur": msg("{colour} Minotaur", colour=colour),
        "orc": msg("{colour} Orc", colour=colour),
        "skeleton": msg("{colour} Skeleton", colour=colour),
        "troll": msg("{colour} Troll", colour=colour),
        "wingfolk": msg("{colour} Wingfolk", colour=colour),
        "wizard": msg("{colour} Wizard", colour=colour),
    }


CARD_NAMES: dict[Card, Message] = {
    f"{colour} {tribe}": name
    for colour in COLOURS
    for tribe, name in _cards_of(_COLOURS_OF_CARDS[colour]).items()
} | {WILD: TRIBE_NAMES["skeleton"]}
# Whatever can be wanted: a card, or any of a colour or tribe.
KIND_NAMES = CARD_NAMES | COLOUR_NAMES | TRIBE_TITLES


def as_typed(kind: str) -> InNotation | str:
    """A colour, tribe or card in a refusal. Anything else is repeated as it is."""
    name = COLOURS_IN_TEXT.get(kind) or TRIBE_NAMES.get(kind) or CARD_NAMES.get(kind)
    return InNotation(kind, name) if name else kind


def all_as_typed(kinds: Iterable[str]) -> Joined:
    return Joined(tuple(map(as_typed, kinds)))
