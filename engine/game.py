"""The interface behind which every game sits. The club, the command line and search know only this."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from engine.coach import Coach
from engine.language import ENGLISH, Language
from engine.messages import Message

Json: TypeAlias = Mapping[str, Any]

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")


class Decision(Struct, frozen=True):
    """Who must decide what. That need not be the seat whose turn it is."""

    seat: int
    kind: str
    turn: int  # turns completed so far; the steps of one turn share a number


class Event(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    """Something that everyone at the table saw happen. It never holds a secret."""

    # Someone learnt something that was hidden, so no undo may cross it.
    reveals: ClassVar[bool] = False


class Result(Struct, frozen=True):
    """How a game ended, by seat."""

    places: tuple[int, ...]  # shared places are 1, 1, 3
    scores: tuple[int, ...]
    # The game's word for what settled the place, where the score did not: "markers", "resigned"...
    decided_by: tuple[str | None, ...]


class Stop(Struct, frozen=True):
    """Standing orders are over. The reason is a sentence for their owner alone."""

    reason: Message | str


class Saved(NamedTuple):
    """A state as JSON. `rule_data` is the rule numbers or card set, which many games share."""

    state: bytes
    rule_data: bytes


class Reading(NamedTuple):
    """The move that someone typed."""

    action: Any
    # Something was shortened or left out, and was worked out. Its maker should see it before it is played.
    loose: bool


class Game(Protocol[State, View, Action]):
    name: str  # as in commands and records
    title: str
    seats: range
    usual_seats: int
    levels: tuple[str, ...]  # of its computer players, weakest first

    @property
    def coach(self) -> Coach[View, Action]: ...

    def check_options(self, options: Json, rated: bool = False) -> None:
        """Raise Refusal if no game, or no rated one, could start with these options."""

    def first_orders(self) -> dict[str, Any] | None:
        """The standing orders with which each person begins a game that is played by the day."""

    def start(self, options: Json, seats: int, seed: bytes) -> State:
        """Deal a game, or raise Refusal.

        `options["seats"]`, if present, lists what each seat brought (such as a deck), or None.
        """

    def decision(self, state: State) -> Decision | None:
        """None once the game is over."""

    def legal(self, view: View) -> Sequence[Action]:
        """Every action open to the view's seat; none unless it is deciding."""

    def apply(self, state: State, seat: int, action: Action) -> Sequence[Event]:
        """Change `state`, or raise IllegalAction and leave it untouched."""

    def resign(self, state: State, seat: int) -> None:
        """Rank the seat below all who stay. It is still played; with one seat left, the game is over.

        Records do not say when a seat resigned, so this must give the same result after the last move.
        """

    def is_out(self, state: State, seat: int) -> bool:
        """Whether the seat has been knocked out of a game that goes on."""

    def view(self, state: State, seat: int | None) -> View:
        """What that seat, or a spectator, may know. Later moves do not change it. Raises Refusal."""

    def is_large(self, view: View) -> bool:
        """Whether listing, previewing or describing all of this position may take a tenth of a second."""

    def sample(self, view: View, rng: Random) -> State:
        """A state that fits the view, for search."""

    def follow(self, orders: Json, view: View) -> Action | Stop | None:
        """What standing orders do now. None: they stay, but do not decide this."""

    def choose(self, view: View, level: str, rng: Random) -> Action:
        """A computer player's move. Raises Refusal for an unknown level, or a seat that is not deciding."""

    def result(self, state: State) -> Result | None: ...

    def favourites(self, view: View, events: Sequence[Event]) -> Sequence[Mapping[str, int]]:
        """By seat, how often it chose each tribe or culture. `events` are the whole game's."""

    def copy(self, state: State) -> State: ...

    def dump(self, state: State) -> Saved: ...

    def load(self, saved: Saved) -> State:
        """Raises DamagedSave."""

    def load_events(self, encoded: bytes) -> Sequence[Event]:
        """Events back from the JSON list that msgspec made of them."""

    def parse(self, text: str, view: View) -> Action:
        """Read a move in notation, as a record has it. Raises Unreadable, Ambiguous or IllegalAction."""

    def read(self, text: str, view: View, lang: Language = ENGLISH) -> Reading:
        """Read what a player typed, in their language or in English. A loose reading is legal.

        Raises as `parse` does, but an Ambiguous lists only legal moves, in notation.
        """

    def format(self, action: Action) -> str:
        """The move as records write it."""

    def written(self, action: Action, lang: Language) -> str:
        """The move as a player of that language could type it, for `read` to take back."""

    def suggest(self, text: str, view: View, lang: Language = ENGLISH) -> Sequence[str]:
        """Legal moves that begin or resemble `text`, best first, as `written`, in at most 100 characters.

        With no text, the first 25 include every kind of move that is open.
        """

    def picks(self, options: Json, state: State) -> Sequence[Any]:
        """What people chose in the game that started from those options, and so did not leave to its seed."""

    def record_setup(self, state: State) -> Json:
        """The keys of a record that fix the rules and every chance outcome."""

    def start_from_record(self, record: Json, seats: int) -> State:
        """The opening position of a record. Raises BadRecord."""

    def record_result(self, state: State) -> Json:
        """The `result` of a finished game's record."""

    def summary(self, state: State) -> Json:
        """The public position, as `replay --json` prints it."""


AnyGame: TypeAlias = Game[Any, Any, Any]
