"""simcord is made for tests. These subclasses make its page behave as a Discord client does.

They override private methods, so simcord is pinned to one version. data/demo/ has the browser's side.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from typing import Any

import simcord
from aiohttp import web
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from club.background.workers import WorkerPool
from data import asset

_ANSWER_SECONDS = 3  # as Discord allows
_ADDITIONS = {"/preview.css": "demo/page.css", "/app.js": "demo/page.js"}


class DemoEnv(simcord.Env):
    """Gives the page back to the player while the bot is still at work."""

    async def _settle_internal(self, **how: Any) -> None:
        if self._preview is None or how.get("_deadline"):  # setting up, or moving the clock
            await super()._settle_internal(**how)
            return
        with suppress(TimeoutError):
            await super()._settle_internal(timeout=_ANSWER_SECONDS, dispatch=how.get("dispatch"))

    def let_time_pass_during(self, pool: WorkerPool) -> None:
        """simcord fires no timer while it sees a thread at work, and a review's progress is on a timer."""
        run = pool.run

        async def unseen(function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
            call = Context().run(asyncio.create_task, run(function, args))
            return await self.external_wait(call, reason="a worker process")

        pool.run = unseen  # type: ignore[method-assign]


class DemoPage(Preview):
    """Shows what the bot posts or edits by itself, which simcord shows only on request."""

    def __init__(
        self, env: DemoEnv, channel: simcord.ChannelHandle, viewers: list[simcord.MemberActor], port: int
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        self._published: dict[str, int] = {}  # a hash of the channel, by browser tab

    def _channel_hash(self) -> int:
        return hash(repr(self.env.backend.messages.get(self.channel.id)))

    def _publish(self, page: _Page, **why: Any) -> None:
        self._published[page.id] = self._channel_hash()
        super()._publish(page, **why)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """The browser asks for this twice a second."""
        if self._published.get(page.id) != self._channel_hash():
            self._advance_presentation_time()
            self._publish(page, reason="refresh")
        return super()._page_payload(page)


class _Server(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if addition := _ADDITIONS.get(request.path):
            response.text = f"{response.text}\n{asset(addition).read_text(encoding='utf-8')}"
        return response
