"""Staying under Discord's limit of 50 requests a second. Replies to interactions do not count.

discord.py waits only after it has been refused, and Discord bans a host for too many refusals.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from time import perf_counter  # the demo's other clocks stand still
from types import SimpleNamespace

from aiohttp import ClientSession, TraceConfig, TraceRequestStartParams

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

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For one request, once that may be made."""
        free_at = await self._slots.get()
        try:
            if (wait := free_at - perf_counter()) > 0:
                await asyncio.sleep(wait)
            began = perf_counter()
            yield
            self._trips.append(perf_counter() - began)
        finally:
            # This reply and the next request together spend at least the quickest round trip in transit.
            self._slots.put_nowait(perf_counter() + self._window - min(self._trips))


def limiting_hooks(limiter: RequestLimiter) -> TraceConfig:
    """Hooks for the bot's HTTP session, so that no request can go round the limiter, nor any retry."""

    async def before(_: ClientSession, request: SimpleNamespace, sent: TraceRequestStartParams) -> None:
        request.turn = AsyncExitStack()
        if "Authorization" in sent.headers:  # the limit is the token's, which no reply carries
            await request.turn.enter_async_context(limiter.turn())

    async def after(_: ClientSession, request: SimpleNamespace, outcome: object) -> None:
        await request.turn.aclose()

    hooks = TraceConfig()
    hooks.on_request_start.append(before)
    hooks.on_request_end.append(after)
    hooks.on_request_exception.append(after)
    return hooks
