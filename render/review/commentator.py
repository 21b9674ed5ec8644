"""What each game must be able to say about itself afterwards."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from engine.game import Event
from engine.messages import Message
from engine.review.reasons import Reason

View = TypeVar("View", contravariant=True)


class Tally(NamedTuple):
    label: Message  # in English, it is also the key in the command line's JSON
    figures: Sequence[int]  # by seat


class Ledger(NamedTuple):
    """Where the scores came from."""

    title: str
    sources: Sequence[Tally]  # which add up to the total
    total: Tally
    extras: Sequence[Tally] = ()


class Commentator(Protocol[View]):
    """Text is plain, not escaped."""

    @property
    def era(self) -> str:
        """What the game is divided into: "Age"."""

    def when(self, era: str, turn: int) -> str:
        """A moment of the game: "Age II, turn 140"."""

    def reason(self, reasons: Sequence[Reason], view: View, names: Sequence[str]) -> str:
        """A sentence on what a better move would have won or prevented there. The reasons are of one kind."""

    def era_of(self, view: View) -> str:
        """Which of those it is: "II"."""

    def hand(self, view: View) -> str:
        """The seat's cards, in a line."""

    def ledger(self, view: View, events: Sequence[Event]) -> Ledger:
        """From the last position, and the whole game's events."""
