"""Pictures of standings, and of a rating's history."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from engine.language import Language
from engine.messages import Message, msg_as
from engine.players import Name
from render.drawing.colours import CREAM, GOLD, INK, LIT, MEDALS, MUTED, NIGHT, PANEL, RGB, mix
from render.drawing.fonts import width_of
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen, Point
from render.drawing.prose import wrapped
from render.drawing.sizes import LEGIBLE, MOST_HEIGHT, WIDTH
from render.drawing.sprites import png
from render.leagues.profile import Profile, rank_text, rating_text
from render.leagues.standings import Line, Sheet, figure, standings_alt
from render.presenter import Picture

_MARGIN, _HEAD, _KEY_LINE, _TALLEST_ROW = 8, 132, 30, 56
_ROOM = WIDTH - 2 * _MARGIN
_SQUEEZE = 0.8  # of its own width, to which a line is narrowed before it wraps
_UP: RGB = (110, 214, 150)
_DOWN: RGB = (240, 126, 110)
_NAME, _NAME_END = 66, 386
_FIGURE = 76  # the widest
_NARROWEST_NAME = 70


class _Column(NamedTuple):
    title: Message
    x: int
    width: int = 82


# By the tie-break that each shows, if it is one.
_COLUMNS = {
    # Translators: a narrow column's heading, of at most 6 letters. Abbreviate if need be.
    "points": _Column(msg_as("standings column", "Points"), 442),
    # Translators: at most 6 letters.
    "games": _Column(msg_as("standings column", "Games"), 536),
    # Translators: at most 5 letters.
    "wins": _Column(msg_as("standings column", "Wins"), 614, 60),
    # Translators: opponents, in at most 6 letters.
    "opponents": _Column(msg_as("standings column", "Opp."), 686),
    # Translators: of the score, in at most 6 letters.
    "share": _Column(msg_as("standings column", "Share"), 774),
}


def label(name: Name, otherwise: str) -> str:
    """`drawable` falls back on a seat, and here there are none."""
    label = drawable(name, -1)
    return otherwise if label == drawable(Name(""), -1) else label


def heading(pen: Pen, title: str, caption: str) -> None:
    pen.text(fitted(title, 44, _ROOM), (WIDTH / 2, 32), 44, GOLD, fit=_ROOM)
    pen.text(fitted(caption, 28, _ROOM), (WIDTH / 2, 76), 28, CREAM, fit=_ROOM)


def _key_lines(sentences: Sequence[str]) -> list[str]:
    lines = []
    for text in sentences:
        lines += [text] if width_of(text, LEGIBLE) * _SQUEEZE <= _ROOM else wrapped(text, LEGIBLE, _ROOM)
    return lines


def _key(pen: Pen, lines: Sequence[str], y: float) -> None:
    for at, line in enumerate(lines):
        pen.text(line, (WIDTH / 2, y + _KEY_LINE * at), LEGIBLE, MUTED, fit=_ROOM)


def word(pen: Pen, text: str, at: Point, colour: RGB, room: float, align: float = 0.5) -> float:
    """In the smallest size, and cut short if it cannot be squeezed in. Returns its width."""
    return pen.text(fitted(text, LEGIBLE, room), at, LEGIBLE, colour, align, fit=room)


def _explanations(sheet: Sheet, lang: Language) -> list[str]:
    opponents, share = _COLUMNS["opponents"].title, _COLUMNS["share"].title
    # Translators: each argument is a column's heading.
    key = [
        lang.say(
            "{opponents}: opponents' mean points a game. {share}: of each table's score.",
            opponents=opponents,
            share=share,
        )
    ]
    if any(line.ahead_on in (*_COLUMNS, "lot") for line in sheet.lines):
        key.append(lang.say("A light box shows what broke a tie with the next player."))
    if any(line.move for line in sheet.lines):
        key.append(lang.say("A triangle points the way of promotion or relegation."))
    return key


def standings_picture(sheet: Sheet, lang: Language) -> Picture:
    """A full page's rows are closer together, so that it is not shown any smaller."""
    key = _key_lines(_explanations(sheet, lang))
    foot = _KEY_LINE * len(key) + _MARGIN + 4
    row = min(_TALLEST_ROW, (MOST_HEIGHT - _HEAD - foot) / max(1, len(sheet.lines)))
    bottom = _HEAD + round(row * len(sheet.lines))
    pen = Pen(WIDTH, bottom + foot, NIGHT, scale=2)
    heading(pen, label(Name(sheet.title), lang.say("Standings")), sheet.caption)
    for title, x, width in _COLUMNS.values():
        word(pen, lang.show(title), (x, _HEAD - 18), MUTED, width)
    for at, line in enumerate(sheet.lines):
        _row(pen, line, _HEAD + (at + 0.5) * row, row, sheet.crowned and line.rank == 1, lang)
    _key(pen, key, bottom + 19)
    return Picture(png(pen.finish()), "standings.png", standings_alt(sheet, lang))


def _row(pen: Pen, line: Line, y: float, height: float, champion: bool, lang: Language) -> None:
    ground = mix(NIGHT, GOLD, 0.25) if champion else PANEL if line.rank % 2 else mix(NIGHT, PANEL, 0.5)
    half, size = height / 2 - 1, max(LEGIBLE, min(34, round(height * 0.7)))
    pen.box((_MARGIN, y - half, WIDTH - _MARGIN, y + half), ground, 8, GOLD if champion else None)
    medal = MEDALS.get(line.rank) if line.games else None
    if medal:
        pen.disc((36, y), min(20, half - 1), medal)
    pen.text(str(line.rank), (36, y), LEGIBLE, INK if medal else MUTED, fit=50)
    ink, name = MUTED if line.left else CREAM, label(line.name, lang.say("Player"))
    room = _notes(pen, line, y, half, champion, lang) - _NAME
    pen.text(fitted(name, size, room), (_NAME, y - 1), size, ink, 0, fit=room)
    points = figure(line.points, lang)
    pen.text(points, (_COLUMNS["points"].x, y), size + 2, MUTED if line.left else GOLD, fit=96)
    figures = {
        "games": str(line.games),
        "wins": str(line.wins),
        "opponents": lang.number(line.opponents, 1) if line.games else "–",
        # With no space before the sign, for which there is no room.
        "share": f"{lang.number(100 * line.share, 1)}%" if line.games else "–",
    }
    for column, text in figures.items():
        if column == line.ahead_on:
            _boxed(pen, text, _COLUMNS[column].x, y, half)
        else:
            pen.text(text, (_COLUMNS[column].x, y), LEGIBLE, ink, fit=_FIGURE)


def _notes(pen: Pen, line: Line, y: float, half: float, champion: bool, lang: Language) -> float:
    """What follows a name, drawn from the right. Returns where the name must end."""
    right = float(_NAME_END)
    if line.move:
        tip = -10 if line.move == "promoted" else 10
        pen.polygon(
            [(right - 22, y - tip), (right, y - tip), (right - 11, y + tip)], _UP if tip < 0 else _DOWN
        )
        right -= 28
    if champion:
        pen.icon("laurels", (right - 20, y), min(40, 2 * half - 2), GOLD)
        right -= 44
    if line.ahead_on == "lot":
        # Translators: a random draw broke their tie. At most 6 letters.
        lot = fitted(lang.say_as("standings note", "lot"), LEGIBLE, _FIGURE)
        width = min(_FIGURE, width_of(lot, LEGIBLE))
        _boxed(pen, lot, right - width / 2 - 8, y, half)
        right -= width + 22
    if line.left:
        # Translators: they left the season. At most 6 letters.
        right -= word(pen, lang.say_as("standings note", "left"), (right, y), _DOWN, _FIGURE, 1) + 8
    if line.final and not champion:
        # Translators: their place in the final, as in "final 2nd". At most 11 characters in all.
        place = lang.say_as("standings note", "final {place}", place=lang.ordinal(line.final))
        room = min(max(100, width_of(place, LEGIBLE) * _SQUEEZE), 140)
        if right - room >= _NAME + _NARROWEST_NAME:  # the message's text gives it too
            right -= word(pen, place, (right, y), GOLD, room, 1) + 8
    return right


def _boxed(pen: Pen, text: str, x: float, y: float, half: float) -> None:
    reach, half = min(_FIGURE, width_of(text, LEGIBLE)) / 2 + 6, min(18, half - 1)
    pen.box((x - reach, y - half, x + reach, y + half), CREAM, 9)
    pen.text(text, (x, y), LEGIBLE, INK, fit=_FIGURE)


def rating_chart(profile: Profile, lang: Language) -> Picture:
    """For someone who has a rating."""
    assert profile.rated is not None
    history, games = profile.history, len(profile.history) - 1
    left, top, right, bottom = 96, 124, WIDTH - 40, 464
    key = _key_lines([lang.say("Rated games. The band shows how uncertain the rating is.")])
    pen = Pen(WIDTH, 526 + _KEY_LINE * len(key), NIGHT, scale=2)
    rating_now = lang.say("{game} rating {rating}", game=profile.game, rating=rating_text(profile.rated))
    caption = f"{rating_now} · {rank_text(profile.rated, profile.field, lang)}"
    heading(pen, label(profile.name, lang.say("Player")), caption)
    marks = _marks(min(r - doubt for r, doubt in history), max(r + doubt for r, doubt in history))

    def point(game: float, rating: float) -> tuple[float, float]:
        height = (rating - marks[0]) / (marks[-1] - marks[0])
        return left + (right - left) * game / games, bottom - (bottom - top) * height

    edges = [[point(at, r + side * doubt) for at, (r, doubt) in enumerate(history)] for side in (1, -1)]
    pen.polygon([*edges[0], *reversed(edges[1])], mix(NIGHT, GOLD, 0.16))
    for mark in marks:
        pen.line([point(0, mark), point(games, mark)], LIT, 1.5)
        pen.text(str(mark), (left - 18, point(0, mark)[1]), 28, MUTED, 1)
    for game in range(0, games + 1, _step(games / 8)):
        pen.text(str(game), (point(game, 0)[0], bottom + 30), 28, MUTED)
    course = [point(at, rating) for at, (rating, _) in enumerate(history)]
    pen.line(course, GOLD, 5 if games < 100 else 3)
    for centre in course if games <= 40 else ():
        pen.disc(centre, 7, GOLD)
    pen.disc(course[-1], 12, CREAM, GOLD, 4)
    _key(pen, key, 532)
    ratings = [rating for rating, _ in history]
    alt = lang.plural(
        "A chart of {player}'s {game} rating over {count} game: from {first} to {last}, lowest {lowest} "
        "and highest {highest}.",
        "A chart of {player}'s {game} rating over {count} games: from {first} to {last}, lowest {lowest} "
        "and highest {highest}.",
        games,
        player=profile.name.shown,
        game=profile.game,
        first=ratings[0],
        last=ratings[-1],
        lowest=min(ratings),
        highest=max(ratings),
    )
    return Picture(png(pen.finish()), "rating.png", alt)


def _step(least: float) -> int:
    """The smallest round number that is at least this."""
    steps: list[int] = [unit * 10**power for power in range(9) for unit in (1, 2, 5)]
    return next(step for step in steps if step >= least)


def _marks(lowest: float, highest: float) -> Sequence[int]:
    step = _step((highest - lowest) / 6)
    return range(floor(lowest / step) * step, ceil(highest / step) * step + 1, step)
