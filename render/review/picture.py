"""A review's picture: winning chances through the game, above where the scores came from.

Each seat has a lane of its own. Six lines on one pair of axes cannot be told apart on a phone.
"""

from bisect import bisect_left

from engine.review.review import Review
from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, RGB, mix
from render.drawing.fonts import width_of
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen, Point
from render.drawing.seats import marker
from render.drawing.sprites import png
from render.players import ordinal
from render.presenter import Picture
from render.review.history import GameHistory
from render.review.wording import of_seat, picture_alt

_WIDTH, _MARGIN = 1000, 20
_LEFT, _RIGHT = 250, 886  # of the lanes
_TOP, _GAP, _AXIS = 92, 14, 92
_LANES = {2: 220, 3: 170, 4: 140, 5: 120, 6: 108}  # heights, by seats
_HEADS, _ROW = 168, 56
_SMALL = 26  # the least that reads on a phone
_BLUE: RGB = (120, 184, 236)
_ALARM: RGB = (255, 150, 130)


def review_picture(history: GameHistory, review: Review) -> Picture:
    ledger, lane = history.ledger, _LANES[len(history.names)]
    bottom = _TOP + len(history.names) * (lane + _GAP)
    rows = len(ledger.sources) + 1 + len(ledger.extras)
    pen = Pen(_WIDTH, bottom + _AXIS + _HEADS + rows * _ROW + _MARGIN, NIGHT, scale=2)
    pen.text("Winning chances", (_WIDTH / 2, 46), 46, GOLD, face="title")
    for at, seat in enumerate(history.seats):
        _label(pen, history, seat, _TOP + at * (lane + _GAP) + lane / 2)
        _lane(pen, history, review, seat, _TOP + at * (lane + _GAP), lane)
    _axis(pen, history, review, bottom)
    _ledger(pen, history, bottom + _AXIS)
    return Picture(png(pen.finish()), "review.png", picture_alt(history, review))


def _x(history: GameHistory, position: int) -> float:
    """Turns are evenly spaced, however many moves each has."""
    stops = history.timeline.stops
    turn = bisect_left(stops, position)
    short = (stops[turn] - position) / (stops[turn] - stops[turn - 1]) if turn else 0
    return _LEFT + (_RIGHT - _LEFT) * (turn - short) / max(1, history.timeline.turns)


def _marked_eras(history: GameHistory) -> dict[float, str]:
    """Those that have room for a label."""
    marked, free_from = {}, 0.0
    for position, era in history.eras.items():
        if free_from <= (x := _x(history, position)) < _RIGHT - 20:
            marked[x], free_from = era, x + 64
    return marked


def _label(pen: Pen, history: GameHistory, seat: int, y: float) -> None:
    result, room = history.timeline.result, _LEFT - _MARGIN - 16
    pen.text(fitted(drawable(history.names[seat], seat), 32, room), (_MARGIN, y - 22), 32, CREAM, 0, fit=room)
    marker(pen, seat, (_MARGIN + 19, y + 22), 38)
    if result:
        place = "Resigned" if result.decided_by[seat] == "resigned" else ordinal(result.places[seat])
        pen.text(place, (_MARGIN + 50, y + 22), 28, GOLD if result.places[seat] == 1 else MUTED, 0)


def _lane(pen: Pen, history: GameHistory, review: Review, seat: int, top: float, height: float) -> None:
    result, foot = history.timeline.result, top + height
    ink = GOLD if result and result.places[seat] == 1 else _BLUE
    course = [(_x(history, r.position), foot - height * r.chances[seat]) for r in review.readings]
    pen.box((_LEFT, top, _RIGHT, foot), PANEL)
    pen.polygon([(_LEFT, foot), *course, (course[-1][0], foot)], mix(PANEL, ink, 0.4))
    for x in _marked_eras(history):
        pen.line([(x, top), (x, foot)], LIT, 1.5)
    for x in range(_LEFT, _RIGHT, 16):
        pen.line([(x, top + height / 2), (x + 7, top + height / 2)], mix(LIT, MUTED, 0.4), 1.5)
    pen.line(course, ink, 4)
    for figure, y in (("100%", top + 11), ("50%", top + height / 2), ("0%", foot - 11)):
        pen.text(figure, (_RIGHT + 22, y), _SMALL, MUTED, 0)
    ranked = sorted((_x(history, m.position), rank) for rank, m in enumerate(of_seat(review, seat), 1))
    flags: list[tuple[Point, int]] = []
    for at, (x, rank) in enumerate(ranked):
        y = _height_at(course, x)
        # Clear of the line, and of its neighbours.
        beside = max(x, flags[-1][0][0] + 42) if flags else x
        flag = min(beside, _RIGHT - 42 * (len(ranked) - 1 - at)), y + (-36 if y > top + height / 2 else 36)
        pen.line([(x, y), flag], _ALARM, 3)
        pen.disc((x, y), 6, _ALARM)
        flags.append((flag, rank))
    for flag, rank in flags:
        _flag(pen, flag, str(rank))


def _height_at(course: list[Point], x: float) -> float:
    after = max(1, bisect_left(course, (x, 0)))
    (x0, y0), (x1, y1) = course[after - 1 : after + 1]
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


def _flag(pen: Pen, centre: Point, label: str) -> None:
    pen.disc(centre, 20, _ALARM, INK)
    pen.text(label, centre, _SMALL, INK)


def _axis(pen: Pen, history: GameHistory, review: Review, top: float) -> None:
    pen.text(history.commentator.era, (_LEFT - 24, top + 12), 28, MUTED, 1)
    for x, era in _marked_eras(history).items():
        pen.text(era, (x, top + 12), 28, CREAM, 0)
    if review.mistakes:
        key = "marks a player’s costliest decision"
        left = (_WIDTH - width_of(key, _SMALL) - 50) / 2
        _flag(pen, (left + 20, top + 62), "1")
        pen.text(key, (left + 50, top + 62), _SMALL, MUTED, 0)


def _ledger(pen: Pen, history: GameHistory, top: float) -> None:
    ledger, step = history.ledger, (_WIDTH - _MARGIN - _LEFT) / len(history.names)
    pen.text(ledger.title, (_WIDTH / 2, top + 38), 42, GOLD, face="title", fit=_WIDTH - 2 * _MARGIN)
    columns = {seat: _LEFT + (at + 0.5) * step for at, seat in enumerate(history.seats)}
    for seat, x in columns.items():
        marker(pen, seat, (x, top + 100), 40)
        size, room = _SMALL if len(columns) > 4 else 30, step - 12
        pen.text(
            fitted(drawable(history.names[seat], seat), size, room), (x, top + 143), size, CREAM, fit=room
        )
    largest = max((max(tally.figures) for tally in ledger.sources), default=1)
    for at, tally in enumerate([*ledger.sources, ledger.total, *ledger.extras]):
        y, source, total = top + _HEADS + (at + 0.5) * _ROW, at < len(ledger.sources), tally is ledger.total
        if source or total:
            pen.box((_MARGIN, y - 26, _WIDTH - _MARGIN, y + 26), GOLD if total else PANEL, 10)
        ink = INK if total else CREAM if source else MUTED
        pen.text(tally.label, (_MARGIN + 14, y), 30, ink, 0, fit=_LEFT - _MARGIN - 20)
        for seat, x in columns.items():
            figure = tally.figures[seat]
            if source and figure:
                half = (step - 10) * figure / largest / 2
                pen.box((x - half, y + 15, x + half, y + 22), _BLUE)
            pen.text(
                str(figure) if figure or not source else "–", (x, y - 4 * source), 36 if total else 32, ink
            )
