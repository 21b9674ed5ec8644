"""What the product offers now, one fact a line.

`THING needs PART` is a demand on the caller, and `THING = VALUE` is a choice. Any other line is an offer.
"""

import argparse
import csv
import inspect
import json
import re
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import get_args
from unittest.mock import patch

from discord import app_commands
from prometheus_client.parser import text_string_to_metric_families

import bot
import engine
from cli import settings
from club.background.workers import Cause
from club.leagues import export as league_export
from club.privacy.export import export as privacy_export
from cogs.catalogue import FORMS, HANDLERS
from cogs.runtime.monitoring import Monitor
from tests.club.leagues.society import Society, player
from tests.club.world import World
from tests.engine.review.games import played, with_moves

DOCS = Path(bot.__file__).with_name("docs")
# The docs promise these keys, and nothing inside them.
OPAQUE = {"fairness", "sources", "markers", "terms", "deck"}


def slash_commands(tree):
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command):
            yield (name := f"slash /{command.qualified_name}")
            for option in command.parameters:
                kind = f"{name} {option.display_name}:{option.type.name}"
                yield from [f"{kind} = {choice.value}" for choice in option.choices] or [kind]
                if option.required:
                    yield f"{name} needs {option.display_name}"


def command_line(parser=None, name="cli"):
    yield name
    position = 0
    for action in (parser or bot._parser())._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, nested in action.choices.items():
                yield from command_line(nested, f"{name} {word}")
            if action.required:
                yield f"{name} needs a command"
        elif not isinstance(action, argparse._HelpAction):
            position += not action.option_strings
            words = action.option_strings or [f"#{position}"]
            takes = "switch" if action.nargs == 0 else "int" if action.type is int else "text"
            for kind in (f"{name} {word}:{takes}{action.nargs or ''}" for word in words):
                yield from [f"{kind} = {choice}" for choice in action.choices or ()] or [kind]
            if action.required:
                yield f"{name} needs {words[0]}"


def variables():
    with patch.object(settings, "_setting", return_value="") as read:
        for setting in (settings.token, settings.database, settings.metrics):
            setting(argparse.Namespace())
    return [f"setting {call.args[2]} --{call.args[1]}" for call in read.call_args_list]


def controls():
    yield from (f"control {action}" for action in HANDLERS)
    yield from (
        f"form {action} fields = {count}" for action, (_, counts) in FORMS.items() for count in counts
    )


async def metrics(server):
    monitor = Monitor(server.bot, server.path)
    await monitor._watch(server.bot.services)
    await server.say(server.ada, "help")
    for pool in server.club.workers.pools:
        pool.failures.update(get_args(Cause))
    with patch.object(type(server.bot), "latency", 0.1), patch.object(server.bot, "online", True):
        page = (await monitor.metrics(None)).body.decode()
    for family in text_string_to_metric_families(page):
        for sample in family.samples if family.name.startswith("ethnos_") else ():
            yield f"metric {sample.name} {family.type}"
            for label in sample.labels.keys() - {"le"}:
                yield f"metric {sample.name} {label} = {sample.labels[label]}"


def _keys(value, name):
    for item in value if isinstance(value, list) else ():
        yield from _keys(item, name)
    for key in value if isinstance(value, dict) else ():
        yield f"{name}.{key}"
        if key not in OPAQUE:
            yield from _keys(value[key], f"{name}.{key}")


def _printed(name, *arguments):
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()):
        bot.main([name.split()[0], *map(str, arguments), "--json"])
    return _keys(json.loads(out.getvalue()), f"json {name} ")


def json_keys(folder):
    for game in engine.GAMES:
        quick = ["--mode", "points"] if game == "ethos" else []
        played_by = ["--players", 2, "--ai", "easy", "--records", folder / game]
        yield from _printed(f"simulate {game}", game, *played_by, *quick)
        yield from _printed(f"replay {game}", *(folder / game).iterdir())
    yield from _printed("seating", "--players", 4, "--rounds", 1)
    record = folder / "short.json"
    record.write_bytes(played("ethnos", 2, 6, level="random"))
    with patch.multiple(engine.GAMES["ethnos"].coach, effort=100, material=1):
        yield from _printed("review", record)
    record.write_bytes(with_moves(record.read_bytes(), ["fly away"]))
    yield from _printed("replay refused", record)
    yield from _printed("review refused", record)


async def exports(folder):
    world = World(folder / "league.db")
    await world.boot()
    try:
        society = Society(world)
        await society.start(2, table=2, rounds=1)
        files = league_export.files(await society.play_round())
        ((personal, content),) = (await privacy_export(world.club, player(1))).items()
    finally:
        await world.club.database.close()
    found = [f"file {personal} .{key}" for key in json.loads(content).keys() & {"format", "id", "exported"}]
    found += _keys(json.loads(files.pop("season.json")), "file season.json ")
    for name, sheet in files.items():
        columns = next(csv.reader(sheet.decode("utf-8-sig").splitlines()))
        found += [f"file {name} #{at:02} .{column}" for at, column in enumerate(columns, 1)]
    return found


def _callable(name, function, listed):
    """Only the arguments that the page lists are offered, but any that is required is a demand."""
    yield name
    for at, parameter in enumerate(inspect.signature(function).parameters.values(), 1):
        if parameter.name in listed and parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            yield f"{name} #{at} {parameter.name}"
        if parameter.default is parameter.empty:
            yield f"{name} needs #{at}"


def python_names():
    page = (DOCS / "api.md").read_text(encoding="utf-8")
    calls = {name: listed.split(", ") for name, listed in re.findall(r"`([\w.]+)\(([\w, ]*)\)`", page)}
    for module in (bot, engine):
        for member in module.__all__:
            name, found = f"{module.__name__}.{member}", getattr(module, member)
            if inspect.isfunction(found):
                yield from _callable(f"python {name}", found, calls[name])
            elif inspect.isclass(found):
                yield from (f"python {name} is {base.__name__}" for base in found.__mro__[1:-2])
    for key, game in engine.GAMES.items():
        name = f"python GAMES[{key}]"
        yield from (f"{name}.levels = {level}" for level in game.levels)
        yield from (f"{name}.seats = {seats}" for seats in game.seats)
        for member in calls.keys() & dir(game):
            yield from _callable(f"{name}.{member}", getattr(game, member), calls[member])


async def offered(server, folder):
    return {
        *slash_commands(server.bot.tree),
        *command_line(),
        *variables(),
        *controls(),
        *[fact async for fact in metrics(server)],
        *json_keys(folder),
        *await exports(folder),
        *python_names(),
    }
