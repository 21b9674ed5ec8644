"""Pictures of standings, and of a rating's history."""

from collections.abc import Sequence
from math import ceil, floor

from engine.players import Name
from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, RGB, mix
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen
from render.drawing.sprites import png
from render.leagues.profile import Profile, rating_text
from render.leagues.standings import Line, Rule, Sheet, figure, standings_alt
from render.markdown import counted
from render.players import ordinal
from render.presenter import Picture

_WIDTH, _MARGIN, _ROW, _HEAD = 1000, 16, 52, 178
_MEDALS: dict[int, RGB] = {1: GOLD, 2: (200, 208, 216), 3: (208, 140, 88)}
_UP: RGB = (110, 214, 150)
_DOWN: RGB = (240, 126, 110)
_COLUMNS = {"Points": 446, "Games": 548, "Wins": 636, "Opp.": 718, "Share": 808, "Ahead on": 920}
_RULES: dict[Rule | None, str] = {"wins": "Wins", "opponents": "Opp.", "share": "Share", "lot": "Lot"}


def _label(name: Name, otherwise: str) -> str:
    """`drawable` falls back on a seat, and here there are none."""
    label = drawable(name, -1)
    return otherwise if label == drawable(Name(""), -1) else label


def _heading(pen: Pen, title: str, caption: str) -> None:
    room = _WIDTH - 4 * _MARGIN
    pen.text(fitted(title, 48, room), (_WIDTH / 2, 48), 48, GOLD, fit=room)
    pen.text(caption, (_WIDTH / 2, 104), 30, CREAM, fit=room)


def standings_picture(sheet: Sheet) -> Picture:
    key = ["Opp.: opponents' mean points a game. Share: of each table's score."]
    if any(line.ahead_on in _RULES for line in sheet.lines):
        key.append("Ahead on: what parts a player from the next, who has the same points.")
    if any(line.move for line in sheet.lines):
        key.append("A triangle points the way of promotion or relegation.")
    bottom = _HEAD + _ROW * len(sheet.lines)
    pen = Pen(_WIDTH, bottom + 38 * len(key) + 24, NIGHT, scale=2)
    _heading(pen, _label(Name(sheet.title), "Standings"), sheet.caption)
    for title, x in _COLUMNS.items():
        pen.text(title, (x, _HEAD - 20), 26, MUTED, fit=122 if title == "Ahead on" else 90)
    for at, line in enumerate(sheet.lines):
        _row(pen, line, _HEAD + (at + 0.5) * _ROW, sheet.crowned and line.rank == 1)
    for at, text in enumerate(key):
        pen.text(text, (_WIDTH / 2, bottom + 28 + 38 * at), 26, MUTED, fit=_WIDTH - 2 * _MARGIN)
    return Picture(png(pen.finish()), "standings.png", standings_alt(sheet))


def _row(pen: Pen, line: Line, y: float, champion: bool) -> None:
    ground = mix(NIGHT, GOLD, 0.25) if champion else PANEL if line.rank % 2 else mix(NIGHT, PANEL, 0.5)
    pen.box((_MARGIN, y - 24, _WIDTH - _MARGIN, y + 24), ground, 10, GOLD if champion else None)
    medal = _MEDALS.get(line.rank) if line.games else None
    if medal:
        pen.disc((50, y), 20, medal)
    pen.text(str(line.rank), (50, y), 28, INK if medal else MUTED, fit=52)
    ink, right = MUTED if line.left else CREAM, 388.0
    if line.move:
        tip = -11 if line.move == "promoted" else 11
        pen.polygon([(364, y - tip), (388, y - tip), (376, y + tip)], _UP if tip < 0 else _DOWN)
        right -= 34
    if champion:
        pen.icon("laurels", (right - 20, y), 42, GOLD)
        right -= 48
    if line.left:
        right -= pen.text("left", (right, y), 26, _DOWN, 1) + 10
    name = fitted(_label(line.name, "Player"), 32, right - 86)
    pen.text(name, (86, y), 32, ink, 0, fit=right - 86)

    decided = _RULES.get(line.ahead_on)
    pen.text(figure(line.points), (_COLUMNS["Points"], y), 34, MUTED if line.left else GOLD, fit=100)
    figures = {
        "Games": str(line.games),
        "Wins": str(line.wins),
        "Opp.": f"{line.opponents:.1f}" if line.games else "–",
        "Share": f"{line.share:.1%}" if line.games else "–",
    }
    for title, text in figures.items():
        x, half = _COLUMNS[title], {"Wins": 28, "Opp.": 38}.get(title, 46)
        if title == decided:
            pen.box((x - half, y - 19, x + half, y + 19), CREAM, 12)
        pen.text(text, (x, y), 28, INK if title == decided else ink, fit=78)
    if note := f"Final {ordinal(line.final)}" if line.final else decided:
        pen.text(note, (_COLUMNS["Ahead on"], y), 26, GOLD if line.final else CREAM, fit=112)


def rating_chart(profile: Profile) -> Picture:
    """For someone who has a rating."""
    assert profile.rated is not None
    history, games = profile.history, len(profile.history) - 1
    left, top, right, bottom = 110, 150, _WIDTH - 50, 520
    pen = Pen(_WIDTH, 620, NIGHT, scale=2)
    standing = f"{ordinal(profile.rated.rank)} of {profile.field}"
    caption = f"{profile.game} rating {rating_text(profile.rated)} · {standing}"
    _heading(pen, _label(profile.name, "Player"), caption)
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
    pen.text("Rated games. The band shows how uncertain the rating is.", (_WIDTH / 2, 592), 26, MUTED)
    ratings = [rating for rating, _ in history]
    alt = (
        f"A chart of {profile.name.shown}'s {profile.game} rating over {counted(games, 'game')}: from "
        f"{ratings[0]} to {ratings[-1]}, lowest {min(ratings)} and highest {max(ratings)}."
    )
    return Picture(png(pen.finish()), "rating.png", alt)


def _step(least: float) -> int:
    """The smallest round number that is at least this."""
    steps: list[int] = [unit * 10**power for power in range(9) for unit in (1, 2, 5)]
    return next(step for step in steps if step >= least)


def _marks(lowest: float, highest: float) -> Sequence[int]:
    step = _step((highest - lowest) / 6)
    return range(floor(lowest / step) * step, ceil(highest / step) * step + 1, step)
