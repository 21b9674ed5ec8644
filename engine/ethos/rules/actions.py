"""Everything that a player can decide. Numbers are the ids of cards in play."""

from typing import TypeAlias

from msgspec import Struct

from engine.ethos.rules.state import Location


class Start(Struct, frozen=True):
    """Choose the starting temple. Asked only of a player who has different Tier 1 temples."""

    card: str


class Keep(Struct, frozen=True):
    """Keep the opening hand."""


class Mulligan(Struct, frozen=True):
    """Put the opening hand under the Index, and draw another."""


class Play(Struct, frozen=True):
    """A card from the hand. A resource takes neither `at` nor `on`."""

    card: str
    at: Location | None = None  # for a structure, or a Hero without a Destiny
    on: int | None = None  # for an attachment, or a Hero with a Destiny


class Build(Struct, frozen=True):
    """A temple from the Architecture Deck."""

    card: str
    at: Location
    raze: int | None = None  # the structure destroyed, to pay the second cost


class Make(Struct, frozen=True):
    """A token unit."""

    structure: int
    card: str


class Buy(Struct, frozen=True):
    """A token weapon or piece of armor."""

    structure: int
    card: str
    unit: int


class Move(Struct, frozen=True):
    unit: int  # the oldest of its stack, when several go
    to: Location
    count: int = 1  # of like units


class March(Struct, frozen=True):
    """Move all the troops in a location: every unit that can go, except the Emperor and peasants."""

    origin: Location
    to: Location


class House(Struct, frozen=True):
    unit: int
    structure: int


class Leave(Struct, frozen=True):
    """Come out of a structure, before anything else is done in the turn."""

    unit: int


class Pass(Struct, frozen=True):
    """Hand equipment to another unit."""

    unit: int
    card: str
    to: int


class Sell(Struct, frozen=True):
    unit: int
    card: str


class Use(Struct, frozen=True):
    """A non-combat ability."""

    unit: int  # or a structure
    ability: str
    target: int | None = None


class Attack(Struct, frozen=True):
    """One encounter. The turn's first begins the Combat Phase."""

    unit: int
    target: int
    ability: str | None = None  # None for a Standard Attack


class Assault(Struct, frozen=True):
    """Standard Attacks by all the troops beside the target, oldest first, until it falls."""

    target: int


class Retaliate(Struct, frozen=True):
    ability: str | None = None  # None for a Standard Attack


class Endure(Struct, frozen=True):
    """Take an attack without retaliating."""


class Regroup(Struct, frozen=True):
    """End the Combat Phase."""


class End(Struct, frozen=True):
    """End the whole turn, from any phase, and draw."""


class Discard(Struct, frozen=True):
    card: str


Action: TypeAlias = (
    Start | Keep | Mulligan | Play | Build | Make | Buy | Move | March | House | Leave | Pass | Sell | Use
    | Attack | Assault | Retaliate | Endure | Regroup | End | Discard
)  # fmt: skip
