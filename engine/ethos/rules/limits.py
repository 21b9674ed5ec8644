"""The bounds that keep a game finite, and its board readable, with any card set."""

from engine.ethos.cards.model import STRUCTURES
from engine.ethos.rules.state import Board

MAX_MOVES_A_TURN = 200
MAX_ATTACHED = 3  # scrolls on a unit, and likewise enhancements


def unit_room(board: Board, seat: int) -> int:
    cardset = board.setup.cardset
    return cardset.unit_limit - sum(cardset.cards[p.card].type in ("unit", "hero") for p in board.owned(seat))


def structure_room(board: Board, seat: int) -> int:
    cardset = board.setup.cardset
    return cardset.structure_limit - sum(cardset.cards[p.card].type in STRUCTURES for p in board.owned(seat))
