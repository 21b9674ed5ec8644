"""What a season has to tell its channel, and what its audit log keeps. The wording is made later."""

from typing import Literal, TypeAlias

from msgspec import Struct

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
