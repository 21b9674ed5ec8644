"""One location's cards, stood in rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from render.ethos.pictures.plates import LINE, NUMBER, STEP, Style, token_width
from render.ethos.pictures.tags import Grave, Tag, Tally, Title
from render.ethos.pictures.tokens import Token

GAP = 3
_MOST_GAP = 14
_MOST_STRETCH = 0.3


class Contents(NamedTuple):
    title: Title | None  # an Empire has its player's banner instead
    tokens: tuple[Token, ...]
    graves: tuple[Grave, ...]


class Place(NamedTuple):
    what: Token | Tag
    style: Style
    width: int


Row: TypeAlias = list[Place]


class Block(NamedTuple):
    rows: list[Row]
    width: int
    height: int
    beside: Sequence[Row] = ()  # low rows, which stand at the end of a taller one
    after: int = -1  # that row
    hidden: int = 0  # how much is left out, with a unit counting for three buildings


def _token(token: Token, style: Style) -> Place:
    return Place(token, style, token_width(token, style))


def _tag(tag: Tag) -> Place:
    return Place(tag, LINE, tag.width)


def _title(contents: Contents, style: Style) -> Row:
    if contents.title is None:
        return []
    return [_tag(contents.title if style.named else contents.title._replace(icon=""))]


def _length(row: Sequence[Place]) -> int:
    return sum([place.width + GAP for place in row]) - GAP


def _flow(places: Sequence[Place], width: int) -> list[Row]:
    rows: list[Row] = []
    used = width
    for place in places:
        if used + place.width > width:
            rows.append([])
            used = 0
        rows[-1].append(place)
        used += place.width + GAP
    return rows


def _packed(places: Sequence[Place], width: int) -> list[Row]:
    """In order if that takes no more rows; otherwise each goes in the first row that has room."""
    in_order = _flow(places, width)
    if len(in_order) < 2:
        return in_order
    rows: list[Row] = []
    room: list[int] = []
    for place in places:
        at = next((at for at, left in enumerate(room) if left >= place.width), len(rows))
        if at == len(rows):
            rows.append([])
            room.append(width)
        rows[at].append(place)
        room[at] -= place.width + GAP
    return rows if len(rows) < len(in_order) else in_order


def _block(rows: list[Row], beside: Sequence[Row] = (), after: int = -1, hidden: int = 0) -> Block:
    extra = max(map(_length, beside)) + GAP if beside else 0
    width = max((_length(row) + extra * (at == after) for at, row in enumerate(rows)), default=0)
    height = sum([row[-1].style.height + GAP for row in rows]) - GAP if rows else 0
    return Block(rows, width, height, beside, after, hidden)


@lru_cache(maxsize=512)
def arranged(contents: Contents, units: Style, others: Style, width: int) -> Block:
    """Every card. Buildings and those housed in them are in the second style."""
    title = _title(contents, units)
    front = [_token(token, units) for token in contents.tokens if token.afield]
    back = [_token(token, others) for token in contents.tokens if not token.afield]
    graves = [_tag(grave) for grave in contents.graves]
    if units.form == "line":
        return _block(_packed([*title, *front, *back, *(graves if units.named else ())], width))
    if others.form == "line":
        rows, low = _packed(front, width), back + graves
    elif others == units:
        rows, low = _packed(front + back, width), graves
    else:
        rows, low = _packed(front, width) + _packed(back, width), graves
    if not rows:
        return _block(_packed(title + low, width))
    spare, high = width - _length(rows[-1]) - GAP, rows[-1][0].style.height
    fitting = next((at for at, place in enumerate(low) if place.width > spare), len(low))
    beside = _flow(low[:fitting], spare)[: high // LINE.height]
    rows = [title, *rows] if title else rows
    return _block([*rows, *_packed(low[sum(map(len, beside)) :], width)], beside, len(rows) - 1)


def flattened(block: Block, width: int) -> Block:
    """With its title beside its one row of cards, if they fit so."""
    if len(block.rows) == 2 and isinstance(block.rows[0][-1].what, Title):
        flat = _block([block.rows[0] + block.rows[1]], block.beside, 0, block.hidden)
        if flat.width <= width:
            return flat
    return block


def _by_need(tokens: Sequence[Token]) -> list[Token]:
    """Those in the fight and Emperors, then each side's strongest in turn. Housed units come last."""
    seen: Counter[tuple[int, bool]] = Counter()
    need = {}
    for token in sorted(tokens, key=lambda token: -sum(number for _, number in token.numbers)):
        seen[token.owner, token.afield] += 1
        rank = seen[token.owner, token.afield]
        need[token.id] = not token.fighting, token.type != "emperor", token.housed, not token.unit, rank
    return sorted(tokens, key=lambda token: need[token.id])


def _tallies(left_out: Sequence[Token], room: int) -> Row:
    """For each side, unless that would take more than `room`."""
    for by_side in (True, False):
        counts: Counter[tuple[bool, int | None]] = Counter()
        for token in left_out:
            counts[token.unit, token.owner if by_side and token.away else None] += token.copies
        row = [_tag(Tally(cards, *kind)) for kind, cards in counts.items()]
        if _length(row) <= room:
            break
    return row


@lru_cache(maxsize=512)
def abridged(contents: Contents, most_rows: int, width: int) -> Block:
    """The cards that matter most, by number, and counts of the rest."""
    title, room = _title(contents, NUMBER), most_rows * (width + GAP)
    places = {token.id: _token(token, NUMBER) for token in contents.tokens}
    wanted = _by_need(contents.tokens)
    most = sum(used <= room for used in accumulate(places[token.id].width + GAP for token in wanted))
    for count in range(most, -1, -1):
        kept = {token.id for token in wanted[:count]}
        shown = [place for id, place in places.items() if id in kept]
        rows = _packed([*title, *shown, *_tallies(wanted[count:], room * 3 // 5)], width)
        if len(rows) <= most_rows:
            break
    return _block(rows, hidden=sum(token.copies * (3 if token.afield else 1) for token in wanted[count:]))


def _named(row: Row, width: int) -> Row:
    """Tokens get their names back, as far as the row has room."""
    row = list(row)
    for at, (what, style, wide) in enumerate(row):
        if isinstance(what, Token) and not style.named:
            named = _token(what, LINE)
            if _length(row) + named.width - wide <= width:
                row[at] = named
    return row


def _laid(
    row: Row, left: int, top: int, width: int, high: int, even: bool
) -> Iterator[tuple[Place, int, int]]:
    """Centred. With `even`, its tokens are widened towards filling `width`, so that rows line up."""
    row = _named(row, width)
    tokens = [at for at, each in enumerate(row) if even and isinstance(each.what, Token) and each.style.named]
    if tokens:
        steps = (width - _length(row)) // STEP
        for number, at in enumerate(tokens):
            grown = min(steps // (len(tokens) - number), int(row[at].width * _MOST_STRETCH) // STEP)
            row[at], steps = row[at]._replace(width=row[at].width + grown * STEP), steps - grown
    spare = width - _length(row)
    gap = GAP if tokens else min(_MOST_GAP, GAP + spare // len(row))
    left += (spare - (gap - GAP) * (len(row) - 1)) // 2
    for place in row:
        yield place, left, top + (high - place.style.height) // 2
        left += place.width + gap


def placed(block: Block, left: int, top: int, width: int, height: int) -> Iterator[tuple[Place, int, int]]:
    """Each thing with its corner, in the middle of that area."""
    gap = min(_MOST_GAP // 2, GAP + (height - block.height) // (len(block.rows) + 1))
    top += (height - block.height - (gap - GAP) * (len(block.rows) - 1)) // 2
    several = sum(isinstance(row[-1].what, Token) for row in block.rows) > 1 or block.width > width * 0.8
    for at, row in enumerate(block.rows):
        style, start, room = row[-1].style, left, width
        if at == block.after and block.beside:
            extra, own = max(map(_length, block.beside)), _length(row)
            room = min(width - extra - GAP, own + _MOST_GAP)
            start += (width - room - extra - GAP) // 2
            pitch = min(LINE.height + gap, style.height // len(block.beside))
            y = top + (style.height - pitch * (len(block.beside) - 1) - LINE.height) // 2
            for number, low in enumerate(block.beside):
                yield from _laid(low, start + room + GAP, y + number * pitch, extra, LINE.height, True)
        yield from _laid(row, start, top, room, style.height, several and style.form != "card")
        top += style.height + gap
