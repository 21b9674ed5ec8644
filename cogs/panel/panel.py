"""One person's private panel for one table: what it shows, and the message that shows it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from club.people.person import Member
from club.tables.table import PublicTable
from club.tables.view import TableView
from cogs.core.discord_errors import UNREACHABLE
from cogs.core.responder import PrivateMessage, Responder, follow_up
from cogs.core.widgets import Screen
from engine.errors import Refusal
from render.presenter import Picture

Draw: TypeAlias = Callable[[TableView], Awaitable[Screen]]

TOKEN_LIFE = 14 * 60  # Discord allows 15 minutes
_UNKNOWN = object()  # the picture while a request is out, since one that fails may still have changed it


class Home(NamedTuple):
    """The usual screen. Its picture is apart, so that it is drawn only if it has changed."""

    words: Draw
    picture: Callable[[TableView], Awaitable[Picture | None]]


class Notice(NamedTuple):
    """A line on top of the panel. It goes as soon as it might be untrue."""

    text: str = ""
    entry: int | None = None  # the move that it reports, which it lasts as long as
    control: object = None  # what made that move


def stamp(table: PublicTable) -> tuple[object, ...]:
    """All of a table that a panel may depend on."""
    return (
        (table.version, table.entries, table.status, table.changed_at, table.automatic, table.held_until),
        table.waiting and table.waiting.number,
        table.send_failure and table.send_failure.reason,
        tuple(vote.number for vote in table.votes),
        tuple(seat.offer for seat in table.seats),
    )


def hand_key(seen: TableView) -> Hashable:
    """Equal for equal pictures of a hand. None if the panel has no picture."""
    if seen.seat is None or seen.table.status != "running" or seen.text_mode:
        return None
    key = seen.presenter.hand_key(seen.view)
    return None if key is None else (seen.table.game, seen.lang, key)


def _picture_key(seen: TableView, screen: Screen, draw: Draw | None) -> object:
    if draw is None:
        return hand_key(seen)
    return screen.picture and hash(screen.picture)


@dataclass
class Panel:
    who: Member
    home: Home
    draw: Draw | None = None  # another screen than home, such as a band being put together
    notice: Notice = field(default_factory=Notice)
    message: PrivateMessage | None = None
    expires_at: float = 0
    stamp: tuple[object, ...] = ()  # of the table that it shows
    deciding: bool = False
    busy: int = 0  # its owner's moves that are being answered, each of which will redraw it
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    _seated: bool = False
    _content: object = None
    _picture: object = None
    _replaced: deque[int] = field(default_factory=lambda: deque(maxlen=8))

    async def answer(
        self, responder: Responder, seen: TableView, draw: Draw | None, notice: Notice
    ) -> PrivateMessage | None:
        """Show it as the reply to its owner. Gives the message that this replaces."""
        screen = await draw(seen) if draw else await self.home.words(seen)
        if draw is None:
            screen.picture = await self.home.picture(seen)
        _put_on_top(screen, notice)
        key = screen.picture and _picture_key(seen, screen, draw)
        tapped = self.message is not None and self.message.id == responder.tapped
        shown, self._picture = self._picture, _UNKNOWN
        message = await self._send(responder, screen, keep_files=tapped and key is not None and key == shown)
        self.draw, self.notice = draw, notice
        return self._shown(message, seen, screen)

    def was_shown_in(self, message_id: int | None) -> bool:
        return message_id in self._replaced or (self.message is not None and self.message.id == message_id)

    async def give_way(self, responder: Responder, screen: Screen) -> None:
        """Answer a tap on it with something else. If that fails, it is still the panel, and is kept true."""
        message = await self._send(responder, screen)
        if self.message and self.message.id == message.id:
            self.message = None

    async def _send(self, responder: Responder, screen: Screen, keep_files: bool = False) -> PrivateMessage:
        # A message that is being deleted may still take an edit, and would vanish with it.
        return await responder.send(
            screen, in_place=responder.tapped not in self._replaced, keep_files=keep_files
        )

    async def update(self, seen: TableView, *, move: bool) -> PrivateMessage | None:
        """Make it agree with the table, in place or by moving it to the bottom of the channel."""
        message = self.message  # which may expire meanwhile
        assert message is not None
        screen = await self._current_screen(seen)
        same_picture = self._picture == _picture_key(seen, screen, self.draw)
        keep_files = same_picture and not move
        if self.draw is None and not keep_files:
            screen.picture = await self.home.picture(seen)
            keep_files = not (move or screen.picture or self._picture)  # it goes without, as before
        if keep_files and screen.content() == self._content:
            self.stamp, self.deciding = stamp(seen.table), seen.deciding
            return None
        self._picture = self._picture if keep_files else _UNKNOWN
        if move:
            return self._shown(await follow_up(message.interaction, screen), seen, screen)
        await message.edit(screen, keep_files=keep_files)
        return self._shown(message, seen, screen, keep_files)

    async def _current_screen(self, seen: TableView) -> Screen:
        if self.notice.entry is None:
            lasts = self.stamp == stamp(seen.table)
        else:
            lasts = seen.own is not None and seen.own.last_entry == self.notice.entry and seen.table.open
        self.notice = self.notice if lasts else Notice()
        screen = None
        turn_came, seat_went = seen.deciding and not self.deciding, self._seated and seen.seat is None
        if self.draw and seen.table.open and not (turn_came or seat_went):
            with suppress(Refusal):  # it was for a position that has passed
                screen = await self.draw(seen)
        if screen is None:
            self.draw, screen = None, await self.home.words(seen)
        _put_on_top(screen, self.notice)
        return screen

    def _shown(
        self, message: PrivateMessage, seen: TableView, screen: Screen, kept_files: bool = False
    ) -> PrivateMessage | None:
        old, self.message = self.message, message
        self.stamp, self.deciding, self._content = stamp(seen.table), seen.deciding, screen.content()
        self._seated = seen.seat is not None
        if not kept_files:
            self._picture = screen.picture and _picture_key(seen, screen, self.draw)
        if old is None or old.id == message.id:
            return None
        self._replaced.append(old.id)
        return old


def _put_on_top(screen: Screen, notice: Notice) -> None:
    screen.text = f"{notice.text}\n{screen.text}".strip()


async def clear_away(message: PrivateMessage | None) -> None:
    if message:
        with suppress(*UNREACHABLE):  # they may have dismissed it
            await message.delete()
