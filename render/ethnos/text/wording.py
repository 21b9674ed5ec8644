"""What cards, kingdoms, tribes and bands are called."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.cards import (
    COLOUR_OF,
    COLOURS,
    KINGDOMS,
    TRIBE_OF,
    TRIBES,
    WILD,
    Card,
    Colour,
    Tribe,
    in_order,
)
from engine.ethnos.rules.names import CARD_NAMES, COLOURS_IN_TEXT, TRIBE_NAMES, TRIBE_TITLES
from engine.ethnos.rules.scoring import prizes
from engine.ethnos.rules.state import Board, Rules
from engine.language import Conjunction, Language
from engine.messages import Message, msg, msg_as, msg_plural
from render.emojis import BULLET, mark
from render.markdown import copies

_EMOJI = {"red": "🟥", "orange": "🟧", "green": "🟩", "blue": "🟦", "purple": "🟪", "grey": "⬜", None: "💀"}
_FIRST_TRIBE = 16  # among the bullet's variants, which begin with the seats
_SOURCES = {
    # Translators: the lines of an Age's scoring. In its picture, each has room for about 15 letters.
    "merfolk": msg("Merfolk track"),
    "bands": msg("Bands"),
    "giant": msg("Giant token"),
    "giant bands": msg("Giant bands"),
    "horde": msg("Orc horde"),
    "trolls": msg("Troll tokens"),
}
_GROUPS = {
    "red": msg_plural("{count} red card", "{count} red cards", 1),
    "orange": msg_plural("{count} orange card", "{count} orange cards", 1),
    "green": msg_plural("{count} green card", "{count} green cards", 1),
    "blue": msg_plural("{count} blue card", "{count} blue cards", 1),
    "purple": msg_plural("{count} purple card", "{count} purple cards", 1),
    "grey": msg_plural("{count} grey card", "{count} grey cards", 1),
    "centaur": msg_plural("{count} Centaur", "{count} Centaurs", 1),
    "dwarf": msg_plural("{count} Dwarf", "{count} Dwarves", 1),
    "elf": msg_plural("{count} Elf", "{count} Elves", 1),
    "giant": msg_plural("{count} Giant", "{count} Giants", 1),
    "halfling": msg_plural("{count} Halfling", "{count} Halflings", 1),
    "merfolk": msg_plural("{count} Merfolk", "{count} Merfolk", 1),
    "minotaur": msg_plural("{count} Minotaur", "{count} Minotaurs", 1),
    "orc": msg_plural("{count} Orc", "{count} Orcs", 1),
    "skeleton": msg_plural("{count} Skeleton", "{count} Skeletons", 1),
    "troll": msg_plural("{count} Troll", "{count} Trolls", 1),
    "wingfolk": msg_plural("{count} Wingfolk", "{count} Wingfolk", 1),
    "wizard": msg_plural("{count} Wizard", "{count} Wizards", 1),
}
RULE_SET_NAMES: dict[Rules, Message] = {
    # Translators: the names of Ethnos's two rule sets, standing alone: this bot's default, and the box's.
    "reference": msg_as("rule set", "reference"),
    "published": msg_as("rule set", "published"),
}
NO_CARDS = msg_as("cards", "none")


@cache
def card_name(card: Card, lang: Language) -> str:
    return lang.show(CARD_NAMES[card])


def colour_emoji(colour: Colour | None) -> str:
    """None is the wild Skeleton."""
    return mark(_EMOJI[colour])


def kind_emoji(kind: Colour | Tribe) -> str:
    return mark(BULLET, _FIRST_TRIBE + TRIBES.index(kind)) if kind in TRIBES else colour_emoji(kind)


def card_emoji(card: Card) -> str:
    if card == WILD:
        return colour_emoji(None)
    return mark(_EMOJI[COLOUR_OF[card]], 1 + TRIBES.index(TRIBE_OF[card]))


def cards_text(cards: Iterable[Card], lang: Language) -> str:
    """ "Red Elf ×2, Blue Orc", in card order."""
    stacks = Counter(in_order(cards)).items()
    return ", ".join(copies(card_name(card, lang), count) for card, count in stacks) or lang.show(NO_CARDS)


def cards_shown(cards: Iterable[Card], lang: Language) -> str:
    """The same, with each card's emoji, from which no line break parts it."""
    stacks = Counter(in_order(cards)).items()
    shown = (f"{card_emoji(card)}\xa0{copies(card_name(card, lang), count)}" for card, count in stacks)
    return ", ".join(shown) or lang.show(NO_CARDS)


def card_count(count: int, lang: Language) -> str:
    return lang.plural("{count} card", "{count} cards", count)


def colour_word(colour: Colour, lang: Language) -> str:
    return lang.show(COLOURS_IN_TEXT[colour])


def kingdom_label(colour: Colour) -> Message:
    return Message(
        "{kingdom} ({colour})", (("kingdom", KINGDOMS[colour]), ("colour", COLOURS_IN_TEXT[colour]))
    )


@cache
def kingdom_name(colour: Colour, lang: Language) -> str:
    return lang.show(kingdom_label(colour))


def tribe_name(tribe: Tribe, lang: Language) -> str:
    return lang.show(TRIBE_NAMES[tribe])


def tribe_title(tribe: Tribe, lang: Language) -> str:
    return lang.show(TRIBE_TITLES[tribe])


def group_name(kind: Colour | Tribe, size: int, lang: Language) -> str:
    """ "3 Elves" or "3 red cards"."""
    return lang.show(_GROUPS[kind].given(count=size))


def group_label(
    kind: Colour | Tribe, size: int, lang: Language, colours: dict[Colour, Message] = COLOURS_IN_TEXT
) -> str:
    """ "3 Elves" or "3 red"."""
    if kind not in COLOURS:
        return group_name(kind, size, lang)
    # Translators: so many cards of a colour, in brief. If the colour would have to agree, use "3 × rojo".
    return lang.say("{number} {colour}", number=size, colour=colours[kind])


def source_name(source: str, lang: Language) -> str:
    """What a line of an Age's scoring is called."""
    return KINGDOMS.get(source) or lang.show(_SOURCES[source])


def numeral(age: int) -> str:
    return "I" * age


def age_name(age: int, lang: Language) -> str:
    # Translators: one of Ethnos's two or three rounds. Wherever it appears, {age} is I, II or III.
    return lang.say("Age {age}", age=numeral(age))


def series(numbers: Iterable[int], lang: Language, conjunction: Conjunction = "and") -> str:
    return lang.listed(map(str, numbers), conjunction)


def prize_text(board: Board, kingdom: Colour, lang: Language) -> str:
    """What its places win this Age: "6 for 1st, 2 for 2nd"."""
    paid = enumerate(prizes(board, board.setup.tokens[kingdom], board.age), 1)
    # Translators: what a place wins in a kingdom, such as "6 for 1st".
    return ", ".join(
        lang.say("{glory} for {place}", glory=glory, place=lang.ordinal(at)) for at, glory in paid
    )


def band_text(band: Band, lang: Language) -> str:
    """ "3 Elves led by Red Elf"."""
    leader = card_name(band.leader, lang)
    if not band.followers:
        # Translators: a band of one card.
        return lang.say("{card} alone", card=leader)
    tribe, wilds = TRIBE_OF[band.leader], band.followers.count(WILD)
    kin = all(TRIBE_OF[card] == tribe for card in band.followers if card != WILD)
    group = group_name(tribe if kin else COLOUR_OF[band.leader], band.size, lang)
    if wilds:
        return lang.plural(
            "{group} ({count} wild) led by {card}",
            "{group} ({count} wild) led by {card}",
            wilds,
            group=group,
            card=leader,
        )
    if not kin and (skeletons := sum(TRIBE_OF[card] == "skeleton" for card in band.followers)):
        return lang.plural(
            "{group} ({count} Skeleton) led by {card}",
            "{group} ({count} Skeletons) led by {card}",
            skeletons,
            group=group,
            card=leader,
        )
    # Translators: {group} is such as "3 Elves" or "3 red cards", so it may have either gender.
    return lang.say("{group} led by {card}", group=group, card=leader)
