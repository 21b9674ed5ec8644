"""What each game must be able to say in brief, for someone who does not open the picture."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Protocol, TypeVar

from engine.game import Event, Result
from engine.players import Name

View = TypeVar("View", contravariant=True)


class Importance(IntEnum):
    ROUTINE = 0
    NOTABLE = 1
    VITAL = 2


class Summariser(Protocol[View]):
    """Text is Discord markdown, with every name escaped. It never shows the view's hand."""

    def welcome(self, view: View) -> str:
        """The goal, what a turn is and where the hand is, in at most 450 characters."""

    def position(self, view: View, names: Sequence[Name]) -> str:
        """The scores, and what else a move depends on, in at most 850 characters."""

    def importance(self, event: Event, seat: int) -> Importance:
        """To that seat, for when there is no room to tell everything."""

    def standings(self, view: View, names: Sequence[Name], result: Result) -> str:
        """Who won, how and with what scores, in at most 900 characters.

        The result may have other places than the game gave, decided by "absent" or "ruling".
        """
