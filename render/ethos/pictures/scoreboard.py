"""The picture of the final standings."""

from collections.abc import Sequence

from PIL import Image

from engine.ethos.rules.state import Board
from engine.game import Result
from engine.players import Name
from render.drawing.colours import CREAM, GOLD, MUTED, NIGHT, PANEL, mix
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen
from render.drawing.seats import marker
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import art
from render.ethos.text.results import fate, verdict
from render.ethos.text.table import ruler
from render.players import by_place, ordinal

_WIDTH, _MARGIN = 1000, 20


@on_drawing_thread
def draw_standings(board: Board, result: Result, names: Sequence[Name]) -> Image.Image:
    themes, top = art.seat_themes(board.setup), 96
    heights = [164 if place == 1 else 112 for place in result.places]
    pen = Pen(_WIDTH, top + sum(heights) + 46 + _MARGIN, NIGHT, scale=2)
    pen.text("Final standings", (_WIDTH / 2, 48), 50, GOLD, face="title")
    for seat in by_place(result):
        first, y = result.places[seat] == 1, top + heights[seat] / 2
        box = (_MARGIN, top + 4, _WIDTH - _MARGIN, top + heights[seat] - 4)
        pen.box(box, mix(NIGHT, GOLD, 0.2) if first else PANEL, 16, GOLD if first else None, 3)
        if first:
            pen.icon("laurels", (94, y), 124, GOLD)
        pen.text(ordinal(result.places[seat]), (94, y - 6 * first), 34, CREAM)
        tint, radius = art.TINTS[themes[seat] if board.emperor(seat) else "ash"], 64 if first else 45
        pen.disc((232, y), radius, tint)
        art.portrait(pen, art.icon_of(ruler(board, seat)), (232, y), radius * 1.44, tint)
        size = 52 if first else 40
        marker(pen, seat, (334, y - 20), 38)
        pen.text(fitted(drawable(names[seat], seat), size, 440), (364, y - 20), size, CREAM, 0, fit=440)
        note = f"Level {board.players[seat].level}, {fate(board, seat)}"
        pen.text(note, (316, y + (34 if first else 26)), 30, MUTED, 0, fit=490)
        pen.text(str(result.scores[seat]), (912, y), 60 if first else 48, GOLD, 1, fit=96)
        art.points_mark(pen, (940, y), 40)
        top += heights[seat]
    closing = f"Round {board.round}. {verdict(board, result)}"
    pen.text(closing, (_WIDTH / 2, top + 30), 30, CREAM, fit=_WIDTH - 2 * _MARGIN)
    return pen.finish()
