import subprocess
import sys
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from render.drawing.colours import GOLD, INK, NIGHT
from render.drawing.pen import Pen
from render.drawing.sprites import Palette, png


@pytest.mark.parametrize("background", [None, INK])
@pytest.mark.parametrize("corner", [(5, 7), (-6, -3), (30, 32)])
def test_stamping_gives_what_pasting_does(background, corner):
    palette, pen = Palette([NIGHT, GOLD, INK], Image.new("RGB", (8, 8))), Pen(20, 20, background)
    pen.disc((10, 10), 9, GOLD)
    sprite, empty = palette.sprite(pen), palette.reduce(Image.new("RGB", (40, 40), NIGHT))
    stamped, pasted = empty.copy(), empty.copy()
    sprite.stamp(stamped, *corner)
    pasted.paste(sprite.image, corner, sprite.mask)
    assert stamped.tobytes() == pasted.tobytes() != empty.tobytes()


@pytest.mark.parametrize("tight", [False, True])
@pytest.mark.parametrize(("size", "colours"), [((1, 1), 1), ((7, 3), 2), ((333, 240), 256)])
def test_a_png_holds_exactly_the_picture(size, colours, tight):
    rng = Random(0)
    picture = Image.frombytes("P", size, bytes(rng.randrange(colours) for _ in range(size[0] * size[1])))
    picture.putpalette(rng.randbytes(3 * colours))
    encoded = png(picture, tight=tight)
    Image.open(BytesIO(encoded)).verify()  # each chunk's checksum
    read = Image.open(BytesIO(encoded))
    assert read.size == size and read.convert("RGB").tobytes() == picture.convert("RGB").tobytes()


def test_pictures_are_written_without_isal():
    program = (
        "import sys; sys.modules['isal'] = None; from PIL import Image;"
        "from render.drawing.sprites import png;"
        "sys.stdout.buffer.write(png(Image.new('RGB', (40, 30), 'teal')))"
    )
    written = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[3])
    assert Image.open(BytesIO(written)).convert("RGB").getcolors() == [(1200, (0, 128, 128))]
