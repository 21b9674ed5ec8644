"""The map, which is the same in every game and so is painted only once."""

import math
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from engine.ethnos.rules.cards import COLOURS, KINGDOMS, Colour
from render.drawing import scenery
from render.drawing.colours import CREAM, INK, RGB, mix, shade
from render.drawing.pen import Pen, Point, star
from render.ethnos.pictures import geography
from render.ethnos.pictures.art import TINTS, emblem
from render.ethnos.pictures.geography import BANNERS, HEIGHT, WIDTH
from render.ethnos.pictures.landscapes import LANDSCAPES

DEEP: RGB = (16, 66, 86)
SHALLOW: RGB = (72, 178, 178)
_SAND: RGB = (240, 220, 166)
_CLIFF: RGB = (128, 94, 68)
_CLIFF_HEIGHT = 13
# These cover too little of the map to be chosen for the palette by their area.
SHORE_COLOURS = [_SAND, mix(SHALLOW, CREAM, 0.7), *(shade(_CLIFF, light) for light in (-0.5, -0.3, 0, 0.2))]

_CASTLES: dict[Colour, Point] = {
    "green": (176, 212),
    "grey": (520, 146),
    "red": (846, 168),
    "blue": (394, 484),
    "purple": (778, 748),
    "orange": (1084, 478),
}
_LAKES: dict[Colour, tuple[tuple[Point, float], ...]] = {
    "blue": (((440, 724), 21), ((290, 734), 18), ((232, 640), 15)),
    "orange": (((1070, 724), 20),),
    "green": (((124, 480), 20),),
}


def paint() -> Image.Image:
    pen = Pen(WIDTH, HEIGHT, DEEP, scale=2)
    coasts = geography.coasts()
    _sea(pen, coasts)
    _shores(pen, coasts)
    for colour in COLOURS:
        _ground(pen, colour)
    for border in geography.borders():
        pen.line(border, mix(INK, _CLIFF, 0.3), 5)
        for point in border[2::5]:
            pen.disc(point, 1.5, CREAM)
    pen.line(coasts[0], _SAND, 5)
    things: list[tuple[scenery.Thing, scenery.Spot]] = [
        (scenery.palm, scenery.Spot(pen, centre, 26, _SAND)) for centre, _ in geography.ISLETS
    ]
    things += [thing for colour in COLOURS for thing in _landscape(pen, colour)]
    for draw, spot in sorted(things, key=lambda thing: thing[1].foot[1]):
        draw(spot)
    for colour in COLOURS:
        _banner(pen, colour)
    return pen.finish()


def _mask(shapes: list[list[Point]], drop: float = 0) -> Image.Image:
    mask = Image.new("L", (WIDTH, HEIGHT))
    for shape in shapes:
        ImageDraw.Draw(mask).polygon([(x, y + drop) for x, y in shape], 255)
    return mask


def _coloured(levels: Image.Image, colours: list[RGB], scale: int) -> Image.Image:
    """Enlarge a grey picture, and give each of its 256 levels a colour."""
    large = levels.resize((levels.width * scale, levels.height * scale), Image.Resampling.BILINEAR)
    large.putpalette([part for colour in colours for part in colour])
    return large.convert("RGB")


def _sea(pen: Pen, coasts: list[list[Point]]) -> None:
    nearness = _mask(coasts, _CLIFF_HEIGHT / 2).filter(ImageFilter.GaussianBlur(19))
    shelves = (7, 24, 52, 84)
    depths = [mix(DEEP, SHALLOW, (sum(level > at for at in shelves) / 4) ** 1.5) for level in range(256)]
    pen.image.paste(_coloured(nearness, depths, pen.scale))
    rng, waves = Random("waves"), list[Point]()
    for _ in range(900):
        x, y = rng.randrange(WIDTH), rng.randrange(84, HEIGHT)
        if nearness.getpixel((x, y)) in range(4) and all(math.dist((x, y), at) > 46 for at in waves):
            waves.append((x, y))
            crests = [(x + step, y - 4 * abs(math.cos(step / 4)) ** 2) for step in range(-13, 14)]
            pen.line(crests, mix(DEEP, SHALLOW, 0.35), 1.6)
    _compass(pen, (76, 730))
    scenery.ship(scenery.Spot(pen, (1124, 318), 74, _CLIFF))
    pen.icon("sea-serpent", (92, 630), 74, SHALLOW, DEEP, 3)


def _compass(pen: Pen, centre: Point) -> None:
    pen.disc(centre, 30, DEEP, _SAND, 1.5)
    pen.polygon(star(centre, 8, 24, 9), SHALLOW)
    rose = star(centre, 4, 46, 11)
    pen.polygon(rose, CREAM)
    for at in range(0, 8, 2):
        pen.polygon([centre, rose[at], rose[at + 1]], _CLIFF)


def _shores(pen: Pen, coasts: list[list[Point]]) -> None:
    rng = Random("cliffs")
    for coast in coasts:
        foot = [(x, y + _CLIFF_HEIGHT) for x, y in coast]
        pen.line(foot, mix(SHALLOW, CREAM, 0.7), 12)
        pen.line(foot, shade(_CLIFF, -0.5), 6)
        for x, y in coast:
            pen.line([(x, y), (x, y + _CLIFF_HEIGHT - 1)], shade(_CLIFF, rng.choice((-0.3, 0, 0, 0.2))), 6)
        pen.polygon(coast, _SAND, shade(_CLIFF, -0.5), 4)
        pen.polygon(coast, _SAND, _SAND, 2.5)


def _ground(pen: Pen, colour: Colour) -> None:
    """Rolling ground in a few flat tones, which darkens towards the kingdom's edge."""
    outline, rng = geography.outline(colour), Random(colour)
    mask = _mask([outline])
    left, top, right, bottom = mask.getbbox() or (0, 0, WIDTH, HEIGHT)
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
    for centre, radius in _LAKES.get(colour, ()):
        lake = geography.blob(centre, radius, rng)
        pen.polygon(lake, mix(DEEP, SHALLOW, 0.65), _SAND, 2)
        pen.polygon([(x + (centre[0] - x) * 0.2, y + (centre[1] - y) * 0.2 + 2) for x, y in lake], SHALLOW)


def _landscape(pen: Pen, colour: Colour) -> list[tuple[scenery.Thing, scenery.Spot]]:
    """Scatter the kingdom's scenery, clear of its edge, its banner and where its first markers go."""
    rng, tint, land = Random(colour), TINTS[colour], _mask([geography.outline(colour)])
    left, top, right, bottom = land.getbbox() or (0, 0, WIDTH, HEIGHT)
    centre, banner = BANNERS[colour]
    things: list[tuple[scenery.Thing, scenery.Spot]] = [
        (scenery.castle, scenery.Spot(pen, _CASTLES[colour], 46, tint))
    ]
    taken = [(_CASTLES[colour], 64.0), *((at, radius * 3.4) for at, radius in _LAKES.get(colour, ()))]
    for thing, usual, count in LANDSCAPES[colour]:
        for _ in range(500):
            size = usual * rng.uniform(0.85, 1.15)
            x, y = rng.uniform(left, right), rng.uniform(top, bottom)
            reach = size * (0.4 if thing in (scenery.pine, scenery.oak, scenery.palm) else 0.7)
            corners = ((x - reach - 4, y), (x + reach + 4, y), (x, y + 9), (x, y - size * 0.55))
            hidden = abs(x - centre) < 86 + reach and banner - 14 < y < banner + (
                150 + size if usual > 15 else 90
            )
            hidden |= abs(x - centre) < 128 and banner - 14 < y < banner + 40
            if hidden or not all(land.getpixel((int(a) % WIDTH, int(b) % HEIGHT)) for a, b in corners):
                continue
            room = max(2.2 * reach, 24)
            if all(geography.apart((x, y), at) > (room + other) * 0.42 for at, other in taken):
                taken.append(((x, y), room))
                things.append((thing, scenery.Spot(pen, (x, y), size, tint)))
                if not (count := count - 1):
                    break
    return things


def _banner(pen: Pen, colour: Colour) -> None:
    (x, y), tint = BANNERS[colour], TINTS[colour]
    for side in (-1, 1):
        tail = [(96, -14), (136, -14), (124, 7), (136, 28), (96, 28)]
        pen.polygon([(x + side * a, y + b) for a, b in tail], shade(tint, 0.6), shade(tint, -0.8))
    pen.box((x - 114, y - 24, x + 114, y + 24), CREAM, 5, shade(tint, -0.8))
    pen.disc((x - 88, y), 19, shade(tint, -0.2))
    emblem(pen, colour, (x - 88, y), 27)
    pen.text(KINGDOMS[colour], (x + 21, y), 34, shade(tint, -0.8), face="title", fit=168)
