"""A table's history."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import DecodeError, Struct

from engine.game import AnyGame, Event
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


def events_of(game: AnyGame, entry: Entry) -> Sequence[Event]:
    """A damaged entry has none: the log is only history, so the game goes on without it."""
    try:
        return game.load_events(entry.events) if entry.events else ()
    except (DecodeError, UnicodeDecodeError):
        return ()
