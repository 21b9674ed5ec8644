"""Holding the Battleground, which is the reason to leave home."""

from msgspec.structs import replace

from engine.ethos.rules import events as saw
from engine.ethos.rules.events import ref
from engine.ethos.rules.resolver import Resolver
from engine.ethos.rules.state import BATTLEGROUND, Board
from engine.ethos.rules.stats import is_troop


def skirmishers(board: Board) -> list[int]:
    """How many troops each seat has in the Battleground, housed ones aside."""
    counts = [0] * board.setup.seats
    for piece in board.at(BATTLEGROUND):
        counts[piece.owner] += piece.inside is None and is_troop(board.card(piece))
    return counts


def holder(board: Board) -> int | None:
    """The seat that has more troops there than any other."""
    if not board.rulings.holding or board.cease_fire:
        return None
    counts = skirmishers(board)
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None


def reward(resolver: Resolver, seat: int) -> None:
    """For beginning a turn as the holder. Emperors lose full Vitality too, so no healing can outlast it."""
    board = resolver.board
    resolver.score(seat, 1)
    resolver.events.append(saw.Held(seat))
    for rival in board.clockwise(seat)[1:]:
        emperor = board.pieces[rival + 1]
        stats = replace(emperor.stats, vitality=emperor.stats.vitality - 1)
        emperor = resolver.change(emperor, stats=stats, wear=emperor.wear + 1)
        resolver.events.append(saw.Weakened(ref(emperor), emperor.health))
        resolver.reported[emperor.id] = emperor.health
        if not emperor.health:
            resolver.dying[emperor.id] = seat, None
