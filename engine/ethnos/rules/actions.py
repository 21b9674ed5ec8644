"""Everything that a player can decide."""

from typing import TypeAlias

from msgspec import Struct

from engine.ethnos.rules.cards import Card, Colour


class Draw(Struct, frozen=True):
    """Recruit the top of the deck."""


class Take(Struct, frozen=True):
    """Recruit a face-up card."""

    card: Card


class Band(Struct, frozen=True, omit_defaults=True):
    leader: Card
    followers: tuple[Card, ...] = ()  # in card order, so that equal bands compare equal
    to: Colour | None = None  # a kingdom other than the leader's own

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.leader, *self.followers)

    @property
    def size(self) -> int:
        return len(self.followers) + 1


class Pass(Struct, frozen=True):
    """Decline a Centaur's further band."""


class Keep(Struct, frozen=True):
    """An Elf's choice."""

    cards: tuple[Card, ...]  # in card order


class Place(Struct, frozen=True):
    """A marker earned on the Merfolk track."""

    kingdom: Colour


class Pillage(Struct, frozen=True):
    """Score and clear the horde."""


class Hold(Struct, frozen=True):
    """Keep the horde for the next Age."""


class Discard(Struct, frozen=True):
    """Give up a full hand of wild Skeletons."""


Action: TypeAlias = Draw | Take | Band | Pass | Keep | Place | Pillage | Hold | Discard
