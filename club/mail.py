"""What a table has to tell its channel. Mail names a thing; the wording is made when it is sent."""

from typing import Literal, TypeAlias

from msgspec import Struct

Reason: TypeAlias = Literal[
    "turn", "reminder", "silence", "vote", "caretaken", "offer", "invite", "ready", "over"
]


class _Mail(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    pass


class Board(_Mail, frozen=True):
    """The lobby or board as it stands, with all of the log that is not yet posted."""


class Standings(_Mail, frozen=True):
    ping: tuple[int, ...] = ()


class Invitation(_Mail, frozen=True):
    guests: tuple[int, ...]
    ping: tuple[int, ...]


class Ballot(_Mail, frozen=True):
    vote: int
    ping: tuple[int, ...] = ()


class Vacancy(_Mail, frozen=True):
    seat: int
    ping: tuple[int, ...] = ()


class Call(_Mail, frozen=True):
    """A ping of its own, which waits out quiet hours and may go by DM."""

    user: int
    reason: Reason
    about: int = 0  # the number of the handover or vote
    in_channel: bool = False  # because a digest could not be sent


Mail: TypeAlias = Board | Standings | Invitation | Ballot | Vacancy | Call


class Letter(Struct, frozen=True):
    """A row of the outbox."""

    id: int
    nonce: str
    due_at: float
    mail: Mail
