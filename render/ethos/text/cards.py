"""A card's text, generated from its data so that the two cannot disagree. It is plain, with no markup."""

from collections.abc import Iterator

from engine.ethos.cards.model import Bonus, Card, Deed, Level, Moment, Site, Trigger
from engine.ethos.rules.terms import amounts, kind_name
from engine.language import Language
from engine.messages import Message, msg, msg_plural
from render.ethos.text.effects import (
    ability_text,
    bonus_text,
    changes_text,
    effects_text,
    keywords_text,
    magic_text,
)
from render.ethos.text.labels import STANCES
from render.ethos.text.mechanics import KEYWORDS, mechanics

DEEDS: dict[Deed, Message] = {
    # Translators: tasks that earn a Ruler Level. {amount} is a number, or progress such as 2/4.
    "units": msg_plural("field {amount} unit", "field {amount} units", 0),
    "structures": msg_plural("build {amount} structure", "build {amount} structures", 0),
    "temples": msg_plural("build {amount} temple", "build {amount} temples", 0),
    "resources": msg_plural("play {amount} resource card", "play {amount} resource cards", 0),
    "equipment": msg_plural("equip {amount} item", "equip {amount} items", 0),
    "abilities": msg_plural("use {amount} Special Ability", "use {amount} Special Abilities", 0),
    "damage": msg_plural("deal {amount} damage", "deal {amount} damage", 0),
    "kills": msg_plural("destroy {amount} opposing card", "destroy {amount} opposing cards", 0),
    "losses": msg_plural("lose {amount} unit", "lose {amount} units", 0),
    "raids": msg_plural("send {amount} unit Raiding", "send {amount} units Raiding", 0),
    "explorations": msg_plural("send {amount} unit Exploring", "send {amount} units Exploring", 0),
    "housed": msg_plural("house {amount} unit", "house {amount} units", 0),
}
_MOMENTS: dict[Moment, Message] = {
    # Translators: each heads a card's effects, before a colon. "It" is the card.
    "enters": msg("When this enters play"),
    "rest": msg("In its Rest Phase"),
    "moves": msg("When it moves"),
    "hits": msg("When its attack deals damage"),
    "kills": msg("When it destroys an opposing card"),
    "destroyed": msg("When it is destroyed"),
    "ally falls": msg("When another of your units is destroyed here"),
}
# For a card of one's own, then for an opponent's.
_ENHANCES = {
    "unit": (msg("Enhances your unit"), msg("Enhances an opposing unit")),
    "hero": (msg("Enhances your hero"), msg("Enhances an opposing hero")),
    "emperor": (msg("Enhances your Emperor"), msg("Enhances an opposing Emperor")),
    "structure": (msg("Enhances your structure"), msg("Enhances an opposing structure")),
    "temple": (msg("Enhances your temple"), msg("Enhances an opposing temple")),
}
# By whether it prevents Physical damage, and Magical.
_ARMOR = {
    (True, False): msg_plural(
        "Prevents {physical} Physical damage, once.", "Prevents {physical} Physical damage, {count} times.", 0
    ),
    (False, True): msg_plural(
        "Prevents {magical} Magical damage, once.", "Prevents {magical} Magical damage, {count} times.", 0
    ),
    (True, True): msg_plural(
        "Prevents {physical} Physical or {magical} Magical damage, once.",
        "Prevents {physical} Physical or {magical} Magical damage, {count} times.",
        0,
    ),
}


def card_text(card: Card, lang: Language) -> list[str]:
    """Its rules, one a line. Its name, type line, cost, numbers and points are not among them."""
    return list(_lines(card, lang))


def _lines(card: Card, lang: Language) -> Iterator[str]:
    if card.destiny:
        yield lang.say("Destiny: {unit}.", unit=kind_name(card.destiny))
    if line := _attachment_text(card, lang):
        yield line
    if card.requires:
        yield lang.say("Requires {card}.", card=card.requires)
    if card.second_cost is not None:
        yield lang.say("Second cost: {cost}, and raze a structure.", cost=amounts(card.second_cost))
    if card.keywords:
        yield f"{keywords_text(card.keywords, lang)}."
    if card.yields:
        yield lang.say("Yield {resources}.", resources=amounts(card.yields))
    if card.makes:
        yield lang.say("Action: make {cards}.", cards=lang.listed(card.makes, "or"))
    if card.capacity and card.throne:
        yield lang.say("Houses {most} and your Emperor.", most=card.capacity)
    elif card.capacity:
        yield lang.say("Houses {most}.", most=card.capacity)
    elif card.throne:
        yield lang.say("Houses your Emperor.")
    if card.housing_bonus:
        yield housing_text(card, lang)
    yield from (bonus_text(bonus, card.culture, lang) for bonus in card.bonuses)
    yield from (ability_text(ability, lang) for ability in card.abilities)
    yield from (_trigger_text(trigger, lang) for trigger in card.triggers)
    yield from (level_rules(n, level, card.culture, lang) for n, level in enumerate(card.levels, 1))


def _attachment_text(card: Card, lang: Language) -> str:
    """What its numbers do. Empty for any other card."""
    match card.type:
        case "weapon":
            parts = {
                lang.say("+{amount} Physical damage", amount=card.vigor): card.vigor,
                magic_text(card.verve, lang): card.verve,
                # Translators: so much of a weapon's damage cannot be prevented.
                lang.say("{amount} always lands", amount=card.vitality): card.vitality,
            }
            return f"{', '.join(filter(parts.get, parts))}." if any(parts.values()) else ""
        case "armor" if card.vigor or card.verve:
            prevents = _ARMOR[bool(card.vigor), bool(card.verve)]
            return lang.show(prevents.given(physical=card.vigor, magical=card.verve, count=card.vitality))
        case "enhancement":
            host = lang.show(_ENHANCES[card.enhances or "unit"][card.hostile])
            changes = changes_text(Bonus(vigor=card.vigor, vitality=card.vitality, verve=card.verve), lang)
            return f"{host}: {changes}." if changes else f"{host}."
    return ""


def housing_text(card: Card, lang: Language) -> str:
    assert card.housing_bonus
    bonus = bonus_text(card.housing_bonus, card.culture, lang)
    return lang.plural(
        "With {count} housed: {bonus}", "With {count} housed: {bonus}", card.quorum, bonus=bonus
    )


def _trigger_text(trigger: Trigger, lang: Language) -> str:
    moment = lang.show(_MOMENTS[trigger.when])
    if trigger.where:
        # Translators: "When it moves, if Raiding".
        moment = lang.say("{moment}, if {stance}", moment=moment, stance=STANCES[trigger.where])
    return f"{moment}: {effects_text(trigger.effects, trigger.when == 'hits', lang)}"


def level_rules(number: int, level: Level, culture: str, lang: Language) -> str:
    rewards = [effects_text(level.effects, False, lang)] if level.effects else []
    rewards += [bonus_text(bonus, culture, lang) for bonus in level.bonuses]
    rewards += [ability_text(ability, lang) for ability in level.abilities]
    return lang.say(
        "Level {level}, {tasks}: {rewards}",
        level=number,
        tasks=lang.listed(DEEDS[deed].given(count=n, amount=n) for deed, n in level.needs.items()),
        rewards=" ".join(rewards) or lang.say("No reward."),
    )


def cost_text(card: Card, lang: Language) -> str:
    return lang.say("Costs {cost}.", cost=amounts(card.cost))


def site_text(site: Site, lang: Language) -> list[str]:
    lines = []
    if site.yields:
        lines.append(
            lang.say("Yield {resources} while you have a unit here.", resources=amounts(site.yields))
        )
    if site.bonus:
        lines.append(bonus_text(site.bonus, None, lang))
    return lines


def mechanics_of(card: Card, lang: Language) -> dict[str, str]:
    """The entries of the Mechanics List that it uses."""
    abilities = [*card.abilities, *(ability for level in card.levels for ability in level.abilities)]
    bonuses = [
        *card.bonuses,
        card.housing_bonus,
        *(bonus for level in card.levels for bonus in level.bonuses),
    ]
    used: set[str] = {*card.keywords, *(word for bonus in bonuses if bonus for word in bonus.keywords)}
    for effects in [each.effects for each in abilities] + [each.effects for each in card.triggers]:
        used.update(effect.do for effect in effects)
    used.update(effect.do for level in card.levels for effect in level.effects)
    used.update(word for ability in abilities for word in (ability.speed, ability.use))
    marks = {"destiny": card.destiny, "yield": card.yields, "bane": any(each.bane for each in abilities)}
    used.update(word for word, present in marks.items() if present)
    return mechanics(used & KEYWORDS.keys(), lang)
