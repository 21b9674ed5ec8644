"""Pictures of an Age's scoring and of the final standings."""

from collections.abc import Sequence

from PIL import Image

from engine.ethnos.rules.cards import COLOURS
from engine.ethnos.rules.events import AgeScored
from engine.ethnos.rules.state import Board
from engine.game import Result
from engine.language import Language
from engine.players import Name
from render.drawing.colours import CREAM, GOLD, INK, LIT, MEDALS, MUTED, NIGHT, PANEL, mix, shade
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen, star
from render.drawing.prose import wrapped
from render.drawing.seats import marker
from render.drawing.sizes import LEGIBLE, WIDTH
from render.drawing.thread import on_drawing_thread
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS, card_back, emblem
from render.ethnos.pictures.layout import MARGIN
from render.ethnos.text.results import age_title, by_glory, decider, gains, tie_breaks
from render.ethnos.text.wording import source_name
from render.players import by_place

_LABELS = 226  # where the seats' columns begin
_ROW = 50
_SOURCE_TRIBES = {
    "merfolk": "merfolk",
    "giant": "giant",
    "giant bands": "giant",
    "horde": "orc",
    "trolls": "troll",
}
_RIGHT = WIDTH - MARGIN


def _title(pen: Pen, text: str) -> None:
    middle = WIDTH / 2
    half = pen.label(text, (middle, 40), 48, GOLD, face="title", fit=WIDTH - 120) / 2 + 28
    for side in (-1, 1):
        pen.line([(middle + side * half, 40), (middle + side * (middle - 16), 40)], shade(GOLD, -0.4), 2)
        pen.polygon(star((middle + side * half, 40), 4, 13, 4.5), GOLD)


@on_drawing_thread
def draw_age(scored: AgeScored, names: Sequence[Name], lang: Language) -> Image.Image:
    seats, won, top = by_glory(scored), gains(scored), 166
    pen = Pen(WIDTH, top + (len(scored.scores) + 2) * _ROW + 76 + MARGIN, NIGHT, scale=2)
    _title(pen, age_title(scored, lang))
    step = (_RIGHT - _LABELS) / len(seats)
    columns = {seat: _LABELS + (at + 0.5) * step for at, seat in enumerate(seats)}
    for seat, x in columns.items():
        marker(pen, seat, (x, 100), 44)
        size, room = LEGIBLE if len(seats) > 3 else 34, step - 8
        pen.text(fitted(drawable(names[seat], seat), size, room), (x, 143), size, CREAM, fit=room)

    for score in scored.scores:
        y = top + _ROW / 2
        ground = mix(NIGHT, TINTS[score.source], 0.32) if score.source in COLOURS else PANEL
        pen.box((MARGIN, top + 2, _RIGHT, top + _ROW - 2), ground, 10)
        _source_icon(pen, score.source, y)
        pen.label(source_name(score.source, lang), (MARGIN + 54, y), 30, CREAM, 0, fit=_LABELS - MARGIN - 46)
        for seat, x in columns.items():
            glory = score.glory[seat]
            if glory and glory == max(score.glory):
                pen.box((x - 34, y - 19, x + 34, y + 19), CREAM, 19)
                pen.text(str(glory), (x, y), 34, INK)
            else:
                pen.text(str(glory or "–"), (x, y), 34, CREAM if glory else mix(ground, CREAM, 0.3))
        top += _ROW

    earlier = [str(total - gain) for total, gain in zip(scored.totals, won, strict=True)]
    for title, figures, ink in (
        # Translators: the last rows of an Age's scoring, in its picture. About 16 letters each.
        (lang.say_as("picture", "This scoring"), [f"+{n}" for n in won], CREAM),
        (lang.say_as("picture", "Won before"), earlier, MUTED),
    ):
        pen.label(title, (MARGIN + 12, top + _ROW / 2 + 2), 30, ink, 0, fit=_LABELS - MARGIN - 12)
        for seat, x in columns.items():
            pen.text(figures[seat], (x, top + _ROW / 2 + 2), 34, ink)
        top += _ROW
    pen.box((MARGIN, top + 4, _RIGHT, top + 76), GOLD, 12)
    pen.label(
        lang.say_as("picture", "Glory"),
        (MARGIN + 12, top + 40),
        44,
        INK,
        0,
        "title",
        fit=_LABELS - MARGIN - 12,
    )
    for seat, x in columns.items():
        pen.text(str(scored.totals[seat]), (x, top + 40), 48, INK)
    return pen.finish()


def _source_icon(pen: Pen, source: str, y: float) -> None:
    x = MARGIN + 26
    if source in COLOURS:
        pen.disc((x, y), 19, TINTS[source])
        emblem(pen, source, (x, y), 27)
    elif source in _SOURCE_TRIBES:
        pen.icon(TRIBE_ICONS[_SOURCE_TRIBES[source]], (x, y), 40, CREAM)
    else:
        for shift in (-6, 6):
            card_back(pen, (x + shift - 13, y + shift / 3 - 17, x + shift + 13, y + shift / 3 + 17))


@on_drawing_thread
def draw_standings(board: Board, result: Result, names: Sequence[Name], lang: Language) -> Image.Image:
    notes, top = (
        [line for note in tie_breaks(result, lang) for line in wrapped(note, LEGIBLE, _RIGHT - MARGIN)],
        80,
    )
    heights = [136 if place == 1 else 92 for place in result.places]
    pen = Pen(WIDTH, top + sum(heights) + 38 * len(notes) + MARGIN, NIGHT, scale=2)
    _title(pen, lang.say("Final standings"))
    for seat in by_place(result):
        place, y = result.places[seat], top + heights[seat] / 2
        first, note = place == 1, decider(board, result, seat, lang)
        box = (MARGIN, top + 4, _RIGHT, top + heights[seat] - 4)
        pen.box(box, mix(NIGHT, GOLD, 0.2) if first else PANEL, 16, GOLD if first else None, 3)
        if first:
            pen.icon("laurels", (76, y), 112, GOLD)
            pen.label(lang.ordinal(place), (76, y - 6), 34, CREAM, fit=64)
        else:
            pen.disc((76, y), 35, MEDALS.get(place, LIT))
            pen.label(lang.ordinal(place), (76, y), 30, INK if place in MEDALS else CREAM, fit=62)
        marker(pen, seat, (172, y), 58 if first else 50)
        size = 50 if first else 38
        name = fitted(drawable(names[seat], seat), size, 392)
        pen.text(name, (214, y - 18 * bool(note)), size, CREAM, 0, fit=392)
        pen.label(note, (214, y + (32 if first else 23)), 28, MUTED, 0, fit=392)
        pen.text(str(result.scores[seat]), (726, y), 64 if first else 50, GOLD, 1)
        pen.label(lang.say_as("picture", "Glory"), (736, y + (13 if first else 8)), LEGIBLE, MUTED, 0, fit=80)
        top += heights[seat]
    for at, note in enumerate(notes):
        pen.text(note, (WIDTH / 2, top + 20 + 38 * at), LEGIBLE, CREAM)
    return pen.finish()
