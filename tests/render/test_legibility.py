"""The measure that the pictures are held to must itself catch each fault."""

import pytest
from PIL import Image

from render.drawing import sprites
from render.drawing.colours import CREAM, NIGHT, PANEL
from render.drawing.pen import Pen
from render.drawing.sprite_cache import remembered
from tests.render.legibility import DESKTOP, faults, lines, recorded, texts  # noqa: F401

pytestmark = pytest.mark.usefixtures("recorded")


@remembered
def label(text, size=30, width=200, fit=200):
    pen = Pen(width, 40, NIGHT)
    pen.text(text, (2, 20), size, CREAM, 0, fit=fit)
    return sprites.Sprite(pen.finish(), None)


def page(*placed):
    picture = Image.new("RGB", (831, 300), NIGHT)
    for sprite, left in placed:
        sprite.stamp(picture, left, 100)
    return picture


def test_text_is_measured_as_shown_even_from_the_cache_and_once_encoded():
    label("Glory")
    encoded = sprites.png(page((label("Glory"), 50)))
    assert [(line.text, line.size) for line in lines(encoded)] == [("Glory", pytest.approx(10))]
    assert faults(encoded) == []


def test_small_text_is_a_fault_only_where_it_is_shown_small():
    picture = page((label("Glory", 24), 50))
    assert (faults(picture), faults(picture, DESKTOP)) == (["'Glory' is 8.0 px"], [])


def test_squeezed_and_clipped_text_are_faults():
    assert "squeezed" in faults(page((label("Halfling", fit=60), 50)))[0]
    assert faults(page((label("Halfling", width=90), 50))) == ["'Halfling' is cut off or covered"]
    assert faults(page((label("Halfling"), 780))) == ["'Halfling' runs off the picture"]


def test_covered_and_overlapping_text_are_faults():
    pen = Pen(831, 300, NIGHT, scale=2)
    pen.text("Ada", (100, 50), 30, CREAM)
    pen.text("Bo", (130, 50), 30, CREAM)
    pen.text("Wren", (100, 150), 30, CREAM)
    pen.disc((130, 150), 20, PANEL)
    assert faults(pen.finish()) == ["'Wren' is cut off or covered", "'Ada' overlaps 'Bo'"]


def test_text_that_is_wholly_replaced_is_gone():
    assert texts(page((label("Ada"), 50), (label("Bo"), 50))) == ["Bo"]
