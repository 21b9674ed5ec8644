"""Background work that runs when woken or at a time. Jobs never overlap themselves or hold each other up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from club.store.database import StoreError

logger = logging.getLogger(__name__)

Key = TypeVar("Key", bound=Hashable)


class Jobs(Generic[Key]):
    """Runs `job(key)`, which returns when it next wants to run, or None. An idle key costs no task."""

    def __init__(
        self, name: str, job: Callable[[Key], Awaitable[float | None]], now: Callable[[], float]
    ) -> None:
        self._name, self._job, self._now = name, job, now
        self._tasks: dict[Key, asyncio.Task[None]] = {}
        self._timers: dict[Key, asyncio.TimerHandle] = {}
        self._woken: set[Key] = set()
        self._failures: dict[Key, int] = {}
        self._closed = False

    def wake(self, key: Key) -> None:
        if self._closed or self._tasks.get(key) is asyncio.current_task() is not None:
            return
        if timer := self._timers.pop(key, None):
            timer.cancel()
        self._woken.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key), name=f"{self._name} {key}")

    def wake_at(self, key: Key, at: float) -> None:
        if at <= self._now():
            self.wake(key)
        elif key not in self._timers:
            self._timers[key] = asyncio.get_running_loop().call_later(at - self._now(), self.wake, key)

    async def _run(self, key: Key) -> None:
        try:
            while key in self._woken:
                self._woken.discard(key)
                again = await self._attempt(key)
                if again is not None and again <= self._now():
                    self._woken.add(key)
        finally:
            del self._tasks[key]
        if again is not None:
            self._timers[key] = asyncio.get_running_loop().call_later(again - self._now(), self.wake, key)

    async def _attempt(self, key: Key) -> float | None:
        try:
            again = await self._job(key)
        except Exception as error:
            logger.exception("%s %s failed, and will be tried again", self._name, key)
            failures = self._failures[key] = self._failures.get(key, 0) + 1
            # A locked database is often free a moment later, and players are waiting.
            wait = failures**3 if isinstance(error, StoreError) else 60 * failures**2
            return self._now() + min(3600, wait)
        self._failures.pop(key, None)
        return again

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._tasks.values())
        for timer in self._timers.values():
            timer.cancel()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
