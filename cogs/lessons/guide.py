"""What each game supplies for /learn. cogs/games.py lists them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from club.lessons import Lesson
from club.tables.view import TableView
from engine.game import Json


@dataclass(frozen=True, kw_only=True)
class Guide:
    lesson: Callable[[], Lesson]
    actions: Collection[str]  # of the game's controls that need no stored table. Others are left out
    # What to choose on the way to a move, the nearest to it first: a menu's value, or what follows the
    # version in a button's id.
    way: Callable[[TableView, Any], Sequence[str]]
    # For the real game that follows: options that override the server's, and what the learner brings.
    options: Json = field(default_factory=dict)
    deck: Any = None
