"""The pictures of the bot's own emojis."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from render.drawing.pen import Pen
from render.drawing.seats import SEAT_COLOURS, marker
from render.drawing.thread import on_drawing_thread
from render.emojis import seat_emoji

SIDE = 128
CENTRE = (SIDE / 2, SIDE / 2)


class Emoji(NamedTuple):
    name: str  # letters, digits and underscores. Screen readers say it
    mark: str
    draw: Callable[[Pen], None]  # on a clear square


@on_drawing_thread
def draw_emoji(emoji: Emoji) -> Image.Image:
    pen = Pen(SIDE, SIDE, scale=2)
    emoji.draw(pen)
    return pen.finish()


def emoji_png(emoji: Emoji) -> bytes:
    file = BytesIO()
    draw_emoji(emoji).save(file, "PNG")
    return file.getvalue()


SEAT_EMOJIS = [
    Emoji(f"seat{seat + 1}", seat_emoji(seat), partial(marker, seat=seat, centre=CENTRE, size=104))
    for seat in range(len(SEAT_COLOURS))
]
