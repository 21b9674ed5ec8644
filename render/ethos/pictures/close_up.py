"""A close-up of one location: every card there, with all that it has and can do, a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace
from PIL import Image

from engine.ethos.rules.state import EMPIRE_OF, Board, Item, Location, Piece
from engine.ethos.rules.stats import abilities, occupants
from engine.players import Name
from render.drawing.colours import CREAM, GOLD, MUTED, NIGHT, WHITE
from render.drawing.fonts import width_of
from render.drawing.names import drawable, fitted
from render.drawing.pen import Pen
from render.drawing.prose import legible
from render.drawing.sizes import LEGIBLE, MOST_HEIGHT, WIDTH
from render.drawing.thread import on_drawing_thread
from render.ethos.pictures import art, lands
from render.ethos.pictures.art import Theme
from render.ethos.pictures.board import land_theme, title_at
from render.ethos.pictures.passages import Passage, passage
from render.ethos.pictures.pieces import SEA, blank, seat_marker, sprite, words
from render.ethos.pictures.strips import GAP, MARGIN, STRIP, TEXT_ROOM, Strip, drawn_strip
from render.ethos.pictures.tokens import numbers_of
from render.ethos.text.cards import card_text
from render.ethos.text.table import progress_text
from render.ethos.text.wording import conditions, debris_at, item_names, location_notes, sides
from render.markdown import copies

_HEAD, _SIDE = 96, 44
_MOST_NOTES, _MOST_STATE, _MOST_RULES = 5, 6, 20  # lines, so that any card fits a page
_POSITIONS = {"rested": "Rested", "action": "Action", "ultimate": "Ultimate"}
_STANCES = {
    "garrisoned": "Garrisoned",
    "skirmishing": "Skirmishing",
    "raiding": "Raiding",
    "exploring": "Exploring",
}


class Side(NamedTuple):
    """The heading over a player's cards."""

    seat: int
    stance: str

    @property
    def height(self) -> int:
        return _SIDE


Page: TypeAlias = list[Passage | Side | Strip]


def _item_line(board: Board, item: Item) -> str:
    """Its abilities and keywords are listed with the bearer's own."""
    name = item_names([item])[0]
    does = " ".join(card_text(replace(board.card(item), abilities=(), keywords={})))
    return f"{name}: {does}" if does else f"{name}."


def _state(board: Board, stack: list[Piece]) -> list[str]:
    piece, card = stack[0], board.card(stack[0])
    housed = occupants(board, piece) if card.capacity else 0
    facts = {
        " ".join(f"#{each.id}" for each in stack): True,
        _POSITIONS[piece.position]: piece.inside is None,
        f"Housed in #{piece.inside}": piece.inside is not None,
        f"{piece.health}/{piece.stats.vitality} Vitality": piece.damage,
        f"{piece.verve}/{piece.stats.verve} Verve": piece.spent,
        f"{piece.stats.magic:+} Magical damage": piece.stats.magic,
        f"{housed}/{card.capacity} housed": card.capacity,
        f"Level {board.players[piece.owner].level}": card.type == "emperor",
    }
    return [*(fact for fact, true in facts.items() if true), *conditions(piece)]


def _rules(board: Board, piece: Piece) -> list[str]:
    """The card as it now is, without what mattered only while it was being played."""
    card, level = board.card(piece), board.players[piece.owner].level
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
    rules = [" ".join(card_text(now)), *(_item_line(board, item) for item in piece.items)]
    if card.type == "emperor" and (progress := progress_text(board, piece.owner)):
        rules.append(f"Next level: {progress}.")
    return rules


def _strip(board: Board, stack: list[Piece], theme: Theme) -> Strip:
    piece, card = stack[0], board.card(stack[0])
    rules = passage([" ".join(_rules(board, piece))], LEGIBLE, TEXT_ROOM).cut(_MOST_RULES)
    state, kind = " · ".join(_state(board, stack)), legible(art.kind_text(card))
    strip = Strip(
        art.icon_of(card),
        theme,
        art.label_of(card),
        len(stack),
        kind,
        numbers_of(board, piece),
        rules,
        position=piece.position,
    )
    if strip.has_room_for(note := f"{kind} · {state}"):
        return strip._replace(note=note)
    return strip._replace(state=passage([state], LEGIBLE, TEXT_ROOM).cut(_MOST_STATE))


def _height(page: Page) -> int:
    return _HEAD + sum(part.height + GAP for part in page) + GAP


def pages_of(board: Board, location: Location) -> list[Page]:
    present, themes = sides(board, location), art.seat_themes(board.setup)
    notes = location_notes(board, location) + ([] if present else ["Nobody is here."])
    if debris := debris_at(board, location):
        notes.append(f"Debris Field: {', '.join(copies(name, n) for name, n in debris.items())}.")
    pages: list[Page] = [[passage(notes, LEGIBLE, STRIP - 8).cut(_MOST_NOTES)] if notes else []]
    for seat, stacks in present.items():
        side = Side(seat, _STANCES[stacks[0][0].stance])
        for stack in stacks:
            strip = _strip(board, stack, themes[seat])
            more: Page = [strip] if side in pages[-1] else [side, strip]
            if _height(pages[-1] + more) <= MOST_HEIGHT:
                pages[-1] += more
            else:
                pages.append([side, strip])
    return pages


def title_of(board: Board, names: Sequence[Name], location: Location) -> str:
    if title := title_at(board, location):
        return title.text
    return f"{fitted(drawable(names[EMPIRE_OF[location]], EMPIRE_OF[location]), 39, 330)}'s Empire"


def _head(board: Board, title: str, location: Location, place: str) -> Image.Image:
    head, theme = blank(WIDTH, _HEAD, SEA), land_theme(board, location, art.seat_themes(board.setup))
    lands.draw_land(head, theme, (-40, -40, WIDTH + 40, _HEAD - 8))
    pen = Pen(WIDTH, _HEAD - 20, scale=2)
    face, y = art.title_face(title, 39, 540), pen.height / 2 + 3
    wide = min(width_of(title, 39, face), 540)
    plaques = [
        (12, y - 29, wide + 48, y + 29),
        *([(WIDTH - 214, y - 23, WIDTH - 12, y + 23)] if place else []),
    ]
    lands.plant(head, theme, (0, 0, WIDTH, _HEAD - 18), plaques)
    for plaque in plaques:
        pen.box(plaque, NIGHT, 14)
    pen.text(title, (30, y), 39, GOLD, 0, face, 540)
    if place:
        pen.text(place, (WIDTH - 113, y), LEGIBLE, CREAM, fit=184)
    sprite(pen).stamp(head, 0, 0)
    return head


@on_drawing_thread
def draw_page(
    board: Board, names: Sequence[Name], location: Location, pages: list[Page], number: int
) -> Image.Image:
    picture, y = blank(WIDTH, _height(pages[number])), _HEAD + GAP
    place = f"Page {number + 1} of {len(pages)}" if len(pages) > 1 else ""
    picture.paste(_head(board, title_of(board, names, location), location, place))
    for part in pages[number]:
        if isinstance(part, Strip):
            drawn_strip(part).stamp(picture, MARGIN, y)
        elif isinstance(part, Side):
            middle = y + _SIDE / 2
            seat_marker(part.seat, 34).put(picture, 28, middle)
            name = words(fitted(drawable(names[part.seat], part.seat), 32, 540), WHITE, NIGHT, 32, fit=540)
            words(part.stance, MUTED, NIGHT).put(
                picture, 68 + name.put(picture, 54, middle, 0), middle + 1, 0
            )
        else:
            pen = Pen(STRIP, part.height + GAP, NIGHT, scale=2)
            part.draw(pen, (4, 2), CREAM)
            sprite(pen).stamp(picture, MARGIN, y)
        y += part.height + GAP
    return picture
