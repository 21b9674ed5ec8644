"""What befalls cards, as sentences that previews, replies and the log share.

A fate is a sentence that still lacks its subject, so cards that meet equal fates can be told together.
"""

from engine.ethos.rules import events as saw
from engine.language import Language
from engine.messages import Joined, Message, msg, msg_plural
from render.ethos.text.mechanics import KEYWORDS
from render.ethos.text.wording import VITALITY
from render.ethos.text.wounds import Wounds

# As foreseen, and as it happened.
_FATES = {
    # Translators: {cards} is one English card name, or several. It has no gender, so prefer active verbs.
    "heal": (
        msg_plural("{cards} heals {amount}.", "{cards} each heal {amount}.", 0),
        msg_plural("{cards} healed {amount}.", "{cards} each healed {amount}.", 0),
    ),
    "burn": (
        msg_plural("{cards} gets Burn {amount}.", "{cards} get Burn {amount}.", 0),
        msg_plural("{cards} got Burn {amount}.", "{cards} got Burn {amount}.", 0),
    ),
    "empower": (
        msg_plural("{cards} gains {amount} Vigor.", "{cards} each gain {amount} Vigor.", 0),
        msg_plural("{cards} gained {amount} Vigor.", "{cards} each gained {amount} Vigor.", 0),
    ),
    "shield": (
        msg_plural("{cards} gets Shield {amount}.", "{cards} get Shield {amount}.", 0),
        msg_plural("{cards} got Shield {amount}.", "{cards} got Shield {amount}.", 0),
    ),
    "recharge": (
        msg_plural("{cards} regains {amount} Verve.", "{cards} each regain {amount} Verve.", 0),
        msg_plural("{cards} regained {amount} Verve.", "{cards} each regained {amount} Verve.", 0),
    ),
    "stun": (
        msg_plural("{cards} is Stunned.", "{cards} are Stunned.", 0),
        msg_plural("{cards} was Stunned.", "{cards} were Stunned.", 0),
    ),
    "rally": (
        msg_plural("{cards} rallies.", "{cards} rally.", 0),
        msg_plural("{cards} rallied.", "{cards} rallied.", 0),
    ),
    "grow": (
        msg_plural("{cards} grows.", "{cards} grow.", 0),
        msg_plural("{cards} grew.", "{cards} grew.", 0),
    ),
    "repelled": (
        msg_plural("{cards} is driven back.", "{cards} are driven back.", 0),
        msg_plural("{cards} was driven back.", "{cards} were driven back.", 0),
    ),
    # Translators: {amount} is damage, and {left} is such as "3 left".
    "hit": (
        msg_plural("{cards} takes {amount} ({left}).", "{cards} each take {amount} ({left}).", 0),
        msg_plural("{cards} took {amount} ({left}).", "{cards} each took {amount} ({left}).", 0),
    ),
    "hit and healed": (
        msg_plural(
            "{cards} takes {amount} and heals {healed} ({left}).",
            "{cards} each take {amount} and heal {healed} ({left}).",
            0,
        ),
        msg_plural(
            "{cards} took {amount} and healed {healed} ({left}).",
            "{cards} each took {amount} and healed {healed} ({left}).",
            0,
        ),
    ),
    "healed": (
        msg_plural("{cards} heals {healed} ({left}).", "{cards} each heal {healed} ({left}).", 0),
        msg_plural("{cards} healed {healed} ({left}).", "{cards} each healed {healed} ({left}).", 0),
    ),
    "prevented": (
        msg_plural(
            "{cards} prevents all {prevented} damage ({left}).",
            "{cards} each prevent all {prevented} damage ({left}).",
            0,
        ),
        msg_plural(
            "{cards} prevented all {prevented} damage ({left}).",
            "{cards} each prevented all {prevented} damage ({left}).",
            0,
        ),
    ),
    "unhurt": (
        msg_plural("{cards} takes no damage ({left}).", "{cards} take no damage ({left}).", 0),
        msg_plural("{cards} took no damage ({left}).", "{cards} took no damage ({left}).", 0),
    ),
    "recounted": (
        msg_plural("{cards} has {vitality} left.", "{cards} each have {vitality} left.", 0),
        msg_plural("{cards} had {vitality} left.", "{cards} each had {vitality} left.", 0),
    ),
    "fell": (
        msg_plural("{cards} falls.", "{cards} fall.", 0),
        msg_plural("{cards} fell.", "{cards} fell.", 0),
    ),
    # Translators: {score} is such as "+2 points to you".
    "scored": (
        msg_plural("{cards} falls ({score}).", "{cards} each fall ({score}).", 0),
        msg_plural("{cards} fell ({score}).", "{cards} each fell ({score}).", 0),
    ),
}


def told(fate: Message, cards: str, count: int, lang: Language) -> str:
    return lang.show(fate.given(cards=cards, count=count))


def marked(event: saw.Affected, past: bool) -> Message:
    return _FATES[event.keyword][past].given(amount=event.amount)


def repelled(past: bool) -> Message:
    return _FATES["repelled"][past]


def fallen(score: Message | None, past: bool) -> Message:
    return _FATES["scored"][past].given(score=score) if score else _FATES["fell"][past]


def wounded(wounds: Wounds, past: bool) -> Message:
    left = _left(wounds)
    if wounds.taken and wounds.healed:
        return _FATES["hit and healed"][past].given(amount=wounds.taken, healed=wounds.healed, left=left)
    if wounds.taken:
        return _FATES["hit"][past].given(amount=wounds.taken, left=left)
    if wounds.healed:
        return _FATES["healed"][past].given(healed=wounds.healed, left=left)
    if wounds.prevented:
        return _FATES["prevented"][past].given(prevented=wounds.prevented, left=left)
    if wounds.causes:
        return _FATES["unhurt"][past].given(left=left)
    return _FATES["recounted"][past].given(vitality=f"{VITALITY}{wounds.left}")


def wounded_in_full(wounds: Wounds) -> Message:
    """For the log, which also says what caused the damage and how much was prevented."""
    if not wounds.taken:
        return wounded(wounds, past=True)
    if wounds.cause is None:
        fate = _FATES["hit and healed" if wounds.healed else "hit"][True]
    elif wounds.healed:
        fate = msg("{cards} took {amount} from {keyword} and healed {healed} ({left}).")
    else:
        fate = msg("{cards} took {amount} from {keyword} ({left}).")
    keyword = KEYWORDS[wounds.cause].name if wounds.cause else ""
    return fate.given(amount=wounds.taken, keyword=keyword, healed=wounds.healed, left=remainder(wounds))


def _left(wounds: Wounds) -> Message:
    # Translators: {vitality} is a heart and a number.
    return msg("{vitality} left", vitality=f"{VITALITY}{wounds.left}")


def remainder(wounds: Wounds) -> Message | Joined:
    """What was prevented, and the Vitality that is left."""
    if wounds.prevented:
        # Translators: an amount of damage.
        return Joined((msg("{amount} prevented", amount=wounds.prevented), _left(wounds)))
    return _left(wounds)


def weakened(emperor: str, health: int) -> Message:
    return msg(
        "{emperor} lost 1 Vitality for good ({left}).", emperor=emperor, left=_left(Wounds(left=health))
    )


def clash_text(clash: saw.Clashed, lang: Language) -> str:
    if clash.attack == clash.retaliation:
        return lang.say("Clash, {attack} against {attack}, so neither lands.", attack=clash.attack)
    return lang.say(
        "Clash, {attack} against {retaliation}.", attack=clash.attack, retaliation=clash.retaliation
    )


def scrapped(event: saw.Scrapped, past: bool) -> Message:
    if event.worn_out:
        sentence = msg("{card} wore out.") if past else msg("{card} wears out.")
    else:
        sentence = msg("The old {card} was scrapped.") if past else msg("The old {card} is scrapped.")
    return sentence.given(card=event.card)


def salvaged(event: saw.Equipped, past: bool) -> Message:
    sentence = msg("{unit} salvaged {card}.") if past else msg("{unit} salvages {card}.")
    return sentence.given(unit=event.unit.card, card=event.card)
