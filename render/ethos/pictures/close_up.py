"""A close-up of one location: every card there, with all that it has and can do."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image

from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, Board, Item, Location, Piece, View
from engine.ethos.rules.stats import abilities, occupants
from engine.players import Name
from render.drawing.colours import CREAM, GOLD, INK, MUTED, NIGHT, WHITE, mix, shade
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen, Point
from render.drawing.prose import legible
from render.drawing.seats import marker
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import art, lands
from render.ethos.pictures.art import TINTS, Theme
from render.ethos.pictures.faces import Passage, passage
from render.ethos.pictures.pieces import LEGIBLE, WIDTH
from render.ethos.pictures.tokens import numbers_of
from render.ethos.text.cards import card_text
from render.ethos.text.table import progress_text
from render.ethos.text.wording import conditions, copies, debris_at, item_names, location_notes, sides

_GAP = 12
_HEAD = 190
_PLATE = (WIDTH - 3 * _GAP) // 2
_PORTRAIT = 92
_SIDE = 62  # the height of a player's heading
_MOST_PLATES = 64
_MOST_LINES = 24


class _Plate(NamedTuple):
    stack: list[Piece]
    state: Passage
    rules: Passage

    @property
    def height(self) -> float:
        return self.head + self.rules.height + 10

    @property
    def head(self) -> float:
        return max(_PORTRAIT + 14, 64 + self.state.height)


def _item_line(board: Board, item: Item) -> str:
    """Its abilities and keywords are listed with the bearer's own."""
    does = card_text(replace(board.card(item), abilities=(), keywords={}))
    return f"{item_names([item])[0]}{': ' if does else '.'}{' '.join(does)}"


def _plate(board: Board, stack: list[Piece]) -> _Plate:
    piece, card = stack[0], board.card(stack[0])
    state = [" ".join(f"#{each.id}" for each in stack)]
    state.append(piece.position.title() if piece.inside is None else f"Housed in #{piece.inside}")
    state += [f"{piece.health}/{piece.stats.vitality} Vitality"] * bool(piece.damage)
    state += [f"{piece.verve}/{piece.stats.verve} Verve"] * bool(piece.spent)
    state += [f"{piece.stats.magic:+} Magical damage"] * bool(piece.stats.magic) + conditions(piece)
    if card.capacity:
        state.append(f"{occupants(board, piece)}/{card.capacity} housed")
    level = board.players[piece.owner].level
    if card.type == "emperor":
        state.append(f"Level {level}")
    # The card as it now is, without what mattered only while it was being played.
    now = replace(
        card,
        keywords=piece.stats.keywords,
        abilities=tuple(ability for ability, _ in abilities(board, piece).values()),
        bonuses=(*card.bonuses, *(bonus for each in card.levels[:level] for bonus in each.bonuses)),
        triggers=tuple(trigger for trigger in card.triggers if trigger.when != "enters"),
        levels=(),
        destiny=None,
        requires=None,
        second_cost=None,
        capacity=card.capacity * card.throne,
    )
    rules = [*filter(None, [" ".join(card_text(now))]), *(_item_line(board, item) for item in piece.items)]
    if card.type == "emperor" and (progress := progress_text(board, piece.owner)):
        rules.append(f"Next level: {progress}.")
    room = _PLATE - _PORTRAIT - 36
    return _Plate(
        stack,
        passage([" · ".join(state)], LEGIBLE, room, 4),
        passage(rules, LEGIBLE, _PLATE - 28, _MOST_LINES),
    )


def _draw_plate(pen: Pen, board: Board, plate: _Plate, theme: Theme, corner: Point) -> None:
    (left, top), piece, tint = corner, plate.stack[0], TINTS[theme]
    card, turned = board.card(piece), piece.position != "rested"
    edge = GOLD if card.type == "emperor" else shade(tint, -0.1)
    pen.box((left, top, left + _PLATE, top + plate.height), mix(NIGHT, tint, 0.2), 14, edge, 2)
    window = (left + 10, top + 10, left + 10 + _PORTRAIT, top + 10 + _PORTRAIT)
    pen.box(window, shade(tint, -0.7 if turned else 0.8), 10, shade(tint, 0.2), 3)
    centre = (left + 10 + _PORTRAIT / 2, top + 10 + _PORTRAIT / 2)
    pen.icon(art.icon_of(card), centre, _PORTRAIT - 14, shade(tint, 0.6 if turned else -0.5))
    numbers = numbers_of(board, piece)
    for at, (stat, number) in enumerate(numbers):
        art.stat_badge(pen, stat, (left + _PLATE + 18 - 52 * (len(numbers) - at), top + 34), 44, str(number))
    x, room = left + _PORTRAIT + 24, _PLATE - _PORTRAIT - 40 - 52 * len(numbers)
    name = copies(fitted(art.label_of(card), 34, room - 44 * (len(plate.stack) > 1)), len(plate.stack))
    pen.text(name, (x, top + 33), 34, WHITE, 0, fit=room)
    plate.state.draw(pen, (x, top + 60), GOLD)
    plate.rules.draw(pen, (left + 14, top + plate.head), CREAM)


def title_of(board: Board, names: Sequence[Name], location: Location) -> str:
    if location in EMPIRE_OF:
        return f"{fitted(drawable(names[EMPIRE_OF[location]], EMPIRE_OF[location]), 56, 480)}'s Empire"
    return (
        location if location == BATTLEGROUND else legible(location, f"Site {board.sites.index(location) + 1}")
    )


@on_drawing_thread
def draw_location(view: View, names: Sequence[Name], location: Location) -> Image.Image:
    board, themes = view.board, art.seat_themes(view.board.setup)
    present, spare = sides(board, location), _MOST_PLATES
    notes = location_notes(board, location) + ["Nobody is here."] * (not present)
    if debris := debris_at(board, location):
        notes.append(f"Debris Field: {', '.join(copies(name, n) for name, n in debris.items())}.")
    if (extra := sum(map(len, present.values())) - _MOST_PLATES) > 0:
        notes.append(f"There is no room here for {extra} more.")
    preface = passage(notes, 32, WIDTH - 40, _MOST_LINES)

    y = _HEAD + (preface.height + 16 if notes else 0)
    headings, placed = {}, []
    for seat, stacks in present.items():
        headings[seat], columns = y, [y + _SIDE, y + _SIDE]
        for stack in stacks[:spare]:
            plate, column = _plate(board, stack), columns.index(min(columns))
            placed.append((plate, (_GAP + column * (_PLATE + _GAP), columns[column])))
            columns[column] += plate.height + _GAP
        y, spare = max(columns), max(spare - len(stacks), 0)

    pen = Pen(WIDTH, round(y) + _GAP, NIGHT, scale=1 if y > 3000 else 2)
    theme: Theme = "field" if location == BATTLEGROUND else "meadow"
    if location in EMPIRE_OF:
        theme = "ash" if board.players[EMPIRE_OF[location]].fell else themes[EMPIRE_OF[location]]
    vista = lands.vista(theme, WIDTH, _HEAD).image.convert("RGB")
    pen.image.paste(vista.resize((WIDTH * pen.scale, _HEAD * pen.scale), Image.Resampling.NEAREST))
    pen.box((230, 44, WIDTH - 230, 128), CREAM, 16, INK, 3)
    title = title_of(board, names, location)
    pen.text(title, (WIDTH / 2, 86), 56, INK, face=art.title_face(title), fit=WIDTH - 500)
    preface.draw(pen, (20, _HEAD + 10), CREAM)
    for seat, top in headings.items():
        marker(pen, seat, (38, top + _SIDE / 2), 44)
        name = fitted(drawable(names[seat], seat), 38, 760)
        x = 88 + pen.text(name, (72, top + _SIDE / 2), 38, WHITE, 0, fit=760)
        pen.text(present[seat][0][0].stance.title(), (x, top + _SIDE / 2 + 1), 32, MUTED, 0)
    for plate, corner in placed:
        _draw_plate(pen, board, plate, themes[plate.stack[0].owner], corner)
    return pen.finish()
