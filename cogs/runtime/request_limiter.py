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
    """Each request takes one of so many passes, which rests for a window once Discord may have counted it.

    That is reckoned from the request's end: one that was held up or retried arrives long after it began.
    """

    def __init__(self, most: int = MOST_REQUESTS, window: float = _WINDOW) -> None:
        self._window = window
        self._passes: asyncio.PriorityQueue[float] = asyncio.PriorityQueue()  # when each is rested
        for _ in range(most):
            self._passes.put_nowait(0)
        self._trips: deque[float] = deque([0], maxlen=200)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For one request, once that may be made."""
        rested = await self._passes.get()
        try:
            if (wait := rested - perf_counter()) > 0:
                await asyncio.sleep(wait)
            began = perf_counter()
            yield
            self._trips.append(perf_counter() - began)
        finally:
            # The quickest round trip is time on the wire, this one's way back and the next one's way there.
            self._passes.put_nowait(perf_counter() + self._window - min(self._trips))


def limiting_hooks(limiter: RequestLimiter) -> TraceConfig:
    """Hooks for the bot's HTTP session, so that no request can go round the pacer, nor any retry."""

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
