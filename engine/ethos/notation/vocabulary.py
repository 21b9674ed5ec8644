"""The words that Ethos's moves may be typed with, in each language. Cards and abilities keep their names."""

from functools import cache

from engine.language import Language
from engine.messages import msg_as
from engine.typed_words import ARTICLES, NUMBERS, Vocabulary, forms

# Each is by the English word that the reader is given in its place.
VERB_WORDS = {
    # Translators: Ethos's verbs. List the imperative and the infinitive; the first is shown in suggestions.
    # No word may stand for two verbs, or be another verb in English. This one is to play a card from hand.
    "play": msg_as("typed in Ethos", "play"),
    # Translators: to build a temple.
    "build": msg_as("typed in Ethos", "build"),
    # Translators: to have a structure make a unit.
    "make": msg_as("typed in Ethos", "make"),
    "buy": msg_as("typed in Ethos", "buy"),
    # Translators: to move a unit.
    "move": msg_as("typed in Ethos", "move"),
    # Translators: to move all the troops at one location together.
    "march": msg_as("typed in Ethos", "march"),
    # Translators: to put a unit inside a structure.
    "house": msg_as("typed in Ethos", "house"),
    # Translators: to bring a unit out of a structure.
    "leave": msg_as("typed in Ethos", "leave"),
    # Translators: to hand equipment from one unit to another. It does not mean to skip a turn.
    "pass": msg_as("typed in Ethos", "pass"),
    "sell": msg_as("typed in Ethos", "sell"),
    # Translators: to use an ability.
    "use": msg_as("typed in Ethos", "use"),
    # Translators: to attack with one unit.
    "attack": msg_as("typed in Ethos", "attack"),
    # Translators: to attack one target with every unit that can.
    "assault": msg_as("typed in Ethos", "assault"),
    "retaliate": msg_as("typed in Ethos", "retaliate"),
    # Translators: to take an attack without retaliating.
    "endure": msg_as("typed in Ethos", "endure"),
    # Translators: to end the Combat Phase.
    "regroup": msg_as("typed in Ethos", "regroup"),
    # Translators: to end the turn.
    "end": msg_as("typed in Ethos", "end"),
    "discard": msg_as("typed in Ethos", "discard"),
    # Translators: to start with a temple.
    "start": msg_as("typed in Ethos", "start"),
    # Translators: to keep the opening hand.
    "keep": msg_as("typed in Ethos", "keep"),
    # Translators: to redraw the opening hand.
    "mulligan": msg_as("typed in Ethos", "mulligan"),
}
LINK_WORDS = {
    # Translators: "play CARD at LOCATION". The words that link a move's parts may share a translation.
    "at": msg_as("typed in Ethos", "at"),
    # Translators: "play CARD on UNIT", "use ABILITY by UNIT on TARGET".
    "on": msg_as("typed in Ethos", "on"),
    # Translators: "build TEMPLE at LOCATION razing STRUCTURE".
    "razing": msg_as("typed in Ethos", "razing"),
    # Translators: "make UNIT from STRUCTURE", "sell CARD from UNIT", "march from LOCATION".
    "from": msg_as("typed in Ethos", "from"),
    # Translators: "buy CARD from STRUCTURE for UNIT".
    "for": msg_as("typed in Ethos", "for"),
    # Translators: "move UNIT to LOCATION", "pass CARD from UNIT to UNIT".
    "to": msg_as("typed in Ethos", "to"),
    # Translators: "house UNIT in STRUCTURE".
    "in": msg_as("typed in Ethos", "in"),
    # Translators: "use ABILITY by UNIT".
    "by": msg_as("typed in Ethos", "by"),
    # Translators: "attack TARGET with UNIT".
    "with": msg_as("typed in Ethos", "with"),
    # Translators: "attack TARGET with UNIT using ABILITY".
    "using": msg_as("typed in Ethos", "using"),
}
NOUN_WORDS = {
    # Translators: this and "Empire" begin with the name that the board gives the location.
    "battleground": msg_as("typed in Ethos", "Battleground"),
    "empire": msg_as("typed in Ethos", "Empire"),
    # Translators: the player's own Empire, as in "move UNIT to home".
    "home": msg_as("typed in Ethos", "home"),
    "emperor": msg_as("typed in Ethos", "emperor"),
    # Translators: as in "end my turn".
    "turn": msg_as("typed in Ethos", "turn"),
}


@cache
def verbs(lang: Language) -> Vocabulary:
    return Vocabulary({english: forms(entry, lang) for english, entry in VERB_WORDS.items()})


@cache
def other_words(lang: Language) -> Vocabulary:
    entries = LINK_WORDS | NOUN_WORDS | NUMBERS | {"the": ARTICLES}
    return Vocabulary({english: forms(entry, lang) for english, entry in entries.items()})
