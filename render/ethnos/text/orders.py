"""Standing orders, as their owner reads them."""

from engine.ethnos.collecting import hand_room
from engine.ethnos.orders import Orders
from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.names import KIND_NAMES
from engine.ethnos.rules.state import View
from engine.language import Language
from engine.messages import msg
from render.ethnos.text.wording import card_name, cards_text, kingdom_name

LAST_DRAGON = msg("🐉 **The next Dragon ends the Age**, and any cards still in your hand are lost.")


def want_name(kind: str, lang: Language) -> str:
    return lang.show(KIND_NAMES[kind])


def collecting_text(orders: Orders, view: View, lang: Language) -> str:
    # Translators: "Keep collecting" is a button. {wants} is such as "Elves" or "Red or Skeletons".
    return lang.plural(
        "**Keep collecting** takes {wants}, or else draws, for up to {count} turn. A Dragon stops it.",
        "**Keep collecting** takes {wants}, or else draws, for up to {count} turns. A Dragon stops it.",
        hand_room(view),
        wants=lang.listed((KIND_NAMES[kind] for kind in orders.wants), "or"),
    )


def orders_text(orders: Orders, lang: Language) -> str:
    band = _band(orders.band, lang) if orders.band else ""
    return " ".join(filter(None, [_recruiting(orders, lang), _limits(orders, lang), band]))


def _recruiting(orders: Orders, lang: Language) -> str:
    if not orders.wants:
        return lang.say_as("orders", "Draw.") if orders.draw else lang.say_as("orders", "Stop.")
    wants, *others = (want_name(kind, lang) for kind in orders.wants)
    for other in others:
        # Translators: adds the next best to a ranked list: "Red Elf, else Elves, else Red".
        wants = lang.say("{wants}, else {other}", wants=wants, other=other)
    if orders.draw:
        return lang.say("Take {wants}; otherwise draw.", wants=wants)
    return lang.say("Take {wants}; otherwise stop.", wants=wants)


def _limits(orders: Orders, lang: Language) -> str:
    if orders.size and orders.turns:
        return lang.plural(
            "Stop at a band of {size} or after {count} turn.",
            "Stop at a band of {size} or after {count} turns.",
            orders.turns,
            size=orders.size,
        )
    if orders.turns:
        return lang.plural("Stop after {count} turn.", "Stop after {count} turns.", orders.turns)
    return lang.say("Stop at a band of {size}.", size=orders.size) if orders.size else ""


def _band(band: Band, lang: Language) -> str:
    cards, leader = cards_text(band.cards, lang), card_name(band.leader, lang)
    if band.to:
        return lang.say(
            "Play {cards}, led by the {card} to {kingdom}, once you hold it.",
            cards=cards,
            card=leader,
            kingdom=kingdom_name(band.to, lang),
        )
    return lang.say("Play {cards}, led by the {card}, once you hold it.", cards=cards, card=leader)
