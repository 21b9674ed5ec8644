"""The character of each kingdom."""

from engine.ethnos.rules.cards import Colour
from render.drawing.scenery import (
    Thing,
    cottage,
    crag,
    crystals,
    hill,
    oak,
    palm,
    pine,
    pyramid,
    snowy_peak,
    stones,
    toadstool,
    tuft,
    volcano,
)

# For each kingdom: what grows or stands there, how large, and how many at most. The largest go first.
LANDSCAPES: dict[Colour, tuple[tuple[Thing, float, int], ...]] = {
    "green": ((oak, 34, 22), (pine, 33, 60), (oak, 24, 14), (tuft, 10, 40)),
    "grey": ((snowy_peak, 56, 10), (snowy_peak, 40, 14), (crag, 26, 12), (pine, 22, 10), (stones, 11, 26)),
    "red": ((volcano, 46, 3), (crag, 42, 12), (crag, 27, 16), (stones, 12, 40)),
    "blue": ((hill, 38, 4), (cottage, 23, 6), (oak, 28, 8), (pine, 29, 22), (tuft, 10, 40)),
    "purple": ((crystals, 42, 9), (toadstool, 30, 14), (crystals, 24, 14), (tuft, 10, 36)),
    "orange": ((pyramid, 42, 4), (palm, 31, 11), (hill, 36, 9), (hill, 22, 6), (stones, 9, 22)),
}
