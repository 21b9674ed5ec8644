"""Things that are slow to make: each is made once however many ask for it, and the latest are kept."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass
class Job(Generic[T]):
    """It goes on even if everyone stops waiting for it."""

    progress: float | None = None  # from 0 to 1; None until its turn comes
    task: asyncio.Task[T] = field(init=False)


class JobCache(Generic[T]):
    def __init__(self, room: int, size: Callable[[T], int] = lambda made: 1) -> None:
        self._room, self._size = room, size
        self._jobs: dict[Hashable, Job[T]] = {}  # the longest unwanted first
        self._sizes: dict[Hashable, int] = {}  # of those that are done

    @property
    def unfinished(self) -> int:
        return len(self._jobs) - len(self._sizes)

    def find(self, key: Hashable) -> Job[T] | None:
        if job := self._jobs.pop(key, None):
            self._jobs[key] = job
        return job

    def start(self, key: Hashable, make: Callable[[Job[T]], Awaitable[T]]) -> Job[T]:
        job = self._jobs[key] = Job[T]()
        job.task = asyncio.create_task(self._make(key, job, make))
        # Those who wait answer a failure. With nobody waiting, asyncio would log it as overlooked.
        job.task.add_done_callback(lambda task: task.cancelled() or task.exception())
        return job

    async def _make(self, key: Hashable, job: Job[T], make: Callable[[Job[T]], Awaitable[T]]) -> T:
        try:
            made = await make(job)
        except BaseException:
            del self._jobs[key]  # so that asking again tries again
            raise
        self.find(key)
        self._sizes[key] = self._size(made)
        for old in [other for other in self._jobs if other in self._sizes and other != key]:
            if sum(self._sizes.values()) > self._room:
                del self._jobs[old], self._sizes[old]
        return made

    async def close(self) -> None:
        tasks = [job.task for job in self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
