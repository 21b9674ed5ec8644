"""How a game judges positions and moves. Hints and reviews ask here, and give it only views."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from msgspec import Struct

View = TypeVar("View", contravariant=True)
Action = TypeVar("Action")

Unit: TypeAlias = Literal["Glory", "points of winning chance"]


class Stake(Struct, frozen=True):
    """Something countable that a move may win or lose, such as a kingdom's markers."""

    kind: str  # the game's commentator words each kind
    # Of one more, to the seat that moved: negative if it is a harm. A difference under 1 is not mentioned.
    worth: float
    subject: str = ""  # a card or kingdom
    rival: int | None = None  # whose it is, if not that seat's
    least: float = 0.5  # the smallest mean difference that its wording is true of


# A line that reaches the end of the game has one of these stakes, and nothing else matters as much.
WIN, LOSS = Stake("win", 40, least=0.2), Stake("loss", -40, least=0.2)


class Line(NamedTuple):
    """One way in which the next few turns could go."""

    chances: Sequence[float]  # of winning, by seat. They are the result, if the line ends the game
    stakes: Callable[[], Mapping[Stake, float]]  # counts them, leaving out any that are 0


class Coach(Protocol[View, Action]):
    """A view that moves are judged in is the deciding seat's. Every action meets the same guesses at what is
    hidden, so that outcomes are compared in pairs."""

    unit: Unit  # of `weigh`'s outcomes
    trifle: float  # in that unit: however steady, a smaller gap says more of the coach than of the moves
    material: float  # the least cost that a duel's review shows, in points of winning chance
    effort: int  # samples of one move that a review may spend. docs/reviews.md gives the times that follow

    def is_standard(self, view: View) -> bool:
        """Whether a win says how well someone plays: the cards are ours, and no house rule cuts it short."""

    def shortlist(self, view: View, rng: Random) -> Sequence[Action]:
        """The few legal moves that deserve a closer look, likeliest first."""

    def weigh(
        self, view: View, actions: Sequence[Action], rng: Random, samples: int
    ) -> Sequence[Sequence[float]]:
        """For hints: how well the seat stands after each legal action, in each of `samples` guesses."""

    def forecast(
        self, view: View, actions: Sequence[Action], rng: Random, samples: int
    ) -> Sequence[Sequence[Line]]:
        """For a review's chart, costs and reasons: where each legal action leads, in each guess."""


AnyCoach: TypeAlias = Coach[Any, Any]
