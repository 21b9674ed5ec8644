"""Standing orders, as their owner reads them."""

from engine.ethnos.collecting import hand_room
from engine.ethnos.orders import Orders
from engine.ethnos.rules.cards import PLURALS
from engine.ethnos.rules.state import View
from render.ethnos.text.wording import card_name, cards_text, kingdom_name
from render.markdown import counted, listed

LAST_DRAGON = "🐉 **The next Dragon ends the Age**, and any cards still in your hand are lost."


def want_name(kind: str) -> str:
    return PLURALS.get(kind, kind).title()


def collecting_text(orders: Orders, view: View) -> str:
    wants, turns = listed(map(want_name, orders.wants), "or"), counted(hand_room(view), "turn")
    return f"**Keep collecting** takes {wants}, or else draws, for up to {turns}. A Dragon stops it."


def orders_text(orders: Orders) -> str:
    otherwise = "draw" if orders.draw else "stop"
    wants = ", else ".join(map(want_name, orders.wants))
    sentences = [f"Take {wants}; otherwise {otherwise}." if wants else f"{otherwise.title()}."]
    limits = [f"at a band of {orders.size}"] if orders.size else []
    limits += [f"after {counted(orders.turns, 'turn')}"] if orders.turns else []
    if limits:
        sentences.append(f"Stop {listed(limits, 'or')}.")
    if band := orders.band:
        to = f" to {kingdom_name(band.to)}" if band.to else ""
        sentences.append(
            f"Play {cards_text(band.cards)}, led by the {card_name(band.leader)}{to}, once you hold it."
        )
    return " ".join(sentences)
