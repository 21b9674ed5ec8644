"""The words that Ethnos's moves and orders may be typed with, in each language."""

from functools import cache

from engine.ethnos.rules.names import COLOUR_NAMES, COLOURS_IN_TEXT, TRIBE_NAMES, TRIBE_TITLES
from engine.language import Language
from engine.messages import msg_as
from engine.typed_words import ARTICLES, NUMBERS, Vocabulary, forms

# Each is by the English word that the reader is given in its place.
VERB_WORDS = {
    # Translators: Ethnos's nine verbs. List the imperative and the infinitive; the first is shown in
    # suggestions. No word may be in two of Ethnos's lists, or be English for something else. This one is
    # to recruit from the deck.
    "draw": msg_as("typed in Ethnos", "draw"),
    # Translators: to recruit a face-up card.
    "take": msg_as("typed in Ethnos", "take, recruit"),
    # Translators: to play a band. Include the noun.
    "band": msg_as("typed in Ethnos", "band, play"),
    # Translators: to decline a Centaur's further band.
    "pass": msg_as("typed in Ethnos", "pass, skip"),
    # Translators: to keep cards after an Elf's band. It must differ from "hold".
    "keep": msg_as("typed in Ethnos", "keep"),
    # Translators: to place a marker.
    "place": msg_as("typed in Ethnos", "place"),
    "pillage": msg_as("typed in Ethnos", "pillage"),
    # Translators: to hold the horde for the next Age. It must differ from "keep".
    "hold": msg_as("typed in Ethnos", "hold"),
    "discard": msg_as("typed in Ethnos", "discard"),
}
NAME_WORDS = {
    # Translators: the six colours, in every gender, number and case, and as they are in cards' names.
    "red": msg_as("typed in Ethnos", "red"),
    "orange": msg_as("typed in Ethnos", "orange"),
    "green": msg_as("typed in Ethnos", "green"),
    "blue": msg_as("typed in Ethnos", "blue"),
    "purple": msg_as("typed in Ethnos", "purple"),
    "grey": msg_as("typed in Ethnos", "grey"),
    # Translators: the twelve tribes, singular and plural, with any other names that players would try.
    "centaur": msg_as("typed in Ethnos", "centaur, centaurs"),
    "dwarf": msg_as("typed in Ethnos", "dwarf, dwarves"),
    "elf": msg_as("typed in Ethnos", "elf, elves"),
    "giant": msg_as("typed in Ethnos", "giant, giants"),
    "halfling": msg_as("typed in Ethnos", "halfling, halflings"),
    "merfolk": msg_as("typed in Ethnos", "merfolk, mermaid"),
    "minotaur": msg_as("typed in Ethnos", "minotaur, minotaurs"),
    "orc": msg_as("typed in Ethnos", "orc, orcs"),
    "skeleton": msg_as("typed in Ethnos", "skeleton, skeletons"),
    "troll": msg_as("typed in Ethnos", "troll, trolls"),
    "wingfolk": msg_as("typed in Ethnos", "wingfolk"),
    "wizard": msg_as("typed in Ethnos", "wizard, wizards"),
}
SMALL_WORDS = {
    "and": msg_as("typed in Ethnos", "and"),
    "or": msg_as("typed in Ethnos", "or"),
    # Translators: between the items of a list: "elves, then orcs".
    "then": msg_as("typed in Ethnos", "then"),
    # Translators: before the next best thing to want: "elves, else orcs".
    "else": msg_as("typed in Ethnos", "else, otherwise"),
    # Translators: before a kingdom: "band red wingfolk to blue", "place in blue".
    "to": msg_as("typed in Ethnos", "to"),
    # Translators: as in "keep none".
    "none": msg_as("typed in Ethnos", "none, nothing"),
    # Translators: as in "draw from the deck".
    "deck": msg_as("typed in Ethnos", "deck"),
    # Translators: as in "draw a card".
    "card": msg_as("typed in Ethnos", "card"),
    "the": ARTICLES,
    **NUMBERS,
}


@cache
def vocabulary(lang: Language) -> Vocabulary:
    """Whatever the bot calls a colour or a tribe can be typed, listed or not."""
    words = {
        english: forms(entry, lang) for english, entry in (VERB_WORDS | NAME_WORDS | SMALL_WORDS).items()
    }
    for names in (COLOUR_NAMES, COLOURS_IN_TEXT, TRIBE_NAMES, TRIBE_TITLES):
        for kind, name in names.items():
            words[kind].append(lang.show(name))
    return Vocabulary(words)
