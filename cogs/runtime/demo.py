"""`demo`: the real bot in a local browser page, with simcord standing in for Discord."""

import asyncio
import secrets
import signal
import time
import webbrowser
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import discord
import simcord

from cogs.core.services import Services
from cogs.core.widgets import control_id
from cogs.runtime.client import EthnosBot
from cogs.runtime.demo_page import DemoEnv, DemoPage
from engine.game import AnyGame

NAME = "ethnos-bot"
GUESTS = 5
MOST_SEATS = 3  # so that the turn soon comes round
TOPIC = "Type / for commands. To play several seats: /game end, open a new game, then switch Viewing as."

CannotServe = simcord.SetupError


async def serve(database: Path, game: AnyGame, level: str, port: int | None, browser: bool) -> None:
    """Run until stopped, or until the page ends its session."""
    seats = min(game.usual_seats, MOST_SEATS)
    bot = EthnosBot(database, shard_count=1, new_seed=seeds_for(game, seats).__next__)
    env = DemoEnv(bot, settle_timeout=45)

    async def show_progress(services: Services) -> None:
        env.let_time_pass_during(services.club.workers.studying)

    bot.on_open.append(show_progress)
    env.backend.bot_user.name = NAME
    await env.start()
    try:
        # simcord's clock starts on a fixed day, and deadlines should read as today's.
        await env.advance_time(max(0, time.time() - env.now().timestamp()))
        guild = env.create_guild("Demo")
        channel = guild.create_text_channel("table", topic=TOPIC)
        managers = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        host = guild.add_member(env.create_user("Player 1"), roles=[managers])
        guests = [guild.add_member(env.create_user(f"Player {number + 2}")) for number in range(GUESTS)]
        lobby = (await host.slash(channel, f"{game.name} new", computers=seats - 1, level=level)).response
        table_id = await bot.services.club.table_in(channel.id)
        assert lobby is not None and table_id is not None
        await host.click(lobby, custom_id=control_id("start", table_id))
        await host.slash(channel, "learn")
        async with DemoPage(env, channel, [host, *guests], port or 0) as page:
            print(page.url, flush=True)
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            with suppress(NotImplementedError):  # Windows has no such handlers
                stop = lambda: asyncio.ensure_future(page.close())  # noqa: E731
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)
            await page.wait_closed()
    finally:
        await bot.close_club()
        await env.shutdown()


def seeds_for(game: AnyGame, seats: int) -> Iterator[bytes]:
    """Random ones, of which the first gives the host the first move."""
    seeds = iter(lambda: secrets.token_bytes(16), None)
    for seed in seeds:
        decision = game.decision(game.start({}, seats, seed))
        if decision and decision.seat == 0:
            yield seed
            break
    yield from seeds
