"""The legal actions as controls offer them: by the card that acts, each with its cost."""

from itertools import pairwise
from typing import Literal

from msgspec import Struct

from engine.ethos.cards.model import UNITS, Amounts
from engine.ethos.rules import actions as do
from engine.ethos.rules.building import held
from engine.ethos.rules.checks import cannot_strike
from engine.ethos.rules.costs import cost_of, sale_price
from engine.ethos.rules.legal import each_legal, friendly_fire, second_copy
from engine.ethos.rules.objections import ids_in
from engine.ethos.rules.state import Board, Location, Piece, View
from engine.ethos.rules.stats import abilities, ability_of, stack, stacks


class Actor(Struct, frozen=True):
    """What a group of actions belongs to."""

    kind: Literal["hand", "temple", "piece", "troops", "turn"]
    card: str | None = None  # for the first three
    id: int | None = None  # of a piece: the oldest of its stack
    at: Location | None = None  # of a piece, or of the troops that march or assault


class Cost(Struct, frozen=True):
    resources: Amounts = {}
    verve: int = 0
    use: Literal["action", "chain", "ultimate"] | None = None  # how the acting card turns, if it does
    scroll: str | None = None  # that is spent
    refund: Amounts = {}  # from a sale


def offered(view: View, attackers: list[Piece] | None = None) -> list[do.Action]:
    """The legal actions, less those that cannot help, and with one card standing for each stack.

    Attacks are most of a crowded position's actions, so they can be limited to those of `attackers`.
    """
    if not view.deciding:
        return []
    board = view.board
    found = [alike for at in {piece.at for piece in board.pieces.values()} for alike in stacks(board, at)]
    behind = {piece.id: older.id for alike in found for older, piece in pairwise(alike)}

    def is_offered(action: do.Action) -> bool:
        if friendly_fire(board, action):
            return False
        ids = ids_in(action) if behind else []
        for _, id in ids:
            # A unit may act on the next of its own stack.
            if id in behind and behind[id] != ids[0][1]:
                return False
        return not second_copy(board, action)

    return list(each_legal(board, view.hand, view.architecture, is_offered, attackers))


def fighters(board: Board) -> list[Piece]:
    """The deciding seat's units that could strike at a rival, one for each stack, and the strongest first."""
    contested = {piece.at for piece in board.pieces.values() if piece.owner != board.seat}
    ready = [
        unit
        for unit in board.owned(board.seat)
        if unit.at in contested
        and unit.position != "ultimate"
        and board.card(unit).type in UNITS
        and any(not cannot_strike(board, unit, name) for name in (None, *abilities(board, unit)))
        and stack(board, unit)[0] is unit
    ]
    return sorted(ready, key=lambda unit: -unit.stats.vigor)


def menu(view: View) -> dict[Actor, list[do.Action]]:
    """Hand cards first, then temples, cards in play, troops, and the turn's own actions."""
    groups: dict[Actor, list[do.Action]] = {}
    for action in offered(view):
        groups.setdefault(actor(view.board, action), []).append(action)
    order = ("hand", "temple", "piece", "troops", "turn")
    return dict(sorted(groups.items(), key=lambda group: (order.index(group[0].kind), group[0].id or 0)))


def actor(board: Board, action: do.Action) -> Actor:
    match action:
        case do.Play(card) | do.Discard(card):
            return Actor("hand", card)
        case do.Build(card) | do.Start(card):
            return Actor("temple", card)
        case do.March(origin):
            return Actor("troops", at=origin)
        case do.Assault(target):
            return Actor("troops", at=board.pieces[target].at)
    if ids := ids_in(action):
        piece = board.pieces[ids[0][1]]
        return Actor("piece", piece.card, piece.id, piece.at)
    return Actor("turn")


def cost(view: View, action: do.Action) -> Cost:
    """What a legal action takes."""
    board, cards = view.board, view.cardset.cards
    match action:
        case do.Play(card) | do.Build(card, _, None):
            return Cost(cost_of(board, board.seat, cards[card]))
        case do.Build(card):
            return Cost(cost_of(board, board.seat, cards[card], razing=True))
        case do.Make(_, card) | do.Buy(_, card):
            return Cost(cards[card].cost, use="action")
        case do.Move(unit) if "swift" in board.pieces[unit].stats.keywords and not board.pieces[unit].dashed:
            return Cost()
        case do.Move() | do.March() | do.House() | do.Pass() | do.Assault():
            return Cost(use="action")
        case do.Sell(unit, card):
            return Cost(refund=sale_price(board, held(board.pieces[unit], card)))
        case do.Use(unit, name):
            return _ability_cost(board, unit, name)
        case do.Attack():
            return _ability_cost(board, action.unit, action.ability)
        case do.Retaliate() if board.encounter:
            return _ability_cost(board, board.encounter.target, action.ability, retaliating=True)
    return Cost()


def _ability_cost(board: Board, unit: int, name: str | None, retaliating: bool = False) -> Cost:
    ability = ability_of(board, board.pieces[unit], name, retaliating)
    assert ability is not None
    scroll = abilities(board, board.pieces[unit])[name][1] if name else None
    return Cost(ability.cost, ability.verve, ability.use, scroll.card if scroll else None)
