"""Making the commands that a message names tappable, as it goes out."""

import re
from collections.abc import Iterable, Iterator

from discord.app_commands import AppCommand, AppCommandGroup

from render.markdown import length

# By full name, as Discord writes them: </game log:id>. Filled when the commands are synced.
_MENTIONS: dict[str, str] = {}
_COMMAND = re.compile(r"(?<!\\)`/([a-z]+(?: [a-z]+){0,2})`")


def learn_commands(commands: Iterable[AppCommand]) -> None:
    _MENTIONS.clear()
    for command in commands:
        _MENTIONS.update({name: f"</{name}:{command.id}>" for name in _names(command)})


def _names(command: AppCommand | AppCommandGroup, above: str = "") -> Iterator[str]:
    """A group cannot be run, so it cannot be tapped."""
    name = f"{above} {command.name}".strip()
    groups = [option for option in command.options if isinstance(option, AppCommandGroup)]
    for group in groups:
        yield from _names(group, name)
    if not groups:
        yield name


def with_command_mentions(text: str, limit: int) -> str:
    """Those for which there is no room stay as they were written."""
    room = limit - length(text)

    def mention(found: re.Match[str]) -> str:
        nonlocal room
        tappable = _MENTIONS.get(found[1], found[0])
        if (extra := len(tappable) - len(found[0])) > room:
            return found[0]
        room -= extra
        return tappable

    return _COMMAND.sub(mention, text)
