"""The colours that every picture shares, and mixing them."""

from typing import TypeAlias

RGB: TypeAlias = tuple[int, int, int]

INK: RGB = (16, 18, 28)
NIGHT: RGB = (18, 28, 40)  # behind everything
PANEL: RGB = (32, 46, 62)
LIT: RGB = (58, 78, 98)  # a panel that is picked out
MUTED: RGB = (158, 174, 188)
CREAM: RGB = (250, 242, 220)
WHITE: RGB = (255, 255, 255)
GOLD: RGB = (244, 196, 84)
MEDALS: dict[int, RGB] = {1: GOLD, 2: (200, 208, 216), 3: (208, 140, 88)}  # by place


def mix(start: RGB, end: RGB, share: float) -> RGB:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def shade(colour: RGB, light: float) -> RGB:
    """From ink at -1, through the colour itself, to cream at 1."""
    return mix(colour, CREAM if light > 0 else INK, abs(light))


def ramp(start: RGB, end: RGB, steps: int) -> list[RGB]:
    return [mix(start, end, step / (steps - 1)) for step in range(steps)]
