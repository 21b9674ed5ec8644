"""A row for each seat: its Glory, hand, bands and tokens."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF, Card, Colour, Tribe
from engine.ethnos.rules.scoring import pending_glory
from engine.ethnos.rules.state import Board, View
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, INK, LIT, MUTED, NIGHT, PANEL, RGB, WHITE, shade
from render.drawing.fonts import width_of
from render.drawing.names import fitted
from render.drawing.pen import Pen
from render.drawing.sizes import LEGIBLE
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS, card_back, emblem, tint_of
from render.ethnos.pictures.changes import Changes
from render.ethnos.pictures.face_up import left_label
from render.ethnos.pictures.layout import PLAYERS_HEADING, Area
from render.ethnos.pictures.pieces import seat_marker, sprite, words
from render.ethnos.text.results import resigned_label

_CHIP = 34  # the height of what stands in a row
_GAP = 4
_LED_BAND, _BARE_BAND, _PENDING = 56, 36, 64  # widths
_FIGURES = 196  # the width of the Glory and Hand columns
_BANDS = 430  # where they begin, in a row of one line
_LEAST_FOR_BANDS = 300
_FEW_MARKERS = 5  # a supply is shown once it is this low


def draw(
    picture: Image.Image, area: Area, view: View, labels: Sequence[str], changes: Changes, lang: Language
) -> None:
    """Where there is no room for bands and tokens beside a name, they go on a line below it."""
    board, height = view.board, (area.height - PLAYERS_HEADING) // len(labels)
    stacked = area.width < _BANDS + _LEAST_FOR_BANDS
    line = height - (_CHIP + _GAP) * stacked
    size = min(36, line * 5 // 7)  # of a name; the figures are larger
    figures = (area.right if stacked else area.left + _BANDS) - _FIGURES
    headings = [
        (lang.say_as("picture", "Players"), area.left + 2, 0, 200),
        # Translators: a column's heading in the board's picture, and a score's unit. About 6 letters.
        (lang.say_as("picture", "Glory"), figures + 42, 0.5, 108),
        # Translators: the heading for how many cards each player holds. About 6 letters.
        (lang.say_as("picture", "Hand"), figures + 104, 0, 90),
    ]
    if not stacked:
        headings.append((lang.say("Bands"), area.left + _BANDS + 8, 0, _LEAST_FOR_BANDS))
    for title, x, align, fit in headings:
        words(title, GOLD, NIGHT, LEGIBLE, "title", fit).put(picture, x, area.top + 17, align)
    deciding = None if board.step == "over" else board.seat
    tops = range(area.top + PLAYERS_HEADING, area.bottom, height)
    for seat, top in enumerate(tops):  # all first, as a name's letters may hang over the next
        _row(area.width, height, seat == deciding).stamp(picture, area.left, top)
    for seat, (label, top) in enumerate(zip(labels, tops, strict=True)):
        ground, y = LIT if seat == deciding else PANEL, top + line // 2 - (not stacked)
        ink, room = MUTED if seat in board.resigned else CREAM, figures - area.left - 50
        letters = size if width_of(label, size) <= room else 30
        _figure(fitted(label, letters, room), ink, ground, letters, room).put(picture, area.left + 52, y, 0)
        seat_marker(seat, size + 4, ground).put(picture, area.left + 27, y)
        _figure(str(board.glory[seat]), GOLD, ground, size * 6 // 5, 64).put(picture, figures + 42, y)
        _figure(str(view.hand_sizes[seat]), CREAM, ground, size + 2, 38).put(picture, figures + 115, y)
        if recruit := changes.recruits.get(seat):
            _recruit(recruit, ground).put(picture, figures + 137, y, 0)
        left, y = (area.left + 10, top + height - 23) if stacked else (area.left + _BANDS + 8, y)
        _holdings(picture, left, area.right - 6, y, board, seat, changes, ground, lang)


@remembered
def _row(width: int, height: int, deciding: bool) -> Sprite:
    pen = Pen(width, height, NIGHT, scale=2)
    pen.box((0, 0, width, height - 2), LIT if deciding else PANEL, 9, GOLD if deciding else None, 3)
    return sprite(pen)


@remembered
def _figure(text: str, colour: RGB, ground: RGB, size: int, fit: int) -> Sprite:
    """A cut-out, as its ground would break the row's outline."""
    pen = Pen(ceil(min(fit, width_of(text, size))) + 2, round(size * 1.4), scale=2)
    pen.text(text, (1, pen.height / 2), size, colour, 0, fit=fit)
    return sprite(pen, ground)


def _note(text: str, ground: RGB, fit: int) -> Sprite:
    return _figure(fitted(text, LEGIBLE, fit), CREAM, ground, LEGIBLE, fit)


@remembered
def _recruit(recruit: Card | int, ground: RGB) -> Sprite:
    """The card that the seat has just taken, or the backs of those that it drew."""
    pen = Pen(54, _CHIP, ground)
    if isinstance(recruit, int):
        for at in range(recruit):
            left = at * min(12, 28 / recruit)
            card_back(pen, (left, 0, left + 26, _CHIP), GOLD)
    else:
        pen.box((0, 0, 54, _CHIP), tint_of(recruit), 6, GOLD, 2)
        emblem(pen, COLOUR_OF.get(recruit), (13, _CHIP / 2), 18)
        pen.icon(TRIBE_ICONS[TRIBE_OF[recruit]], (36, _CHIP / 2), 28, CREAM)
    return sprite(pen)


def _holdings(
    picture: Image.Image,
    left: int,
    right: int,
    y: int,
    board: Board,
    seat: int,
    changes: Changes,
    ground: RGB,
    lang: Language,
) -> None:
    """Bands from the left, and tokens from the right. Tokens lose their detail before a band is left out."""
    tokens = _tokens(board, seat, changes, ground, lang, brief=False)
    if _width(tokens) + _PENDING + len(board.bands[seat]) * (_BARE_BAND + _GAP) > right - left:
        tokens = _tokens(board, seat, changes, ground, lang, brief=True)
    for token in tokens:
        right -= token.put(picture, right, y, 1) + _GAP
    for chip in _bands(board, seat, changes.bands[seat], ground, right - left, lang):
        left += chip.put(picture, left, y, 0) + _GAP


def _width(sprites: Sequence[Sprite]) -> int:
    return sum(part.width + _GAP for part in sprites)


def _bands(board: Board, seat: int, fresh: int, ground: RGB, room: int, lang: Language) -> list[Sprite]:
    """The Glory that they will score. Then as much as fits: leaders and sizes, sizes alone, or a count."""
    bands, pending = board.bands[seat], pending_glory(board, seat)
    glory = [_figure(f"+{pending}", GOLD, ground, LEGIBLE, _PENDING)] if pending else []
    left = room - _width(glory)
    for with_leaders, width in ((True, _LED_BAND), (False, _BARE_BAND)):
        if len(bands) * (width + _GAP) <= left:
            leaders = [TRIBE_OF[band.leader] if with_leaders else None for band in bands]
            newest = len(bands) - fresh
            return glory + [_band(leaders[at], b.size, at >= newest, ground) for at, b in enumerate(bands)]
    # Translators: in the board's picture, after the Glory that they will score: "+12 in 4 bands".
    count = _note(lang.plural("in {count} band", "in {count} bands", len(bands)), ground, 190)
    return next(parts for parts in ([*glory, count], glory, []) if _width(parts) <= max(room, 0))


@remembered
def _band(leader: Tribe | None, size: int, fresh: bool, ground: RGB) -> Sprite:
    """A size alone is on a disc, so that a row of them does not read as one number."""
    pen = Pen(_LED_BAND if leader else _BARE_BAND, _CHIP, ground)
    fill, y = GOLD if fresh else shade(CREAM, -0.12), _CHIP / 2
    if leader:
        pen.box((0, 0, pen.width, _CHIP), fill, 6, WHITE if fresh else None)
        pen.icon(TRIBE_ICONS[leader], (17, y), 29, INK)
    else:
        pen.disc((pen.width / 2, y), y, fill)
    x = pen.width - 13 if leader else pen.width / 2
    pen.text(str(size), (x, y), 30 if size < 10 else LEGIBLE, INK, fit=24)
    return sprite(pen)


def _tokens(
    board: Board, seat: int, changes: Changes, ground: RGB, lang: Language, brief: bool
) -> list[Sprite]:
    """From the right."""
    held: list[tuple[Tribe, str, tuple[Colour, ...]]] = []
    if horde := board.hordes[seat]:
        colours = tuple(colour for colour in COLOURS if colour in horde)
        held.append(("orc", str(len(horde)), ()) if brief else ("orc", "", colours))
    if trolls := board.trolls[seat]:
        strength = str(sum(trolls)) if brief else "+".join(map(str, sorted(trolls, reverse=True)))
        held.append(("troll", strength if board.setup.published else str(len(trolls)), ()))
    if board.giant == seat:
        held.append(("giant", "", ()))
    tokens = [_token(*token, (token[0], seat) in changes.tokens, ground) for token in held]
    if seat in board.resigned:
        tokens.append(_note(resigned_label(lang), ground, 130))
    elif board.supply[seat] <= _FEW_MARKERS:
        left = _note(left_label(board.supply[seat], lang), ground, 104)
        tokens += [left, seat_marker(seat, 24, ground)]
    return tokens


@remembered
def _token(tribe: Tribe, text: str, horde: tuple[Colour, ...], fresh: bool, ground: RGB) -> Sprite:
    extra = ceil(width_of(text, LEGIBLE)) + 26 * len(horde)
    pen, y = Pen(36 + extra + 4 * bool(extra), _CHIP, ground), _CHIP / 2
    pen.box((0, 0, pen.width, _CHIP), NIGHT, 7, GOLD if fresh else MUTED, 3 if fresh else 1)
    pen.icon(TRIBE_ICONS[tribe], (18, y), 28, GOLD if fresh else CREAM)
    pen.text(text, (34, y), LEGIBLE, CREAM, 0)
    for at, colour in enumerate(horde):
        pen.box((35 + 26 * at, 4, 59 + 26 * at, _CHIP - 4), TINTS[colour], 4)
        emblem(pen, colour, (47 + 26 * at, y), 20)
    return sprite(pen)
