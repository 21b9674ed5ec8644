"""Settings: from flags, then the environment, then a .env file."""

import argparse
import os
import re
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

from cli.usage import UsageError
from engine.text_files import as_text

FLAGS = {
    "token": ("TOKEN", "the bot's token (safer in DISCORD_TOKEN: other users can see flags)"),
    "db": ("FILE", "the SQLite file (ETHNOS_BOT_DB)"),
    "metrics": ("[HOST:]PORT", "where /metrics and /health are; loopback unless named (ETHNOS_BOT_METRICS)"),
}
_BACKSLASHES = (
    "ETHNOS_BOT_DB has a control character in it. Inside double quotes, a backslash makes one of the letter "
    "after it, as in \\n. Use forward slashes, single quotes or no quotes."
)


def add_flags(parser: argparse.ArgumentParser, *flags: str) -> None:
    """Give a command the settings that it reads, and no others."""
    for flag in flags:
        metavar, about = FLAGS[flag]
        # Suppressed defaults let a flag stand before or after the subcommand.
        parser.add_argument(f"--{flag}", default=argparse.SUPPRESS, metavar=metavar, help=about)
    parser.set_defaults(reads=flags)


def refuse_unread(arguments: argparse.Namespace) -> None:
    """A flag before the subcommand has got past that command's own parser."""
    for flag in FLAGS:
        if arguments.command and flag in arguments and flag not in arguments.reads:
            raise UsageError(f"--{flag} does not apply to {arguments.command}.")


def _setting(arguments: argparse.Namespace, flag: str, variable: str) -> str:
    if given := getattr(arguments, flag, None) or os.environ.get(variable):
        return given.strip()
    # Only spaces: a tab or line break at either end came from a backslash, as in "\temp".
    return (_dotenv().get(variable) or "").strip(" ")


def _dotenv() -> dict[str, str | None]:
    file = Path(".env")
    try:
        text = as_text(file.read_bytes()) if file.is_file() or file.is_fifo() else ""
    except OSError as error:
        raise UsageError(f"Cannot read .env: {error.strerror}.") from None
    if "\0" in text:
        raise UsageError("Cannot read .env, which is not plain text.")
    return dotenv_values(stream=StringIO(text, newline=None))


def token(arguments: argparse.Namespace) -> str:
    return _setting(arguments, "token", "DISCORD_TOKEN").strip()


def token_fault(token: str) -> str | None:
    """Why Discord could not accept it, in a sentence that does not repeat it."""
    if token.strip("<>[]{}()") != token:
        return (
            "DISCORD_TOKEN is still in its brackets. Write the token alone, as in DISCORD_TOKEN=abc.def.ghi"
        )
    if token.strip("\"'“”’`") != token:
        return "DISCORD_TOKEN has quotation marks as part of it. Write the token alone."
    if token.lower().startswith("bot "):
        return "DISCORD_TOKEN begins with “Bot”. Write the token alone."
    if not re.fullmatch("[!-~]+", token):
        return "DISCORD_TOKEN has characters that no token has. Copy it again."
    return None


def metrics(arguments: argparse.Namespace) -> tuple[str, int] | None:
    """The host and port on which to serve the metrics and health check, if any."""
    chosen = _setting(arguments, "metrics", "ETHNOS_BOT_METRICS")
    if chosen.lower() in ("", "off"):
        return None
    host = r"(?:[A-Za-z0-9-]{1,63}\.)*[A-Za-z0-9-]{1,63}"
    found = re.fullmatch(rf"(?:\[([0-9A-Fa-f:]+)\]:|({host})?:)?([0-9]{{1,5}})", chosen)
    if not found or not 1 <= int(found[3]) <= 65535:
        raise UsageError(
            "ETHNOS_BOT_METRICS is a port from 1 to 65535, such as 9464; a host and port, such as "
            "10.0.0.5:9464 or [::1]:9464; or off."
        )
    return found[1] or found[2] or "127.0.0.1", int(found[3])


def database(arguments: argparse.Namespace) -> Path:
    chosen = _setting(arguments, "db", "ETHNOS_BOT_DB")
    if re.search(r"[\x00-\x1f]", chosen):
        raise UsageError(_BACKSLASHES)
    if not chosen:
        return user_data_path("ethnos-bot", appauthor=False) / "ethnos-bot.db"
    try:
        return Path(chosen).expanduser().absolute()  # or SQLite would take ":memory:" for no file
    except RuntimeError:
        raise UsageError(f"ETHNOS_BOT_DB is {chosen}, in no user's home. Your own begins with ~/") from None
