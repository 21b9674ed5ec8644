"""A game's state: the board, which everyone can see, and the cards that they cannot."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.errors import no_such_seat
from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.cards import Card, Colour, Tribe
from engine.ethnos.rules.events import Score
from engine.ethnos.rules.numbers import Numbers, Size

Rules: TypeAlias = Literal["reference", "published"]
RULE_SETS: tuple[Rules, ...] = ("reference", "published")

# "turn" is recruit or band; the next four are the Centaur's, Elf's, Merfolk's and Orc's questions.
Step: TypeAlias = Literal["turn", "centaur", "keep", "place", "horde", "over"]


class Setup(Struct, frozen=True):
    """What is public and never changes during a game."""

    rules: Rules
    seats: int
    tribes: tuple[Tribe, ...]
    tokens: dict[Colour, tuple[int, ...]]  # from I upward
    first: int
    numbers: Numbers

    @property
    def published(self) -> bool:
        return self.rules == "published"

    @property
    def size(self) -> Size:
        return self.numbers.size(self.seats)


class Board(Struct):
    """Everything public. Lists are by seat, and what they hold is immutable, so that copying is cheap."""

    setup: Setup
    age: int
    turn: int
    step: Step
    seat: int  # who decides
    owed: int  # markers to place, or cards to keep
    dragons: int  # shown this Age
    face_up: list[Card]
    glory: list[int]
    markers: dict[Colour, tuple[int, ...]]
    supply: list[int]
    bands: list[tuple[Band, ...]]  # of this Age; the last Age's stay, for the tie-break
    known: list[tuple[Card, ...]]  # taken face up, and not seen to leave the hand
    merfolk: list[int]
    hordes: list[tuple[Colour, ...]]
    trolls: list[tuple[int, ...]]  # tokens, numbered from 1; only the published rules use the number
    giant: int | None  # who holds the token
    ended_by: int  # who drew the latest Age's last Dragon
    scores: tuple[Score, ...]  # of the Age that is being scored
    resigned: tuple[int, ...]
    giant_takers: tuple[int, ...] = ()  # the seat, for each time that the token was taken this Age

    def copy(self) -> "Board":
        return Board(
            self.setup,
            self.age,
            self.turn,
            self.step,
            self.seat,
            self.owed,
            self.dragons,
            self.face_up.copy(),
            self.glory.copy(),
            self.markers.copy(),
            self.supply.copy(),
            self.bands.copy(),
            self.known.copy(),
            self.merfolk.copy(),
            self.hordes.copy(),
            self.trolls.copy(),
            self.giant,
            self.ended_by,
            self.scores,
            self.resigned,
            self.giant_takers,
        )

    def clockwise(self, seat: int) -> list[int]:
        """Every seat, beginning with this one."""
        return [(seat + step) % self.setup.seats for step in range(self.setup.seats)]


class State(Struct):
    board: Board
    hands: list[tuple[Card, ...]]  # oldest card first
    deck: list[Card]  # the top is last
    deals: tuple[tuple[Card, ...], ...]  # one for each Age; a record that stops early may have fewer

    def copy(self) -> "State":
        return State(self.board.copy(), self.hands.copy(), self.deck.copy(), self.deals)


class View(Struct, frozen=True):
    """What one seat, or a spectator, may know."""

    board: Board
    seat: int | None
    hand: tuple[Card, ...]  # oldest card first
    hand_sizes: tuple[int, ...]
    deck_size: int  # with the Dragons that are still in it

    @property
    def deciding(self) -> bool:
        return self.seat == self.board.seat and self.board.step != "over"


def view_of(state: State, seat: int | None) -> View:
    hands = state.hands
    if seat is not None and not 0 <= seat < len(hands):
        raise no_such_seat(seat, len(hands))
    hand = () if seat is None else hands[seat]
    return View(state.board.copy(), seat, hand, tuple(map(len, hands)), len(state.deck))
