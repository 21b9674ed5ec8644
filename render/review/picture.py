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
from render.drawing.sizes import LEGIBLE, MOST_HEIGHT, WIDTH
from render.drawing.sprites import png
from render.presenter import Picture
from render.review.history import GameHistory
from render.review.wording import of_seat, picture_alt

_MARGIN = 8
_LEFT, _RIGHT = 200, 744  # of the lanes
_TOP, _GAP, _AXIS, _TALLEST_LANE = 58, 8, 72, 190
_HEADS = 120  # the ledger's title, markers and names
_FLAG = 17  # its radius
_BLUE: RGB = (120, 184, 236)
_ALARM: RGB = (255, 150, 130)


def review_picture(history: GameHistory, review: Review) -> Picture:
    ledger, seats = history.ledger, len(history.names)
    row = 36 if seats > 4 else 44
    below = _AXIS + _HEADS + (len(ledger.sources) + 1 + len(ledger.extras)) * row + _MARGIN
    lane = min(_TALLEST_LANE, (MOST_HEIGHT - _TOP - below) // seats - _GAP)
    bottom = _TOP + seats * (lane + _GAP)
    pen = Pen(WIDTH, bottom + below, NIGHT, scale=2)
    title = history.lang.say("Winning chances")
    pen.text(title, (WIDTH / 2, 29), 40, GOLD, face="title", fit=WIDTH - 2 * _MARGIN)
    for at, seat in enumerate(history.seats):
        _label(pen, history, seat, _TOP + at * (lane + _GAP) + lane / 2)
        _lane(pen, history, review, seat, _TOP + at * (lane + _GAP), lane)
    _axis(pen, history, review, bottom)
    _ledger(pen, history, bottom + _AXIS, row)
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
    result, room = history.result, _LEFT - _MARGIN - 8
    pen.text(fitted(drawable(history.names[seat], seat), 30, room), (_MARGIN, y - 18), 30, CREAM, 0, fit=room)
    marker(pen, seat, (_MARGIN + 16, y + 17), 30)
    if result:
        lang, ink = history.lang, GOLD if result.places[seat] == 1 else MUTED
        place = (
            lang.say("Resigned")
            if result.decided_by[seat] == "resigned"
            else lang.ordinal(result.places[seat])
        )
        pen.text(fitted(place, LEGIBLE, room - 40), (_MARGIN + 40, y + 17), LEGIBLE, ink, 0, fit=room - 40)


def _lane(pen: Pen, history: GameHistory, review: Review, seat: int, top: float, height: float) -> None:
    result, foot = history.result, top + height
    ink = GOLD if result and result.places[seat] == 1 else _BLUE
    course = [(_x(history, r.position), foot - height * r.chances[seat]) for r in review.readings]
    pen.box((_LEFT, top, _RIGHT, foot), PANEL)
    pen.polygon([(_LEFT, foot), *course, (course[-1][0], foot)], mix(PANEL, ink, 0.4))
    for x in _marked_eras(history):
        pen.line([(x, top), (x, foot)], LIT, 1.5)
    for x in range(_LEFT, _RIGHT, 16):
        pen.line([(x, top + height / 2), (x + 7, top + height / 2)], mix(LIT, MUTED, 0.4), 1.5)
    pen.line(course, ink, 4)
    scale: dict[float, float] = {1: top + 11, 0: foot - 11} if height >= 130 else {}
    for chance, y in {0.5: top + height / 2, **scale}.items():
        pen.text(history.lang.percent(chance), (_RIGHT + 10, y), LEGIBLE, MUTED, 0, fit=WIDTH - _RIGHT - 12)
    ranked = sorted((_x(history, m.position), rank) for rank, m in enumerate(of_seat(review, seat), 1))
    flags: list[tuple[Point, int]] = []
    for at, (x, rank) in enumerate(ranked):
        y = _height_at(course, x)
        # Clear of the line, and of its neighbours.
        step = 2 * _FLAG + 2
        beside = max(x, flags[-1][0][0] + step if flags else _LEFT + _FLAG)
        away = max(y - step, top + _FLAG) if y > top + height / 2 else min(y + step, foot - _FLAG)
        flag = min(beside, _RIGHT - _FLAG - step * (len(ranked) - 1 - at)), away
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
    pen.disc(centre, _FLAG, _ALARM, INK)
    pen.text(label, centre, LEGIBLE, INK)


def _axis(pen: Pen, history: GameHistory, review: Review, top: float) -> None:
    pen.text(history.commentator.era, (_LEFT - 24, top + 8), LEGIBLE, MUTED, 1)
    for x, era in _marked_eras(history).items():
        pen.text(era, (x, top + 8), LEGIBLE, CREAM, 0)
    if review.mistakes:
        # Translators: a chart's key, which follows a numbered flag.
        key, room = history.lang.say("marks a player’s costliest decision"), WIDTH - 50 - 2 * _MARGIN
        left = (WIDTH - min(room, width_of(key, LEGIBLE)) - 50) / 2
        _flag(pen, (left + 20, top + 46), "1")
        pen.text(fitted(key, LEGIBLE, room), (left + 50, top + 46), LEGIBLE, MUTED, 0, fit=room)


def _ledger(pen: Pen, history: GameHistory, top: float, row: int) -> None:
    ledger, step = history.ledger, (WIDTH - _MARGIN - _LEFT) / len(history.names)
    size = 36 if len(ledger.title) < 32 else 28
    pen.text(ledger.title, (WIDTH / 2, top + 22), size, GOLD, face="title", fit=WIDTH - 2 * _MARGIN)
    columns = {seat: _LEFT + (at + 0.5) * step for at, seat in enumerate(history.seats)}
    for seat, x in columns.items():
        marker(pen, seat, (x, top + 65), 34)
        name = fitted(drawable(history.names[seat], seat), LEGIBLE, step - 8)
        pen.text(name, (x, top + 99), LEGIBLE, CREAM, fit=step - 8)
    largest = max((max(tally.figures) for tally in ledger.sources), default=1)
    for at, tally in enumerate([*ledger.sources, ledger.total, *ledger.extras]):
        y, half = top + _HEADS + (at + 0.5) * row, row / 2 - 1
        source, total = at < len(ledger.sources), tally is ledger.total
        if source or total:
            pen.box((_MARGIN, y - half, WIDTH - _MARGIN, y + half), GOLD if total else PANEL, 8)
        ink = INK if total else CREAM if source else MUTED
        room = _LEFT - _MARGIN - 10
        pen.text(
            fitted(history.lang.show(tally.label), 28, room), (_MARGIN + 10, y - 1), 28, ink, 0, fit=room
        )
        for seat, x in columns.items():
            figure = tally.figures[seat]
            if source and figure:
                reach = (step - 10) * figure / largest / 2
                pen.box((x - reach, y + half - 6, x + reach, y + half - 1), _BLUE)
            text = str(figure) if figure or not source else "–"
            pen.text(text, (x, y - 3 * source), 34 if total else 29, ink, fit=step - 8)
