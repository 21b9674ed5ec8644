"""How a game judges positions and moves. `hard`, hints and reviews all ask here, and give it only views."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar

View = TypeVar("View", contravariant=True)
Action = TypeVar("Action")


class Coach(Protocol[View, Action]):
    unit: str  # of `weigh`'s outcomes, as it reads after a number: "Glory"
    material: float  # the least gap between two moves that is worth telling a player about
    effort: int  # samples of one move that a review may spend. docs/reviews.md gives the times that follow

    def shortlist(self, view: View, rng: Random) -> Sequence[Action]:
        """The few legal moves that deserve a closer look, likeliest first. The view's seat is deciding."""

    def weigh(
        self, view: View, actions: Sequence[Action], rng: Random, samples: int
    ) -> Sequence[Sequence[float]]:
        """For each legal action, how well the seat stands after it in each of `samples` guesses at what is
        hidden. Every action meets the same guesses, so outcomes are compared in pairs."""

    def chances(self, view: View) -> Sequence[float]:
        """Each seat's chance of winning, from a spectator's view of a game that is not over."""


AnyCoach: TypeAlias = Coach[Any, Any]
