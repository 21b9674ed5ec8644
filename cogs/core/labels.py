"""Taking an autocomplete choice's label for its value.

After a paste or a change of channel, Discord's clients submit the label that they showed. So a label that is
not its value must join its parts with " · ", ": " or " (", or else be text that the command itself can read.
In another language than English, commands can read less, so there any text may be a label.
"""

import re
from typing import Any

import discord
from discord import app_commands

from cogs.core.languages import language_of
from engine.language import ENGLISH

_JOIN = re.compile(r" · |: | \(|…$")
_MOST_HEADS = 3


async def with_values(interaction: discord.Interaction, options: dict[str, Any]) -> dict[str, Any]:
    """The command's options, with each label replaced by its value."""
    command, options = interaction.command, dict(options)
    assert isinstance(command, app_commands.Command)
    translated = language_of(interaction) is not ENGLISH
    labelled = [
        parameter
        for parameter in command._params.values()
        if parameter.autocomplete
        and isinstance(text := options.get(parameter.name), str)
        and (translated or _JOIN.search(text))
    ]
    # What one option offers can depend on another, as a league's games do on the season.
    for parameter in labelled * min(len(labelled), 2):
        options[parameter.name] = await _value(interaction, command, parameter, options[parameter.name])
        setattr(interaction.namespace, parameter.display_name, options[parameter.name])
    return options


async def _value(interaction: discord.Interaction, command: Any, parameter: Any, text: str) -> str:
    """Autocomplete is asked again, for the text and for each part that a label of it could begin with."""
    complete = parameter.autocomplete
    bound = (command.binding,) if getattr(complete, "pass_command_binding", False) else ()
    heads = [text[: join.start()] for join in _JOIN.finditer(text)][:_MOST_HEADS]
    for typed in (text, *heads, ""):
        offered = await complete(*bound, interaction, typed)
        if any(choice.value == text for choice in offered):
            break
        if values := {choice.value for choice in offered if choice.name == text}:
            return str(values.pop()) if len(values) == 1 else text
    return text
