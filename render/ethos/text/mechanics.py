"""The Mechanics List: every keyword that a card can use. N stands for the number printed with it."""

from engine.ethos.cards.model import Trait, Verb
from engine.ethos.rules.state import MAX_OPEN_SITES
from engine.ethos.rules.stats import FORMATION_SIZE

TRAITS: dict[Trait, str] = {
    "drain": "When its attack deals damage, it heals that much, up to N.",
    "elusive": "It can enter an opposing Empire past Rested units in the Battleground.",
    "formation": f"It has +N Vigor while you have {FORMATION_SIZE} or more troops in its location. "
    "Troops are units other than Emperors and peasants; housed ones do not count.",
    "grow": "In your Rest Phase it gains +1 Vigor and +1 Vitality for good, up to N times.",
    "guard": "While it is Rested, your cards in its location that lack Guard cannot be attacked.",
    "pierce": "N of its attack's damage lands whatever the prevention. This adds to a weapon's Vitality.",
    "quick": "Its Standard Attack is Quick Draw.",
    "reap": "When another unit is destroyed in its location, it heals N and regains N Verve.",
    "regenerate": "It heals N in your Rest Phase.",
    "siege": "Its attacks deal N more damage to structures and temples.",
    "swift": "Its first move in each turn does not turn it.",
    "thorns": "A unit that strikes it in Melee takes N damage, which nothing prevents.",
    "tough": "It prevents N Physical damage from each blow.",
    "vigilant": "When it retaliates, its Standard Attack is a Chain.",
    "warded": "It prevents N Magical damage from each blow.",
}
EFFECTS: dict[Verb, str] = {
    "blast": "Deal N Magical damage. It is not an attack, so nobody retaliates.",
    "burn": "In its owner's Rest Phase the card takes N damage, which nothing prevents, and N falls by 1. "
    "A card keeps only its highest Burn.",
    "discover": f"Open that location, linked to the Battleground. At most {MAX_OPEN_SITES} open in a game.",
    "draw": "Draw N cards.",
    "empower": "The unit has +N Vigor until its owner's next Rest Phase.",
    "gain": "Add N of that resource to your stock.",
    "heal": "Remove N damage.",
    "plunder": "In an opposing Empire, take up to N of the resource that its owner has most of.",
    "rally": "Turn the card from Action to Rested. A card is Rallied once between its Rest Phases.",
    "recall": "Return the costliest card in your Graveyard to your hand. Tokens never return.",
    "recharge": "The unit regains N Verve.",
    "repel": "Push the unit one link towards its own Empire. It does not turn.",
    "sacrifice": "Destroy this card. Nobody scores it.",
    "salvage": "Equip the costliest weapon or armor in this Debris Field that the unit has a free place for.",
    "shield": "Prevent the next N damage to the card, until its owner's next Rest Phase.",
    "stun": "Turn the card one step: Rested to Action, or Action to Ultimate.",
    "summon": "Put N of that token into play here, free.",
}
_OTHERS = {
    "Bane": "The attack deals double damage to units of that element.",
    "Chain": "Usable from Rested, turning to Action, or from Action, turning to Ultimate. It can retaliate.",
    "Destiny": "The Hero replaces one of your token units of that name or class, "
    "taking its place, position and attachments.",
    "Instant": "It strikes before Quick Draw and Normal, and Clashes only with another Instant.",
    "Quick Draw": "It strikes before Normal, and Clashes only with another Quick Draw.",
    "Ultimate Action": "Usable from Rested, turning to Ultimate, which takes two Rest Phases to undo.",
    "Yield": "You gain those resources in each of your Rest Phases. A resource card also yields when played.",
}


def numbered(keyword: str) -> bool:
    """Whether the keyword is printed with a number."""
    meanings = {str(word): meaning for word, meaning in (*TRAITS.items(), *EFFECTS.items())}
    return "N" in meanings[keyword].replace("+", " ").replace(".", " ").split()


def mechanics() -> dict[str, str]:
    """Each keyword's heading, such as "Burn N", with its meaning, in alphabetical order."""
    found = {
        f"{word.title()}{' N' * numbered(word)}": text for word, text in (*TRAITS.items(), *EFFECTS.items())
    }
    return dict(sorted((found | _OTHERS).items()))
