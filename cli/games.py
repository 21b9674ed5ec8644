"""Each game's subcommands and flags, by the game's name. Nothing else in this layer imports a game."""

from cli.ethnos.command_line import EthnosCommandLine
from cli.ethos.command_line import EthosCommandLine
from cli.game import CommandLineGame
from cli.usage import Commands

COMMAND_LINES: dict[str, CommandLineGame] = {"ethnos": EthnosCommandLine(), "ethos": EthosCommandLine()}


def add_commands(commands: Commands) -> None:
    for game in COMMAND_LINES.values():
        for add_subcommand in game.subcommands:
            add_subcommand(commands)
