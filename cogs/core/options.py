"""Options that the games add to a shared slash command."""

import inspect
from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

import discord
from discord import app_commands

from cogs.core.localising import choices_of
from engine.messages import Message

Callback = TypeVar("Callback", bound=Callable[..., Any])


class Option(NamedTuple):
    """It is never required."""

    name: str
    type: Any  # as a parameter's annotation would give it
    description: app_commands.locale_str
    autocomplete: (
        Callable[[discord.Interaction[Any], str], Coroutine[Any, Any, list[app_commands.Choice[str]]]] | None
    ) = None
    choices: Mapping[str, Message | str] | None = None  # their labels, by value


def with_options(options: Iterable[Option], before: str | None = None) -> Callable[[Callback], Callback]:
    """Offer the options last, or before the named one. The callback's `**` parameter gets them."""
    added = list(options)

    def decorate(callback: Callback) -> Callback:
        signature = inspect.signature(callback)
        *parameters, _ = signature.parameters.values()
        at = list(signature.parameters).index(before) if before else len(parameters)
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        parameters[at:at] = [
            inspect.Parameter(each.name, kind, default=None, annotation=each.type | None) for each in added
        ]
        # discord.py reads a command's options from its signature.
        vars(callback)["__signature__"] = signature.replace(parameters=parameters)
        app_commands.describe(**{each.name: each.description for each in added})(callback)
        offered = {each.name: choices_of(each.choices) for each in added if each.choices}
        app_commands.choices(**offered)(callback)
        completers = {each.name: each.autocomplete for each in added if each.autocomplete}
        return app_commands.autocomplete(**completers)(callback)

    return decorate


def given(options: dict[str, Any]) -> dict[str, Any]:
    """Without those that were left out."""
    return {name: value for name, value in options.items() if value is not None}
