"""What the whole table sees happen. Drawn and kept cards appear only as counts."""

from typing import ClassVar, TypeAlias

from msgspec import Struct

from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.cards import Card, Colour
from engine.game import Event


class Drew(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    count: int = 1


class Took(Event, frozen=True):
    seat: int
    card: Card


class DragonShown(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    number: int  # from 1
    ends_age: bool = False


class Banded(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    band: Band
    glory: int  # scored at the Age's end
    marker: Colour | None = None


class Placed(Event, frozen=True):
    """A marker from the Merfolk track."""

    seat: int
    kingdom: Colour


class Swam(Event, frozen=True):
    seat: int
    space: int


class GiantTaken(Event, frozen=True):
    seat: int
    glory: int


class TrollTaken(Event, frozen=True):
    seat: int
    token: int  # its strength under the published rules; under the reference rules, its Glory


class HordeGrew(Event, frozen=True):
    seat: int
    colour: Colour


class Passed(Event, frozen=True):
    seat: int


class Kept(Event, frozen=True):
    seat: int
    count: int


class Discarded(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    cards: tuple[Card, ...]


class Pillaged(Event, frozen=True):
    seat: int
    glory: int


class Held(Event, frozen=True):
    seat: int


class Score(Struct, frozen=True):
    """One line of an Age's scoring."""

    source: str  # a kingdom's colour, or "merfolk", "bands", "giant", "horde" or "trolls"
    glory: tuple[int, ...]  # by seat


class AgeScored(Event, frozen=True):
    reveals: ClassVar[bool] = True  # the next Age is dealt with it
    age: int
    scores: tuple[Score, ...]
    totals: tuple[int, ...]  # each seat's Glory afterwards
    giant_bands: tuple[int, ...] = ()  # by seat, if any: what Giants won at once, earlier in the Age


class AgeBegan(Event, frozen=True):
    reveals: ClassVar[bool] = True
    age: int
    seat: int  # who starts


EthnosEvent: TypeAlias = (
    Drew
    | Took
    | DragonShown
    | Banded
    | Placed
    | Swam
    | GiantTaken
    | TrollTaken
    | HordeGrew
    | Passed
    | Kept
    | Discarded
    | Pillaged
    | Held
    | AgeScored
    | AgeBegan
)
