"""The languages that the bot speaks. Code that makes text is given a `Language`: none is global."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from typing import Any, Literal, TypeAlias

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.units import format_unit
from msgspec import Struct

from data import asset

Escape: TypeAlias = Callable[[str], str]
Conjunction: TypeAlias = Literal["and", "or"]

# Babel lacks these: Spanish has "Ada e Inés" and "Elfos u Orcos". Markdown and symbols have no sound.
_CONJUNCTIONS_BY_SOUND = (
    ("es", "and", re.compile(r"[^\w<]*(?:[ií]|h[ií](?![ae]))", re.IGNORECASE), "e"),
    ("es", "or", re.compile(r"[^\w<]*(?:h?[oó]|8|11\b)", re.IGNORECASE), "u"),
)


class Wordable(Struct, frozen=True, tag=True, omit_defaults=True):
    """Data that can be put into any language."""

    def worded(self, lang: "Language", escape: Escape) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return ENGLISH.show(self)


class Language:
    def __init__(self, code: str, name: str, locale: str = "") -> None:
        self.code = code  # as it is stored, and its folder in data/locale
        self.name = name  # in that language
        self._locale = locale or code

    def __repr__(self) -> str:
        return f"language({self.code!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return language, (self.code,)

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self._locale)

    @cached_property
    def catalogue(self) -> NullTranslations:
        """It gives the English for whatever it lacks."""
        compiled = asset(f"locale/{self.code}/LC_MESSAGES/messages.mo")
        if not compiled.is_file():
            return NullTranslations()
        with compiled.open("rb") as file:
            return GNUTranslations(file)

    def say(self, template: str, /, **arguments: object) -> str:
        return self._filled(self.catalogue.gettext(template), arguments)

    def say_as(self, context: str, template: str, /, **arguments: object) -> str:
        """For English that has two meanings, and so two translations."""
        return self._filled(self.catalogue.pgettext(context, template), arguments)

    def plural(self, one: str, many: str, count: int, /, **arguments: object) -> str:
        return self._filled(self.catalogue.ngettext(one, many, count), {"count": count, **arguments})

    def _filled(self, template: str, arguments: dict[str, object]) -> str:
        for name, value in arguments.items():
            if isinstance(value, Wordable):
                arguments[name] = self.show(value)
        return template.format_map(arguments)

    def show(self, message: Wordable | str, escape: Escape = str) -> str:
        """`escape` is for its arguments. A string is English that an earlier release stored."""
        return message if isinstance(message, str) else message.worded(self, escape)

    def listed(self, items: Iterable[Wordable | str], conjunction: Conjunction = "and") -> str:
        words = [self.show(item) for item in items]
        for code, usual, sound, other in _CONJUNCTIONS_BY_SOUND:
            if (code, usual) == (self.code, conjunction) and len(words) > 1 and sound.match(words[-1]):
                return f"{', '.join(words[:-1])} {other} {words[-1]}"
        return format_list(words, "or" if conjunction == "or" else "standard", self.locale)

    def duration(self, seconds: float) -> str:
        """To the two largest units: "2 days 3 hours"."""
        days, minutes = divmod(round(seconds / 60), 24 * 60)
        counts = {"day": days, "hour": minutes // 60, "minute": 0 if days else minutes % 60}
        units = [unit for unit, count in counts.items() if count] or ["minute"]
        parts = [format_unit(counts[unit], f"duration-{unit}", locale=self.locale) for unit in units]
        return format_list(parts, "unit-narrow", self.locale)

    def ordinal(self, number: int) -> str:
        # Translators: a place, such as 1st. The context is CLDR's ordinal category: most use only "other".
        match self.locale.ordinal_form(number):
            case "one":
                return self.say_as("ordinal: one", "{number}st", number=number)
            case "two":
                return self.say_as("ordinal: two", "{number}nd", number=number)
            case "few":
                return self.say_as("ordinal: few", "{number}rd", number=number)
        return self.say_as("ordinal: other", "{number}th", number=number)

    def number(self, value: float, digits: int = 0) -> str:
        """With this language's marks for thousands and decimals."""
        return format_decimal(value, f"#,##0.{'0' * digits}".rstrip("."), self.locale)

    def percent(self, share: float) -> str:
        return format_percent(share, locale=self.locale)


ENGLISH = Language("en", "English", "en_GB")
LANGUAGES = {
    each.code: each
    for each in (
        ENGLISH,
        Language("de", "Deutsch"),
        Language("es", "Español"),
        Language("fr", "Français"),
        Language("pt_BR", "Português do Brasil"),
    )
}
_BY_FIRST_PART = {code.partition("_")[0]: each for code, each in LANGUAGES.items()}


def language(code: str) -> Language:
    """For a stored code, or a locale such as "es-419". English, if the bot does not speak it."""
    return LANGUAGES.get(code) or _BY_FIRST_PART.get(code.partition("-")[0], ENGLISH)
