"""Whether a card set makes sense, beyond each field having the right type."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import TypeAlias

from msgspec import NODEFAULT
from msgspec.structs import fields

from engine.errors import quoted
from engine.ethos.cards.model import (
    ATTACHMENTS,
    ELEMENTS,
    EQUIPMENT,
    PEASANT,
    STANDARD_ATTACK,
    STRUCTURES,
    UNITS,
    Ability,
    Bonus,
    Card,
    CardSet,
    CardType,
    Effect,
)
from engine.ethos.decks.legality import deck_problems
from engine.ethos.notation.words import fold
from engine.ethos.problems import Remark, found_at, with_suggestion
from engine.ethos.rules.effects import UNTARGETED
from engine.ethos.rules.state import BATTLEGROUND, EMPIRES
from engine.messages import Message, Number, msg

MAX_CARDS, MAX_SITES, MAX_STARTERS = 2000, 20, 20

Field: TypeAlias = Message | str
Faults: TypeAlias = Iterator[tuple[Field, Remark]]

# Translators: a problem is told as "Card “Axe”, cost: it is missing." Fields and `code` stay in English.
THE_SET = msg("The set")
ENTRIES = {"card": msg("Card {name}"), "location": msg("Location {name}"), "starter": msg("Starter {name}")}
_UNKNOWN = {
    "resource": msg("the set has no resource called {typed}."),
    "card": msg("the set has no card called {typed}."),
    "location": msg("the set has no location called {typed}."),
    "class or element": msg("the set has no class or element called {typed}."),
}

_COMMON = {"name", "type", "rarity", "culture", "icon", "flavour", "cost", "points"}
_NUMBERS = {"vigor", "vitality", "verve"}
_POWERS = {"keywords", "abilities", "triggers", "bonuses"}
_UNIT = _NUMBERS | _POWERS | {"unit_class", "element", "yields"}
_STRUCTURE = _POWERS | {"vitality", "yields", "makes", "capacity", "quorum", "housing_bonus"}
FIELDS: dict[CardType, set[str]] = {
    "resource": {"yields"},
    "unit": _UNIT,
    "hero": _UNIT | {"destiny"},
    "emperor": _UNIT | {"levels"},
    "structure": _STRUCTURE,
    "temple": _STRUCTURE | {"tier", "throne", "requires", "second_cost"},
    "scroll": {"abilities"},
    "enhancement": _NUMBERS | _POWERS | {"enhances", "hostile"},
    "weapon": _NUMBERS | _POWERS,
    "armor": _NUMBERS | _POWERS | {"covers"},
}
_NEEDED: dict[CardType, tuple[str, ...]] = {
    "resource": ("yields",),
    "unit": ("vitality", "unit_class", "element"),
    "hero": ("vitality", "unit_class", "element"),
    "emperor": ("vitality",),
    "structure": ("vitality",),
    "temple": ("vitality", "tier"),
    "scroll": ("abilities",),
    "enhancement": ("enhances",),
    "weapon": (),
    "armor": ("vitality", "covers"),
}
_CARD_FIELDS = fields(Card)
_NO_AMOUNT = frozenset({"discover", "rally", "recall", "repel", "sacrifice", "salvage", "stun"})


def set_problems(cardset: CardSet, unread: Collection[str] = ()) -> list[Remark]:
    """Every problem. Cards named in `unread` were reported already, so mentions of them pass."""
    if (
        len(cardset.cards) > MAX_CARDS
        or len(cardset.sites) > MAX_SITES
        or len(cardset.starters) > MAX_STARTERS
    ):
        return [
            msg(
                "A set holds at most {cards} cards, {sites} locations and {starters} starters.",
                cards=Number(MAX_CARDS),
                sites=MAX_SITES,
                starters=MAX_STARTERS,
            )
        ]
    checker = _Checker(cardset, unread)
    found = [(THE_SET, *fault) for fault in checker.head()]
    for kind, named in (("card", cardset.cards), ("location", cardset.sites), ("starter", cardset.starters)):
        seen: dict[str, str] = {}
        for name, entry in named.items():
            label = _label(kind, name)
            if fault := _name_fault(name):
                found.append((label, "name", fault))
            elif name != entry.name:
                found.append((label, "name", msg("it is listed under another name.")))
            elif (other := seen.setdefault(fold(name), name)) != name:
                found.append(
                    (label, "name", msg("it reads the same as {other} when typed.", other=quoted(other)))
                )
    for name, card in cardset.cards.items():
        found += [(_label("card", name), *fault) for fault in checker.card(card)]
    found += _ability_clashes(cardset)
    for name in cardset.sites:
        found += [(_label("location", name), *fault) for fault in checker.site(name)]
    for name, deck in cardset.starters.items():
        # A deck's sizes and temples cannot be judged while one of its cards is unreadable.
        whole = not any(card in unread for card in (deck.emperor, *deck.index, *deck.architecture))
        for concerns, rule in deck_problems(deck, cardset):
            if whole or (concerns is not None and concerns not in unread):
                found.append((_label("starter", name), "cards", rule))
    return [found_at([label, field], fault) for label, field, fault in found]


def _label(kind: str, name: str) -> Message:
    return ENTRIES[kind].given(name=quoted(name))


def _ability_clashes(cardset: CardSet) -> Iterator[tuple[Message, Field, Remark]]:
    """Moves name an ability alone, so no unit may come to hold two that read the same."""
    firsts: dict[str, tuple[Card, Ability]] = {}
    for card in cardset.cards.values():
        for ability in (*card.abilities, *(each for level in card.levels for each in level.abilities)):
            other, first = firsts.setdefault(fold(ability.name), (card, ability))
            if other is not card and (first.name != ability.name or {card.type, other.type} & ATTACHMENTS):
                fault = msg(
                    "{ability} reads the same as an ability of {other}.",
                    ability=quoted(ability.name),
                    other=quoted(other.name),
                )
                yield _label("card", card.name), "abilities", fault


def _name_fault(name: str) -> Message | None:
    if len(name) > 32 or not name.isprintable() or name != name.strip() or "#" in name:
        return msg("use up to 32 printable characters, with no # and no space at either end.")
    return None if re.search(r"[^\W\d]", fold(name)) else msg("a name needs a letter.")


class _Checker:
    def __init__(self, cardset: CardSet, unread: Collection[str]) -> None:
        self.cardset, self.cards, self.unread = cardset, cardset.cards, unread
        self.classes = {card.unit_class for card in self.cards.values() if card.unit_class}
        self.places = {fold(place) for place in (BATTLEGROUND, *EMPIRES, *cardset.sites)}
        self.hints = 50  # suggestions are slow in a large set, and nobody reads more

    def head(self) -> Faults:
        resources = self.cardset.resources
        if len(set(resources)) < len(resources) or any(map(_name_fault, resources)):
            yield "resources", msg("each needs a different, printable name.")
        yield from self._among("surcharge", self.cardset.surcharge, resources, "resource")
        yield from self._among("head_start", self.cardset.head_start, resources, "resource")
        if not self.cardset.starters and not self.unread:
            yield "starter", msg("a set needs at least one [[starter]] deck.")

    def site(self, name: str) -> Faults:
        site = self.cardset.sites[name]
        if re.fullmatch(r"battleground|home|bg|e(mpire)? ?\d*|(.* )?(to|at|razing|x\d+)( .*)?", fold(name)):
            yield (
                "name",
                msg("moves could not tell it from another location. Avoid “to”, “at”, “x2” and “Empire”."),
            )
        yield from self._among("yields", site.yields, self.cardset.resources, "resource")
        yield from self._bonuses("bonus", [site.bonus])

    def _among(self, field: Field, names: Iterable[str | None], known: Collection[str], kind: str) -> Faults:
        for name in names:
            if name is not None and name not in known and name not in self.unread:
                self.hints -= 1
                unknown = _UNKNOWN[kind].given(typed=quoted(name))
                yield field, with_suggestion(unknown, name, known) if self.hints > 0 else unknown

    def _cards(
        self, field: Field, names: Iterable[str | None], types: Collection[str], wrong: Message
    ) -> Faults:
        """Of any type but a structure's, only a token will do."""
        for name in names:
            card = self.cards.get(name or "")
            if card is None:
                yield from self._among(field, [name], self.cards, "card")
            elif card.type not in types or not (card.token or card.type in STRUCTURES):
                yield field, wrong.given(card=quoted(card.name))

    def card(self, card: Card) -> Faults:
        yield from self._shape(card)
        for field in ("cost", "yields", "second_cost"):
            yield from self._among(field, getattr(card, field) or (), self.cardset.resources, "resource")
        yield from self._cards("makes", card.makes, {"unit", *EQUIPMENT}, msg("{card} is not a token."))
        yield from self._cards(
            "requires", [card.requires], STRUCTURES, msg("{card} is not a structure or temple.")
        )
        if card.destiny not in self.classes:
            yield from self._cards(
                "destiny", [card.destiny], ("unit",), msg("{card} is not a token unit or a class.")
            )
        if card.tier == 1 and not any(
            name in self.unread or (name in self.cards and self.cards[name].unit_class == PEASANT)
            for name in card.makes
        ):
            yield "makes", msg("a Tier 1 temple must make a unit of the peasant class.")
        abilities = [*card.abilities, *(ability for level in card.levels for ability in level.abilities)]
        if len({fold(ability.name) for ability in abilities}) < len(abilities):
            yield "abilities", msg("two have the same name.")
        for ability in abilities:
            yield from self._ability(card, ability)
        for trigger in card.triggers:
            if not trigger.effects:
                yield "triggers", msg("each needs an effect.")
            yield from self._effects("triggers", trigger.effects)
        for level in card.levels:
            yield from self._effects("levels", level.effects)
            yield from self._bonuses("levels", level.bonuses)
        yield from self._bonuses("bonuses", card.bonuses)
        yield from self._bonuses("housing_bonus", [card.housing_bonus])

    def _shape(self, card: Card) -> Faults:
        for field in _CARD_FIELDS:
            value = getattr(card, field.name)
            blank = value == ({} if field.default is NODEFAULT else field.default)
            if not blank and field.name not in _COMMON and field.name not in FIELDS[card.type]:
                yield field.encode_name, msg("a card of type {type} cannot have this.", type=card.type)
            elif blank and field.name in _NEEDED[card.type]:
                yield field.encode_name, msg("a card of type {type} needs this.", type=card.type)
            elif field.name in _NUMBERS and value < 0 and card.type != "enhancement":
                yield field.name, msg("only an enhancement's can be below 0.")
            elif field.name in ("culture", "unit_class", "flavour") and value and not value.isprintable():
                yield field.encode_name, msg("use only printable characters, on one line.")
        if card.token != (card.type == "unit") and card.type not in EQUIPMENT:
            yield "rarity", msg("units are expendable, and besides them only weapons and armor can be.")
        if card.type == "scroll" and len(card.abilities) > 1:
            yield "abilities", msg("a scroll has exactly one.")
        if bool(card.housing_bonus) != bool(card.quorum) or card.quorum > card.capacity:
            yield (
                "quorum",
                msg("a housing bonus and a quorum go together, and the quorum is within the capacity."),
            )
        if card.housing_bonus and card.housing_bonus.to != "culture":
            yield "housing_bonus", msg("it always goes to the culture, so leave out `to`.")
        if card.requires == card.name:
            yield "requires", msg("a temple cannot require itself.")
        if " at " in (name := fold(card.name)) and name.rpartition(" at ")[2] in self.places:
            yield "name", msg("moves could not tell it from a card played at that location.")

    def _ability(self, card: Card, ability: Ability) -> Faults:
        field = msg("ability {name}", name=quoted(ability.name))
        if fault := _name_fault(ability.name):
            yield field, fault
        if fold(ability.name) == fold(STANDARD_ATTACK.name):
            yield field, msg("every unit has a Standard Attack already. Choose another name.")
        yield from self._among(field, ability.cost, self.cardset.resources, "resource")
        yield from self._effects(field, ability.effects)
        if ability.attack:
            if ability.target != "self":
                yield field, msg("an attack can target any card, so leave out `target`.")
            if card.type in ("structure", "temple") or card.enhances in ("structure", "temple"):
                yield field, msg("only units attack.")
        elif ability.damage or ability.magical or ability.bane:
            yield field, msg("`damage`, `magical` and `bane` need `attack`.")
        elif not ability.effects:
            yield field, msg("it needs `attack` or `effects`.")
        if ability.verve > card.verve and card.type in UNITS and not card.levels:
            yield (
                field,
                msg(
                    "it takes {needed} Verve, and the card has {verve}.",
                    needed=ability.verve,
                    verve=card.verve,
                ),
            )

    def _effects(self, field: Field, effects: Iterable[Effect]) -> Faults:
        for effect in effects:
            if (effect.name is None) == (effect.do in ("gain", "summon", "discover")):
                fault = msg("{effect} takes no `name`.") if effect.name else msg("{effect} needs a `name`.")
                yield field, fault.given(effect=effect.do)
            elif effect.do == "gain":
                yield from self._among(field, [effect.name], self.cardset.resources, "resource")
            elif effect.do == "summon":
                yield from self._cards(field, [effect.name], ("unit",), msg("{card} is not a token unit."))
            elif effect.do == "discover":
                yield from self._among(field, [effect.name], self.cardset.sites, "location")
            if effect.do in UNTARGETED and (effect.to != "target" or effect.only):
                yield field, msg("{effect} takes no `to` or `only`.", effect=effect.do)
            if effect.do in _NO_AMOUNT and effect.amount != 1:
                yield field, msg("{effect} takes no `amount`.", effect=effect.do)
            yield from self._only(field, effect.only)

    def _bonuses(self, field: Field, bonuses: Iterable[Bonus | None]) -> Faults:
        for bonus in filter(None, bonuses):
            if not (bonus.vigor or bonus.vitality or bonus.verve or bonus.magic or bonus.keywords):
                yield field, msg("a bonus must give something.")
            yield from self._only(field, bonus.only)

    def _only(self, field: Field, word: str | None) -> Faults:
        # An unreadable card may be the only one of its class.
        if word is not None and not self.unread:
            yield from self._among(field, [word], {*self.classes, *ELEMENTS}, "class or element")
