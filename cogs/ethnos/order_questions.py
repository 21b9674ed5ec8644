"""Typed orders that could mean several things."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from cogs.core.questions import question_screen
from cogs.core.widgets import Screen
from engine.errors import Ambiguous, Refusal
from engine.ethnos.notation.languages import wants_written, written
from engine.ethnos.notation.wants import read_wants
from engine.ethnos.orders import Orders, read_queued_band
from engine.ethnos.rules.state import View
from engine.language import ENGLISH, Language

T = TypeVar("T")

_MOST = 10


def readings(rest: Orders, wants: str, band: str, view: View, lang: Language) -> list[Orders]:
    """`rest`, with each thing that the typed wants and band could mean. Raises Refusal."""
    bands = _each(read_queued_band, band, view, lang) if band.strip() else [None]
    return [
        replace(rest, wants=one, band=other)
        for one in _each(read_wants, wants, view, lang)
        for other in bands
    ]


def _each(read: Callable[[str, View, Language], T], text: str, view: View, lang: Language) -> Sequence[T]:
    try:
        return [read(text, view, lang)]
    except Ambiguous as ambiguous:
        found = []
        for candidate in ambiguous.candidates:
            try:
                found.append(read(candidate, view, ENGLISH))
            except Refusal:
                continue  # such as a band whose cards do not belong together
        if not found:
            raise
        return found


def which_orders(drafts: Sequence[Orders], control: Callable[[Orders], str], lang: Language) -> Screen:
    def label(draft: Orders) -> str:
        band = written(draft.band, lang) if draft.band else ""
        return " · ".join(filter(None, [wants_written(draft.wants, lang), band]))

    text = lang.say(
        "That can be read in more than one way. Choose one, and you will see it before it is given."
    )
    return question_screen(text, ((label(draft), control(draft)) for draft in drafts[:_MOST]))
