"""Keeps the record of outages: when the bot was stopped, frozen, disconnected or unable to save."""

import logging
from collections.abc import Callable

from club.background.jobs import Jobs
from club.people.person import Span
from club.store import outages
from club.store.database import Database, StoreError
from club.timing.outages import Outages
from club.timing.pace import MINUTE

logger = logging.getLogger(__name__)

HEARTBEAT = MINUTE  # so a crash forgives at most this much more than it should
_FROZEN = 2 * HEARTBEAT  # with no beat for this long, the machine was asleep
_LOOK_AGAIN = (
    5  # seconds that an outage is assumed to go on, so that a timer that is nearly due does not spin
)


class Uptime:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._past: list[Span] = [(0, now())]  # until `load` says otherwise
        self._saved = 0  # how many of those are in the database
        self._down_since: float | None = None
        self._online = self._writable = True
        self._heartbeat: Jobs[None] | None = None
        self._last_seen = now()

    async def load(self) -> None:
        """The time since the last run's last heartbeat is an outage."""
        async with self._database.read() as sql:
            self._past, self._down_since = await outages.load(sql)
        self._saved = len(self._past)
        self._update()

    def start_heartbeat(self) -> None:
        """Without it, only `save` and `close` store the record, and a frozen process goes unnoticed."""
        self._update()
        self._heartbeat = Jobs("Heartbeat", self._beat, self._now)
        self._heartbeat.wake(None)

    async def close(self) -> None:
        if self._heartbeat:
            await self._heartbeat.close()
        await self.save()

    def set_online(self, online: bool) -> None:
        self._online = online
        self._update()
        if self._heartbeat:
            self._heartbeat.wake(None)

    def outages(self) -> Outages:
        self._update()
        if self._down_since is None:
            return Outages(self._past)
        return Outages(self._past, ((self._down_since, self._last_seen + _LOOK_AGAIN),))

    def _update(self) -> None:
        now, working = self._now(), self._online and self._writable
        self._forget_after(now)
        if self._down_since is None and self._heartbeat and now > self._last_seen + _FROZEN:
            self._down_since = self._last_seen
        if self._down_since is None and not working:
            self._down_since = now
        elif self._down_since is not None and working:
            if self._down_since < now:
                self._past.append((self._down_since, now))
            self._down_since = None
        self._last_seen = now

    def _forget_after(self, now: float) -> None:
        """If the machine's clock has been put back, an outage in the future would stop every timer."""
        while self._past and self._past[-1][1] > now:
            began, _ = self._past.pop()
            self._saved = min(self._saved, len(self._past))
            if began < now:
                self._past.append((began, now))
        if self._down_since is not None:
            self._down_since = min(self._down_since, now)

    async def _beat(self, _: None) -> float:
        await self.save()
        return self._now() + (HEARTBEAT if self._writable else _LOOK_AGAIN)

    async def save(self) -> None:
        self._update()
        kept, new = self._saved, self._past[self._saved :]
        last_up = self._last_seen if self._down_since is None else self._down_since
        try:
            async with self._database.write() as sql:
                await outages.save(sql, kept, new, last_up)
        except StoreError as error:
            logger.warning("Clocks and timers stand while nothing can be saved: %s", error)
            self._writable = False
        else:
            self._saved, self._writable = kept + len(new), True
        self._update()
