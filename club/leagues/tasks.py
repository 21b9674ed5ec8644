"""Something that a season is to do by itself."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from club.leagues.league import SeasonChange

AT_ONCE = 0


class Task(NamedTuple):
    """Never stored, but worked out from the season. Doing one must stop it from being listed again."""

    at: float
    do: Callable[[SeasonChange], Awaitable[None]]
    table: int | None = None  # whose game it needs, and so cannot be done if that is damaged
