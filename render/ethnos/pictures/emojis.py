"""An emoji for each colour, tribe and card."""

from functools import partial

from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBE_OF, TRIBES, Card, Colour, Tribe
from render.drawing.colours import CREAM, LIT, RGB, shade
from render.drawing.emojis import CENTRE, SIDE, Emoji
from render.drawing.pen import Pen
from render.ethnos.pictures.art import TINTS, TRIBE_ICONS, emblem
from render.ethnos.text.wording import card_emoji, kind_emoji


def _tile(pen: Pen, tint: RGB) -> None:
    pen.box((0, 0, SIDE, SIDE), shade(tint, -0.1), 22)


def _colour(colour: Colour, pen: Pen) -> None:
    _tile(pen, TINTS[colour])
    emblem(pen, colour, CENTRE, 88)


def _tribe(tribe: Tribe, pen: Pen) -> None:
    pen.disc(CENTRE, SIDE / 2, LIT)
    pen.icon(TRIBE_ICONS[tribe], CENTRE, 98, CREAM)


def _card(card: Card, pen: Pen) -> None:
    _tile(pen, TINTS[COLOUR_OF.get(card)])
    pen.icon(TRIBE_ICONS[TRIBE_OF[card]], CENTRE, 106, CREAM)


EMOJIS = [
    *(Emoji(colour, kind_emoji(colour), partial(_colour, colour)) for colour in COLOURS),
    *(Emoji(f"{tribe}_tribe", kind_emoji(tribe), partial(_tribe, tribe)) for tribe in TRIBES),
    *(Emoji(card.replace(" ", "_"), card_emoji(card), partial(_card, card)) for card in TRIBE_OF),
]
