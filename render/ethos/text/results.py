"""A defeat and the final standings, in words."""

from collections.abc import Sequence

from engine.ethos.rules.state import Board, Ending
from engine.game import Result
from engine.players import Name
from render.markdown import counted, listed
from render.players import alt_name, bold, by_place, called, ordinal

ENDINGS: dict[Ending, str] = {
    "conquest": "The game ends by conquest.",
    "points": "The point total is reached.",
    "round limit": "The round limit is reached: points decide, then Vitality.",
    "resignation": "The game ends by resignation.",
}
_ORDER = ("first", "second", "third", "fourth", "fifth", "sixth")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def fate(board: Board, seat: int) -> str:
    """What became of the seat's Emperor, which with points settles its place."""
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
    winners = [seat for seat, place in enumerate(result.places) if place == 1]
    lines = [f"## 🏆 {'The win is shared!' if len(winners) > 1 else f'{called(names, winners[0])} wins!'}"]
    for seat in by_place(result):
        place, points = result.places[seat], counted(result.scores[seat], "point")
        medal = _MEDALS.get(place, "▫️")
        lines.append(f"{medal} {ordinal(place)} {bold(names, seat)}: {points}, {fate(board, seat)}")
    return "\n".join([*lines, f"-# Round {board.round}. {verdict(board, result)}"])


def standings_alt(board: Board, result: Result, names: Sequence[Name]) -> str:
    places = (
        f"{ordinal(result.places[seat])} {alt_name(names, seat)} "
        f"({counted(result.scores[seat], 'point')}, {fate(board, seat)})"
        for seat in by_place(result)
    )
    return f"Final standings: {listed(places)}. {verdict(board, result)}"
