"""Fast pictures: parts are drawn once, reduced to one shared palette, and then only pasted."""

import struct
import zlib
from collections.abc import Iterable
from threading import Lock
from typing import NamedTuple

from PIL import Image

from render.drawing.colours import RGB
from render.drawing.pen import Pen
from render.drawing.thread import on_drawing_thread

try:
    from isal import isal_zlib as fast_zlib
except ImportError:  # it has no wheel for this machine, so it was not installed
    fast_zlib = zlib  # type: ignore[misc]

_STRIP = 200  # rows compressed at a time, so that no thread holds whole copies of the picture
_SOLID_FROM = [255 * (alpha > 24) for alpha in range(256)]


class Sprite(NamedTuple):
    """Caches and threads share these, so nothing may draw on one."""

    image: Image.Image
    mask: Image.Image | None

    @property
    def width(self) -> int:
        return self.image.width

    def put(self, picture: Image.Image, x: float, y: float, align: float = 0.5) -> int:
        """Paste it centred on the height `y`; `align` is 0 for left and 1 for right. Returns its width."""
        width, height = self.image.size
        self.stamp(picture, round(x - width * align), round(y - height / 2))
        return width

    def stamp(self, picture: Image.Image, left: int, top: int) -> None:
        """Paste by its corner, on a picture made in memory with the same palette.

        This skips the checks in `Image.paste`, which cost several times what a small sprite's pixels do.
        """
        source = self.image.im
        width, height = source.size
        box = (left, top, left + width, top + height)
        if self.mask is None:
            picture.im.paste(source, box)
        else:
            picture.im.paste(source, box, self.mask.im)


def fill_box(picture: Image.Image, index: int, box: tuple[int, int, int, int]) -> None:
    """With that colour of its palette. Like `Sprite.stamp`, it skips the checks in `Image.paste`."""
    picture.im.paste(index, box)


class Palette:
    """At most 256 colours: those that are given, and the rest chosen to suit a sample picture."""

    def __init__(self, colours: Iterable[RGB], sample: Image.Image) -> None:
        exact = list(dict.fromkeys(colours))
        thinned = sample.resize((sample.width // 4, sample.height // 4), Image.Resampling.NEAREST)
        chosen = thinned.quantize(256 - len(exact), Image.Quantize.MEDIANCUT).getpalette() or []
        self._colours = Image.new("P", (1, 1))
        # As bytes: every sprite gets a copy, and a list takes eight times the room.
        self._colours.putpalette(bytes([part for colour in exact for part in colour] + chosen))
        self._lock = Lock()  # Pillow fills a look-up table inside the palette as it goes

    def reduce(self, image: Image.Image) -> Image.Image:
        with self._lock:
            return image.quantize(palette=self._colours, dither=Image.Dither.NONE)

    def sprite(self, pen: Pen, behind: RGB | None = None) -> Sprite:
        """A palette has no half-clear pixels, so a cut-out's edge is blended with the colour `behind` it."""
        image = pen.finish()
        if image.mode == "RGB":
            return Sprite(self.reduce(image), None)
        flat = Image.new("RGB", image.size, behind or 0)
        flat.paste(image, mask=image)
        return Sprite(self.reduce(flat), image.getchannel("A").point(_SOLID_FROM, "1"))


@on_drawing_thread
def _with_a_palette(picture: Image.Image) -> Image.Image:
    return picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def png(picture: Image.Image, *, tight: bool = False) -> bytes:
    """A picture that is not yet a palette image gets a palette of its own.

    Compression is most of a board's cost. ISA-L is four times as fast as Pillow's lowest level, and no
    larger, but Pillow cannot be handed a compressor, so the file's few chunks are written here.
    A `tight` file is smaller, but takes zlib much longer.
    """
    if picture.mode != "P":
        picture = _with_a_palette(picture)
    packer = zlib.compressobj(9) if tight else fast_zlib.compressobj(2)
    # Each crop puts a zero before every row, which is how PNG says that the row is not filtered.
    strips = (
        picture.crop((-1, top, picture.width, min(top + _STRIP, picture.height)))
        for top in range(0, picture.height, _STRIP)
    )
    packed = [packer.compress(strip.tobytes()) for strip in strips]
    chunks = (
        (b"IHDR", struct.pack(">2I5B", *picture.size, 8, 3, 0, 0, 0)),  # eight bits a pixel, from a palette
        (b"PLTE", bytes(picture.getpalette() or ())),
        (b"IDAT", b"".join([*packed, packer.flush()])),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", fast_zlib.crc32(kind + body))
        for kind, body in chunks
    )
