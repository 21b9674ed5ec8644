"""A page of standings, as text."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from engine.players import Name
from render.markdown import clipped, counted, plain
from render.players import ordinal

TieBreak: TypeAlias = Literal["wins", "opponents", "share"]
Rule: TypeAlias = TieBreak | Literal["lot", "final", "left"]
Move: TypeAlias = Literal["promoted", "relegated"]

TIE_BREAKS: tuple[TieBreak, ...] = ("wins", "opponents", "share")
RULE_NAMES: dict[Rule, str] = {
    "wins": "wins",
    "opponents": "opponents' mean points",
    "share": "share of the table's score",
    "lot": "a seeded lot",
}


class Line(NamedTuple):
    rank: int
    name: Name
    points: float
    games: int
    wins: int
    byes: int
    opponents: float
    share: float
    final: int | None  # their place in it
    ahead_on: Rule | None  # of the next player down, where points alone did not decide
    left: bool
    move: Move | None


class Sheet(NamedTuple):
    title: str  # someone's own text
    caption: str
    lines: Sequence[Line]
    crowned: bool  # first place is the champion


def figure(number: float) -> str:
    """With no more decimals than it needs, and at most two."""
    return f"{number:.2f}".rstrip("0").rstrip(".")


def bold(name: Name) -> str:
    return f"**{plain(clipped(name.shown, 32))}**"


def _tie_break(line: Line) -> str:
    match line.ahead_on:
        case "wins":
            return "ahead on wins"
        case "opponents":
            return f"ahead on opponents' mean points ({figure(line.opponents)})"
        case "share":
            return f"ahead on share of the score ({line.share:.2%})"
        case "lot":
            return "ahead by lot"
    return ""


def line_text(line: Line, crowned: bool = False) -> str:
    byes = f", {counted(line.byes, 'bye')}" if line.byes else ""
    notes = [
        f"**{figure(line.points)}**",
        f"{counted(line.games, 'game')}, {line.wins} won{byes}",
        f"{ordinal(line.final)} in the final" if line.final else "",
        f"*{_tie_break(line)}*" if _tie_break(line) else "",
        "left the season" * line.left,
        {"promoted": "▲ promotion", "relegated": "▼ relegation", None: ""}[line.move],
    ]
    trophy = "🏆 " * (crowned and line.rank == 1)
    return f"{line.rank}\\. {trophy}{bold(line.name)} · {' · '.join(filter(None, notes))}"


def standings_text(sheet: Sheet) -> str:
    return "\n".join(line_text(line, sheet.crowned) for line in sheet.lines)


def standings_alt(sheet: Sheet) -> str:
    rows = (f"{line.rank} {clipped(line.name.shown, 24)}, {figure(line.points)}" for line in sheet.lines)
    return f"{sheet.title}. {sheet.caption}. Ranks and points: {'; '.join(rows)}."
