"""Players' names and places, as every game words them."""

from collections.abc import Sequence

from engine.game import Result
from engine.language import Language
from engine.players import Name
from render.markdown import clipped, plain

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def called(names: Sequence[Name], seat: int, limit: int = 40) -> str:
    """The seat's name, escaped, in at most `limit` characters. A record's names can be of any length."""
    name = names[seat].shown if plain(names[seat].shown) else names[seat].account
    # Cut before escaping, so that no mark is parted from its backslash.
    escaped = (plain(clipped(name, length)) for length in range(limit, 0, -1))
    return next(text for text in escaped if len(text) <= limit) or f"({seat + 1})"


def alt_name(names: Sequence[Name], seat: int) -> str:
    """The seat's name for alt text, which is short and has no markdown."""
    return clipped(" ".join(names[seat].shown.split()), len("Former player")) or f"({seat + 1})"


def bold(names: Sequence[Name], seat: int) -> str:
    return f"**{called(names, seat)}**"


def by_place(result: Result) -> list[int]:
    return sorted(range(len(result.places)), key=result.places.__getitem__)


def place_label(place: int, lang: Language) -> str:
    return f"{_MEDALS.get(place, '▫️')} {lang.ordinal(place)}"


def winner_heading(result: Result, names: Sequence[Name], lang: Language) -> str:
    winners = [seat for seat, place in enumerate(result.places) if place == 1]
    if all(reason == "absent" for reason in result.decided_by):
        return "## " + lang.say("Nobody stayed to the end")
    if len(winners) > 1:
        return "## 🏆 " + lang.say("The win is shared!")
    return "## 🏆 " + lang.say("{player} wins!", player=called(names, winners[0]))
