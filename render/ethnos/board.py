"""The board picture. For now it is the table's text, drawn plainly."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from engine.ethnos.state import View
from engine.game import Event
from render.ethnos.table import board_alt
from render.presenter import Name


def text_png(text: str) -> bytes:
    image, png = Image.new("L", (600, 300), 255), BytesIO()
    ImageDraw.Draw(image).text((10, 10), text.replace(". ", ".\n"))
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()


def board_png(view: View, names: Sequence[Name], recent: Sequence[Event]) -> bytes:
    return text_png(board_alt(view))
