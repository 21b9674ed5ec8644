"""Settings: from flags, then the environment, then a .env file."""

import argparse
import os
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

from cli.usage import UsageError


def add_flags(parser: argparse.ArgumentParser) -> None:
    # Suppressed defaults let a flag stand before or after the subcommand.
    token = "the bot's token (safer in DISCORD_TOKEN: other users can see flags)"
    parser.add_argument("--token", default=argparse.SUPPRESS, help=token)
    parser.add_argument(
        "--db", default=argparse.SUPPRESS, metavar="FILE", help="the SQLite file (ETHNOS_BOT_DB)"
    )


def _setting(arguments: argparse.Namespace, flag: str, variable: str) -> str:
    value = getattr(arguments, flag, None) or os.environ.get(variable) or _dotenv().get(variable)
    return (value or "").strip()


def _dotenv() -> dict[str, str | None]:
    try:
        # Windows editors begin a file with a byte order mark.
        return dotenv_values(Path(".env"), encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise UsageError(f"Cannot read .env, which must be UTF-8 text: {type(error).__name__}.") from None


def token(arguments: argparse.Namespace) -> str:
    return _setting(arguments, "token", "DISCORD_TOKEN")


def database(arguments: argparse.Namespace) -> Path:
    chosen = _setting(arguments, "db", "ETHNOS_BOT_DB")
    return (
        Path(chosen).expanduser()
        if chosen
        else user_data_path("ethnos-bot", appauthor=False) / "ethnos-bot.db"
    )
