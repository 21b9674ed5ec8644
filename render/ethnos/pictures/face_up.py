"""What can be taken: the face-up cards, which shrink as they grow in number, and the tokens."""

from collections import Counter
from math import ceil

from PIL import Image

from engine.ethnos.rules.bands import free_trolls, largest_giant_band
from engine.ethnos.rules.cards import COLOUR_OF, TRIBE_OF, Card, Colour, Tribe, in_order
from engine.ethnos.rules.state import Board
from render.drawing.colours import CREAM, GOLD, INK, MUTED, NIGHT, PANEL, shade
from render.drawing.pen import Pen
from render.drawing.sizes import LEGIBLE
from render.drawing.sprite_cache import remembered
from render.drawing.sprites import Sprite
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS, card_frame, emblem
from render.ethnos.pictures.changes import Changes
from render.ethnos.pictures.layout import CARDS_HEADING, Area
from render.ethnos.pictures.pieces import card_sprite, empty_place, icon, sprite, words

_NARROWEST, _SHORTEST, _TALLEST = 114, 74, 172  # of a card
_PANEL_WIDTH, _PANEL_HEADING = 134, 34  # the least for a tribe's three cards abreast


def draw(picture: Image.Image, area: Area, board: Board, changes: Changes) -> None:
    words("Face up", GOLD, NIGHT, 30, "title").put(picture, area.left + 2, area.top + CARDS_HEADING / 2, 0)
    area = area._replace(top=area.top + CARDS_HEADING, height=area.height - CARDS_HEADING)
    stacks, columns = Counter(in_order(board.face_up)), area.width // _NARROWEST
    rows = max(ceil(len(stacks) / columns), round(area.height / _TALLEST))
    if area.height // rows < _SHORTEST:
        _by_tribe(picture, area, board.setup.tribes, stacks, changes)
        return
    width, height = area.width // columns, area.height // rows
    cards = [card_sprite(card, width, height, card in changes.discards) for card in stacks]
    cards += [empty_place(width, height)] * (rows * columns - len(cards))
    corners = [
        (area.left + at % columns * width, area.top + at // columns * height) for at in range(len(cards))
    ]
    for card, corner in zip(cards, corners, strict=True):
        card.stamp(picture, *corner)
    for (left, top), copies in zip(corners, stacks.values(), strict=False):
        if copies > 1:
            _copies(copies).put(picture, left + width, top + 15, 1)


def draw_offers(picture: Image.Image, area: Area, board: Board) -> None:
    setup, offers = board.setup, []
    if "troll" in setup.tribes:
        if not (free := free_trolls(board)):
            offers.append(("troll", "Trolls", "none left"))
        elif setup.published:
            offers.append(("troll", "Trolls", " ".join(map(str, free))))
        else:
            offers.append(
                ("troll", f"{setup.numbers.troll_sizes[board.age - 1]}+ Trolls", f"{len(free)} left")
            )
    if "giant" in setup.tribes:
        glory = setup.size.giant_token[board.age - 1]
        offers.append(("giant", f"{largest_giant_band(board) + 1}+ Giants", f"{glory} Glory"))
    x, y = area.right - 2, area.top + area.height / 2
    for tribe, title, text in offers:
        x -= words(text, GOLD, NIGHT).put(picture, x, y, 1) + 8
        x -= words(title, CREAM, NIGHT).put(picture, x, y, 1) + 4
        x -= icon(TRIBE_ICONS[tribe], 34, MUTED, NIGHT).put(picture, x, y, 1) + 22


@remembered
def _copies(copies: int) -> Sprite:
    pen = Pen(40, 30)
    pen.box((0, 0, 40, 30), CREAM, 10, INK, 1.5)
    pen.text(f"×{copies}", (20, 15), LEGIBLE, INK, fit=36)
    return sprite(pen, INK)


def _by_tribe(
    picture: Image.Image, area: Area, tribes: tuple[Tribe, ...], stacks: Counter[Card], changes: Changes
) -> None:
    """Too many to lay out as cards: each tribe is named once, over a small card for each of its colours."""
    rows = ceil(len(tribes) / (area.width // _PANEL_WIDTH))
    columns = ceil(len(tribes) / rows)
    width, height = area.width // columns, area.height // rows
    small = (width - 6) // 3, (height - _PANEL_HEADING - 4) // 2
    for place, tribe in enumerate(tribes):
        left, top = area.left + place % columns * width, area.top + place // columns * height
        _tribe_panel(tribe, width, height).stamp(picture, left, top)
        for at, card in enumerate(card for card in stacks if TRIBE_OF[card] == tribe):
            corner = left + 3 + at % 3 * small[0], top + _PANEL_HEADING + at // 3 * small[1]
            _small_card(COLOUR_OF.get(card), *small, stacks[card], card in changes.discards).stamp(
                picture, *corner
            )


@remembered
def _tribe_panel(tribe: Tribe, width: int, height: int) -> Sprite:
    pen = Pen(width, height, NIGHT, scale=2)
    pen.box((2, 1, width - 2, height - 1), PANEL, 9)
    pen.text(tribe.title(), (width / 2, 17), LEGIBLE, CREAM, fit=width - 14)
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
