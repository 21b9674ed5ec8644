"""What can be taken: the face-up cards, which shrink as they grow in number, and the tokens."""

from collections import Counter
from math import ceil

from PIL import Image

from engine.ethnos.rules.bands import free_trolls, largest_giant_band
from engine.ethnos.rules.cards import COLOUR_OF, TRIBE_OF, Card, Colour, Tribe, in_order
from engine.ethnos.rules.state import Board
from engine.language import Language
from render.drawing.colours import CREAM, GOLD, INK, MUTED, NIGHT, PANEL, shade
from render.drawing.pen import Pen
from render.drawing.sizes import LEGIBLE
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS, card_frame, emblem
from render.ethnos.pictures.changes import Changes
from render.ethnos.pictures.layout import CARDS_HEADING, Area
from render.ethnos.pictures.pieces import card_sprite, empty_place, icon, sprite, words
from render.ethnos.text.wording import tribe_name, tribe_title

_HEADING_WIDTH, _OFFER_WIDTH = 260, 190
_NARROWEST, _SHORTEST, _TALLEST = 114, 74, 172  # of a card
_PANEL_WIDTH, _PANEL_HEADING = 134, 34  # the least for a tribe's three cards abreast


def draw(picture: Image.Image, area: Area, board: Board, changes: Changes, lang: Language) -> int:
    """Returns the width of its heading."""
    # Translators: a heading in the board's picture, for the cards that anyone can take. About 14 letters.
    heading = words(lang.say_as("picture", "Face up"), GOLD, NIGHT, 30, "title", _HEADING_WIDTH)
    heading.put(picture, area.left + 2, area.top + CARDS_HEADING / 2, 0)
    area = area._replace(top=area.top + CARDS_HEADING, height=area.height - CARDS_HEADING)
    stacks, columns = Counter(in_order(board.face_up)), area.width // _NARROWEST
    rows = max(ceil(len(stacks) / columns), round(area.height / _TALLEST))
    if area.height // rows < _SHORTEST:
        _by_tribe(picture, area, board.setup.tribes, stacks, changes, lang)
        return heading.width
    width, height = area.width // columns, area.height // rows
    cards = [card_sprite(card, width, height, card in changes.discards, lang) for card in stacks]
    cards += [empty_place(width, height)] * (rows * columns - len(cards))
    corners = [
        (area.left + at % columns * width, area.top + at // columns * height) for at in range(len(cards))
    ]
    for card, corner in zip(cards, corners, strict=True):
        card.stamp(picture, *corner)
    for (left, top), copies in zip(corners, stacks.values(), strict=False):
        if copies > 1:
            _copies(copies).put(picture, left + width, top + 15, 1)
    return heading.width


def draw_offers(picture: Image.Image, area: Area, room: int, board: Board, lang: Language) -> None:
    """From the right. Where there is no room for the tribes' names, their icons stand alone."""
    parts = _offers(board, lang, named=True)
    if sum(part.width + gap for part, gap in parts) > room:
        parts = _offers(board, lang, named=False)
    x = area.right - 2
    for part, gap in parts:
        x -= part.put(picture, x, area.top + area.height / 2, 1) + gap


def _offers(board: Board, lang: Language, named: bool) -> list[tuple[Sprite, int]]:
    """Each part, and the gap on its left."""
    setup, offers = board.setup, []
    if "troll" in setup.tribes:
        if not (free := free_trolls(board)):
            # Translators: in the board's picture, of Troll tokens.
            offers.append(("troll", "", lang.say_as("picture", "none left")))
        elif setup.published:
            offers.append(("troll", "", " ".join(map(str, free))))
        else:
            offers.append(
                ("troll", f"{setup.numbers.troll_sizes[board.age - 1]}+", left_label(len(free), lang))
            )
    if "giant" in setup.tribes:
        glory = lang.say("{glory} Glory", glory=setup.size.giant_token[board.age - 1])
        offers.append(("giant", f"{largest_giant_band(board) + 1}+", glory))
    parts = []
    for tribe, size, text in offers:
        title = f"{size} {tribe_title(tribe, lang)}".strip() if named else size
        parts += [
            (words(text, GOLD, NIGHT, fit=_OFFER_WIDTH), 8),
            (words(title, CREAM, NIGHT), 4),
            (icon(TRIBE_ICONS[tribe], 34, MUTED, NIGHT), 22),
        ]
    return parts


def left_label(count: int, lang: Language) -> str:
    # Translators: in the board's picture, of markers or Troll tokens. About 9 letters.
    return lang.plural("{count} left", "{count} left", count)


@remembered
def _copies(copies: int) -> Sprite:
    pen = Pen(40, 30)
    pen.box((0, 0, 40, 30), CREAM, 10, INK, 1.5)
    pen.text(f"×{copies}", (20, 15), LEGIBLE, INK, fit=36)
    return sprite(pen, INK)


def _by_tribe(
    picture: Image.Image,
    area: Area,
    tribes: tuple[Tribe, ...],
    stacks: Counter[Card],
    changes: Changes,
    lang: Language,
) -> None:
    """Too many to lay out as cards: each tribe is named once, over a small card for each of its colours."""
    rows = ceil(len(tribes) / (area.width // _PANEL_WIDTH))
    columns = ceil(len(tribes) / rows)
    width, height = area.width // columns, area.height // rows
    small = (width - 6) // 3, (height - _PANEL_HEADING - 4) // 2
    for place, tribe in enumerate(tribes):
        left, top = area.left + place % columns * width, area.top + place // columns * height
        _tribe_panel(tribe_name(tribe, lang), width, height).stamp(picture, left, top)
        for at, card in enumerate(card for card in stacks if TRIBE_OF[card] == tribe):
            corner = left + 3 + at % 3 * small[0], top + _PANEL_HEADING + at // 3 * small[1]
            _small_card(COLOUR_OF.get(card), *small, stacks[card], card in changes.discards).stamp(
                picture, *corner
            )


@remembered
def _tribe_panel(name: str, width: int, height: int) -> Sprite:
    pen = Pen(width, height, NIGHT, scale=2)
    pen.box((2, 1, width - 2, height - 1), PANEL, 9)
    pen.label(name, (width / 2, 17), LEGIBLE, CREAM, fit=width - 14)
    return sprite(pen)


@remembered
def _small_card(colour: Colour | None, width: int, height: int, copies: int, fresh: bool) -> Sprite:
    pen, tint = Pen(width, height, PANEL), TINTS[colour]
    pen.box((1, 1, width - 1, height - 1), tint, 9)
    card_frame(pen, (1, 1, width - 1, height - 1), tint, fresh)
    if copies == 1:
        emblem(pen, colour, (width / 2, height / 2), 31)
    else:
        emblem(pen, colour, (width / 2, (height - 24) / 2), min(31, height - 31))
        pen.box((1, height - 27, width - 1, height - 1), shade(tint, -0.6), 7)
        pen.text(f"×{copies}", (width / 2, height - 15), LEGIBLE, CREAM, fit=width - 6)
    return sprite(pen)
