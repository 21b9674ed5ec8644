"""Rebuild data/fonts/icons.ttf from the names in data/fonts/icons.txt.

To add an icon from game-icons.net, add its name to that list, then:

    npm pack @iconify-json/game-icons && tar xf iconify-json-game-icons-*.tgz
    python tools/build_fonts.py package/icons.json
"""

import argparse
import json
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import SVGPath

FONTS = Path(__file__).parent.parent / "data" / "fonts"
FIRST_CODE = 0xE000  # as in render/drawing/fonts.py
EM = 1024  # the icons are drawn on a square of 512


def outline(body: str) -> object:
    pen = TTGlyphPen(None)
    SVGPath.fromstring(f"<svg>{body}</svg>", transform=(2, 0, 0, -2, 0, EM)).draw(Cu2QuPen(pen, max_err=1))
    return pen.glyph()


def build(icons: dict[str, dict[str, str]], names: list[str]) -> FontBuilder:
    font = FontBuilder(EM, isTTF=True)
    font.setupGlyphOrder([".notdef", *names])
    font.setupCharacterMap(dict(enumerate(names, FIRST_CODE)))
    font.setupGlyf({".notdef": outline("")} | {name: outline(icons[name]["body"]) for name in names})
    glyphs = font.font["glyf"]
    font.setupHorizontalMetrics({name: (EM, getattr(glyphs[name], "xMin", 0)) for name in glyphs.glyphOrder})
    font.setupHorizontalHeader(ascent=EM, descent=0)
    font.setupNameTable(
        {"familyName": "Game Icons", "styleName": "Regular", "copyright": "game-icons.net, CC BY 3.0"}
    )
    font.setupOS2()
    font.setupPost()
    # With no date in it, the same list gives the same file.
    font.updateHead(created=0, modified=0)
    font.font.recalcTimestamp = False
    return font


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("icons", type=Path, help="the package's icons.json")
    icons = json.loads(parser.parse_args().icons.read_text(encoding="utf-8"))["icons"]
    names = (FONTS / "icons.txt").read_text(encoding="utf-8").split()
    if wrong := [name for name in names if name not in icons or names.count(name) > 1]:
        parser.error(f"unknown or repeated in icons.txt: {', '.join(wrong)}")
    build(icons, names).save(FONTS / "icons.ttf")


if __name__ == "__main__":
    main()
