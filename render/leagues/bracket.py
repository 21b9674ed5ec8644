"""A knockout's bracket, with a column for each round."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from engine.language import Language
from engine.players import Name
from render.drawing.colours import CREAM, GOLD, MUTED, NIGHT, PANEL, mix
from render.drawing.names import fitted
from render.drawing.pen import Box, Pen
from render.drawing.sizes import LEGIBLE, MOST_HEIGHT, WIDTH
from render.drawing.sprites import png
from render.leagues.pictures import heading, label, word
from render.markdown import clipped
from render.presenter import Picture

MOST_SEATS, MOST_ROUNDS = 20, 4  # that can be read on a phone

_MARGIN, _TOP, _GUTTER, _GAP, _TALLEST_ROW = 8, 140, 20, 14, 64


class Slot(NamedTuple):
    name: Name | None = None  # None while it is not known, or for a bye
    mark: str = ""  # games won, or a place
    won: bool | None = None  # whether they went on; None until that is decided


class Column(NamedTuple):
    title: str
    tables: Sequence[Sequence[Slot]]


def bracket_picture(
    title: str, caption: str, columns: Sequence[Column], joined: bool, lang: Language
) -> Picture:
    """`joined` if each two tables lead to one in the next column, as duels do."""
    seats, gaps = sum(map(len, columns[0].tables)), _GAP * len(columns[0].tables)
    row = min(_TALLEST_ROW, (MOST_HEIGHT - _TOP - _MARGIN - gaps) // seats)
    height = row * seats + gaps
    width = min(400, (WIDTH - 2 * _MARGIN + _GUTTER) / len(columns) - _GUTTER)
    margin = (WIDTH + _GUTTER - len(columns) * (width + _GUTTER)) / 2
    pen = Pen(WIDTH, _TOP + height + _MARGIN, NIGHT, scale=2)
    heading(pen, label(Name(title), lang.say("Knockout")), caption)
    before: list[Box] = []
    for at, column in enumerate(columns):
        left = margin + at * (width + _GUTTER)
        word(pen, column.title, (left + width / 2, _TOP - 18), MUTED, width)
        boxes = _boxes(column, left, width, row, height)
        for number, (_, top, right, bottom) in enumerate(before if joined else ()):
            start, end, turn = (top + bottom) / 2, sum(boxes[number // 2][1::2]) / 2, right + _GUTTER / 2
            pen.line([(right, start), (turn, start), (turn, end), (left, end)], MUTED, 3)
        for box, slots in zip(boxes, column.tables, strict=True):
            _table(pen, box, slots, row, at == len(columns) - 1, lang)
        before = boxes
    return Picture(png(pen.finish()), "bracket.png", _alt(title, caption, columns, lang))


def _boxes(column: Column, left: float, width: float, row: float, height: float) -> list[Box]:
    """Spread evenly down the picture."""
    sizes = [row * len(slots) for slots in column.tables]
    gap = (height - sum(sizes)) / len(sizes)
    tops = accumulate((size + gap for size in sizes), initial=_TOP + gap / 2)
    return [(left, top, left + width, top + size) for top, size in zip(tops, sizes, strict=False)]


def _table(pen: Pen, box: Box, slots: Sequence[Slot], row: float, final: bool, lang: Language) -> None:
    left, top, right, _ = box
    pen.box(box, PANEL, 8)
    size = LEGIBLE if right - left < 220 else 32
    for at, slot in enumerate(slots):
        y, end = top + (at + 0.5) * row, right - 8
        if slot.won:
            pen.box((left + 2, y - row / 2 + 2, right - 2, y + row / 2 - 2), mix(NIGHT, GOLD, 0.3), 7, GOLD)
        if slot.won and final:
            pen.icon("laurels", (end - 16, y), 34, GOLD)
            end -= 38
        ink = MUTED if slot.won is False or slot.name is None else CREAM
        if slot.mark:
            end -= word(pen, slot.mark, (end, y), GOLD if slot.won else ink, (right - left) * 0.4, 1) + 8
        name, room = label(slot.name, lang.say("Player")) if slot.name else "–", end - left - 10
        pen.text(fitted(name, size, room), (left + 10, y), size, ink, 0, fit=room)


def _alt(title: str, caption: str, columns: Sequence[Column], lang: Language) -> str:
    def names(slots: Sequence[Slot]) -> str:
        known = [(clipped(slot.name.shown, 16), slot.won) for slot in slots if slot.name]
        told = (lang.say("{player} (won)", player=name) if won else name for name, won in known)
        return ", ".join(told) or lang.say("to be decided")

    rounds = (f"{column.title}: {'; '.join(map(names, column.tables))}." for column in columns)
    return " ".join([f"{title}. {caption}.", *rounds])
