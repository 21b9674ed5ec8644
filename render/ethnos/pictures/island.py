"""The map, which is the same in every game and so is painted only once for each height."""

import math
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from engine.ethnos.rules.cards import COLOURS, KINGDOMS, Colour
from render.drawing import scenery
from render.drawing.colours import CREAM, INK, RGB, mix, shade
from render.drawing.pen import Pen, Point, star
from render.drawing.sizes import WIDTH
from render.ethnos.pictures.art import TINTS, emblem
from render.ethnos.pictures.geography import Geography, apart, blob
from render.ethnos.pictures.landscapes import LANDSCAPES

DEEP: RGB = (16, 66, 86)
SHALLOW: RGB = (72, 178, 178)
_SAND: RGB = (240, 220, 166)
_CLIFF: RGB = (128, 94, 68)
_CLIFF_HEIGHT = 9
# These cover too little of the map to be chosen for the palette by their area.
SHORE_COLOURS = [_SAND, mix(SHALLOW, CREAM, 0.7), *(shade(_CLIFF, light) for light in (-0.5, -0.3, 0, 0.2))]

_LAKES: tuple[Colour, ...] = ("blue", "orange", "green")
_ROOMY = 30  # with this much sea there is room for the compass, lakes, and castles above the banners


def paint(height: int) -> Image.Image:
    pen, land = Pen(WIDTH, height, DEEP, scale=2), Geography(height)
    coast = land.coast()
    _sea(pen, coast)
    _shore(pen, coast)
    for colour in COLOURS:
        _ground(pen, colour, land.outline(colour))
    for border in land.borders():
        pen.line(border, mix(INK, _CLIFF, 0.3), 5)
        for point in border[2::3]:
            pen.disc(point, 1.5, CREAM)
    pen.line(coast, _SAND, 5)
    _ornaments(pen, land)
    things = [thing for colour in COLOURS for thing in _landscape(pen, land, colour)]
    for draw, spot in sorted(things, key=lambda thing: thing[1].foot[1]):
        draw(spot)
    for colour in COLOURS:
        _banner(pen, colour, land.banner(colour))
    return pen.finish()


def _mask(pen: Pen, shape: list[Point], drop: float = 0) -> Image.Image:
    mask = Image.new("L", (pen.width, pen.height))
    ImageDraw.Draw(mask).polygon([(x, y + drop) for x, y in shape], 255)
    return mask


def _coloured(levels: Image.Image, colours: list[RGB], scale: int) -> Image.Image:
    """Enlarge a grey picture, and give each of its 256 levels a colour."""
    large = levels.resize((levels.width * scale, levels.height * scale), Image.Resampling.BILINEAR)
    large.putpalette([part for colour in colours for part in colour])
    return large.convert("RGB")


def _sea(pen: Pen, coast: list[Point]) -> None:
    nearness = _mask(pen, coast, _CLIFF_HEIGHT / 2).filter(ImageFilter.GaussianBlur(11))
    shelves = (10, 34, 70)
    depths = [mix(DEEP, SHALLOW, (sum(level > at for at in shelves) / 4) ** 1.5) for level in range(256)]
    pen.image.paste(_coloured(nearness, depths, pen.scale))
    rng, waves = Random("waves"), list[Point]()
    for _ in range(400):
        x, y = rng.randrange(pen.width), rng.randrange(8, pen.height - 4)
        if nearness.getpixel((x, y)) in range(4) and all(math.dist((x, y), at) > 46 for at in waves):
            waves.append((x, y))
            crests = [(x + step, y - 4 * abs(math.cos(step / 4)) ** 2) for step in range(-13, 14)]
            pen.line(crests, mix(DEEP, SHALLOW, 0.35), 1.6)


def _ornaments(pen: Pen, land: Geography) -> None:
    """In the bays, as large as they have room for."""
    size = min(30 + land.sea, 70)
    scenery.ship(scenery.Spot(pen, (554, pen.height - 8 - land.sea / 5), size * 0.9, _CLIFF))
    pen.icon("sea-serpent", (282, pen.height - 8 - size / 2), size, SHALLOW, DEEP, 2)
    if land.sea >= _ROOMY:
        _compass(pen, (272, 38))


def _compass(pen: Pen, centre: Point) -> None:
    pen.disc(centre, 21, DEEP, _SAND, 1.5)
    pen.polygon(star(centre, 8, 17, 6), SHALLOW)
    rose = star(centre, 4, 32, 8)
    pen.polygon(rose, CREAM)
    for at in range(0, 8, 2):
        pen.polygon([centre, rose[at], rose[at + 1]], _CLIFF)


def _shore(pen: Pen, coast: list[Point]) -> None:
    rng, foot = Random("cliffs"), [(x, y + _CLIFF_HEIGHT) for x, y in coast]
    pen.line(foot, mix(SHALLOW, CREAM, 0.7), 10)
    pen.line(foot, shade(_CLIFF, -0.5), 6)
    for x, y in coast:
        pen.line([(x, y), (x, y + _CLIFF_HEIGHT - 1)], shade(_CLIFF, rng.choice((-0.3, 0, 0, 0.2))), 7)
    pen.polygon(coast, _SAND, shade(_CLIFF, -0.5), 4)


def _ground(pen: Pen, colour: Colour, outline: list[Point]) -> None:
    """Rolling ground in a few flat tones, which darkens towards the kingdom's edge."""
    mask, rng = _mask(pen, outline), Random(colour)
    left, top, right, bottom = mask.getbbox() or (0, 0, *mask.size)
    box = (left - 24, top - 24, right + 24, bottom + 24)
    inland = mask.crop(box).filter(ImageFilter.GaussianBlur(13))
    noise = Image.frombytes("L", (11, 14), bytes(rng.randrange(165, 256) for _ in range(11 * 14)))
    heights = ImageChops.multiply(inland, noise.resize(inland.size, Image.Resampling.BICUBIC))
    tones = [
        shade(TINTS[colour], -0.2 + 0.1 * sum(h > at for at in (138, 168, 198, 224))) for h in range(256)
    ]
    ground = _coloured(heights, tones, pen.scale)
    cut = Image.new("1", ground.size)
    ImageDraw.Draw(cut).polygon(pen.scaled((x - box[0], y - box[1]) for x, y in outline), 1)
    pen.image.paste(ground, (box[0] * pen.scale, box[1] * pen.scale), cut)


def _lake(pen: Pen, centre: Point, rng: Random) -> None:
    lake = blob(centre, 20, rng)
    pen.polygon(lake, mix(DEEP, SHALLOW, 0.65), _SAND, 2)
    pen.polygon([(x + (centre[0] - x) * 0.2, y + (centre[1] - y) * 0.2 + 2) for x, y in lake], SHALLOW)


def _landscape(pen: Pen, land: Geography, colour: Colour) -> list[tuple[scenery.Thing, scenery.Spot]]:
    """Scatter the kingdom's scenery, clear of its edge, and not where its banner and tokens would hide it."""
    rng, tint, ground = Random(colour), TINTS[colour], _mask(pen, land.outline(colour))
    left, top, right, bottom = ground.getbbox() or (0, 0, *ground.size)
    middle, banner = land.banner(colour)
    roomy = land.sea >= _ROOMY
    castle = (middle, banner - 24) if roomy else (middle, banner + land.markers_below + 22)
    things: list[tuple[scenery.Thing, scenery.Spot]] = [
        (scenery.castle, scenery.Spot(pen, castle, 44 if roomy else 38, tint))
    ]
    taken = [(castle, 64.0)]
    if roomy and colour in _LAKES:
        taken.append(((middle - 44, banner + land.markers_below + 46), 68))
        _lake(pen, taken[-1][0], rng)
    for thing, usual, count in LANDSCAPES[colour]:
        for _ in range(300):
            size = usual * rng.uniform(0.85, 1.15)
            x, y = rng.uniform(left, right), rng.uniform(top, bottom)
            reach = size * (0.4 if thing in (scenery.pine, scenery.oak, scenery.palm) else 0.7)
            corners = ((x - reach - 4, y), (x + reach + 4, y), (x, y + 9), (x, y - size * 0.55))
            hidden = abs(x - middle) < 70 + reach and banner - 16 < y < banner + 80 + size * 0.9
            if hidden or not all(ground.getpixel((int(a) % WIDTH, int(b) % pen.height)) for a, b in corners):
                continue
            room = max(2.2 * reach, 24)
            if all(apart((x, y), at) > (room + other) * 0.42 for at, other in taken):
                taken.append(((x, y), room))
                things.append((thing, scenery.Spot(pen, (x, y), size, tint)))
                if not (count := count - 1):
                    break
    return things


def _banner(pen: Pen, colour: Colour, centre: Point) -> None:
    (x, y), tint = centre, TINTS[colour]
    for side in (-1, 1):
        tail = [(90, -11), (122, -11), (113, 6), (122, 23), (90, 23)]
        pen.polygon([(x + side * a, y + b) for a, b in tail], shade(tint, 0.6), shade(tint, -0.8))
    pen.box((x - 104, y - 20, x + 104, y + 20), CREAM, 5, shade(tint, -0.8))
    pen.disc((x - 83, y), 16, shade(tint, -0.2))
    emblem(pen, colour, (x - 83, y), 23)
    pen.text(KINGDOMS[colour], (x + 18, y), 32, shade(tint, -0.8), face="title", fit=156)
