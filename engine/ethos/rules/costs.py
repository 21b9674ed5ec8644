"""What a player pays for a card of their deck, and gets back for selling one."""

from msgspec.structs import replace

from engine.ethos.cards.model import NEUTRAL, Amounts, Card
from engine.ethos.rules.state import Board, Item, View


def cost_of(board: Board, seat: int, card: Card, razing: bool = False) -> Amounts:
    """The printed cost, or second cost, with the set's surcharge on a card of another culture."""
    cost, cardset = (card.second_cost or {}) if razing else card.cost, board.setup.cardset
    if card.culture in (board.ruler(seat).culture, NEUTRAL) or card.token:
        return cost
    return cost | {name: cost.get(name, 0) + more for name, more in cardset.surcharge.items()}


def priced(view: View, name: str) -> Card:
    """A card of the view's own deck, with the cost that its owner pays."""
    card = view.cardset.cards[name]
    return card if view.seat is None else replace(card, cost=cost_of(view.board, view.seat, card))


def sale_price(board: Board, item: Item) -> Amounts:
    """Half the printed cost, rounded down. Odd amounts are paired, and a pair pays in the first of them."""
    cost = board.card(item).cost
    halves = {name: amount // 2 for name, amount in cost.items()}
    if board.rulings.half_the_total:
        odd = [name for name in board.setup.cardset.resources if cost.get(name, 0) % 2]
        for name in odd[:-1:2]:
            halves[name] += 1
    elif not item.paid:
        return {}
    return {name: amount for name, amount in halves.items() if amount}
