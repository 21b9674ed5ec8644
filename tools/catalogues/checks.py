"""What a translation must keep from its English."""

import re
from collections.abc import Iterator
from string import Formatter

from babel.messages.catalog import Message

# A command's name is the same in every language, and is made tappable by its backticks.
_COMMAND = re.compile(r"`(/[^`]*?)(?: \w+:[^`]*)?`")
_MARKUP = ("**", "`", "-# ", "\n")


def arguments(template: str) -> set[str]:
    """Raises ValueError for a stray brace."""
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def faults(entry: Message) -> Iterator[str]:
    english = entry.id[-1] if entry.pluralizable else entry.id
    for form, text in enumerate(entry.string if entry.pluralizable else [entry.string]):
        try:
            used = arguments(text)
        except ValueError:
            yield "has a stray brace"
            continue
        # A singular may spell its number out, or leave out what the English singular does.
        singular = entry.pluralizable and form == 0
        needed = arguments(entry.id[0]) - {"count"} if singular else arguments(english)
        allowed = arguments(english) | (arguments(entry.id[0]) | {"count"} if entry.pluralizable else set())
        if not needed <= used <= allowed:
            yield f"has the arguments {sorted(used)}, not {sorted(needed)}"
        if _names(text) != _names(english):
            yield f"names the commands {sorted(_names(text))}, not {sorted(_names(english))}"
        yield from (
            f"has more or fewer {mark!r}" for mark in _MARKUP if text.count(mark) != english.count(mark)
        )


def _names(text: str) -> set[str]:
    return set(_COMMAND.findall(text))
