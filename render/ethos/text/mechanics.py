"""The Mechanics List: every keyword that a card can use. N stands for the number printed with it."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.ethos.notation.words import fold
from engine.ethos.rules.state import MAX_OPEN_SITES
from engine.ethos.rules.stats import FORMATION_SIZE
from engine.language import Language
from engine.messages import Message, msg, msg_as


class Keyword(NamedTuple):
    name: Message
    meaning: Message
    numbered: bool = False  # whether it is printed with a number


# Translators: a keyword is printed by itself or before its number, as in "Burn 2". Keep the N of its meaning.
KEYWORDS: dict[str, Keyword] = {
    # Traits
    "drain": Keyword(
        msg_as("keyword", "Drain"),
        msg("When its attack deals damage, it heals that much, up to N."),
        numbered=True,
    ),
    "elusive": Keyword(
        msg_as("keyword", "Elusive"),
        msg("It can enter an opposing Empire past Rested units in the Battleground."),
    ),
    "formation": Keyword(
        msg_as("keyword", "Formation"),
        msg(
            "It has +N Vigor while you have {least} or more troops in its location. Troops are units "
            "other than Emperors and peasants; housed ones do not count.",
            least=FORMATION_SIZE,
        ),
        numbered=True,
    ),
    "grow": Keyword(
        msg_as("keyword", "Grow"),
        msg("In your Rest Phase it gains +1 Vigor and +1 Vitality for good, up to N times."),
        numbered=True,
    ),
    "guard": Keyword(
        msg_as("keyword", "Guard"),
        msg(
            "While it is Rested and not housed, your cards in its location that lack Guard cannot be "
            "attacked."
        ),
    ),
    "pierce": Keyword(
        msg_as("keyword", "Pierce"),
        msg("N of its attack's damage lands whatever the prevention. This adds to a weapon's Vitality."),
        numbered=True,
    ),
    "quick": Keyword(msg_as("keyword", "Quick"), msg("Its Standard Attack is Quick Draw.")),
    "reap": Keyword(
        msg_as("keyword", "Reap"),
        msg("When another unit is destroyed in its location, it heals N and regains N Verve."),
        numbered=True,
    ),
    "regenerate": Keyword(
        msg_as("keyword", "Regenerate"), msg("It heals N in your Rest Phase."), numbered=True
    ),
    "siege": Keyword(
        msg_as("keyword", "Siege"),
        msg("Its attacks deal N more damage to structures and temples."),
        numbered=True,
    ),
    "swift": Keyword(msg_as("keyword", "Swift"), msg("Its first move in each turn does not turn it.")),
    "thorns": Keyword(
        msg_as("keyword", "Thorns"),
        msg("A unit that strikes it in Melee takes N damage, which nothing prevents."),
        numbered=True,
    ),
    "tough": Keyword(
        msg_as("keyword", "Tough"), msg("It prevents N Physical damage from each blow."), numbered=True
    ),
    "vigilant": Keyword(
        msg_as("keyword", "Vigilant"), msg("When it retaliates, its Standard Attack is a Chain.")
    ),
    "warded": Keyword(
        msg_as("keyword", "Warded"), msg("It prevents N Magical damage from each blow."), numbered=True
    ),
    # Effects
    "blast": Keyword(
        msg_as("keyword", "Blast"),
        msg("Deal N Magical damage. It is not an attack, so nobody retaliates."),
        numbered=True,
    ),
    "burn": Keyword(
        msg_as("keyword", "Burn"),
        msg(
            "In its owner's Rest Phase the card takes N damage, which nothing prevents, and N falls by 1."
            " A card keeps only its highest Burn."
        ),
        numbered=True,
    ),
    "discover": Keyword(
        msg_as("keyword", "Discover"),
        msg(
            "Open that location, linked to the Battleground. At most {most} open in a game.",
            most=MAX_OPEN_SITES,
        ),
    ),
    "draw": Keyword(msg_as("keyword", "Draw"), msg("Draw N cards."), numbered=True),
    "empower": Keyword(
        msg_as("keyword", "Empower"),
        msg("The unit has +N Vigor until its owner's next Rest Phase."),
        numbered=True,
    ),
    "gain": Keyword(msg_as("keyword", "Gain"), msg("Add N of that resource to your stock."), numbered=True),
    "heal": Keyword(msg_as("keyword", "Heal"), msg("Remove N damage."), numbered=True),
    "plunder": Keyword(
        msg_as("keyword", "Plunder"),
        msg("In an opposing Empire, take up to N of the resource that its owner has most of."),
        numbered=True,
    ),
    "rally": Keyword(
        msg_as("keyword", "Rally"),
        msg("Turn the card from Action to Rested. A card is Rallied once between its Rest Phases."),
    ),
    "recall": Keyword(
        msg_as("keyword", "Recall"),
        msg("Return the costliest card in your Graveyard to your hand. Tokens never return."),
    ),
    "recharge": Keyword(msg_as("keyword", "Recharge"), msg("The unit regains N Verve."), numbered=True),
    "repel": Keyword(
        msg_as("keyword", "Repel"), msg("Push the unit one link towards its own Empire. It does not turn.")
    ),
    "sacrifice": Keyword(msg_as("keyword", "Sacrifice"), msg("Destroy this card. Nobody scores it.")),
    "salvage": Keyword(
        msg_as("keyword", "Salvage"),
        msg("Equip the costliest weapon or armor in this Debris Field that the unit has a free place for."),
    ),
    "shield": Keyword(
        msg_as("keyword", "Shield"),
        msg("Prevent the next N damage to the card, until its owner's next Rest Phase."),
        numbered=True,
    ),
    "stun": Keyword(
        msg_as("keyword", "Stun"),
        msg(
            "Turn the card one step: Rested to Action, or Action to Ultimate. It cannot be Stunned again "
            "until it is Rested."
        ),
    ),
    "summon": Keyword(
        msg_as("keyword", "Summon"), msg("Put N of that token into play here, free."), numbered=True
    ),
    # The rest
    "bane": Keyword(
        msg_as("keyword", "Bane"), msg("The attack deals double damage to units of that element.")
    ),
    "chain": Keyword(
        msg_as("keyword", "Chain"),
        msg("Usable from Rested, turning to Action, or from Action, turning to Ultimate. It can retaliate."),
    ),
    "destiny": Keyword(
        msg_as("keyword", "Destiny"),
        msg(
            "The Hero replaces one of your token units of that name or class, taking its place and "
            "attachments. It arrives Rested."
        ),
    ),
    "instant": Keyword(
        msg_as("keyword", "Instant"),
        msg("It strikes before Quick Draw and Normal, and Clashes only with another Instant."),
    ),
    "quick draw": Keyword(
        msg_as("keyword", "Quick Draw"),
        msg("It strikes before Normal, and Clashes only with another Quick Draw."),
    ),
    "ultimate": Keyword(
        msg_as("keyword", "Ultimate Action"),
        msg("Usable from Rested, turning to Ultimate, which takes two Rest Phases to undo."),
    ),
    "yield": Keyword(
        msg_as("keyword", "Yield"),
        msg("You gain those resources in each of your Rest Phases. A resource card also yields when played."),
    ),
}


def keyword_text(word: str, amount: int | str, lang: Language) -> str:
    """Such as "Burn 2". A keyword that takes no number has none."""
    name = lang.show(KEYWORDS[word].name)
    return f"{name} {amount}" if KEYWORDS[word].numbered else name


def alphabetical(words: Iterable[str], lang: Language) -> list[str]:
    return sorted(words, key=lambda word: fold(lang.show(KEYWORDS[word].name)))


def mechanics(words: Iterable[str], lang: Language) -> dict[str, str]:
    """Each keyword's heading, such as "Burn N", with its meaning, in alphabetical order."""
    return {
        keyword_text(word, "N", lang): lang.show(KEYWORDS[word].meaning) for word in alphabetical(words, lang)
    }
