"""Effects, bonuses and abilities in words, for a card's text. It is plain, with no markup."""

from collections.abc import Iterable

from engine.ethos.cards.model import Ability, Bonus, Effect, Keywords, Verb, Whom
from engine.ethos.rules import terms
from engine.ethos.rules.effects import UNTARGETED
from engine.ethos.rules.terms import POSITIONS, amounts_text, kind_name
from engine.language import Language
from engine.messages import Message, msg
from render.ethos.text.labels import STANCES, STATS, culture_name
from render.ethos.text.mechanics import KEYWORDS, keyword_text

# Each as it is, then for one class or element alone.
_TARGETS: dict[Whom, tuple[Message, Message]] = {
    # Translators: these fill {target}. {kind} is a class or an element, such as Soldier or Fire.
    "target": (msg("the target"), msg("the target if it is {kind}")),
    "self": (msg("itself"), msg("itself if it is {kind}")),
    "emperor": (msg("your Emperor"), msg("your Emperor if it is {kind}")),
    "allies": (msg("your units here"), msg("your {kind} units here")),
    "enemies": (msg("opposing units here"), msg("opposing {kind} units here")),
    "weakest enemy": (msg("the weakest opposing unit here"), msg("the weakest opposing {kind} unit here")),
}
# Translators: "Burn 2 on the target." A colon may stand in for the preposition.
_TARGETED = msg("{keyword} on {target}.")
_TRANSITIVE: dict[Verb, Message] = {
    "rally": msg("Rally {target}."),
    "repel": msg("Repel {target}."),
    "stun": msg("Stun {target}."),
}
_BONUSES = {
    # Translators: {changes} is a list such as "+1 Vigor, Swift".
    "self": (msg("It has {changes}."), msg("If {kind}, it has {changes}.")),
    "here": (
        msg("Your other units here have {changes}."),
        msg("Your other {kind} units here have {changes}."),
    ),
    "culture": (
        msg("Your {culture} units have {changes}."),
        msg("Your {culture} {kind} units have {changes}."),
    ),
    "site": (msg("Units here have {changes}."), msg("{kind} units here have {changes}.")),
}
# By range, and whether it is Magical.
_ATTACKS = {
    # Translators: {damage} is a number, or a sum such as "Vigor+2".
    ("melee", False): msg("Melee Physical attack for {damage}."),
    ("melee", True): msg("Melee Magical attack for {damage}."),
    ("ranged", False): msg("Ranged Physical attack for {damage}."),
    ("ranged", True): msg("Ranged Magical attack for {damage}."),
}


def keywords_text(keywords: Keywords, lang: Language) -> str:
    return ", ".join(keyword_text(word, amount, lang) for word, amount in keywords.items())


def effects_text(effects: Iterable[Effect], targeted: bool, lang: Language) -> str:
    """A sentence for each. Unless they are `targeted`, the target is the card itself."""
    return " ".join(_effect_text(effect, targeted, lang) for effect in effects)


def _effect_text(effect: Effect, targeted: bool, lang: Language) -> str:
    keyword = keyword_text(effect.do, effect.amount, lang)
    if effect.do == "gain":
        return lang.say("Gain {resources}.", resources=terms.amount(effect.name or "", effect.amount))
    if effect.do in UNTARGETED:
        return f"{keyword} {effect.name}." if effect.name else f"{keyword}."
    target = _for_kind(_TARGETS["self" if effect.to == "target" and not targeted else effect.to], effect.only)
    return lang.show(_TRANSITIVE.get(effect.do, _TARGETED).given(keyword=keyword, target=target))


def _for_kind(variants: tuple[Message, Message], only: str | None) -> Message:
    return variants[1].given(kind=kind_name(only)) if only else variants[0]


def bonus_text(bonus: Bonus, culture: str | None, lang: Language) -> str:
    """A location's bonus has no culture."""
    sentence = _for_kind(_BONUSES["site" if culture is None else bonus.to], bonus.only)
    return lang.show(sentence.given(culture=culture_name(culture or ""), changes=changes_text(bonus, lang)))


def changes_text(bonus: Bonus, lang: Language) -> str:
    parts = [
        f"{amount:+} {lang.show(name)}" for stat, name in STATS.items() if (amount := getattr(bonus, stat))
    ]
    if bonus.magic:
        parts.append(magic_text(bonus.magic, lang))
    if bonus.keywords:
        parts.append(keywords_text(bonus.keywords, lang))
    changes = ", ".join(parts)
    if bonus.where:
        # Translators: "+1 Vigor while Raiding".
        return lang.say("{changes} while {stance}", changes=changes, stance=STANCES[bonus.where])
    return changes


def magic_text(amount: int, lang: Language) -> str:
    # Translators: {amount} has a sign, as in +2.
    return lang.say("{amount} Magical damage", amount=f"{amount:+}")


def verve_text(amount: int, lang: Language) -> str:
    return f"{amount} {lang.show(STATS['verve'])}"


def ability_text(ability: Ability, lang: Language) -> str:
    costs = [lang.show(POSITIONS["action"] if ability.use == "action" else KEYWORDS[ability.use].name)]
    if ability.verve:
        costs.append(verve_text(ability.verve, lang))
    if ability.cost:
        costs.append(amounts_text(ability.cost, lang))
    if ability.speed != "normal":
        costs.append(lang.show(KEYWORDS[ability.speed].name))
    return f"{ability.name} ({', '.join(costs)}): {ability_rules(ability, lang)}"


def ability_rules(ability: Ability, lang: Language) -> str:
    """What it does, without its name and cost."""
    sentences = []
    if ability.attack:
        vigor = lang.show(STATS["vigor"]) + (f"{ability.damage:+}" if ability.damage else "")
        damage = max(ability.damage, 0) if ability.magical else vigor
        sentences.append(lang.show(_ATTACKS[ability.attack, ability.magical].given(damage=damage)))
        if ability.bane:
            sentences.append(lang.say("{element} Bane.", element=kind_name(ability.bane)))
    elif ability.target == "ally":
        sentences.append(lang.say("Target your unit here."))
    elif ability.target == "structure":
        sentences.append(lang.say("Target your structure here."))
    if ability.effects:
        sentences.append(effects_text(ability.effects, bool(sentences), lang))
    return " ".join(sentences)
