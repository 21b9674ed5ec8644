"""What is printed on cards. A set is plain data over these closed types; no card has code of its own."""

from collections.abc import Callable
from functools import cached_property
from threading import Lock
from typing import Annotated, Literal, TypeAlias, get_args

import msgspec
from cachetools import LRUCache, cached
from msgspec import Meta, Struct, field

CardType: TypeAlias = Literal[
    "emperor", "temple", "resource", "structure", "hero", "unit", "weapon", "armor", "scroll", "enhancement"
]
Rarity: TypeAlias = Literal["common", "uncommon", "unique", "rare", "legendary", "expendable"]
Element: TypeAlias = Literal["fire", "light", "nature", "shadow", "water", "metal"]
Speed: TypeAlias = Literal["instant", "quick draw", "normal"]  # fastest first
Stance: TypeAlias = Literal["garrisoned", "skirmishing", "raiding", "exploring"]
# Armor prevents damage in this order.
BodyPart: TypeAlias = Literal[
    "shield", "head", "shoulders", "chest", "back", "arms", "hands", "waist", "legs", "feet"
]
Trait: TypeAlias = Literal[
    "drain", "elusive", "formation", "grow", "guard", "pierce", "quick", "reap",
    "regenerate", "siege", "swift", "thorns", "tough", "vigilant", "warded",
]  # fmt: skip
Verb: TypeAlias = Literal[
    "blast", "burn", "discover", "draw", "empower", "gain", "heal", "plunder", "rally",
    "recall", "recharge", "repel", "sacrifice", "salvage", "shield", "stun", "summon",
]  # fmt: skip
Whom: TypeAlias = Literal["target", "self", "allies", "enemies", "weakest enemy", "emperor"]
Moment: TypeAlias = Literal["enters", "rest", "moves", "hits", "kills", "destroyed", "ally falls"]
Deed: TypeAlias = Literal[
    "units", "structures", "temples", "resources", "equipment", "abilities",
    "damage", "kills", "losses", "raids", "explorations", "housed",
]  # fmt: skip

CARD_TYPES: tuple[CardType, ...] = get_args(CardType)
ELEMENTS: tuple[Element, ...] = get_args(Element)
SPEEDS: tuple[Speed, ...] = get_args(Speed)
BODY_PARTS: tuple[BodyPart, ...] = get_args(BodyPart)
UNITS = frozenset({"unit", "hero", "emperor"})
STRUCTURES = frozenset({"structure", "temple"})
EQUIPMENT = frozenset({"weapon", "armor"})
ATTACHMENTS = EQUIPMENT | {"scroll", "enhancement"}
NEUTRAL = "Neutral"
PEASANT = "peasant"

# The lengths keep every move's notation within 100 characters.
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=32)]
Word: TypeAlias = Annotated[str, Meta(min_length=1, max_length=24)]
Icon: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z0-9-]{0,60}\Z")]
Number: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=999)]
Change: TypeAlias = Annotated[int, Meta(ge=-999, le=999)]
Amounts: TypeAlias = dict[Word, Positive]  # by resource
Keywords: TypeAlias = dict[Trait, Positive]
_FEW = Meta(max_length=6)


class _Data(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Effect(_Data, frozen=True):
    do: Verb
    amount: Positive = 1
    to: Whom = "target"
    name: Name | None = None  # the resource, token or location
    only: Word | None = None  # a class or an element


Effects: TypeAlias = Annotated[tuple[Effect, ...], _FEW]


class Ability(_Data, frozen=True):
    name: Word
    use: Literal["action", "chain", "ultimate"] = "action"
    verve: Number = 0
    cost: Amounts = {}
    speed: Speed = "normal"
    attack: Literal["melee", "ranged"] | None = None  # None for a non-combat ability
    magical: bool = False
    damage: Change = 0  # a Physical attack adds this to Vigor
    bane: Element | None = None  # double damage to this element
    target: Literal["self", "ally", "structure"] = "self"  # of a non-combat ability
    effects: Effects = ()


class Trigger(_Data, frozen=True):
    when: Moment
    effects: Effects
    where: Stance | None = None


class Bonus(_Data, frozen=True):
    to: Literal["self", "here", "culture"] = "culture"
    vigor: Change = 0
    vitality: Change = 0
    verve: Change = 0
    magic: Change = 0  # added to Magical attacks
    keywords: Keywords = {}
    only: Word | None = None  # a class or an element
    where: Stance | None = None


class Level(_Data, frozen=True):
    """A Ruler Level. An Emperor starts with none, and keeps all that it gains."""

    needs: Annotated[dict[Deed, Positive], Meta(min_length=1)]
    bonuses: Annotated[tuple[Bonus, ...], _FEW] = ()
    abilities: Annotated[tuple[Ability, ...], _FEW] = ()
    effects: Effects = ()  # once, on reaching it


class Card(_Data, frozen=True):
    name: Name
    type: CardType
    rarity: Rarity = "common"
    culture: Word = NEUTRAL
    icon: Icon = ""  # its name at game-icons.net
    flavour: Annotated[str, Meta(max_length=200)] = ""
    cost: Amounts = {}
    points: Number = 0
    vigor: Change = 0
    vitality: Change = 0
    verve: Change = 0
    unit_class: Word | None = field(default=None, name="class")
    element: Element | None = None
    keywords: Keywords = {}
    abilities: Annotated[tuple[Ability, ...], _FEW] = ()
    triggers: Annotated[tuple[Trigger, ...], _FEW] = ()
    bonuses: Annotated[tuple[Bonus, ...], _FEW] = ()
    yields: Amounts = {}
    destiny: Name | None = None  # a unit's name, or a class
    levels: Annotated[tuple[Level, ...], Meta(max_length=10)] = ()
    makes: Annotated[tuple[Name, ...], _FEW] = ()  # tokens: units, weapons and armor
    capacity: Number = 0
    quorum: Number = 0  # how many must be housed for the housing bonus
    housing_bonus: Bonus | None = None
    tier: Annotated[int, Meta(ge=0, le=9)] = 0
    throne: bool = False
    requires: Name | None = None
    second_cost: Amounts | None = None
    covers: BodyPart | None = None
    enhances: Literal["unit", "hero", "emperor", "structure", "temple"] | None = None
    hostile: bool = False  # an enhancement for an opponent's card

    @property
    def token(self) -> bool:
        return self.rarity == "expendable"

    def is_a(self, word: str | None) -> bool:
        """Whether it has that class or element. Every card passes when there is no word."""
        return word is None or word in (self.unit_class, self.element)


class Site(_Data, frozen=True):
    """A location that cards can open, linked to the Battleground."""

    name: Word
    icon: Icon = ""
    yields: Amounts = {}  # to a player with a unit there, in their Rest Phase
    bonus: Bonus | None = None  # to every unit there


Counts: TypeAlias = dict[str, int]  # copies, by card name


class Deck(_Data, frozen=True):
    name: str = ""
    emperor: str = ""
    index: Counts = {}
    architecture: Counts = {}
    about: str = ""  # a starter's plan, in a sentence


class CardSet(_Data, frozen=True, dict=True):
    name: Name
    resources: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=8)]
    stock_cap: Positive = 12  # of each resource
    unit_limit: Annotated[int, Meta(ge=1, le=30)] = 12  # for each player, besides the Emperor
    structure_limit: Annotated[int, Meta(ge=1, le=30)] = 12  # temples included
    cards: dict[str, Card] = {}
    sites: dict[str, Site] = {}
    starters: dict[str, Deck] = {}
    surcharge: Amounts = {}  # on a deck's card that is neither neutral nor of its Emperor's culture
    head_start: Amounts = {}  # in Conquest, the opening stock of all but the first player

    @cached_property
    def encoded(self) -> bytes:
        return msgspec.json.encode(self)

    def __reduce__(self) -> tuple[Callable[[bytes], "CardSet"], tuple[bytes]]:
        """Every view holds the set, so one that is sent to a worker must not be rebuilt card by card."""
        return decoded, (self.encoded,)


# Bytes of JSON: about 200 sets the size of ours. In memory they take four times as much.
_KEPT = 8_000_000


@cached(LRUCache(_KEPT, getsizeof=lambda cardset: len(cardset.encoded)), lock=Lock())
def decoded(encoded: bytes) -> CardSet:
    return msgspec.json.decode(encoded, type=CardSet)


STANDARD_ATTACK = Ability("Standard Attack", attack="melee")
