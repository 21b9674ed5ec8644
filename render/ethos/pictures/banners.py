"""Each player's banner, and the board's heading."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from engine.ethos.rules.battleground import holder
from engine.ethos.rules.checks import blockers
from engine.ethos.rules.state import Board, View
from engine.language import Language
from engine.messages import msg
from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, RGB, WHITE, shade
from render.drawing.names import fitted
from render.drawing.pen import Pen
from render.drawing.seats import marker
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethos.pictures.art import RED, TINTS, Stat, Theme
from render.ethos.pictures.changes import Changes
from render.ethos.pictures.pieces import (
    Pip,
    badge,
    caption,
    mark,
    pip,
    seat_marker,
    sprite,
    text_width,
    words,
)
from render.ethos.pictures.tokens import numbers_of
from render.ethos.text.table import round_text

HEADING, BANNER = 46, 44
_FIGURE = 72  # the least width of a mark and its number
_LETTERS = 30
_MOST_RESOURCES = 4
BARRED = Pip(RED, WHITE, "padlock")
HOLDING = Pip(GOLD, INK, "flying-flag")
_DOING = {
    # Translators: whose move it is, at the top of the board. Keep to about 12 letters besides the name.
    "turn": msg("{player} to play"),
    "retaliate": msg("{player} to answer"),
    "discard": msg("{player} to discard"),
}
_CHOOSING = msg("{player} to choose")


class _Standing(NamedTuple):
    """All that a banner shows, so that it can be a cache's key."""

    seat: int
    label: str
    deciding: bool
    barred: bool
    holding: bool
    heart: tuple[Stat, int] | None  # None once defeated
    points: int
    scored: bool
    level: int
    levelled: bool
    hand: int
    stock: tuple[tuple[str, int], ...]


def banner(
    view: View, seat: int, label: str, theme: Theme, width: int, changes: Changes, lang: Language
) -> Sprite:
    board, player, emperor = view.board, view.board.players[seat], view.board.emperor(seat)
    standing = _Standing(
        seat,
        label,
        seat == board.seat and board.step != "over",
        bool(blockers(board, seat)),
        holder(board) == seat,
        numbers_of(board, emperor)[1] if emperor else None,
        player.points,
        seat in changes.scored,
        player.level,
        seat in changes.levelled,
        view.hand_sizes[seat],
        tuple((name, player.stock.get(name, 0)) for name in view.cardset.resources),
    )
    return _banner(standing, theme, width, lang)


@remembered
def _cloth(width: int, theme: Theme, deciding: bool) -> Sprite:
    pen = Pen(width, BANNER, scale=1)
    edge = GOLD if deciding else shade(TINTS[theme], 0.2)
    pen.box((0, 0, width, BANNER), LIT if deciding else PANEL, 12, edge, 3 if deciding else 2)
    return sprite(pen)


def counter(symbol: Sprite, number: int, ground: RGB, fresh: bool = False) -> tuple[Sprite, Sprite]:
    if fresh:
        return symbol, pip(Pip(GOLD, INK, label=str(number)))
    return symbol, words(str(number), CREAM if number else MUTED, ground, _LETTERS)


def stock_counters(stock: Sequence[tuple[str, int]], ground: RGB) -> list[tuple[Sprite, Sprite]]:
    """Of a set with many resources, those held most, and how many other kinds are held."""
    held = sorted((each for each in stock if each[1]), key=lambda each: -each[1])
    shown = stock if len(stock) <= _MOST_RESOURCES else held[:_MOST_RESOURCES]
    counters = [counter(mark(name, ground, True), amount, ground) for name, amount in shown]
    if len(held) > _MOST_RESOURCES:
        rest = words(f"+{len(held) - _MOST_RESOURCES + 1}", MUTED, ground)
        counters[-1] = mark("two-coins", ground), rest
    return counters


def put_counters(
    picture: Image.Image, counters: Sequence[tuple[Sprite, Sprite]], right: int, y: float
) -> int:
    """Returns where they begin."""
    for symbol, digits in reversed(counters):
        right -= max(_FIGURE, symbol.width + digits.width + 3)
        digits.put(picture, right + symbol.put(picture, right, y, 0), y, 0)
    return right


@lru_cache(maxsize=32)  # ever changing, and quick to make again
def _banner(player: _Standing, theme: Theme, width: int, lang: Language) -> Sprite:
    cloth, ground, y = _cloth(width, theme, player.deciding), LIT if player.deciding else PANEL, BANNER / 2
    picture = cloth.image.copy()
    counters = [counter(mark("points", ground), player.points, ground, player.scored)]
    if player.heart:
        counters.append(counter(mark("crown", ground), player.level, ground, player.levelled))
        counters += [
            counter(mark("hand", ground), player.hand, ground),
            *stock_counters(player.stock, ground),
        ]
        right = put_counters(picture, counters, width - 6, y) - 8
        right -= badge(player.heart[0], str(player.heart[1]), 37, ground).put(picture, right, y, 1) + 6
    else:
        right = put_counters(picture, counters, width - 6, y) - 16
        right -= caption(lang.say("Defeated"), MUTED, ground, 160).put(picture, right, y, 1) + 10
    if player.barred:
        right -= pip(BARRED).put(picture, right, y, 1) + 4
    if player.holding:
        right -= pip(HOLDING).put(picture, right, y, 1) + 4
    seat_marker(player.seat, 32).put(picture, 26, y)
    room, ink = right - 50, CREAM if player.heart else MUTED
    caption(player.label, ink, ground, room, _LETTERS).put(picture, 48, y, 0)
    return Sprite(picture, cloth.mask)


def _aim(board: Board, lang: Language) -> str:
    rules = board.setup.rules
    if board.cease_fire and board.step != "over":
        return lang.say("Cease Fire")
    # Translators: the first player to reach so many points wins. Keep to about 15 letters.
    return (
        lang.say("First to {points}", points=rules.points) if rules.mode == "points" else lang.say("Conquest")
    )


def heading(picture: Image.Image, board: Board, labels: Sequence[str], lang: Language) -> None:
    y, edge = HEADING / 2, picture.width - 10
    left = 10 + caption(round_text(board, lang), GOLD, NIGHT, 250, 32, title=True).put(picture, 10, y, 0)
    right = edge - caption(_aim(board, lang), MUTED, NIGHT, 180).put(picture, edge, y, 1)
    middle, room = (left + right) / 2, right - left - 90
    if board.step == "over":
        caption(lang.say("Game over"), CREAM, NIGHT, room, 32, title=True).put(picture, middle, y)
        return
    doing = _DOING.get(board.step, _CHOOSING)
    # The name gives way first, since the marker beside it also says who.
    spare = room - text_width(lang.show(doing.given(player="")), _LETTERS) * 0.8
    name = fitted(labels[board.seat], _LETTERS, max(spare, 50))
    text = fitted(lang.show(doing.given(player=name)), _LETTERS, room)
    _whose_turn(board.seat, text, min(room, ceil(text_width(text, _LETTERS)))).put(picture, middle, y)


@remembered
def _whose_turn(seat: int, text: str, room: int) -> Sprite:
    pen = Pen(room + 66, HEADING - 6, NIGHT, scale=2)
    pen.box((0, 0, pen.width, pen.height), GOLD, pen.height / 2)
    marker(pen, seat, (25, pen.height / 2), 31)
    pen.text(text, (48, pen.height / 2 - 1), _LETTERS, INK, 0, fit=room)
    return sprite(pen)
