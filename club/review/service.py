"""Where reviews and animations are made, in a worker and a piece at a time, and kept for a while."""

import asyncio
from collections.abc import Callable
from functools import partial
from hashlib import sha256

from msgspec.structs import astuple

from club.club import Club
from club.review.finished_table import FinishedTable
from club.review.job_cache import Job, JobCache
from engine.errors import Refusal
from engine.messages import msg
from engine.review.review import Review, advance
from engine.review.timeline import Timeline, Transcript
from render.review.animation import AnimationDraft, add_frames
from render.review.history import GameHistory

AT_ONCE = 2  # the worker has one core, so more would only make them all late
MOST_WAITING = 20  # ordinary games clear that within an interaction's 15 minutes


def _key(finished: FinishedTable) -> bytes:
    record, unjudged, resignations = astuple(finished.transcript)
    return sha256(record + repr((sorted(unjudged), resignations)).encode()).digest()


class ReviewService:
    """`charge` is called before anything new is begun, and may refuse it."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._timelines = JobCache[Timeline](6000, lambda timeline: 100 + timeline.end)
        self._reviews = JobCache[Review](100)
        self._animations = JobCache[bytes](16_000_000, len)
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._retracing = asyncio.Lock()  # one thread at most competes with the event loop

    async def history(self, finished: FinishedTable) -> GameHistory:
        async def retrace(job: Job[Timeline]) -> Timeline:
            async with self._retracing:
                return await asyncio.to_thread(finished.retrace)

        key = _key(finished)
        job = self._timelines.find(key) or self._timelines.start(key, retrace)
        return finished.history(await asyncio.shield(job.task))

    def review_at_hand(self, finished: FinishedTable) -> Review | None:
        job = self._reviews.find(_key(finished))
        return job.task.result() if job and job.task.done() else None

    def review(self, finished: FinishedTable, charge: Callable[[], None]) -> Job[Review]:
        if job := self._reviews.find(key := _key(finished)):
            return job
        self._admit(charge)
        return self._reviews.start(key, partial(self._write, finished.transcript))

    def animation(self, finished: FinishedTable, charge: Callable[[], None]) -> Job[bytes]:
        # The names and places are in its frames, so an erasure, a new name or a ruling makes a new one.
        if job := self._animations.find(
            key := (_key(finished), finished.counted, finished.lang, *finished.names)
        ):
            return job
        self._admit(charge)
        return self._animations.start(key, partial(self._animate, finished))

    def _admit(self, charge: Callable[[], None]) -> None:
        if self._reviews.unfinished + self._animations.unfinished >= MOST_WAITING:
            raise Refusal(msg("I have a queue of games to go through. Try again in a few minutes."))
        charge()

    async def _write(self, transcript: Transcript, job: Job[Review]) -> Review:
        async with self._turns:
            draft, job.progress = None, 0
            while draft is None or draft.review is None:
                draft = await self._club.workers.study(advance, transcript, draft)
                job.progress = draft.progress
            return draft.review

    async def _animate(self, finished: FinishedTable, job: Job[bytes]) -> bytes:
        async with self._turns:
            animated, job.progress = AnimationDraft(), 0
            while animated.progress < 1:
                animated = await self._club.workers.study(
                    add_frames, finished.transcript, finished.names, animated, finished.counted, finished.lang
                )
                job.progress = animated.progress
            return animated.gif_bytes

    async def close(self) -> None:
        for cache in (self._timelines, self._reviews, self._animations):
            await cache.close()
