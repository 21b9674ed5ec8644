"""The board's top line: the Age, whose turn it is, the Dragons and the deck."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.ethnos.rules.state import View
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT
from render.drawing.fonts import width_of
from render.drawing.names import NARROWEST, fitted
from render.drawing.pen import Pen
from render.drawing.seats import marker
from render.drawing.sizes import LEGIBLE, WIDTH
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethnos.pictures.art import TINTS, card_back
from render.ethnos.pictures.changes import Changes
from render.ethnos.pictures.layout import HEADER, MARGIN
from render.ethnos.pictures.pieces import sprite, words
from render.ethnos.text.wording import age_name, numeral

_TURN, _TURN_WIDTH = 410, 368  # its middle, and the most that it takes
_AGE_WIDTH, _DOING_WIDTH = 208, 140
_DRAGONS, _DRAGONS_WIDTH = 598, 138


def draw(picture: Image.Image, view: View, labels: Sequence[str], changes: Changes, lang: Language) -> None:
    board, setup, y = view.board, view.board.setup, HEADER // 2
    _age(picture, board.age, setup.size.ages, lang)
    if board.step == "over":
        words(lang.say("Game over"), CREAM, NIGHT, 36, "title", _TURN_WIDTH).put(picture, _TURN, y)
    else:
        # Translators: these two follow a player's name in the board's picture. About 12 letters.
        doing = (
            lang.say_as("picture", "to play") if board.step == "turn" else lang.say_as("picture", "to decide")
        )
        _turn(board.seat, labels[board.seat], doing).put(picture, _TURN, y)
    dragons = setup.numbers.dragons
    for at in range(dragons):
        dragon = _dragon(at < board.dragons, at + 1 in changes.dragons)
        dragon.put(picture, _DRAGONS + (at + 0.5) * _DRAGONS_WIDTH / dragons, y)
    _deck().put(picture, WIDTH - 73, y)
    words(str(view.deck_size), CREAM, NIGHT, 34, fit=48).put(picture, WIDTH - 54, y, 0)


def _age(picture: Image.Image, age: int, ages: int, lang: Language) -> None:
    """As much as there is room for. The Age's number is never cut."""
    name, y = age_name(age, lang), HEADER // 2
    if width_of(name, LEGIBLE, "title") * NARROWEST > _AGE_WIDTH:
        name = numeral(age)
    x = MARGIN + words(name, GOLD, NIGHT, 34, "title", _AGE_WIDTH).put(picture, MARGIN + 2, y, 0) + 8
    # Translators: it follows "Age II" in the board's picture, if there is room.
    last = words(lang.say_as("picture", "of {last}", last=numeral(ages)), MUTED, NIGHT, LEGIBLE, "title")
    if x + last.width <= _TURN - _TURN_WIDTH / 2:
        last.put(picture, x, y + 2, 0)


@remembered
def _turn(seat: int, label: str, doing: str) -> Sprite:
    others = 54 + 8 + min(_DOING_WIDTH, width_of(doing, LEGIBLE)) + 16
    room = _TURN_WIDTH - others
    name = fitted(label, 32, room)
    pen = Pen(ceil(others + min(room, width_of(name, 32))), 48, NIGHT, scale=2)
    pen.box((0, 0, pen.width, 48), GOLD, 24)
    marker(pen, seat, (28, 24), 38)
    pen.label(
        doing, (62 + pen.text(name, (54, 23), 32, INK, 0, fit=room), 25), LEGIBLE, INK, 0, fit=_DOING_WIDTH
    )
    return sprite(pen)


@remembered
def _dragon(shown: bool, fresh: bool) -> Sprite:
    pen = Pen(46, 46, NIGHT)
    fill = TINTS["red"] if shown else NIGHT
    pen.disc((23, 23), 22, fill, CREAM if fresh else GOLD if shown else LIT, 4 if fresh else 2)
    pen.icon("dragon-head", (23, 23), 32, CREAM if shown else LIT)
    return sprite(pen)


@remembered
def _deck() -> Sprite:
    pen = Pen(34, 44, NIGHT)
    for step in (5, 0):
        card_back(pen, (step, step, 29 + step, 39 + step))
    return sprite(pen)
