"""Typed orders that could mean several things."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from cogs.core.questions import question_screen
from cogs.core.widgets import Screen
from engine.errors import Ambiguous, Refusal
from engine.ethnos.notation.moves import format_short
from engine.ethnos.notation.wants import read_wants
from engine.ethnos.orders import Orders, read_queued_band
from engine.ethnos.rules.state import View

T = TypeVar("T")

_MOST = 10


def readings(rest: Orders, wants: str, band: str, view: View) -> list[Orders]:
    """`rest`, with each thing that the typed wants and band could mean. Raises Refusal."""
    bands = _each(read_queued_band, band, view) if band.strip() else [None]
    return [replace(rest, wants=one, band=other) for one in _each(read_wants, wants, view) for other in bands]


def _each(read: Callable[[str, View], T], text: str, view: View) -> Sequence[T]:
    try:
        return [read(text, view)]
    except Ambiguous as ambiguous:
        found = []
        for candidate in ambiguous.candidates:
            try:
                found.append(read(candidate, view))
            except Refusal:
                continue  # such as a band whose cards do not belong together
        if not found:
            raise
        return found


def which_orders(drafts: Sequence[Orders], control: Callable[[Orders], str]) -> Screen:
    def label(draft: Orders) -> str:
        band = format_short(draft.band) if draft.band else ""
        return " · ".join(filter(None, [", ".join(draft.wants), band]))

    text = "That can be read in more than one way. Choose one, and you will see it before it is given."
    return question_screen(text, ((label(draft), control(draft)) for draft in drafts[:_MOST]))
