"""What a picture of standings shows."""

from collections.abc import Sequence
from typing import NamedTuple

from babel.numbers import format_decimal, format_percent

from engine.language import Language
from engine.players import Name
from render.markdown import clipped, plain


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
    ahead_on: str | None  # what parts them from the next player down: "wins", "opponents", "share" or "lot"
    left: bool
    move: str | None  # "promoted" or "relegated"


class Sheet(NamedTuple):
    title: str  # someone's own text
    caption: str
    lines: Sequence[Line]
    crowned: bool  # first place is the champion


def figure(number: float, lang: Language) -> str:
    """With no more decimals than it needs, and at most two."""
    return format_decimal(round(number, 2), "0.##", lang.locale)


def percentage(share: float, digits: int, lang: Language) -> str:
    usual = lang.locale.percent_formats[None].pattern
    return format_percent(share, usual.replace("0", f"0.{'0' * digits}"), lang.locale)


def bold(name: Name) -> str:
    return f"**{plain(clipped(name.shown, 32))}**"


def games_text(count: int, lang: Language) -> str:
    return lang.plural("{count} game", "{count} games", count)


def wins_text(count: int, lang: Language) -> str:
    # Translators: a number of games.
    return lang.plural("{count} won", "{count} won", count)


def standings_alt(sheet: Sheet, lang: Language) -> str:
    rows = (
        f"{line.rank} {clipped(line.name.shown, 24)}, {figure(line.points, lang)}" for line in sheet.lines
    )
    return f"{sheet.title}. {sheet.caption}. " + lang.say("Ranks and points: {rows}.", rows="; ".join(rows))
