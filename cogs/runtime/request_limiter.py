"""Staying under Discord's limit of 50 requests a second. Replies to interactions do not count.

discord.py waits only after it has been refused, and Discord bans a host for too many refusals.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial
from time import perf_counter  # the demo's other clocks stand still

from aiohttp import (
    ClientRequest,
    ClientTimeout,
    TCPConnector,
)
from aiohttp.connector import Connection
from aiohttp.tracing import Trace

MOST_REQUESTS = 50
_WINDOW = 1.01  # seconds


class RequestLimiter:
    """A sliding-window limiter: at most `most` requests reach Discord in any `window` seconds.

    A request's slot is free again one window after the request ends, not after it begins: one that was held
    up or retried arrives late.
    """

    def __init__(self, most: int = MOST_REQUESTS, window: float = _WINDOW) -> None:
        self._window = window
        self._slots: asyncio.PriorityQueue[float] = asyncio.PriorityQueue()  # when each slot is free
        for _ in range(most):
            self._slots.put_nowait(0)
        self._trips: deque[float] = deque([0], maxlen=200)

    async def take(self) -> Callable[[], None]:
        """Wait until a request may be made. Call what this gives once that has ended, however it did."""
        free_at = await self._slots.get()
        try:
            if (wait := free_at - perf_counter()) > 0:
                await asyncio.sleep(wait)
        except asyncio.CancelledError:
            self._slots.put_nowait(free_at)
            raise
        return partial(self._give_back, perf_counter())

    def _give_back(self, began: float) -> None:
        self._trips.append(perf_counter() - began)
        # This reply and the next request together spend at least the quickest round trip in transit.
        self._slots.put_nowait(perf_counter() + self._window - min(self._trips))


class LimitedConnector(TCPConnector):
    """For the bot's HTTP session, so that no request can go round the limiter, nor any retry."""

    def __init__(self, limiter: RequestLimiter) -> None:
        super().__init__(limit=0)
        self._limiter = limiter

    async def connect(self, req: ClientRequest, traces: list[Trace], timeout: ClientTimeout) -> Connection:  # noqa: ASYNC109
        if "Authorization" not in req.headers:  # the limit is the token's, which no reply carries
            return await super().connect(req, traces, timeout)
        ended = await self._limiter.take()
        try:
            connection = await super().connect(req, traces, timeout)
        except BaseException:
            ended()
            raise
        connection.add_callback(ended)
        return connection
