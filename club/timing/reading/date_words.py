"""The words of dates and lengths of time in other languages, put into the English that the reader knows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from babel.units import format_unit

from engine.language import ENGLISH, Language
from engine.messages import msg_as
from engine.unaccented import unaccented

# Babel has the weekdays, months and units.
_SMALL_WORDS = (
    # Translators: each "typed date" lists, between commas, the ways of typing it. This is "until Monday".
    msg_as("typed date", "until"),
    # Translators: "for 5 days".
    msg_as("typed date", "for"),
    # Translators: "in 5 days".
    msg_as("typed date", "in"),
    # Translators: "Monday at 18:00".
    msg_as("typed date", "at"),
    # Translators: what goes before a day, as in "the 5 January" or "on Monday".
    msg_as("typed date", "the"),
    # Translators: "5 of January".
    msg_as("typed date", "of"),
    # Translators: "one week", in every gender and case.
    msg_as("typed date", "one"),
    msg_as("typed date", "and"),
    # Translators: "next Friday".
    msg_as("typed date", "next"),
    msg_as("typed date", "today"),
    msg_as("typed date", "tomorrow"),
    # Translators: any forms of the word besides the usual singular and plural, such as Tagen.
    msg_as("typed date", "days"),
    # Translators: any forms besides the usual singular and plural, such as Monaten. Keep the English if none.
    msg_as("typed date", "months"),
    # Translators: what follows a time, as in "18 Uhr". Keep the English if yours is also the word for hours.
    msg_as("typed date", "o'clock"),
)
_UNITS = ("minute", "hour", "day", "week", "month")


def in_english(typed: str, lang: Language) -> str:
    """Word for word. One that the language does not have stays, for the reader to take or refuse."""
    meanings = _meanings(lang)
    known = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    text = re.sub(r"\b1(?:er|[oº°])(?!\w)", "1st", _folded(typed))  # first, as "o" is also an article
    text = re.sub(rf"(?<![^\W\d])(?:{known})(?![^\W\d])", lambda word: meanings[word[0]], text)
    text = re.sub(r"([0-9]+)([:.][0-9]{2})? ?o'clock", lambda at: at[1] + (at[2] or ":00"), text)
    text = re.sub(r"\b([a-z]+day) next\b", r"next \1", text)  # "lundi prochain"
    text = re.sub(r"\bdays (?=[0-9]+(?:st)? of )", "", text)  # "dia 5 de janeiro"
    text = re.sub(r"\b(at [0-9]+) hours$", r"\1:00", text)  # "às 18 horas"
    # English has neither "the Monday" nor "January of 2030".
    return re.sub(r"\bthe (?=[a-z])|\bof (?=[0-9]{4})", "", text)


@cache
def _meanings(lang: Language) -> dict[str, str]:
    """A word that has two is left out."""
    found = defaultdict(set)
    for word, meaning in _words(lang):
        found[_folded(word).strip(" .")].add(meaning.lower())
    return {word: meanings.pop() for word, meanings in found.items() if word and len(meanings) == 1}


def _words(lang: Language) -> Iterator[tuple[str, str]]:
    for message in _SMALL_WORDS:
        yield from ((word, message.template) for word in lang.show(message).split(","))
    for number, day in ENGLISH.locale.days["format"]["wide"].items():
        name = lang.locale.days["format"]["wide"][number]
        yield from ((name, day), (name.partition("-")[0], day))  # "segunda-feira" is also "segunda"
    for number, month in ENGLISH.locale.months["format"]["wide"].items():
        yield from ((lang.locale.months["format"][width][number], month) for width in ("wide", "abbreviated"))
    for unit in _UNITS:
        for count in (1, 2, 5):
            amount = format_unit(count, f"duration-{unit}", locale=lang.locale)
            yield _folded(amount).replace(str(count), ""), f"{unit}s"


def _folded(text: str) -> str:
    return unaccented(text.lower()).replace("’", "'")
