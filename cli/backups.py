"""`backup` and `restore`. They import the store late, so that the other subcommands start quickly."""

import argparse
import time
from pathlib import Path

from cli import settings
from cli.output import say
from cli.usage import DONE, Commands, UsageError
from engine.errors import Refusal


def add_commands(commands: Commands) -> None:
    for name, run, about in (
        ("backup", backup, "copy the database to a file, even while the bot runs"),
        ("restore", restore, "replace the database with a backup, and keep the old one"),
    ):
        parser = commands.add_parser(name, help=about, description=f"{about.capitalize()}.")
        parser.add_argument("file", type=Path, metavar="FILE")
        settings.add_flags(parser, "db")
        parser.set_defaults(run=run)


def backup(arguments: argparse.Namespace) -> int:
    from club.store import backups
    from club.store.database import StoreError

    database = settings.database(arguments)
    try:
        if not database.exists():
            raise UsageError(f"There is no database at {database}. ETHNOS_BOT_DB chooses the file.")
        backups.back_up(database, arguments.file)
    except (StoreError, OSError) as error:
        raise Refusal(str(error)) from None
    say(f"Backed up {database} to {arguments.file}.")
    return DONE


def restore(arguments: argparse.Namespace) -> int:
    from club.store import backups
    from club.store.claim import claimed
    from club.store.database import StoreError

    database = settings.database(arguments)
    try:
        with claimed(database):
            kept = backups.restore(arguments.file, database, time.time())
    except StoreError as error:
        raise Refusal(f"{error} Nothing was restored.") from None
    say(f"Restored {database} from {arguments.file}.")
    if kept:
        say(f"The database that it replaced is kept as {kept}.")
    return DONE
