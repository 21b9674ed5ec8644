"""Standing a location's cards in rows, as large as its land allows."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from PIL import Image

from render.drawing.colours import CREAM, INK
from render.drawing.sprites import Sprite
from render.ethos.pieces import pip
from render.ethos.tokens import HUGE, LARGE, MEDIUM, NARROW, SLIM, SMALL, TINY, Size, Token, drawn

Area: TypeAlias = tuple[int, int, int, int]  # left, top, width, height

# The sizes of units and of buildings, from the most generous.
_SIZES = (
    (HUGE, HUGE),
    (LARGE, LARGE),
    (LARGE, NARROW),
    (MEDIUM, NARROW),
    (MEDIUM, SLIM),
    (MEDIUM, TINY),
    (SMALL, TINY),
)
_MORE = 44  # the plate that counts what is left out
_MOST_GAP = 14


class Place(NamedTuple):
    what: Token | Sprite
    size: Size
    width: int
    height: int


Rows: TypeAlias = list[list[Place]]


def _places(things: Sequence[Token | Sprite], unit: Size, building: Size) -> list[Place]:
    places = []
    for thing in things:
        if isinstance(thing, Token):
            size = unit if thing.unit else building
            places.append(Place(thing, size, thing.width(size), size.height))
        else:
            places.append(Place(thing, unit, *thing.image.size))
    return places


def _flow(places: Sequence[Place], width: float) -> Rows:
    rows: Rows = []
    used = width
    for place in places:
        if used + place.width > width:
            rows.append([])
            used = 0
        rows[-1].append(place)
        used += place.width
    return rows


def _even(places: Sequence[Place], width: int) -> Rows:
    """As few rows as will do, of lengths as like as they can be."""
    rows, total = _flow(places, width), sum(place.width for place in places)
    if len(rows) > 1:
        for narrower in range(total // len(rows), width, 31):
            if len(evened := _flow(places, narrower)) == len(rows) and height(evened) <= height(rows):
                return evened
    return rows


def height(rows: Rows) -> int:
    return sum(max(place.height for place in row) for row in rows)


def _side(place: Place) -> tuple[bool, int | None]:
    return (place.what.unit, place.what.visitor) if isinstance(place.what, Token) else (True, -1)


def _arrangements(tokens: Sequence[Token], graves: Sequence[Sprite], width: int) -> Iterator[Rows]:
    """From the best to the most cramped. Graves give way before anything shrinks."""
    for unit, building in _SIZES:
        for shown in (graves, ()) if graves else ((),):
            places = _places([*tokens, *shown], unit, building)
            yield [row for _, side in groupby(places, _side) for row in _even(list(side), width)]
            yield _even(places, width)
    # Buildings, which come first, are the first to be left out; an Emperor is the last.
    by_need = sorted(range(len(tokens)), key=lambda at: (tokens[at].type == "emperor", tokens[at].unit))
    for dropped in range(1, len(tokens) + 1):
        more = pip(_MORE, CREAM, INK, label=f"+{sum(tokens[at].copies for at in by_need[:dropped])}")
        yield _flow(_places([*(tokens[at] for at in sorted(by_need[dropped:])), more], SMALL, TINY), width)


def arrange(tokens: Sequence[Token], graves: Sequence[Sprite], width: int, room: int) -> Rows:
    return next(
        rows
        for rows in _arrangements(tokens, graves, width)
        if height(rows) <= room and all(place.width <= width for row in rows for place in row)
    )


def stand(picture: Image.Image, rows: Rows, area: Area, upward: bool = False) -> None:
    left, top, width, room = area
    gap = min(_MOST_GAP, (room - height(rows)) // (len(rows) + 1))
    y = top + (room - height(rows) - gap * (len(rows) - 1)) // 2
    for row in reversed(rows) if upward else rows:
        tall, long = max(place.height for place in row), sum(place.width for place in row)
        space = min(_MOST_GAP, (width - long) // len(row))
        x = left + (width - long - space * (len(row) - 1)) // 2
        for what, size, wide, _ in row:
            (drawn(what, size) if isinstance(what, Token) else what).put(picture, x, y + tall // 2, 0)
            x += wide + space
        y += tall + gap
