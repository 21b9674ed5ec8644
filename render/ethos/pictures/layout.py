"""Sharing the board's room among its locations, by what stands in each."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from engine.ethos.rules.state import BATTLEGROUND, EMPIRE_OF, EMPIRES, Board, Location
from render.drawing.sizes import MOST_HEIGHT, WIDTH
from render.ethos.pictures import banners
from render.ethos.pictures.key import key_height
from render.ethos.pictures.plates import CARD, LARGE, LINE, NUMBER, PLATE, Style
from render.ethos.pictures.ranks import Block, Contents, abridged, arranged, flattened

WIDE = 1650  # a desktop's 550, at the same scale as the tall board
SIDE, ABOVE, BELOW = 12, 4, 12  # the least land round a location's cards, with its shore


class Detail(NamedTuple):
    units: Style
    others: Style
    key: int  # rows of the key, which newcomers need most while the board is still empty


_DETAILS = (
    Detail(LARGE, LARGE, 2),
    Detail(CARD, CARD, 2),
    Detail(CARD, PLATE, 2),
    Detail(CARD, LINE, 1),
    Detail(PLATE, PLATE, 1),
    Detail(PLATE, LINE, 1),
    Detail(PLATE, LINE, 0),
    Detail(LINE, LINE, 0),
    Detail(LINE, NUMBER, 0),
    Detail(NUMBER, NUMBER, 0),
)


class Plot(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    block: Block


class Plan(NamedTuple):
    plots: dict[Location, Plot]
    key: int


Blocks: TypeAlias = dict[Location, Block]


class _Planner:
    """Locations stand in bands across the picture: half the Empires, the Battleground and sites, the rest."""

    def __init__(self, board: Board, contents: Mapping[Location, Contents], width: int) -> None:
        self.contents, self.width = contents, width
        seats = board.setup.seats
        abreast = 2 if width > WIDTH and seats > 3 else 1
        bands = [list(EMPIRES[:seats][at : at + abreast]) for at in range(0, seats, abreast)]
        self.north, self.south = bands[: (len(bands) + 1) // 2], bands[(len(bands) + 1) // 2 :]
        self.middle = [BATTLEGROUND, *board.sites]
        self.room = {at: width // len(band) - 2 * SIDE for band in bands for at in band}
        self.room |= dict.fromkeys(self.middle, width - 2 * SIDE)
        self.weights = {at: _weight(board, each) for at, each in contents.items()}

    def bands(self, blocks: Blocks) -> list[Blocks]:
        middle: list[Blocks] = []
        used = self.width
        for at in self.middle:
            wide = blocks[at].width + 2 * SIDE
            if used + wide > self.width:
                middle.append({})
                used = 0
            middle[-1][at] = blocks[at]
            used += wide
        for band in middle:
            if len(band) == 1:
                band.update({at: flattened(block, self.room[at]) for at, block in band.items()})
        north, south = (
            [{at: blocks[at] for at in band} for band in half] for half in (self.north, self.south)
        )
        return [*north, *middle, *south]

    def spare(self, blocks: Blocks, key: int) -> int:
        used = sum(map(_height, self.bands(blocks)))
        return MOST_HEIGHT - banners.HEADING - key_height(key, self.width) - used

    def arranged(self, at: Location, level: int) -> Block:
        return arranged(self.contents[at], _DETAILS[level].units, _DETAILS[level].others, self.room[at])

    def whole(self) -> tuple[Blocks, int] | None:
        """The finest detail that fits everywhere, and finer where there is room, fights first."""
        level = bisect_left(range(len(_DETAILS)), True, key=self.fits)
        if level == len(_DETAILS):
            return None
        blocks, detail = {at: self.arranged(at, level) for at in self.contents}, _DETAILS[level]
        for at in sorted(blocks, key=lambda at: -self.weights[at]):
            for finer in range(max(level - 2, 0), level):
                if self.spare(tried := blocks | {at: self.arranged(at, finer)}, detail.key) >= 0:
                    blocks = tried
                    break
        return blocks, detail.key

    def fits(self, level: int) -> bool:
        units, others, key = _DETAILS[level]
        tokens = (token for each in self.contents.values() for token in each.tokens)
        area = sum([(units if token.afield else others).least_area for token in tokens])
        bands = len(self.north) + len(self.south)
        if area > self.width * (MOST_HEIGHT - banners.HEADING - bands * (banners.BANNER + ABOVE + BELOW)):
            return False  # without the cost of arranging them
        return self.spare({at: self.arranged(at, level) for at in self.contents}, key) >= 0

    def abridged(self) -> Blocks:
        """A row for each location, and then each further row to where most is missing."""
        rows = dict.fromkeys(self.contents, 1)
        blocks = {at: abridged(each, 1, self.room[at]) for at, each in self.contents.items()}
        while wanting := [at for at in rows if blocks[at].hidden]:
            at = max(wanting, key=lambda at: blocks[at].hidden * self.weights[at] / rows[at])
            rows[at] += 1
            tried = blocks | {at: abridged(self.contents[at], rows[at], self.room[at])}
            if self.spare(tried, 0) >= 0:
                blocks = tried
            else:
                del rows[at]
        return blocks

    def plots(self, blocks: Blocks, key: int) -> dict[Location, Plot]:
        bands, plots = self.bands(blocks), {}
        heights = list(map(_height, bands))
        top, spare = banners.HEADING, self.spare(blocks, key)
        for band, high in zip(bands, _grown(heights, spare), strict=True):
            widths = [(self.room[at] if at in EMPIRE_OF else band[at].width) + 2 * SIDE for at in band]
            left = 0
            for at, wide in zip(band, _grown(widths, self.width - sum(widths)), strict=True):
                plots[at] = Plot(left, top, wide, high, band[at])
                left += wide
            top += high
        return plots


def _height(band: Blocks) -> int:
    tallest = max([block.height + banners.BANNER * (at in EMPIRE_OF) for at, block in band.items()])
    return ABOVE + tallest + BELOW


def _weight(board: Board, contents: Contents) -> int:
    """How much a location matters now: a fight most, and then wherever the deciding player has cards."""
    owners = {token.owner for token in contents.tokens}
    return (3 if len(owners) > 1 else 1) * (2 if board.seat in owners else 1)


def _grown(sizes: list[int], spare: int) -> list[int]:
    """Each gets an even share of what is spare."""
    share, odd = divmod(spare, len(sizes))
    return [size + share + (at < odd) for at, size in enumerate(sizes)]


def plan(board: Board, contents: Mapping[Location, Contents], width: int) -> Plan:
    planner = _Planner(board, contents, width)
    blocks, key = planner.whole() or (planner.abridged(), 0)
    return Plan(planner.plots(blocks, key), key)
