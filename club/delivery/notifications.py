"""What a table has to tell its channel. Only the subject is stored: the wording is made at sending."""

from typing import Literal, TypeAlias

from msgspec import Struct

Reason: TypeAlias = Literal[
    "turn",
    "reminder",
    "silence",
    "vote",
    "caretaken",
    "offer",
    "invite",
    "ready",
    "over",
    "idle",
    "dropped",
    "closing",
    "stuck",
    "declined",
]


class _Notification(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    pass


class Board(_Notification, frozen=True):
    """The lobby or board as it stands, with all of the log that is not yet posted."""


class Redraw(_Notification, frozen=True):
    """The board that is posted, edited to show a step of the same turn or a deadline that has moved."""


class Edit(_Notification, frozen=True):
    """One of the table's `questions` or `old_boards`, whose message is out of date."""

    message_id: int


class Standings(_Notification, frozen=True):
    ping: tuple[int, ...] = ()


class Invitation(_Notification, frozen=True):
    guests: tuple[int, ...]
    ping: tuple[int, ...]


class Ballot(_Notification, frozen=True):
    vote: int
    ping: tuple[int, ...] = ()


class Vacancy(_Notification, frozen=True):
    seat: int
    ping: tuple[int, ...] = ()


class WhoIsHere(_Notification, frozen=True):
    roll_call: int


class Announcement(_Notification, frozen=True):
    """Of a new lobby, in the server's channel for that."""

    channel_id: int
    role: int | None = None


class Ping(_Notification, frozen=True, tag="call"):
    """A ping of its own, which waits out quiet hours and may go by DM."""

    user: int
    reason: Reason
    about: int = 0  # the number of the handover or vote
    in_channel: bool = False  # never by DM


class Archive(_Notification, frozen=True):
    """The table has been over for a while. If the bot opened its thread, that can be archived."""


# Of a message that may ask something.
Subject: TypeAlias = Invitation | Ballot | Vacancy | WhoIsHere | Announcement | Ping
Notification: TypeAlias = Board | Redraw | Edit | Standings | Subject | Archive


class OutboxRow(Struct, frozen=True):
    """A row of the outbox."""

    id: int
    nonce: str
    due_at: float
    notification: Notification
