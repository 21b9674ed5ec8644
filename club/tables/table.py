"""A table: who sits at a game, and where it stands. The game's own state is kept apart from this."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from club.delivery.notifications import Subject
from club.delivery.retry import SendFailure
from club.people.person import Span
from club.tables.names import TypedName, given_name
from club.timing.pace import MINUTE, Pace
from engine.errors import Refusal
from engine.game import Result
from engine.language import Language, language
from engine.messages import Message, msg

# "finished" is played out; "ended" is stopped with no result; "cancelled" never started.
Status: TypeAlias = Literal["lobby", "running", "finished", "ended", "cancelled"]
Motion: TypeAlias = Literal["end", "pause", "slow", "undo", "replace"]


class Holder(Struct, frozen=True):
    user: int
    since: float


class Offer(Struct, frozen=True):
    """The seat is open to a substitute."""

    to: int | None = None  # None: to anyone


class PublicSeat(Struct, omit_defaults=True):
    """What everyone may know of a seat."""

    holders: tuple[Holder, ...] = ()  # the last holds it now; a computer's seat has none
    level: str = "normal"  # at which the computer plays it, whenever it does
    bank: float = 0
    misses: int = 0  # deadlines in a row
    caretaken: bool = False
    deserted: bool = False  # its holder erased their data, and now has a negative id
    offer: Offer | None = None

    @property
    def user(self) -> int | None:
        return self.holders[-1].user if self.holders else None


class Seat(PublicSeat, rename={"chosen_deck": "brought"}):
    """With what only its holder may know."""

    chosen_deck: Any = None
    orders: dict[str, Any] | None = None
    stopped: Message | str | None = None  # why the orders did
    lapsed: tuple[int, dict[str, Any]] | None = None  # the log entry that stopped them, in case it is undone
    last_entry: int = 0  # when its holder last moved by hand, or gave orders that moved at once
    last_active: float = 0
    here_at: float = 0  # when its holder last tapped something in the lobby


class Handover(Struct, omit_defaults=True):
    """The game has come to a person. One ping and one allowance go with it, however many steps follow."""

    number: int
    seat: int
    user: int
    began: float
    ping: bool = False  # the board is to carry it
    shown: bool = False  # its board is in the channel
    used: float = 0  # seconds on the clock, up to `since`
    slept: float = 0  # seconds excused as quiet hours
    since: float | None = None  # None while the table itself holds the clock
    reminded: bool = False


class Vote(Struct, omit_defaults=True):
    number: int
    motion: Motion
    by: int
    agreed: tuple[int, ...]
    closes_at: float
    seat: int | None = None  # to replace
    substitute: int | None = None
    pace: Pace | None = None


class VoteEnding(Struct, frozen=True):
    how: Literal["carried", "refused", "lapsed", "dropped"]
    by: int | None = None  # who refused


class RollCall(Struct, frozen=True):
    """A live lobby is asking who is there."""

    number: int
    waiting: tuple[int, ...]
    starts: bool  # the game, once they have all answered
    posted_at: float | None = None


class PostedQuestion(Struct, omit_defaults=True):
    """A posted message whose buttons ask for an answer. It is kept until it says that it is closed."""

    channel_id: int
    message_id: int
    subject: Subject
    details: tuple[int, ...] = ()  # all that it says that can change
    vote: Vote | None = None  # which outlasts the table's own copy
    holder: int | None = None  # of the seat on offer
    closed: bool = False
    ending: VoteEnding | None = None


class UndoPoint(Struct, frozen=True):
    entry: int
    seat: int
    used: float
    own: bool  # not made by the computer


class Posted(Struct, frozen=True):
    """The table's current message."""

    channel_id: int
    message_id: int
    history: str  # what it shrinks to
    deadline: float | None = None  # that it shows


class PublicTable(Struct, kw_only=True, omit_defaults=True, rename={"send_failure": "trouble"}):
    """What everyone may know of a table."""

    id: int = 0
    guild_id: int
    channel_id: int
    game: str
    host: int
    options: dict[str, Any]
    pace: Pace
    typed_name: TypedName | None = None
    language: str = "en"  # of what it posts
    rated: bool = False
    season: int | None = None  # the league season that it belongs to
    status: Status = "lobby"
    seats: Sequence[PublicSeat] = []
    invited: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    size: int | None = None  # at which the lobby starts by itself
    private: bool = False  # only those who are invited may join
    start_refused: bool = False  # the lobby could not start by itself, so that is left to its host
    announced: bool = False
    roll_call: RollCall | None = None
    tell_host_at: float | None = None  # that they can start
    staff: tuple[int, ...] = ()  # people without a seat whom the log names
    changed_at: float = 0  # the lobby's last change, or the start
    ended_at: float | None = None
    wake_at: float | None = None
    logged_at: float = 0  # the log's last entry
    timers_read_at: float = 0  # its votes' deadlines and `held_until` allow for the outages up to then
    warned_at: float | None = None  # that the game looks abandoned, or that the lobby will close
    archive_due: bool = False  # it is over, and its thread is yet to be archived

    version: int = 0  # rises whenever the position changes; a control made for another is stale
    turn: int = 0
    automatic: bool = False  # the computer or standing orders make the next move
    handover: Handover | None = None  # the latest
    late: tuple[int, ...] = ()  # seats that the computer plays for the rest of this turn
    paused: bool = False
    paused_at: float = 0  # when the latest pause began
    time_up: bool = False  # its league's time limit has passed, so the computer plays every seat
    held_until: float | None = None  # everyone is absent, and the computer waits before finishing the game
    resigned: tuple[int, ...] = ()
    out: tuple[int, ...] = ()  # seats that are knocked out, and so have no say in what is left
    votes: list[Vote] = []
    undo_points: tuple[UndoPoint, ...] = ()
    result: Result | None = None
    rematch: int | None = None
    salvaged: bool = False  # rebuilt after damage, so its game never opens again
    serial: int = 0  # numbers handovers, votes and roll calls

    entries: int = 0  # in the log
    entries_posted: int = 0
    posted: Posted | None = None
    old_boards: tuple[Posted, ...] = ()  # that are yet to be shrunk
    questions: list[PostedQuestion] = []
    send_failure: SendFailure | None = None
    could_not_post: tuple[Span, ...] = ()  # the latest times in which it had a `send_failure`

    @property
    def lang(self) -> Language:
        return language(self.language)

    @property
    def name(self) -> str:
        """It may be a user's own text."""
        return self.typed_name.text if self.typed_name else given_name(self.id, self.lang)

    @property
    def open(self) -> bool:
        return self.status in ("lobby", "running")

    @property
    def waiting(self) -> Handover | None:
        """The handover, while the game waits for that person."""
        return self.handover if self.status == "running" and not (self.automatic or self.paused) else None

    @property
    def players(self) -> list[int]:
        """The people who hold a seat and have not resigned or deserted it."""
        return [
            seat.holders[-1].user
            for number, seat in enumerate(self.seats)
            if seat.holders and not seat.deserted and number not in self.resigned
        ]

    @property
    def everyone(self) -> set[int]:
        """Whoever has held a seat."""
        return {holder.user for seat in self.seats for holder in seat.holders}

    def seat_of(self, user: int) -> int | None:
        """The seat that this person plays, if any."""
        if user not in self.players:
            return None
        return next(number for number, seat in enumerate(self.seats) if seat.user == user)

    def require_running(self) -> None:
        if self.status == "lobby":
            raise Refusal(msg("The game has not started yet. Its host starts it from the lobby."))
        if not self.open:
            raise Refusal(
                msg(
                    "That game is over. `/game log` tells it, and `/{game} new` starts another.",
                    game=self.game,
                )
            )

    def require_time_left(self) -> None:
        if self.time_up:
            raise Refusal(msg("Time is up, and the computer is finishing the game for everyone."))

    def require_seat(self, user: int) -> int:
        """The seat that this person plays in the running game."""
        self.require_running()
        seat = self.seat_of(user)
        if seat is None:
            raise Refusal(msg("You are not playing at this table. `/board` lets you watch."))
        return seat

    def shows_old_deadline(self, deadline: float | None) -> bool:
        """After an outage. Any restart moves deadlines a little, which is not worth editing every board."""
        shown = self.posted.deadline if self.posted else None
        return bool(shown and deadline and abs(deadline - shown) > max(MINUTE, self.pace.allowance / 12))

    def computer_plays(self, seat: int) -> bool:
        own = self.seats[seat]
        return self.time_up or own.user is None or own.caretaken or seat in self.resigned

    def moves_by_itself(self, now: float) -> bool:
        return self.automatic and not self.paused and now >= (self.held_until or now)


class Table(PublicTable, kw_only=True):
    """As it is stored. It stays in the club, which gives out `public()`."""

    seats: list[Seat] = []
    hinted: bool = False  # a hint has been given
    last_tap: int | None = None  # who last acted here, unless the game has waited for anyone since

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def public(self) -> PublicTable:
        fields = dict(zip(PublicTable.__struct_fields__, _public_of_table(self), strict=True))
        fields["seats"] = [PublicSeat(*_public_of_seat(seat)) for seat in self.seats]
        return PublicTable(**fields)


_public_of_table = attrgetter(*PublicTable.__struct_fields__)
_public_of_seat = attrgetter(*PublicSeat.__struct_fields__)
