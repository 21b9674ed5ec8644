"""What a line has won and lost, for a review's reasons. Worth is on the scale of `worth.py`."""

from collections import defaultdict

from engine.coach import Stake
from engine.ethos.cards.model import UNITS
from engine.ethos.computer.worth import price
from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, Board, Piece
from engine.ethos.rules.stats import income, is_troop


def stakes(before: Board, after: Board) -> dict[Stake, float]:
    """For the seat that was deciding in `before`."""
    seat = before.seat
    found: dict[Stake, float] = defaultdict(float)
    for old in before.pieces.values():
        _count_fate(found, before, old, after.pieces.get(old.id))
    for piece in after.pieces.values():
        if piece.owner == seat and piece.id not in before.pieces:
            kind = "fielded" if after.card(piece).type in UNITS else "built"
            found[Stake(kind, _worth(after, piece), piece.card)] += 1
        if is_troop(after.card(piece)) and piece.inside is None:
            _count_troop(found, seat, piece)
    player = after.players[seat]
    found[Stake("income", 1.5)] = sum(income(after, seat).values())
    found[Stake("resources", 0.3)] = sum(player.stock.values())
    found[Stake("level", 4)] = player.level
    if after.setup.rules.mode == "points":
        found[Stake("points", 3)] = player.points
    return found


def _worth(board: Board, piece: Piece) -> float:
    return 2 + 0.7 * price(board.card(piece))


def _count_fate(found: dict[Stake, float], before: Board, old: Piece, now: Piece | None) -> None:
    card, own = before.card(old), old.owner == before.seat
    lost = old.health - (now.health if now else 0)
    if card.type == "emperor":
        found[Stake("emperor spared", -1.5) if own else Stake("emperor hurt", 1.5, rival=old.owner)] += lost
    elif now is None:
        worth = _worth(before, old)
        found[
            Stake("saved", -worth, old.card) if own else Stake("destroyed", worth, old.card, old.owner)
        ] += 1
    else:
        found[Stake("damage spared", -0.5) if own else Stake("damage dealt", 0.5)] += lost
        if own:
            found[Stake("equipped", 1.5, old.card)] += len(now.items) - len(old.items)


def _count_troop(found: dict[Stake, float], seat: int, troop: Piece) -> None:
    if troop.owner != seat:
        found[Stake("invaders", -1.5)] += troop.at == EMPIRES[seat]
    elif troop.at == BATTLEGROUND:
        found[Stake("battleground", 1.5)] += 1
    elif troop.at == EMPIRES[seat]:
        found[Stake("garrison", 1)] += 1
    elif troop.at in EMPIRE_OF:
        found[Stake("raiders", 1.5, rival=EMPIRE_OF[troop.at])] += 1
