"""Slash commands in each person's language: their descriptions and choices. Their names never change."""

from collections.abc import Mapping
from typing import TypeVar

import discord
from discord.app_commands import Choice, TranslationContextTypes, Translator, locale_str

from engine.language import ENGLISH, language
from engine.messages import Argument, Message
from render.markdown import clipped

Value = TypeVar("Value", bound=str)

_LONGEST = 100  # characters; Discord refuses every command if one text has more


def slash(template: str, /, **arguments: Argument) -> locale_str:
    """The description of a command or an option. Like `msg`, it marks its template for translation."""
    return _localised(Message(template, tuple(arguments.items())))


def choices_of(labels: Mapping[Value, Message | str]) -> list[Choice[str]]:
    """An option's fixed choices, from their labels by value. A string is the same in every language."""
    return [Choice[str](name=_localised(label), value=value) for value, label in labels.items()]


def _localised(message: Message | str) -> locale_str:
    return locale_str(ENGLISH.show(message), message=message)


class CommandTranslator(Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: TranslationContextTypes
    ) -> str | None:
        if "message" not in string.extras or (lang := language(locale.value)) is ENGLISH:
            return None
        text = lang.show(string.extras["message"])
        return None if text == string.message else clipped(text, _LONGEST)
