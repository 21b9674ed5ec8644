"""Messages as data: a template and its arguments, which can be raised, stored or sent to a worker, and are
worded once the reader's language is known."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from engine.language import ENGLISH, Conjunction, Escape, Language, Wordable


class Verbatim(Wordable, frozen=True):
    """Never escaped, so never a user's own text: a link, say."""

    text: str

    def worded(self, lang: Language, escape: Escape) -> str:
        return self.text


class InNotation(Wordable, frozen=True):
    """A thing that English calls what notation does, such as "red elf", and other languages by its name."""

    notation: str
    name: "Message"

    def worded(self, lang: Language, escape: Escape) -> str:
        return self.notation if lang is ENGLISH else self.name.worded(lang, escape)


class Mention(Wordable, frozen=True):
    user: int

    def worded(self, lang: Language, escape: Escape) -> str:
        return f"<@{self.user}>"


class Channel(Wordable, frozen=True):
    id: int

    def worded(self, lang: Language, escape: Escape) -> str:
        return f"<#{self.id}>"


class Moment(Wordable, frozen=True):
    """Discord shows it in each reader's own time and language."""

    at: float
    style: str = "R"

    def worded(self, lang: Language, escape: Escape) -> str:
        return f"<t:{int(self.at)}:{self.style}>"


class Duration(Wordable, frozen=True):
    seconds: float

    def worded(self, lang: Language, escape: Escape) -> str:
        return lang.duration(self.seconds)


class Number(Wordable, frozen=True):
    """A large one, with the language's mark for thousands."""

    value: int

    def worded(self, lang: Language, escape: Escape) -> str:
        return lang.number(self.value)


class Listed(Wordable, frozen=True):
    items: "Sequence[Argument]"
    conjunction: Conjunction = "and"

    def worded(self, lang: Language, escape: Escape) -> str:
        return lang.listed((_worded(item, lang, escape) for item in self.items), self.conjunction)


class Joined(Wordable, frozen=True):
    """Whole sentences, or items with no conjunction."""

    items: "Sequence[Argument]"
    separator: str = ", "

    def worded(self, lang: Language, escape: Escape) -> str:
        return self.separator.join(_worded(item, lang, escape) for item in self.items)


class Message(Wordable, frozen=True):
    """Made by `msg`, `msg_as` and `msg_plural`, whose templates are extracted for translation."""

    template: str
    arguments: "tuple[tuple[str, Argument], ...]" = ()
    context: str = ""
    many: str = ""  # the template for a plural
    count: int = 0

    def worded(self, lang: Language, escape: Escape) -> str:
        arguments = {name: _worded(value, lang, escape) for name, value in self.arguments}
        if self.many:
            return lang.plural(self.template, self.many, self.count, **arguments)
        if self.context:
            return lang.say_as(self.context, self.template, **arguments)
        return lang.say(self.template, **arguments)

    def given(self, **arguments: "Argument") -> "Message":
        """With more arguments, for a message that is kept in a table. `count` chooses a plural's form."""
        count = arguments.pop("count") if self.many and "count" in arguments else self.count
        assert isinstance(count, int)
        return replace(self, arguments=(*self.arguments, *arguments.items()), count=count)


Argument: TypeAlias = (
    str
    | int
    | float
    | Number
    | Message
    | Listed
    | Joined
    | Duration
    | Mention
    | Channel
    | Moment
    | Verbatim
    | InNotation
)


def _worded(value: Argument, lang: Language, escape: Escape) -> str:
    if isinstance(value, Wordable):
        return value.worded(lang, escape)
    return escape(value) if isinstance(value, str) else str(value)


def msg(template: str, /, **arguments: Argument) -> Message:
    return Message(template, tuple(arguments.items()))


def msg_as(context: str, template: str, /, **arguments: Argument) -> Message:
    return Message(template, tuple(arguments.items()), context)


def msg_plural(one: str, many: str, count: int, /, **arguments: Argument) -> Message:
    return Message(one, tuple(arguments.items()), many=many, count=count)
