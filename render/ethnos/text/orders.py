"""Standing orders, as their owner reads them."""

from engine.ethnos.orders import Orders
from engine.ethnos.rules.cards import PLURALS
from render.ethnos.text.wording import card_name, cards_text, kingdom_name
from render.markdown import counted, listed


def want_name(kind: str) -> str:
    return PLURALS.get(kind, kind).title()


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
