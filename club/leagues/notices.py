"""What a season has to tell its channel, and what its audit log keeps. The wording is made later."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.messages import Message, msg_as

Deed: TypeAlias = Literal[
    "created",
    "edited",
    "published",
    "started",
    "unstartable",
    "unseatable",
    "check-in",
    "admitted",
    "returned",
    "added",
    "dated",
    "overran",
    "stalled",
    "swapped",
    "reported",
    "confirmed",
    "rejected",
    "unconfirmed",
    "moved",
    "left",
    "removed",
    "absent",
    "called",
    "reseated",
    "flagged",
    "unflagged",
    "deferred",
    "upheld",
    "amended",
    "voided",
    "replayed",
    "ended",
    "finished",
    "cancelled",
]

PingReason: TypeAlias = Literal[
    "check-in", "unchecked", "absent", "bye", "invited", "closes", "starts", "ends"
]

TERM_NAMES = {
    "name": msg_as("season's term", "name"),
    "options": msg_as("season's term", "rules"),
    "pace": msg_as("season's term", "pace"),
    "table": msg_as("season's term", "table size"),
    "format": msg_as("season's term", "format"),
    "rounds": msg_as("season's term", "rounds"),
    # Translators: how many rounds run together.
    "at_once": msg_as("season's term", "at once"),
    "final": msg_as("season's term", "final"),
    "capacity": msg_as("season's term", "most players"),
    "divisions": msg_as("season's term", "divisions"),
    # Translators: how many are promoted.
    "promoted": msg_as("season's term", "promoted"),
    "points": msg_as("season's term", "points"),
    "tie_breaks": msg_as("season's term", "tie breaks"),
    # Translators: whether its games are rated.
    "rated": msg_as("season's term", "rated"),
    # Translators: how many go on to a knockout.
    "cut": msg_as("season's term", "cut"),
    "best_of": msg_as("season's term", "length of a match"),
    "rest": msg_as("season's term", "break"),
    "time_limit": msg_as("season's term", "time limit"),
    "in_person": msg_as("season's term", "in person"),
}


class Act(Struct, frozen=True, omit_defaults=True):
    """A line of the audit log."""

    at: float
    by: int | None  # None: the bot, by the season's rules
    deed: Deed
    fixture: int | None = None
    user: int | None = None  # whom it was done to
    other: int | None = None  # with whom they changed places
    round: int = 0
    reason: str = ""  # someone's own text
    before: tuple[int, ...] = ()  # places by seat; none if the game had no result
    after: tuple[int, ...] = ()
    edited: tuple[str, ...] = ()  # "name", and fields of the terms

    @property
    def changes(self) -> list[Message | str]:
        """What an edit changed. The first release kept that as its reason, in English."""
        return [TERM_NAMES[field] for field in self.edited] or [*self.reason.split(", ")]


class _Notice(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    pass


class Card(_Notice, frozen=True):
    """The sign-up message, as it now stands."""


class Started(_Notice, frozen=True):
    first: int
    last: int  # rounds


class GameOver(_Notice, frozen=True):
    fixture: int


class RoundOver(_Notice, frozen=True):
    round: int


class Acted(_Notice, frozen=True):
    act: Act


class Ping(_Notice, frozen=True):
    """Something that these players need to know."""

    reason: PingReason
    users: tuple[int, ...]


class Reported(_Notice, frozen=True):
    fixture: int
    number: int


class Ruled(_Notice, frozen=True):
    """A DM that someone asked for, having flagged another table's game."""

    act: Act
    user: int


class Crowned(_Notice, frozen=True):
    pass


Notice: TypeAlias = Card | Started | GameOver | RoundOver | Acted | Ping | Reported | Ruled | Crowned


class Queued(Struct, frozen=True):
    id: int
    nonce: str
    notice: Notice
