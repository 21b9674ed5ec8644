"""Where each part of the board goes. Nothing here changes during a game, so neither does the board's size."""

from typing import NamedTuple

from engine.ethnos.rules.state import Setup
from render.drawing.sizes import MOST_HEIGHT, WIDTH
from render.presenter import Shape

MARGIN = 8
HEADER, TRACK, OFFERS = 56, 72, 46  # heights
CARDS_HEADING, PLAYERS_HEADING = 38, 32

_WIDE = (1375, 875)  # two and a half times a desktop's 550 x 350
_TALL_ROWS = {2: 60, 3: 56, 4: 50, 5: 46, 6: 42}  # a player's, by seats
_WIDE_ROWS = {2: 100, 3: 100, 4: 96, 5: 88, 6: 80}
_MAPS = (448, 496, 536)  # few heights, as each is painted apart
_LEAST_CARDS, _MOST_CARDS = 190, 214  # two rows, and their heading


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height


class Layout(NamedTuple):
    size: tuple[int, int]
    island: Area  # the header is above it, and any Merfolk track below
    offers: Area  # the tokens that can be won
    face_up: Area
    players: Area


def layout(setup: Setup, shape: Shape) -> Layout:
    track = TRACK if "merfolk" in setup.tribes else 0
    return _wide(setup, track) if shape == "wide" else _tall(setup.seats, track)


def _tall(seats: int, track: int) -> Layout:
    rows = PLAYERS_HEADING + seats * _TALL_ROWS[seats]
    spare = MOST_HEIGHT - HEADER - track - rows
    island = Area(0, HEADER, WIDTH, max(height for height in _MAPS if spare - height >= _LEAST_CARDS))
    face_up = Area(MARGIN, island.bottom + track, WIDTH - 2 * MARGIN, min(spare - island.height, _MOST_CARDS))
    players = face_up._replace(top=face_up.bottom, height=rows)
    return Layout((WIDTH, players.bottom), island, face_up._replace(height=CARDS_HEADING), face_up, players)


def _wide(setup: Setup, track: int) -> Layout:
    width, height = _WIDE
    foot = OFFERS if {"giant", "troll"} & set(setup.tribes) else 0
    island = Area(0, HEADER, WIDTH, height - HEADER - track - foot)
    offers = Area(MARGIN, height - foot, WIDTH - 2 * MARGIN, foot)
    rows = PLAYERS_HEADING + setup.seats * _WIDE_ROWS[setup.seats]
    face_up = Area(WIDTH + MARGIN, MARGIN, width - WIDTH - 2 * MARGIN, height - rows - 2 * MARGIN)
    return Layout(_WIDE, island, offers, face_up, face_up._replace(top=face_up.bottom + 4, height=rows))
