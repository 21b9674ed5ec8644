"""`run` and `demo`. They import the bot late, so that the other subcommands start quickly."""

import argparse
import asyncio
import logging
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from cli import settings
from cli.usage import DONE, Commands, UsageError
from engine.games import GAMES

SET_UP = """To run the bot in Discord:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token and copy it. No privileged intent is needed.
  3. Under Installation, add the scope `bot` to Guild Install, or "Add App" will leave the bot out.
  4. Put DISCORD_TOKEN=your.bot.token in a file named .env in this folder, or in the environment.
  5. Start it again (`make run` in a checkout, or else `ethnos-bot run`), and open the link that it prints."""


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("run", help="connect to Discord")
    settings.add_flags(parser, *settings.FLAGS)
    parser.set_defaults(run=run)
    parser = commands.add_parser("demo", help="play in a local browser page, with no token")
    parser.add_argument("--port", type=int, metavar="N", help="a free one, unless you say")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument("--game", choices=list(GAMES), help="the game that is waiting (default: ethnos)")
    levels = list(dict.fromkeys(level for game in GAMES.values() for level in game.levels))
    parser.add_argument("--ai", choices=levels, help="how well its computers play (default: normal)")
    parser.set_defaults(run=demo)


def run_or_demo(arguments: argparse.Namespace) -> int:
    if settings.token(arguments):
        return run(arguments)
    print(f"No DISCORD_TOKEN is set, so this is the demo.\n{SET_UP}\n", file=sys.stderr)
    return demo(argparse.Namespace(port=None, no_browser=False, game=None, ai=None))


def _start_logging(level: int) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # It warns that voice libraries are missing, which the bot never uses.
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in record.getMessage())


def run(arguments: argparse.Namespace) -> int:
    token = settings.token(arguments)
    if not token:
        raise UsageError(f"No DISCORD_TOKEN is set.\n{SET_UP}")
    if fault := settings.token_fault(token):
        raise UsageError(f"{fault}\n{SET_UP}")
    from club.store.database import StoreError
    from cogs.runtime import hosting
    from cogs.runtime.monitoring import CannotListen

    _start_logging(logging.INFO)
    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=hosting.new_event_loop) as runner:
            runner.run(hosting.serve(token, settings.database(arguments), settings.metrics(arguments)))
    except hosting.BadToken:
        raise UsageError(f"Discord rejected the token.\n{SET_UP}") from None
    except hosting.Unreachable as error:
        raise UsageError(f"Cannot connect to Discord: {error}") from None
    except CannotListen as error:
        raise UsageError(f"Cannot serve the metrics: {error}. ETHNOS_BOT_METRICS chooses the port.") from None
    except StoreError as error:
        raise UsageError(f"{error} ETHNOS_BOT_DB chooses the file.") from None
    return DONE


def demo(arguments: argparse.Namespace) -> int:
    if not all(map(find_spec, ("simcord", "markdown_it", "linkify_it", "regex"))):
        raise UsageError('The demo needs its extra. Install it with: pip install "simcord[preview]==3.2.1"')
    if arguments.port is not None and not 0 <= arguments.port <= 65535:
        raise UsageError("A port is a number from 0 to 65535.")
    game, level = GAMES[arguments.game or "ethnos"], arguments.ai or "normal"
    if level not in game.levels:
        raise UsageError(f"{game.title} has no level {level}. Choose from: {', '.join(game.levels)}.")
    from cogs.runtime import demo

    _start_logging(logging.WARNING)
    # The stand-in forgets its messages when it stops, so its games are not kept either.
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        page = demo.serve(Path(folder, "demo.db"), game, level, arguments.port, not arguments.no_browser)
        try:
            asyncio.run(page)
        except (OSError, demo.CannotServe) as error:
            raise UsageError(f"Cannot serve the demo: {error}. Try another --port.") from None
    return DONE
