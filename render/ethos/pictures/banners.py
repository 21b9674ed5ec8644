"""Each player's banner, the board's heading and its key."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engine.ethos.rules.state import View
from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, shade
from render.drawing.names import fitted
from render.drawing.pen import Pen
from render.drawing.prose import legible
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethos.pictures.art import AMBER, RED, STEEL, TINTS, Stat, Theme
from render.ethos.pictures.changes import Changes
from render.ethos.pictures.pieces import WIDTH, badge, blank, mark, pip, seat_marker, sprite, words
from render.ethos.pictures.tokens import numbers_of, position_pip
from render.ethos.text.table import phase_text, round_text, ruler

HEADER, KEY = 66, 78
_ROW = 42
_FIGURE = 74  # the least width of a mark and its number
_VERBS = {"turn": "to play", "retaliate": "to answer", "discard": "to discard"}


def _across(width: int) -> int:
    return (width - 20) // _FIGURE


def _one_row(width: int, resources: int) -> bool:
    return width == WIDTH and resources <= 5


def banner_height(width: int, resources: int) -> int:
    if _one_row(width, resources):
        return 62
    return 10 + _ROW * (1 + -(-(2 + resources) // _across(width)))


@remembered
def _cloth(width: int, height: int, theme: Theme, deciding: bool) -> Sprite:
    pen = Pen(width, height, NIGHT, scale=1)
    edge = GOLD if deciding else shade(TINTS[theme], 0.2)
    pen.box((2, 0, width - 2, height), LIT if deciding else PANEL, 8, edge, 4 if deciding else 2)
    return sprite(pen)


class _Standing(NamedTuple):
    """All that a banner shows, so that it can be a cache's key."""

    seat: int
    label: str
    culture: str
    deciding: bool
    heart: tuple[Stat, int] | None  # None once defeated
    points: int
    scored: bool
    level: int
    levelled: bool
    hand: int
    stock: tuple[tuple[str, int], ...]


def banner(view: View, seat: int, label: str, theme: Theme, width: int, changes: Changes) -> Sprite:
    board, player, emperor = view.board, view.board.players[seat], view.board.emperor(seat)
    standing = _Standing(
        seat,
        label,
        legible(ruler(board, seat).culture, ""),
        seat == board.seat and board.step != "over",
        numbers_of(board, emperor)[1] if emperor else None,
        player.points,
        seat in changes.scored,
        player.level,
        seat in changes.levelled,
        view.hand_sizes[seat],
        tuple((name, player.stock.get(name, 0)) for name in view.cardset.resources),
    )
    return _banner(standing, theme, width)


@lru_cache(maxsize=32)  # ever changing, and quick to make again
def _banner(player: _Standing, theme: Theme, width: int) -> Sprite:
    height, ground = banner_height(width, len(player.stock)), LIT if player.deciding else PANEL
    picture = _cloth(width, height, theme, player.deciding).image.copy()

    def figure(symbol: Sprite, number: int, x: float, y: int, fresh: bool = False) -> None:
        symbol.stamp(picture, round(x), y - 16)
        ink, text = CREAM if number else MUTED, str(number)
        digits = pip(34, GOLD, INK, label=text) if fresh else words(text, ink, ground, 32, fit=38)
        digits.stamp(picture, round(x) + 33, y - digits.image.height // 2)

    one_row = _one_row(width, len(player.stock))
    y = height // 2 if one_row else 6 + _ROW // 2
    end = width - (2 + len(player.stock)) * 100 if one_row else width - 8
    room = end - 56 - (160 if one_row else 136)
    seat_marker(player.seat, 36).put(picture, 31, y)
    name = words(fitted(player.label, 32, room), CREAM if player.heart else MUTED, ground, 32, fit=room)
    name.put(picture, 54, y, 0)
    culture = words(player.culture, shade(TINTS[theme], 0.5), ground)
    if name.width + 16 + culture.width <= room:
        culture.put(picture, 70 + name.width, y + 1, 0)
    figure(mark("points", ground), player.points, end - (90 if one_row else 76), y, player.scored)
    if player.heart is None:
        at = (width - 24, y, 1) if one_row else (width / 2, y + _ROW, 0.5)
        words("Defeated", MUTED, ground, 30, "title").put(picture, *at)
        return Sprite(picture, None)

    badge(player.heart[0], str(player.heart[1]), 40).put(picture, end - (128 if one_row else 104), y + 1)
    figures = [
        (mark("crown", ground), player.level, player.levelled),
        (mark("hand", ground), player.hand, False),
        *((mark(resource, ground, True), amount, False) for resource, amount in player.stock),
    ]
    across = min(len(figures), _across(width))
    for index, (symbol, number, fresh) in enumerate(figures):
        if one_row:
            figure(symbol, number, end + 100 * index + 8, y, fresh)
        else:
            x = 13 + (width - 26 - 72) * (index % across) / (across - 1)
            figure(symbol, number, x, y + _ROW * (1 + index // across) - 1, fresh)
    return Sprite(picture, None)


def heading(picture: Image.Image, view: View, labels: Sequence[str]) -> None:
    board, rules, y = view.board, view.board.setup.rules, HEADER // 2
    words(round_text(board), GOLD, NIGHT, 42, "title", 270).put(picture, 16, y, 0)
    if board.step == "over":
        words("Game over", CREAM, NIGHT, 40, "title").put(picture, WIDTH / 2, y)
    else:
        name = words(fitted(labels[board.seat], 34, 220), CREAM, NIGHT, 34, fit=220)
        verb = _VERBS.get(board.step, "to choose")
        if board.step != "discard":
            verb += f" · {phase_text(board).removesuffix(' Phase')}"
        doing = words(verb, MUTED, NIGHT, fit=290)
        x = 590 - (58 + name.width + doing.width) // 2
        seat_marker(board.seat, 40).put(picture, x, y, 0)
        name.put(picture, x + 50, y, 0)
        doing.put(picture, x + 58 + name.width, y + 1, 0)
    aims = [f"First to {rules.points}" if rules.mode == "points" else "Conquest"]
    if board.cease_fire and board.step != "over":
        aims = [f"Cease Fire: {rules.cease_fire - board.round + 1} left", *aims[: rules.mode == "points"]]
    for row, aim in enumerate(aims):
        words(aim, CREAM, NIGHT, 30 if len(aims) == 1 else 26, fit=280).put(
            picture, WIDTH - 16, y + (row - (len(aims) - 1) / 2) * 31, 1
        )


@remembered
def key(resources: tuple[str, ...]) -> Sprite:
    def entry(symbol: Sprite, text: str, room: float = 170) -> tuple[Sprite, Sprite]:
        return symbol, words(fitted(text, 26, room), MUTED, NIGHT, 26, fit=room)

    room = min(170, 660 / len(resources) - 40)
    rows = [
        [
            entry(badge("vigor", "", 28), "Vigor"),
            entry(badge("vitality", "", 26), "Vitality"),
            entry(badge("hurt", "", 26), "Hurt"),
            entry(badge("verve", "", 28), "Verve"),
            entry(position_pip("action", 30), "Action"),
            entry(position_pip("ultimate", 30), "Ultimate"),
            entry(pip(30, STEEL, INK, "broadsword"), "Item"),
            entry(pip(30, AMBER, INK, "flame"), "Burn"),
        ],
        [
            entry(pip(30, RED, CREAM, "padlock"), "Barred"),
            entry(mark("points", NIGHT), "Points"),
            entry(mark("crown", NIGHT), "Ruler Level" if len(resources) < 4 else "Level"),
            entry(mark("hand", NIGHT), "Hand"),
            *(entry(mark(name, NIGHT, True), legible(name).title(), room) for name in resources),
        ],
    ]
    picture = blank(WIDTH, KEY)
    for y, row in zip((21, 58), rows, strict=True):
        long = sum(symbol.width + 4 + label.width for symbol, label in row)
        gap = min(34, (WIDTH - 20 - long) // len(row))
        x = (WIDTH - long - gap * (len(row) - 1)) // 2
        for symbol, label in row:
            x += symbol.put(picture, x, y, 0) + 4
            x += label.put(picture, x, y, 0) + gap
    return Sprite(picture, None)
