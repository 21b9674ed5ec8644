"""A table's history."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from msgspec import DecodeError, Struct

from club.tables.notes import Note
from engine.game import AnyGame, Event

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


class PublicEntry(NamedTuple):
    """An entry, with only what everyone saw."""

    number: int
    seat: int | None
    user: int | None
    events: Sequence[Event]
    note: Note | None
    undone: bool
    by_computer: bool


def public_entry(game: AnyGame, entry: Entry) -> PublicEntry:
    note = entry.note and Note(entry.note.kind, entry.note.number, entry.note.other, entry.note.seed_hash)
    return PublicEntry(
        entry.number,
        entry.seat,
        entry.user,
        events_of(game, entry),
        note,
        entry.undone,
        entry.mover == "computer",
    )
