"""A row for each seat: its Glory, hand, bands and tokens."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF, Card, Colour, Tribe
from engine.ethnos.rules.state import Board, View
from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, RGB, shade
from render.drawing.fonts import width_of
from render.drawing.names import fitted
from render.drawing.pen import Pen
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS, card_back, emblem, tint_of
from render.ethnos.pictures.changes import Changes
from render.ethnos.pictures.geography import WIDTH
from render.ethnos.pictures.pieces import LEGIBLE, MARGIN, seat_marker, sprite, words

_HEADING = 42
_ROW = 53
_CHIP = 42  # the height of what stands in a row
_NAME = 266  # wide
_GLORY, _HAND, _BANDS = 392, 500, 598  # columns
_FEW_MARKERS = 5  # a supply is shown once it is this low
_GAP = 5
_MOST_FOR_TOKENS = 500  # which leaves some room for bands


def height(seats: int) -> int:
    return _HEADING + seats * _ROW + 8


def draw(picture: Image.Image, top: int, view: View, labels: Sequence[str], changes: Changes) -> None:
    board = view.board
    for title, x, align in (("Players", MARGIN + 4, 0), ("Glory", _GLORY, 0.5), ("Hand", _HAND + 8, 0.5)):
        words(title, GOLD, NIGHT, LEGIBLE, "title").put(picture, x, top + 23, align)
    words("Bands", GOLD, NIGHT, LEGIBLE, "title").put(picture, _BANDS, top + 23, 0)
    for seat, label in enumerate(labels):
        y = top + _HEADING + seat * _ROW + _ROW // 2
        deciding = seat == board.seat and board.step != "over"
        ground = LIT if deciding else PANEL
        _row(deciding).put(picture, 0, y, 0)
        seat_marker(seat, 38, ground).put(picture, 50, y)
        ink = MUTED if seat in board.resigned else CREAM
        words(fitted(label, 32, _NAME), ink, ground, 32, fit=_NAME).put(picture, 80, y, 0)
        words(str(board.glory[seat]), GOLD, ground, 34).put(picture, _GLORY, y + 1)
        words(str(view.hand_sizes[seat]), CREAM, ground, 34).put(picture, _HAND - 4, y + 1)
        if recruit := changes.recruits.get(seat):
            _recruit(recruit, ground).put(picture, _HAND + 20, y, 0)
        right = WIDTH - MARGIN - 8
        for token in _tokens(board, seat, changes, ground):
            right -= token.put(picture, right, y, 1) + _GAP
        x = _BANDS
        for chip in _bands(board, seat, changes.bands[seat], ground, right - _BANDS):
            x += chip.put(picture, x, y, 0) + _GAP


@remembered
def _row(deciding: bool) -> Sprite:
    pen = Pen(WIDTH, _ROW - 1, NIGHT, scale=2)
    box = (MARGIN + 3, 1, WIDTH - MARGIN - 3, _ROW - 2)
    pen.box(box, LIT if deciding else PANEL, 10, GOLD if deciding else None)
    if deciding:
        pen.polygon([(3, 11), (25, 26), (3, 41)], GOLD)
    return sprite(pen)


@remembered
def _recruit(recruit: Card | int, ground: RGB) -> Sprite:
    """The card that the seat has just taken, or the backs of those that it drew."""
    pen = Pen(64, _CHIP, ground)
    if isinstance(recruit, int):
        for at in range(recruit):
            left = at * min(14, 32 / recruit)
            card_back(pen, (left, 0, left + 32, _CHIP), GOLD)
    else:
        pen.box((0, 0, 64, _CHIP), tint_of(recruit), 7, GOLD, 3)
        emblem(pen, COLOUR_OF.get(recruit), (15, _CHIP / 2), 19)
        pen.icon(TRIBE_ICONS[TRIBE_OF[recruit]], (42, _CHIP / 2), 33, CREAM)
    return sprite(pen)


def _bands(board: Board, seat: int, fresh: int, ground: RGB, room: int) -> list[Sprite]:
    """As much as fits: leaders and sizes; then sizes alone; then the first few, and a count of the rest."""
    bands = board.bands[seat]
    with_leaders = len(bands) * (70 + _GAP) <= room
    shown = len(bands) if len(bands) * (34 + _GAP) <= room else max(0, (room - 62) // (34 + _GAP))
    chips = [
        _band(TRIBE_OF[band.leader] if with_leaders else None, band.size, at >= len(bands) - fresh, ground)
        for at, band in enumerate(bands[:shown])
    ]
    return chips if shown == len(bands) else [*chips, words(f"+{len(bands) - shown}", MUTED, ground, fit=55)]


@remembered
def _band(leader: Tribe | None, size: int, fresh: bool, ground: RGB) -> Sprite:
    pen = Pen(70 if leader else 34, _CHIP, ground)
    pen.box((0, 0, pen.width, _CHIP), GOLD if fresh else shade(CREAM, -0.12), 7)
    if leader:
        pen.icon(TRIBE_ICONS[leader], (22, _CHIP / 2), 34, INK)
    pen.text(str(size), (pen.width - 17, _CHIP / 2), 32, INK, fit=29)
    return sprite(pen)


def _tokens(board: Board, seat: int, changes: Changes, ground: RGB) -> list[Sprite]:
    """From the right."""
    held: list[tuple[Tribe, str, tuple[Colour, ...]]] = []
    if horde := board.hordes[seat]:
        held.append(("orc", "", tuple(colour for colour in COLOURS if colour in horde)))
    if trolls := board.trolls[seat]:
        strengths = "+".join(map(str, sorted(trolls, reverse=True))) if len(trolls) <= 3 else str(sum(trolls))
        held.append(("troll", strengths if board.setup.published else f"×{len(trolls)}", ()))
    if board.giant == seat:
        held.append(("giant", "", ()))
    tokens = [_token(*token, (token[0], seat) in changes.tokens, ground) for token in held]
    if seat in board.resigned:
        note = [words("resigned", MUTED, ground)]
    elif board.supply[seat] <= _FEW_MARKERS:
        note = [words(f"{board.supply[seat]} left", MUTED, ground), seat_marker(seat, 26, ground)]
    else:
        return tokens
    fits = sum(part.width + _GAP for part in tokens + note) <= _MOST_FOR_TOKENS
    return tokens + note if fits else tokens


@remembered
def _token(tribe: Tribe, text: str, horde: tuple[Colour, ...], fresh: bool, ground: RGB) -> Sprite:
    extra = ceil(min(width_of(text, LEGIBLE), 150)) + 29 * len(horde)
    pen, y = Pen(46 + extra + 5 * bool(extra), _CHIP, ground), _CHIP / 2
    pen.box((0, 0, pen.width, _CHIP), NIGHT, 9, GOLD if fresh else MUTED, 3 if fresh else 1)
    pen.icon(TRIBE_ICONS[tribe], (23, y), 34, GOLD if fresh else CREAM)
    pen.text(text, (44, y), LEGIBLE, CREAM, 0, fit=150)
    for at, colour in enumerate(horde):
        pen.box((45 + 29 * at, 6, 72 + 29 * at, _CHIP - 6), TINTS[colour], 5)
        emblem(pen, colour, (58.5 + 29 * at, y), 21)
    return sprite(pen)
