"""Who placed where."""

from engine.ethos.rules.state import Board
from engine.game import Result

# What each part of a rank is called when it settles a place. Points are the score, and need no word.
_REASONS = ("resigned", None, "conquest", None, "damage", "vitality")


def abandoned(board: Board) -> bool:
    """Whether resignations have left nobody to fight."""
    return bool(board.resigned) and sum(seat not in board.resigned for seat in board.clockwise(0)) <= 1


def _rank(board: Board, seat: int) -> tuple[int, ...]:
    player, rules, emperor = board.players[seat], board.setup.rules, board.emperor(seat)
    last, by_damage = board.setup.seats + 1, board.rulings.damage_breaks_ties
    return (
        board.resigned.index(seat) if seat in board.resigned else last,
        player.points if rules.mode == "points" and player.points >= rules.points else 0,
        player.fell or last,
        player.points if emperor else 0,
        player.deeds.get("damage", 0) if emperor and by_damage else 0,
        emperor.health if emperor and not by_damage else 0,
    )


def result(board: Board) -> Result | None:
    if board.step != "over":
        return None
    ranks = [_rank(board, seat) for seat in range(board.setup.seats)]
    places = tuple(1 + sum(other > rank for other in ranks) for rank in ranks)
    reasons = (
        "resigned" if seat in board.resigned else _reason(rank, ranks) for seat, rank in enumerate(ranks)
    )
    return Result(places, tuple(player.points for player in board.players), tuple(reasons))


def _reason(rank: tuple[int, ...], ranks: list[tuple[int, ...]]) -> str | None:
    """What parted it from the nearest rival that stayed in the game."""
    parts = [
        next(part for part, (mine, theirs) in enumerate(zip(rank, other, strict=True)) if mine != theirs)
        for other in ranks
        if other != rank
    ]
    return _REASONS[max(parts)] if any(parts) else None
