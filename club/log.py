"""A table's history."""

from typing import Literal, TypeAlias

from msgspec import Struct

from render.notes import Note

# Secret while the game runs: an ordered move must look like any other.
Mover: TypeAlias = Literal["player", "orders", "computer"]


class Entry(Struct, frozen=True):
    """A move and its events, or else a note."""

    number: int  # from 1
    at: float
    seat: int | None = None
    user: int | None = None  # who held the seat then; for a note with no seat, who acted
    move: str | None = None  # may name hidden cards, so only the finished record shows it
    mover: Mover | None = None
    events: bytes | None = None
    note: Note | None = None
    undone: bool = False
