"""`run`: the bot on real Discord."""

import asyncio
import signal
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord

from cogs.client import EthnosBot
from cogs.permissions import invite_link


class BadToken(Exception):
    pass


class Unreachable(Exception):
    pass


async def serve(token: str, database: Path) -> None:
    """Run until stopped. Raises BadToken, Unreachable or StoreError."""
    bot = EthnosBot(database)
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows has no such handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    try:
        async with bot:
            await bot.login(token)
            assert bot.application_id is not None
            print(
                f"Invite the bot to a server with this link:\n{invite_link(bot.application_id)}", flush=True
            )
            await bot.connect()
    except discord.LoginFailure as error:
        raise BadToken from error
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        raise Unreachable(str(error) or type(error).__name__) from error
    except asyncio.CancelledError:
        pass
    finally:
        await bot.close_club()
