"""Keeps the application's emojis in step with the art. Until one is uploaded, its symbol stands in."""

import asyncio
import logging
from collections.abc import Sequence
from hashlib import blake2s

import discord

from cogs.core.discord_errors import UNREACHABLE
from cogs.core.emojis import UPLOADED
from render.drawing.emojis import Emoji, emoji_png

logger = logging.getLogger(__name__)

PAUSE = 0.25  # seconds after each drawing, so that games have the processor and the requests
# Discord refuses a button whose emoji someone has deleted, so the list is read again now and then.
RECHECK = 600

_HASH_LENGTH = 6


class EmojiUpload:
    def __init__(self, client: discord.Client, emojis: Sequence[Emoji], pause: float = PAUSE) -> None:
        self._client, self._emojis, self._pause = client, emojis, pause
        self._art: dict[str, bytes] = {}
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = asyncio.create_task(self._keep_up())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _keep_up(self) -> None:
        while True:
            await self.sync()
            await asyncio.sleep(RECHECK)

    async def sync(self) -> None:
        try:
            await self._sync_all()
        except (*UNREACHABLE, discord.RateLimited) as error:
            logger.warning("The bot's emojis are not all uploaded, so symbols stand in: %s", error)

    async def _sync_all(self) -> None:
        """An emoji's name ends in a hash of its picture, so nothing needs storing. Others are left alone."""
        listed: dict[str, list[discord.Emoji]] = {}
        for each in await self._client.fetch_application_emojis():
            name, _, digest = each.name.rpartition("_")
            if len(digest) == _HASH_LENGTH:
                listed.setdefault(name, []).append(each)
        UPLOADED.clear()
        UPLOADED.update({e.mark: str(listed[e.name][-1]) for e in self._emojis if e.name in listed})
        for emoji in self._emojis:
            await self._sync_one(emoji, listed.get(emoji.name, []))

    async def _sync_one(self, emoji: Emoji, versions: list[discord.Emoji]) -> None:
        if emoji.name not in self._art:
            self._art[emoji.name] = await asyncio.to_thread(emoji_png, emoji)
            await asyncio.sleep(self._pause)
        png = self._art[emoji.name]
        name = f"{emoji.name}_{blake2s(png).hexdigest()[:_HASH_LENGTH]}"
        current = discord.utils.get(versions, name=name)
        current = current or await self._client.create_application_emoji(name=name, image=png)
        UPLOADED[emoji.mark] = str(current)
        for outdated in versions:
            if outdated.id != current.id:
                await outdated.delete()
