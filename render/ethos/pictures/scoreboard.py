"""The picture of the final standings."""

from collections.abc import Sequence

from PIL import Image

from engine.ethos.rules.state import Board
from engine.game import Result
from engine.language import Language
from engine.players import Name
from render.drawing.colours import CREAM, GOLD, MUTED, NIGHT, PANEL, mix
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen
from render.drawing.seats import marker
from render.drawing.sizes import WIDTH
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import art
from render.ethos.pictures.passages import passage
from render.ethos.text.results import closing_text, fate
from render.ethos.text.table import level_text
from render.players import by_place

_MARGIN, _TOP = 10, 76
_ROOM = 440  # for a name


@on_drawing_thread
def draw_standings(board: Board, result: Result, names: Sequence[Name], lang: Language) -> Image.Image:
    themes, top = art.seat_themes(board.setup), _TOP
    heights = [136 if place == 1 else 104 for place in result.places]
    closing = passage([closing_text(board, result, lang)], 30, WIDTH - 4 * _MARGIN).cut(3)
    pen = Pen(WIDTH, top + sum(heights) + closing.height + 2 * _MARGIN, NIGHT, scale=2)
    title, wide = lang.say("Final standings"), WIDTH - 4 * _MARGIN
    pen.text(title, (WIDTH / 2, _TOP / 2), 46, GOLD, face=art.title_face(title, 46, wide), fit=wide)
    for seat in by_place(result):
        first, y = result.places[seat] == 1, top + heights[seat] / 2
        box = (_MARGIN, top + 4, WIDTH - _MARGIN, top + heights[seat] - 4)
        pen.box(box, mix(NIGHT, GOLD, 0.2) if first else PANEL, 16, GOLD if first else None, 3)
        if first:
            pen.icon("laurels", (76, y), 112, GOLD)
        pen.text(lang.ordinal(result.places[seat]), (76, y - 6 * first), 32, CREAM)
        tint, radius = art.TINTS[themes[seat] if board.emperor(seat) else "ash"], 50 if first else 42
        pen.disc((186, y), radius, tint)
        art.portrait(pen, art.icon_of(board.ruler(seat)), (186, y), radius * 1.44, tint)
        size, room = 46 if first else 38, _ROOM - 46
        marker(pen, seat, (268, y - 20), 36)
        pen.text(fitted(drawable(names[seat], seat), size, room), (296, y - 20), size, CREAM, 0, fit=room)
        note = fitted(f"{level_text(board, seat, lang)}, {fate(board, seat, result, lang)}", 30, _ROOM)
        pen.text(note, (250, y + (30 if first else 24)), 30, MUTED, 0, fit=_ROOM)
        score = str(result.scores[seat])
        pen.text(score, (WIDTH - 60, y), min(54 if first else 46, 160 // len(score)), GOLD, 1, fit=76)
        art.points_mark(pen, (WIDTH - 38, y), 36)
        top += heights[seat]
    closing.draw(pen, (2 * _MARGIN, top + _MARGIN), CREAM)
    return pen.finish()
