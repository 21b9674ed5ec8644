"""The fixed words that are printed on cards, each as a label that stands alone."""

from engine.ethos.cards.model import NEUTRAL, BodyPart, Card, CardType, Deck, Stance
from engine.ethos.rules.terms import RARITIES, kind_name
from engine.language import Language
from engine.messages import Message, msg, msg_as

STATS = {"vigor": msg("Vigor"), "vitality": msg("Vitality"), "verve": msg("Verve")}
TYPES: dict[CardType, Message] = {
    "emperor": msg_as("card type", "Emperor"),
    "temple": msg_as("card type", "Temple"),
    "resource": msg_as("card type", "Resource"),
    "structure": msg_as("card type", "Structure"),
    "hero": msg_as("card type", "Hero"),
    "unit": msg_as("card type", "Unit"),
    "weapon": msg_as("card type", "Weapon"),
    "armor": msg_as("card type", "Armor"),
    "scroll": msg_as("card type", "Scroll"),
    "enhancement": msg_as("card type", "Enhancement"),
}
PARTS: dict[BodyPart, Message] = {
    "shield": msg_as("body part", "Shield"),
    "head": msg_as("body part", "Head"),
    "shoulders": msg_as("body part", "Shoulders"),
    "chest": msg_as("body part", "Chest"),
    "back": msg_as("body part", "Back"),
    "arms": msg_as("body part", "Arms"),
    "hands": msg_as("body part", "Hands"),
    "waist": msg_as("body part", "Waist"),
    "legs": msg_as("body part", "Legs"),
    "feet": msg_as("body part", "Feet"),
}
STANCES: dict[Stance, Message] = {
    # Translators: a unit's stance follows from its location. Nouns will fit "while {stance}" best.
    "garrisoned": msg_as("stance", "Garrisoned"),
    "skirmishing": msg_as("stance", "Skirmishing"),
    "raiding": msg_as("stance", "Raiding"),
    "exploring": msg_as("stance", "Exploring"),
}
_NEUTRAL = msg_as("culture", "Neutral")
# Translators: how a starter deck is played. "Elder Grove" is a name, and stays. At most 85 characters.
_PLANS = (
    msg("Forge arms, form ranks of three or more and advance as one."),
    msg("Plant early, hold the Elder Grove and march once the forest has grown."),
    msg("Raid early, steal what you need and let the fires finish the work."),
    msg("Spend the dead freely: every unit that falls refills your witches."),
)


def culture_name(culture: str) -> Message | str:
    """Any other culture's name is a proper name."""
    return _NEUTRAL if culture == NEUTRAL else culture


def plan_text(deck: Deck, lang: Language) -> str:
    """Only the built-in starters' plans have translations."""
    return next((lang.show(plan) for plan in _PLANS if plan.template == deck.about), deck.about)


def type_line(card: Card, lang: Language) -> str:
    """Such as "Rare Cinderkin Hero · Fire Warrior"."""
    kind = TYPES[card.type]
    if card.type == "temple":
        kind = msg("Tier {tier} Throne Temple") if card.throne else msg("Tier {tier} Temple")
    # Translators: "Rare Cinderkin Hero". Where the words would have to agree, part them with commas.
    line = lang.say(
        "{rarity} {culture} {type}",
        rarity=RARITIES[card.rarity],
        culture=culture_name(card.culture),
        type=kind.given(tier=card.tier),
    )
    details = [lang.show(kind_name(word)) for word in (card.element, card.unit_class) if word]
    if len(details) == 2:
        # Translators: "Fire Warrior".
        details = [lang.say("{element} {unit_class}", element=details[0], unit_class=details[1])]
    return " · ".join([line, *([lang.show(PARTS[card.covers])] if card.covers else details)])


def kind_text(card: Card, lang: Language) -> str:
    """Its type, or a unit's class, which decides who builds and whom a Hero replaces."""
    if card.type == "temple":
        kind = msg("Tier {tier} Throne") if card.throne else msg("Tier {tier} Temple")
        return lang.show(kind.given(tier=card.tier))
    parts: list[Message | str] = [] if card.type == "unit" and card.unit_class else [TYPES[card.type]]
    if card.unit_class and card.type != "emperor":
        parts.append(kind_name(card.unit_class))
    if card.covers:
        parts.append(PARTS[card.covers])
    return " · ".join(map(lang.show, parts))


def points_text(count: int, lang: Language) -> str:
    return lang.plural("{count} point", "{count} points", count)


def units_text(count: int, lang: Language) -> str:
    return lang.plural("{count} unit", "{count} units", count)


def cards_text(count: int, lang: Language) -> str:
    return lang.plural("{count} card", "{count} cards", count)
