"""Rough values of cards and positions, for computer players and standing orders. No rule depends on them."""

from collections.abc import Iterable

from engine.ethos.cards.model import STRUCTURES, Card
from engine.ethos.rules.state import Board, Location, Piece

EMPEROR_WORTH = 30.0
# The part of a card's worth that is lost only when it is destroyed; the rest goes with its Vitality.
KILL_SHARE = 0.4


def total(values: Iterable[float]) -> float:
    """`sum` rounds floats differently from Python 3.12 on, which would change a seed's game."""
    result = 0.0
    for value in values:
        result += value
    return result


def price(card: Card) -> int:
    return sum(card.cost.values())


def might(card: Card, vigor: int, health: int, magic: int = 0) -> float:
    """A unit's use in a fight: what it deals, and how long it lasts."""
    for ability in card.abilities:
        if ability.attack and ability.magical:
            vigor = max(vigor, ability.damage + magic)
    return vigor + 0.5 * health + 0.6 * (len(card.keywords) + len(card.abilities) + len(card.triggers))


def strength(board: Board, unit: Piece) -> float:
    stats = unit.stats
    return might(board.card(unit), stats.vigor, unit.health, stats.magic) + 0.5 * len(unit.items)


def worth(board: Board, piece: Piece) -> float:
    """What its owner loses if it goes from unhurt to destroyed."""
    card, stats = board.card(piece), piece.stats
    if card.type == "emperor":
        # Rising with the rounds, so that a long siege turns from the defenders to the prize.
        return EMPEROR_WORTH + 3 * board.round
    if card.type in STRUCTURES:
        emperor = board.emperor(piece.owner)
        return 1.0 + price(card) * 0.7 + (10 + board.round if emperor and emperor.inside == piece.id else 0)
    return might(card, stats.vigor, stats.vitality, stats.magic) + len(piece.items)


def loss(board: Board, piece: Piece, damage: float) -> float:
    """What that much damage costs its owner."""
    share = (1 - KILL_SHARE) * min(damage, piece.health) / piece.stats.vitality
    return worth(board, piece) * (share + KILL_SHARE if damage >= piece.health else share)


def standing(board: Board, seat: int, at: Location) -> float:
    """How well the seat does in one location, against everyone else there."""
    result = 0.3 * sum(board.players[seat].stock.values())
    for piece in board.at(at):
        value = loss(board, piece, piece.health) - loss(board, piece, min(piece.burn, piece.health - 0.1))
        value += 0.1 * piece.verve - (0.7 * piece.stats.vigor if piece.position == "ultimate" else 0)
        result += value if piece.owner == seat else -value
    return result
