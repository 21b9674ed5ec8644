"""Write every kind of picture as Discord shows it, untapped, on a phone and on a desktop.

    python -m tools.contact_sheet FOLDER

The pictures are the ones that the tests of legibility measure. Judge them at 100%, without zooming.
"""

import argparse
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from render.drawing.fonts import font
from tests.render import samples as shared
from tests.render.ethnos import samples as ethnos
from tests.render.ethos import samples as ethos
from tests.render.legibility import DESKTOP, PHONE

SUBJECTS = {"ethnos": ethnos.samples, "ethos": ethos.samples, "leagues-and-reviews": shared.samples}
SCREENS = {"phone": PHONE, "desktop": DESKTOP}

_WIDTH, _GAP, _CAPTION = 1700, 10, 20
_CHAT = (49, 51, 56)  # Discord's dark theme


def sheet(pictures: Sequence[tuple[str, bytes]], screen: tuple[int, int]) -> Image.Image:
    placed, x, y, bottom = [], _GAP, 0, 0
    for label, png in pictures:
        shown = Image.open(BytesIO(png)).convert("RGB")
        shown.thumbnail(screen, Image.Resampling.LANCZOS)
        if x + shown.width > _WIDTH:
            x, y = _GAP, bottom
        placed.append((f"{label} ({len(png) // 1000} KB)", shown, x, y))
        x, bottom = x + shown.width + _GAP, max(bottom, y + _CAPTION + shown.height + _GAP)
    page = Image.new("RGB", (_WIDTH, bottom), _CHAT)
    for caption, shown, x, y in placed:
        ImageDraw.Draw(page).text((x, y + 3), caption, "white", font("text", 11))
        page.paste(shown, (x, y + _CAPTION))
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for subject, samples in SUBJECTS.items():
        pictures = list(samples())
        for name, screen in SCREENS.items():
            path = folder / f"{subject}-{name}.png"
            sheet(pictures, screen).save(path)
            print(path)


if __name__ == "__main__":
    main()
