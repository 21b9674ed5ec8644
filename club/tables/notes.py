"""What the log keeps of all that happens at a table apart from moves."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

NoteKind: TypeAlias = Literal[
    "started",
    "resigned",
    "forfeited",
    "unattended",
    "time low",
    "time up",
    "pause ending",
    "pause over",
    "ended",
    "paused",
    "resumed",
    "slowed",
    "missed",
    "caretaken",
    "away",
    "returned",
    "substituted",
    "undid",
    "relocated",
    "renamed",
    "abandoned",
]


class Note(Struct, frozen=True, omit_defaults=True):
    kind: NoteKind
    number: int = 0  # moves undone, the new allowance in seconds, or when something ends
    other: int | None = None  # the person replaced
    seed_hash: str | None = None  # of the game that has started
    picks: tuple[Any, ...] = ()  # what its people chose, which its record will have to say
