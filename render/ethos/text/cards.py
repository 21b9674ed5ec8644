"""A card's text, generated from its data so that the two cannot disagree. It is plain, with no markup."""

from collections.abc import Iterable

from engine.ethos.cards.model import (
    UNITS,
    Ability,
    Bonus,
    Card,
    Deed,
    Effect,
    Keywords,
    Level,
    Moment,
    Site,
    Whom,
)
from engine.ethos.rules.checks import amounts_text
from engine.ethos.rules.effects import UNTARGETED
from render.ethos.text.mechanics import mechanics, numbered

DEEDS: dict[Deed, tuple[str, str, str]] = {  # the verb, then the noun for one and for several
    "units": ("field", "unit", "units"),
    "structures": ("build", "structure", "structures"),
    "temples": ("build", "temple", "temples"),
    "resources": ("play", "resource card", "resource cards"),
    "equipment": ("equip", "item", "items"),
    "abilities": ("use", "Special Ability", "Special Abilities"),
    "damage": ("deal", "damage", "damage"),
    "kills": ("destroy", "opposing card", "opposing cards"),
    "losses": ("lose", "unit", "units"),
    "raids": ("send", "unit Raiding", "units Raiding"),
    "explorations": ("send", "unit Exploring", "units Exploring"),
    "housed": ("house", "unit", "units"),
}
_MOMENTS: dict[Moment, str] = {
    "enters": "When this enters play",
    "rest": "In its Rest Phase",
    "moves": "When it moves",
    "hits": "When its attack deals damage",
    "kills": "When it destroys an opposing card",
    "destroyed": "When it is destroyed",
    "ally falls": "When another of your units is destroyed here",
}
_WHOM: dict[Whom, str] = {
    "target": "the target",
    "self": "itself",
    "allies": "your {}units here",
    "enemies": "opposing {}units here",
    "weakest enemy": "the weakest opposing {}unit here",
    "emperor": "your Emperor",
}


def type_line(card: Card) -> str:
    """Such as "Rare Cinderkin Hero · Fire warrior"."""
    kind = f"Tier {card.tier} {'Throne ' * card.throne}Temple" if card.type == "temple" else card.type.title()
    if card.type in UNITS:
        detail = " ".join(filter(None, [(card.element or "").title(), card.unit_class]))
    else:
        detail = (card.covers or "").title()
    return " · ".join(filter(None, [f"{card.rarity.title()} {card.culture} {kind}", detail]))


def card_text(card: Card) -> list[str]:
    """Its rules, one a line. Its name, type line, cost, numbers and points are not among them."""
    lines = [f"Destiny: {card.destiny}."] if card.destiny else []
    lines += _attachment_lines(card)
    if card.requires:
        lines.append(f"Requires {card.requires}.")
    if card.second_cost is not None:
        lines.append(f"Second cost: {amounts_text(card.second_cost)}, and raze a structure.")
    if card.keywords:
        lines.append(f"{keywords_text(card.keywords)}.")
    if card.yields:
        lines.append(f"Yield {amounts_text(card.yields)}.")
    if card.makes:
        lines.append(f"Action: make {' or '.join(card.makes)}.")
    if housed := [str(card.capacity)] * bool(card.capacity) + ["your Emperor"] * card.throne:
        lines.append(f"Houses {' and '.join(housed)}.")
    if card.housing_bonus:
        lines.append(f"With {card.quorum} housed: {bonus_text(card.housing_bonus, card.culture)}.")
    lines += [_sentence(bonus_text(bonus, card.culture)) for bonus in card.bonuses]
    lines += map(ability_text, card.abilities)
    for trigger in card.triggers:
        stance = f", if {trigger.where.title()}" if trigger.where else ""
        lines.append(
            f"{_MOMENTS[trigger.when]}{stance}: {_effects_text(trigger.effects, trigger.when == 'hits')}."
        )
    return lines + [f"Level {n}, {level_text(level, card.culture)}" for n, level in enumerate(card.levels, 1)]


def _attachment_lines(card: Card) -> list[str]:
    match card.type:
        case "weapon":
            parts = [f"+{card.vigor} Physical damage"] * bool(card.vigor)
            parts += [f"+{card.verve} Magical damage"] * bool(card.verve)
            parts += [f"{card.vitality} always lands"] * bool(card.vitality)
            return [f"{', '.join(parts)}."] if parts else []
        case "armor":
            parts = [f"{card.vigor} Physical"] * bool(card.vigor) + [f"{card.verve} Magical"] * bool(
                card.verve
            )
            times = "once" if card.vitality == 1 else f"{card.vitality} times"
            return [f"Prevents {' or '.join(parts)} damage, {times}."] if parts else []
        case "enhancement":
            host = "Emperor" if card.enhances == "emperor" else card.enhances
            changes = _changes(Bonus(vigor=card.vigor, vitality=card.vitality, verve=card.verve))
            return [
                f"Enhances {'an opposing' if card.hostile else 'your'} {host}{changes and ': '}{changes}."
            ]
    return []


def site_text(site: Site) -> list[str]:
    lines = [f"Yield {amounts_text(site.yields)} while you have a unit here."] if site.yields else []
    if site.bonus:
        lines.append(_sentence(f"{_kind(site.bonus.only)}units here have {_changes(site.bonus)}"))
    return lines


def keywords_text(keywords: Keywords) -> str:
    return ", ".join(
        f"{word.title()} {n}" if numbered(word) else word.title() for word, n in keywords.items()
    )


def ability_text(ability: Ability) -> str:
    costs = ["Ultimate Action" if ability.use == "ultimate" else ability.use.title()]
    costs += [f"{ability.verve} Verve"] * bool(ability.verve) + [amounts_text(ability.cost)] * bool(
        ability.cost
    )
    costs += [ability.speed.title()] * (ability.speed != "normal")
    parts = []
    if ability.attack:
        damage = max(ability.damage, 0) if ability.magical else f"Vigor{ability.damage:+}".removesuffix("+0")
        parts.append(
            f"{ability.attack.title()} {'Magical' if ability.magical else 'Physical'} attack for {damage}"
        )
        parts += [f"{ability.bane.title()} Bane"] if ability.bane else []
    elif ability.target != "self":
        parts.append(f"Target your {'unit' if ability.target == 'ally' else 'structure'} here")
    if ability.effects:
        parts.append(_effects_text(ability.effects, bool(ability.attack) or ability.target != "self"))
    return f"{ability.name} ({', '.join(costs)}): {'. '.join(parts)}."


def needs_text(level: Level) -> str:
    return " and ".join(f"{DEEDS[deed][0]} {n} {DEEDS[deed][1 + (n > 1)]}" for deed, n in level.needs.items())


def level_text(level: Level, culture: str) -> str:
    rewards = [f"{_effects_text(level.effects, False)}."] if level.effects else []
    rewards += [_sentence(bonus_text(bonus, culture)) for bonus in level.bonuses]
    return f"{needs_text(level)}: {' '.join([*rewards, *map(ability_text, level.abilities)]) or 'no reward.'}"


def bonus_text(bonus: Bonus, culture: str) -> str:
    kind = _kind(bonus.only)
    subject = {
        "self": f"if {kind.strip()}, it has" if kind else "it has",
        "here": f"your other {kind}units here have",
        "culture": f"your {culture} {kind}units have",
    }[bonus.to]
    return f"{subject} {_changes(bonus)}"


def _changes(bonus: Bonus) -> str:
    numbers = {
        "Vigor": bonus.vigor,
        "Vitality": bonus.vitality,
        "Verve": bonus.verve,
        "Magical damage": bonus.magic,
    }
    parts = [f"{amount:+} {name}" for name, amount in numbers.items() if amount]
    parts += [keywords_text(bonus.keywords)] if bonus.keywords else []
    return ", ".join(parts) + (f" while {bonus.where.title()}" if bonus.where else "")


def _effects_text(effects: Iterable[Effect], targeted: bool) -> str:
    return ". ".join(_effect_text(effect, targeted) for effect in effects)


def _effect_text(effect: Effect, targeted: bool) -> str:
    words = [effect.do.title(), str(effect.amount) if numbered(effect.do) else "", effect.name or ""]
    if effect.do not in UNTARGETED:
        whom = _WHOM["self" if effect.to == "target" and not targeted else effect.to]
        words += ["on" if numbered(effect.do) else "", whom.format(_kind(effect.only))]
        words += [f"if it is {effect.only}"] if effect.only and "{}" not in whom else []
    return " ".join(filter(None, words))


def _kind(only: str | None) -> str:
    return f"{only} " if only else ""


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def mechanics_of(card: Card) -> dict[str, str]:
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
    for ability in abilities:
        used |= {ability.speed, "ultimate action" if ability.use == "ultimate" else ability.use}
    marks = {"destiny": card.destiny, "yield": card.yields, "bane": any(each.bane for each in abilities)}
    used.update(word for word, present in marks.items() if present)
    return {head: text for head, text in mechanics().items() if head.removesuffix(" N").lower() in used}
