"""A defeat and the final standings, in words."""

from collections.abc import Sequence

from engine.ethos.rules.state import Board, Ending
from engine.game import Result
from engine.players import Name
from render.markdown import counted, listed
from render.players import alt_name, bold, by_place, ordinal, place_label, winner_heading

ENDINGS: dict[Ending, str] = {
    "conquest": "The game ends by conquest.",
    "points": "The point total is reached.",
    "round limit": "The round limit is reached: points decide, then Vitality.",
    "resignation": "The game ends by resignation.",
}
_ORDER = ("first", "second", "third", "fourth", "fifth", "sixth")


def fate(board: Board, seat: int, result: Result | None = None) -> str:
    """What became of the seat's Emperor, which with points settles its place."""
    if result and result.decided_by[seat] == "absent":
        return "absent"
    if seat in board.resigned:
        return "resigned"
    if emperor := board.emperor(seat):
        return f"{emperor.health} Vitality left"
    falls = sorted({player.fell for player in board.players} - {0})
    return f"{_ORDER[falls.index(board.players[seat].fell)]} to fall" if len(falls) > 1 else "defeated"


def verdict(board: Board, result: Result) -> str:
    if "vitality" in result.decided_by:
        return "Level on points, so the Emperors' Vitality decided."
    return ENDINGS[board.ending] if board.ending else ""


def standings_text(board: Board, result: Result, names: Sequence[Name]) -> str:
    lines = [winner_heading(result, names)]
    for seat in by_place(result):
        place, points = place_label(result.places[seat]), counted(result.scores[seat], "point")
        lines.append(f"{place} {bold(names, seat)}: {points}, {fate(board, seat, result)}")
    return "\n".join([*lines, f"-# Round {board.round}. {verdict(board, result)}"])


def standings_alt(board: Board, result: Result, names: Sequence[Name]) -> str:
    places = (
        f"{ordinal(result.places[seat])} {alt_name(names, seat)} "
        f"({counted(result.scores[seat], 'point')}, {fate(board, seat, result)})"
        for seat in by_place(result)
    )
    return f"Final standings: {listed(places)}. {verdict(board, result)}"
