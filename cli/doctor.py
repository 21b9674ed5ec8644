"""`doctor` checks what `run` will need, and `health` asks a bot that is running. Neither contacts Discord."""

import argparse
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import closing
from ipaddress import ip_address
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from cli import settings
from cli.output import say
from cli.usage import DONE, REFUSED, WRONG_USAGE, Commands, UsageError
from engine.errors import DamagedSave, quoted
from engine.games import GAMES
from engine.language import ENGLISH

Finding: TypeAlias = tuple[Literal["ok", "warning", "problem"], str]

_MB = 1_000_000


def add_commands(commands: Commands) -> None:
    about = "Check the settings, database and fonts, without contacting Discord."
    parser = commands.add_parser("doctor", help="check the settings, database and fonts", description=about)
    settings.add_flags(parser, *settings.FLAGS)
    parser.set_defaults(run=doctor)
    about = "Ask the running bot's health check. Exits with 0 if it is well, and 1 if not."
    parser = commands.add_parser("health", help="ask the running bot whether it is well", description=about)
    settings.add_flags(parser, "metrics")
    parser.set_defaults(run=health)


def health(arguments: argparse.Namespace) -> int:
    from http.client import HTTPConnection, HTTPException

    address = settings.metrics(arguments)
    if address is None:
        raise UsageError("The health check is off. Set ETHNOS_BOT_METRICS to a port, and restart the bot.")
    host, port = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address[0], address[0]), address[1]
    try:
        with closing(HTTPConnection(host, port, timeout=15)) as connection:
            connection.request("GET", "/health")
            answer = connection.getresponse()
            well, text = answer.status == 200, answer.read(200).decode(errors="replace").strip()
    except (OSError, HTTPException) as error:
        well, text = False, f"No bot answers on port {port} of {host}: {error}."
    say(text)
    return DONE if well else REFUSED


def doctor(arguments: argparse.Namespace) -> int:
    code = DONE
    for topic, findings in (
        ("Settings", _settings(arguments)),
        ("Database", _database(arguments)),
        ("Fonts", _fonts()),
        ("Metrics", _metrics(arguments)),
    ):
        for verdict, text in _to_the_end(findings):
            say(f"{verdict:8} {topic}: {text}")
            code = WRONG_USAGE if verdict == "problem" else code
    return code


def _to_the_end(findings: Iterator[Finding]) -> Iterator[Finding]:
    """A check that cannot go on is one more finding, and the others still run."""
    from club.store.database import StoreError

    try:
        yield from findings
    except (OSError, StoreError, UsageError) as error:
        yield "problem", str(error)


def _privacy_of(file: Path) -> Iterator[Finding]:
    if os.name == "posix" and file.is_file() and file.stat().st_mode & 0o077:
        yield "warning", f"Other users have access to {file}. Run: chmod 600 {file}"


def _settings(arguments: argparse.Namespace) -> Iterator[Finding]:
    token = settings.token(arguments)
    if not token:
        yield "problem", "No DISCORD_TOKEN is set. `run` says how to get one."
    elif fault := settings.token_fault(token):
        yield "problem", fault
    elif token.count(".") != 2:
        yield "warning", "DISCORD_TOKEN lacks a bot token's three parts. Is it the client secret?"
    else:
        yield "ok", "DISCORD_TOKEN is set. Only `run` can tell whether Discord accepts it."
    yield from _privacy_of(Path(".env"))


def _database(arguments: argparse.Namespace) -> Iterator[Finding]:
    from club.store import backups
    from club.store.database import latest_schema

    path = settings.database(arguments)
    folder = next(parent for parent in path.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        yield "problem", f"{folder} is not a folder that I can write to. ETHNOS_BOT_DB chooses the file."
        return
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        yield "ok", f"There is none yet. `run` creates {path}."
        return
    if not os.access(path, os.R_OK | os.W_OK):
        yield "problem", f"{path} cannot be read and written by this user."
        return
    contents, size = backups.check(path), path.stat().st_size
    tables = ENGLISH.plural("{count} table", "{count} tables", contents.tables)
    held = f"{tables}, {contents.running} running, in {size / _MB:.1f} MB"
    yield "ok", f"{path} passes its integrity check: {held}."
    if contents.schema < latest_schema():
        yield "ok", "It is from an earlier release. `run` backs it up, and then upgrades it."
    yield from _privacy_of(path)
    for table_id, game, saved in backups.running_games(path):
        try:
            GAMES[game or ""].load(saved)
        except (DamagedSave, KeyError):
            yield "warning", f"The game at table {table_id} is damaged. `/game end` frees its channel."
    for season_id, name in backups.damaged_seasons(path):
        yield "warning", f"Season {season_id}, {quoted(name, 100)}, is damaged. Only a backup brings it back."
    if (free := shutil.disk_usage(folder).free) < 2 * size + 100 * _MB:
        yield "warning", f"Its disk has only {free / _MB:.0f} MB free."
    yield _latest_backup(path)


def _latest_backup(database: Path) -> Finding:
    from club.background.backups import daily_backups
    from club.timing.pace import DAY

    if not (daily := daily_backups(database)):
        return "warning", "It has no automatic backup yet. `run` makes one a day."
    if (age := time.time() - daily[-1].stat().st_mtime) > 2 * DAY:
        return "warning", f"Its latest automatic backup, {daily[-1]}, is {age // DAY:.0f} days old."
    return "ok", f"Its latest automatic backup is {daily[-1]}."


def _metrics(arguments: argparse.Namespace) -> Iterator[Finding]:
    address = settings.metrics(arguments)
    if address is None:
        return
    host, port = address
    yield "ok", f"`run` serves /metrics and /health on port {port} of {host}. `health` asks it."
    if not _is_loopback(host):
        yield "warning", f"They have no password, and other machines may reach {host}. Use a firewall."


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _fonts() -> Iterator[Finding]:
    try:
        from render.drawing.fonts import Face, font, icons
        from render.drawing.scripts import SCRIPTS, installed

        for face in get_args(Face):
            sample = next(iter(icons().values()), "") if face == "icons" else "Ethnos"
            if not font(face, 24).getmask(sample).getbbox():
                raise OSError(f"the {face} font draws nothing")
    except (OSError, ImportError) as error:
        yield "problem", f"Pictures cannot be drawn: {error}. Install ethnos-bot again."
    else:
        yield "ok", "Text, titles and icons all draw."
        for script in SCRIPTS:
            if installed(script):
                yield "ok", f"Names in {script.title} draw too."
            else:
                remedy = (
                    f"Install the font {script.file} (on Debian or Ubuntu: apt install {script.package})."
                )
                yield "warning", f"Pictures leave out names in {script.title}. {remedy}"
