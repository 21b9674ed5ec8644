"""`demo`: the real bot in a local browser page, with simcord standing in for Discord."""

import asyncio
import signal
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

import discord
import simcord

from cogs.runtime.client import EthnosBot

GUESTS = 5

CannotServe = simcord.SetupError


async def serve(database: Path, game: str, level: str, port: int | None, browser: bool) -> None:
    """Run until stopped, or until the page ends its session."""
    bot = EthnosBot(database, shard_count=1)
    try:
        async with simcord.run(bot, settle_timeout=45, check_errors=False) as env:
            # simcord's clock starts on a fixed day, and deadlines should read as today's.
            await env.advance_time(max(0, time.time() - env.now().timestamp()))
            guild = env.create_guild("Demo")
            topic = "For hot-seat play: /game end, /ethnos new or /ethos new, then switch Viewing as."
            channel = guild.create_text_channel("table", topic=topic)
            managers = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
            host = guild.add_member(env.create_user("Player 1"), roles=[managers])
            guests = [guild.add_member(env.create_user(f"Player {number + 2}")) for number in range(GUESTS)]
            computers = 2 if game == "ethnos" else 1
            lobby = (await host.slash(channel, f"{game} new", computers=computers, level=level)).response
            assert lobby is not None
            await host.click(lobby, label="Start")
            async with env.preview(channel, viewers=[host, *guests], layout="channel", port=port) as preview:
                print(preview.url, flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                with suppress(NotImplementedError):  # Windows has no such handlers
                    stop = lambda: asyncio.ensure_future(preview.close())  # noqa: E731
                    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)
                await preview.wait_closed()
    finally:
        await bot.close_club()
