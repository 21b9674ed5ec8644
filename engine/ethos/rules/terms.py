"""The game's own terms, to be shown in any language. A word that a card set coins stays as it is."""

from engine.ethos.cards.model import PEASANT, Amounts, Rarity
from engine.ethos.rules.state import BATTLEGROUND, EMPIRES, Location, Position
from engine.language import Language
from engine.messages import Joined, Message, msg, msg_as, msg_plural

POSITIONS: dict[Position, Message] = {
    "rested": msg_as("position", "Rested"),
    "action": msg_as("position", "Action"),
    "ultimate": msg_as("position", "Ultimate"),
}
RARITIES: dict[Rarity, Message] = {
    "common": msg_as("rarity", "Common"),
    "uncommon": msg_as("rarity", "Uncommon"),
    "unique": msg_as("rarity", "Unique"),
    "rare": msg_as("rarity", "Rare"),
    "legendary": msg_as("rarity", "Legendary"),
    "expendable": msg_as("rarity", "Expendable"),
}
RESOURCES = {
    "gold": msg_as("resource", "Gold"),
    "ore": msg_as("resource", "Ore"),
    "mana": msg_as("resource", "Mana"),
}
# What an effect, a bonus or a Destiny may single out: the elements, and the built-in set's classes.
KINDS = {
    "fire": msg_as("element", "Fire"),
    "light": msg_as("element", "Light"),
    "nature": msg_as("element", "Nature"),
    "shadow": msg_as("element", "Shadow"),
    "water": msg_as("element", "Water"),
    "metal": msg_as("element", "Metal"),
    "archer": msg_as("class", "Archer"),
    "beast": msg_as("class", "Beast"),
    "construct": msg_as("class", "Construct"),
    "demon": msg_as("class", "Demon"),
    "druid": msg_as("class", "Druid"),
    "giant": msg_as("class", "Giant"),
    "knight": msg_as("class", "Knight"),
    "mage": msg_as("class", "Mage"),
    PEASANT: msg_as("class", "Peasant"),
    "priest": msg_as("class", "Priest"),
    "rogue": msg_as("class", "Rogue"),
    "ruler": msg_as("class", "Ruler"),
    "scout": msg_as("class", "Scout"),
    "soldier": msg_as("class", "Soldier"),
    "treefolk": msg_as("class", "Treefolk"),
    "undead": msg_as("class", "Undead"),
    "warrior": msg_as("class", "Warrior"),
}

# A place comes with its preposition, since that depends on the place, and decides its case.
_WHERE = {
    # Translators: this and its like fill {where} in other messages.
    BATTLEGROUND: msg("in the Battleground"),
    **{empire: msg("in Empire {number}", number=n) for n, empire in enumerate(EMPIRES, 1)},
}
_WHITHER = {
    # Translators: this and its like fill {whither}, the end of a move, in other messages.
    BATTLEGROUND: msg("to the Battleground"),
    **{empire: msg("to Empire {number}", number=n) for n, empire in enumerate(EMPIRES, 1)},
}
# Translators: in place of an amount of resources, as in "You have nothing."
_NOTHING = msg("nothing")


def where(location: Location) -> Message:
    # Translators: {site} is a location's English name, such as Elder Grove.
    return _WHERE.get(location) or msg("in {site}", site=location)


def whither(location: Location) -> Message:
    return _WHITHER.get(location) or msg("to {site}", site=location)


def resource_name(resource: str) -> Message | str:
    return RESOURCES.get(resource) or titled(resource)


def kind_name(word: str) -> Message | str:
    """For a class or an element. A Destiny may also be a card's name."""
    return KINDS.get(word) or titled(word)


def titled(word: str) -> str:
    """A card set's own word, as a label."""
    return word[:1].upper() + word[1:]


def amount(resource: str, count: int) -> Message | str:
    match resource:
        case "gold":
            return msg_plural("{count} gold", "{count} gold", count)
        case "ore":
            return msg_plural("{count} ore", "{count} ore", count)
        case "mana":
            return msg_plural("{count} mana", "{count} mana", count)
    return f"{count} {resource}"


def amounts(resources: Amounts) -> Joined | Message:
    return Joined(tuple([amount(*each) for each in resources.items()]), ", ") if resources else _NOTHING


def amounts_text(resources: Amounts, lang: Language) -> str:
    """Not escaped."""
    return lang.show(amounts(resources))
