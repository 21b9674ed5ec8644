"""Standing a location's cards in rows, as large as its land allows."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from PIL import Image

from render.drawing.colours import CREAM, INK
from render.ethos.pictures.pieces import pip
from render.ethos.pictures.tokens import (
    GRAVE,
    HUGE,
    LARGE,
    MEDIUM,
    NARROW,
    SLIM,
    SMALL,
    TINY,
    Grave,
    Part,
    Size,
    Token,
    drawn_grave,
    parts,
)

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
    what: Token | Grave | int  # a number is of those left out
    size: Size
    width: int
    height: int


Rows: TypeAlias = list[list[Place]]


def _places(things: Sequence[Token | Grave], unit: Size, building: Size) -> list[Place]:
    places = []
    for thing in things:
        if isinstance(thing, Token):
            size = unit if thing.unit else building
            places.append(Place(thing, size, thing.width(size), size.height))
        else:
            places.append(Place(thing, unit, GRAVE, GRAVE))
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
        for narrower in range(total // len(rows), width, 47):
            if len(evened := _flow(places, narrower)) == len(rows) and height(evened) <= height(rows):
                return evened
    return rows


def height(rows: Rows) -> int:
    return sum(max(place.height for place in row) for row in rows)


def cramped(rows: Rows) -> int:
    """How badly they read: a count of small cards, with units and what is left out counting for more."""
    places = [place for row in rows for place in row]
    small = sum(
        2 if p.what.unit else 1 for p in places if isinstance(p.what, Token) and p.size in (SMALL, TINY)
    )
    return small + 10 * sum(place.what for place in places if isinstance(place.what, int))


def _side(place: Place) -> tuple[bool, int | None]:
    return (place.what.unit, place.what.as_member) if isinstance(place.what, Token) else (True, -1)


def _arrangements(tokens: Sequence[Token], graves: Sequence[Grave], width: int, room: int) -> Iterator[Rows]:
    """From the best to the most cramped. Graves give way before anything shrinks."""
    units = sum(token.unit for token in tokens)
    for unit, building in _SIZES:
        least = units * unit.width * unit.height + (len(tokens) - units) * building.width * building.height
        if least > width * room:
            continue
        for shown in (graves, ()) if graves else ((),):
            places = _places([*tokens, *shown], unit, building)
            for groups in ([list(side) for _, side in groupby(places, _side)], [places]):
                if sum(height(_flow(group, width)) for group in groups) <= room:
                    yield [row for group in groups for row in _even(group, width)]
    # Buildings, which come first, are the first to be left out; an Emperor is the last.
    by_need = sorted(range(len(tokens)), key=lambda at: (tokens[at].type == "emperor", tokens[at].unit))
    for dropped in range(1, len(tokens) + 1):
        more = Place(sum(tokens[at].copies for at in by_need[:dropped]), SMALL, _MORE * 5 // 4, _MORE)
        yield _flow([*_places([tokens[at] for at in sorted(by_need[dropped:])], SMALL, TINY), more], width)


@lru_cache(maxsize=256)
def arrange(tokens: tuple[Token, ...], graves: tuple[Grave, ...], width: int, room: int) -> Rows:
    return next(
        rows
        for rows in _arrangements(tokens, graves, width, room)
        if height(rows) <= room and all(place.width <= width for row in rows for place in row)
    )


def _parts(what: Token | Grave | int, size: Size) -> list[Part]:
    if isinstance(what, Token):
        return parts(what, size)
    return [
        Part(drawn_grave(what) if isinstance(what, Grave) else pip(_MORE, CREAM, INK, label=f"+{what}"), 0, 0)
    ]


def stand(picture: Image.Image, rows: Rows, area: Area, upward: bool = False) -> None:
    left, top, width, room = area
    gap = min(_MOST_GAP, (room - height(rows)) // (len(rows) + 1))
    y = top + (room - height(rows) - gap * (len(rows) - 1)) // 2
    for row in reversed(rows) if upward else rows:
        tall, long = max(place.height for place in row), sum(place.width for place in row)
        space = min(_MOST_GAP, (width - long) // len(row))
        x = left + (width - long - space * (len(row) - 1)) // 2
        for what, size, wide, high in row:
            for part, across, down in _parts(what, size):
                part.stamp(picture, x + across, y + (tall - high) // 2 + down)
            x += wide + space
        y += tall + gap
