"""`run`: the bot on real Discord."""

import asyncio
import gc
import logging
import signal
import sys
import time
from contextlib import nullcontext, suppress
from hashlib import sha256
from pathlib import Path

import aiohttp
import discord

from club.background.backups import DailyBackups
from club.store.claim import claimed
from cogs.core.permissions import invite_link
from cogs.runtime.client import EthnosBot
from cogs.runtime.emoji_upload import EmojiUpload
from cogs.runtime.log_filter import keep_out_of_logs
from cogs.runtime.monitoring import monitored
from render.games import EMOJIS

try:
    from uvloop import new_event_loop as new_event_loop
except ImportError:  # it has no wheel for this machine, so it was not installed
    from asyncio import new_event_loop as new_event_loop  # type: ignore[assignment]

logger = logging.getLogger(__name__)

# At Python's 700, the collector keeps looking through requests that are merely waiting for Discord.
_COLLECT_AFTER = 20_000  # new objects
# Seconds. After each query, the event loop waits this long to get Python's lock back from a busy thread.
_SWITCH_AFTER = 0.0005

_NO_CERTIFICATES = (
    "Its certificate could not be verified ({cause}). Usually Python has no root certificates. On macOS, run "
    "“Install Certificates.command” in Python's folder under Applications; on Linux, install "
    "ca-certificates. Otherwise check this machine's date, and any proxy or antivirus that inspects HTTPS."
)


class BadToken(Exception):
    pass


class Unreachable(Exception):
    pass


class _FailedLogins:
    """Counted in a file: a supervisor restarts us, and Discord resets a token that logs in too often."""

    def __init__(self, database: Path, token: str) -> None:
        self._file = Path(f"{database}.logins")
        # A corrected token starts afresh.
        self._line = sha256(token.encode()).hexdigest()[:12] + "\n"

    def wait(self) -> float:
        try:
            failures, since = (
                self._file.read_text().count(self._line),
                time.time() - self._file.stat().st_mtime,
            )
        except (OSError, UnicodeDecodeError):
            return 0
        return min(600, 5 * 2.0 ** min(failures - 1, 7)) - max(0, since) if failures else 0

    def add(self) -> None:
        with suppress(OSError), self._file.open("a") as file:
            file.write(self._line)

    async def clear(self) -> None:
        with suppress(OSError):
            self._file.unlink()


async def serve(token: str, database: Path, metrics: tuple[str, int] | None = None) -> None:
    """Run until stopped. Raises BadToken, Unreachable, CannotListen or StoreError."""
    keep_out_of_logs(token)
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows has no such handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with claimed(database), suppress(asyncio.CancelledError):
        bot = EthnosBot(database, draw_apart=True)
        async with monitored(bot, database, metrics) if metrics else nullcontext():
            await _log_in(bot, token, database)


async def _log_in(bot: EthnosBot, token: str, database: Path) -> None:
    failures = _FailedLogins(database, token)
    if (wait := failures.wait()) > 0:
        logger.warning("The last login failed, so this one waits %.0f s", wait)
        await asyncio.sleep(wait)
    bot.add_listener(failures.clear, "on_connect")
    try:
        await _connect(bot, token, DailyBackups(database, time.time))
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        failures.add()
        if isinstance(error, discord.LoginFailure):
            raise BadToken from error
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            raise Unreachable(_NO_CERTIFICATES.format(cause=error.certificate_error)) from error
        raise Unreachable(str(error) or type(error).__name__) from error


def tune_interpreter() -> None:
    """Call it once everything is loaded."""
    gc.freeze()  # so that no collection pauses every table to look through the libraries
    gc.set_threshold(_COLLECT_AFTER)
    sys.setswitchinterval(_SWITCH_AFTER)


async def _connect(bot: EthnosBot, token: str, backups: DailyBackups) -> None:
    emojis = EmojiUpload(bot, EMOJIS)
    async with bot:
        try:
            await bot.login(token)
            backups.start()  # logging in has opened the database
            bot.services.club.uptime.start_heartbeat()
            emojis.start()
            tune_interpreter()
            assert bot.application_id is not None
            print(
                f"Invite the bot to a server with this link:\n{invite_link(bot.application_id)}", flush=True
            )
            _check_install_settings(bot.application)
            await bot.connect()
        finally:
            await emojis.close()
            await bot.stop_listening()
            # Before the bot closes, while what is being sent still has a connection.
            await bot.close_club()
            await backups.close()


def _check_install_settings(application: discord.AppInfo | None) -> None:
    """Discord's own "Add App" button follows the developer portal's settings, and not our invite link."""
    settings = application.guild_integration_config if application and application.bot_public else None
    if settings and settings.oauth2_install_params and "bot" not in settings.oauth2_install_params.scopes:
        logger.warning(
            "“Add App” would give a server the commands without the bot. In the developer portal, under "
            "Installation, add the `bot` scope to Guild Install, with the invite link's permissions"
        )
