"""Pictures of an Age's scoring and of the final standings."""

from collections.abc import Sequence

from PIL import Image

from engine.ethnos.rules.cards import COLOURS
from engine.ethnos.rules.events import AgeScored
from engine.ethnos.rules.state import Board
from engine.game import Result
from engine.players import Name
from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, RGB, mix, shade
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen, star
from render.drawing.seats import marker
from render.drawing.thread import on_drawing_thread
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS, card_back, emblem
from render.ethnos.text.results import by_glory, decider, gains, tie_breaks
from render.ethnos.text.wording import age_name, source_name
from render.players import by_place, ordinal

_WIDTH, _MARGIN = 1000, 20
_LABELS = 262  # where the seats' columns begin
_ROW = 54
_SOURCE_TRIBES = {"merfolk": "merfolk", "giant": "giant", "horde": "orc", "trolls": "troll"}
_MEDALS: dict[int, RGB] = {1: GOLD, 2: (200, 208, 216), 3: (208, 140, 88)}


def _title(pen: Pen, text: str) -> None:
    half = pen.text(text, (_WIDTH / 2, 48), 50, GOLD, face="title") / 2 + 32
    for side in (-1, 1):
        pen.line([(_WIDTH / 2 + side * half, 48), (_WIDTH / 2 + side * 476, 48)], shade(GOLD, -0.4), 2)
        pen.polygon(star((_WIDTH / 2 + side * half, 48), 4, 13, 4.5), GOLD)


@on_drawing_thread
def draw_age(scored: AgeScored, names: Sequence[Name]) -> Image.Image:
    seats, won, top = by_glory(scored), gains(scored), 190
    pen = Pen(_WIDTH, top + (len(scored.scores) + 2) * _ROW + 78 + _MARGIN, NIGHT, scale=2)
    _title(pen, f"{age_name(scored.age)} scoring")
    step = (_WIDTH - _MARGIN - _LABELS) / len(seats)
    columns = {seat: _LABELS + (at + 0.5) * step for at, seat in enumerate(seats)}
    for seat, x in columns.items():
        marker(pen, seat, (x, 116), 46)
        size, room = 26 if len(seats) > 4 else 32, step - 14
        pen.text(fitted(drawable(names[seat], seat), size, room), (x, 163), size, CREAM, fit=room)

    for score in scored.scores:
        y = top + _ROW / 2
        ground = mix(NIGHT, TINTS[score.source], 0.32) if score.source in COLOURS else PANEL
        pen.box((_MARGIN, top + 2, _WIDTH - _MARGIN, top + _ROW - 2), ground, 10)
        _source_icon(pen, score.source, y)
        pen.text(source_name(score.source), (_MARGIN + 60, y), 30, CREAM, 0, fit=_LABELS - _MARGIN - 60)
        for seat, x in columns.items():
            glory = score.glory[seat]
            if glory and glory == max(score.glory):
                pen.box((x - 34, y - 20, x + 34, y + 20), CREAM, 20)
                pen.text(str(glory), (x, y), 34, INK)
            else:
                pen.text(str(glory or "–"), (x, y), 34, CREAM if glory else mix(ground, CREAM, 0.3))
        top += _ROW

    earlier = [str(total - gain) for total, gain in zip(scored.totals, won, strict=True)]
    for title, figures, ink in (
        ("This scoring", [f"+{n}" for n in won], CREAM),
        ("Won before", earlier, MUTED),
    ):
        pen.text(title, (_MARGIN + 14, top + _ROW / 2 + 2), 30, ink, 0)
        for seat, x in columns.items():
            pen.text(figures[seat], (x, top + _ROW / 2 + 2), 34, ink)
        top += _ROW
    pen.box((_MARGIN, top + 4, _WIDTH - _MARGIN, top + 78), GOLD, 12)
    pen.text("Glory", (_MARGIN + 14, top + 41), 44, INK, 0, "title")
    for seat, x in columns.items():
        pen.text(str(scored.totals[seat]), (x, top + 41), 48, INK)
    return pen.finish()


def _source_icon(pen: Pen, source: str, y: float) -> None:
    x = _MARGIN + 30
    if source in COLOURS:
        pen.disc((x, y), 20, TINTS[source])
        emblem(pen, source, (x, y), 27)
    elif source in _SOURCE_TRIBES:
        pen.icon(TRIBE_ICONS[_SOURCE_TRIBES[source]], (x, y), 40, CREAM)
    else:
        for shift in (-6, 6):
            card_back(pen, (x + shift - 13, y + shift / 3 - 17, x + shift + 13, y + shift / 3 + 17))


@on_drawing_thread
def draw_standings(board: Board, result: Result, names: Sequence[Name]) -> Image.Image:
    notes, top = tie_breaks(result), 96
    heights = [150 if place == 1 else 96 for place in result.places]
    pen = Pen(_WIDTH, top + sum(heights) + 46 * len(notes) + _MARGIN, NIGHT, scale=2)
    _title(pen, "Final standings")
    for seat in by_place(result):
        place, y = result.places[seat], top + heights[seat] / 2
        first, note = place == 1, decider(board, result, seat)
        box = (_MARGIN, top + 4, _WIDTH - _MARGIN, top + heights[seat] - 4)
        pen.box(box, mix(NIGHT, GOLD, 0.2) if first else PANEL, 16, GOLD if first else None, 3)
        if first:
            pen.icon("laurels", (96, y), 124, GOLD)
            pen.text(ordinal(place), (96, y - 6), 38, CREAM)
        else:
            pen.disc((96, y), 35, _MEDALS.get(place, LIT))
            pen.text(ordinal(place), (96, y), 30, INK if place in _MEDALS else CREAM)
        marker(pen, seat, (206, y), 60 if first else 52)
        size = 54 if first else 40
        name = fitted(drawable(names[seat], seat), size, 470)
        pen.text(name, (256, y - 18 * bool(note)), size, CREAM, 0, fit=470)
        pen.text(note, (256, y + (32 if first else 23)), 28, MUTED, 0, fit=470)
        pen.text(str(result.scores[seat]), (862, y), 68 if first else 50, GOLD, 1)
        pen.text("Glory", (874, y + (14 if first else 8)), 28, MUTED, 0)
        top += heights[seat]
    for at, note in enumerate(notes):
        pen.text(note, (_WIDTH / 2, top + 28 + 46 * at), 30, CREAM, fit=_WIDTH - 2 * _MARGIN)
    return pen.finish()
