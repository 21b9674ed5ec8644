import pytest
from PIL import Image

from render.drawing.colours import GOLD, INK, NIGHT
from render.drawing.pen import Pen
from render.drawing.sprites import Palette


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
