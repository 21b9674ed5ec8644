"""The table of cities, regions, countries and zones' names that tools/build_places.py makes.

Both files stay in memory as sorted lines of bytes and are searched by bisection, which takes a tenth of the
room that Python objects would.
"""

import gzip
import re
import unicodedata
from bisect import bisect_left
from functools import cache
from heapq import nsmallest
from typing import NamedTuple

from data import asset

# How a name belongs to its place. A PART names some of a country, and only says where a town is.
OWN, OTHER, CODE, PART = "a", "b", "c", "d"

_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})  # noqa: RUF001
_SHORT = {"saint": "st", "sankt": "st", "fort": "ft", "mount": "mt"}


class Place(NamedTuple):
    id: int  # counts up from the most populous
    label: str  # such as "Austin, Texas, United States"
    population: int
    zones: tuple[str, ...]  # the most populous first
    within: tuple[int, ...]  # the ids of its region and country


def fold(name: str) -> str:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LETTERS)
    bare = "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M"))
    bare = re.sub(r"['’‘ʻʼ`]|(?<=\b\w)\.(?=\w\b)", "", bare)  # noqa: RUF001
    return " ".join(_SHORT.get(word, word) for word in re.findall(r"[^\W_]+", bare))


@cache
def _file(name: str) -> bytes:
    return gzip.decompress(asset(f"places/{name}.tsv.gz").read_bytes())


def _lines_starting(name: str, start: str) -> bytes:
    lines = _file(name)

    def line_at(position: int) -> bytes:
        return lines[lines.rfind(b"\n", 0, position) + 1 : lines.find(b"\n", position)]

    prefix = start.encode()
    first, last = (bisect_left(range(len(lines)), key, key=line_at) for key in (prefix, prefix + b"\xff"))
    return lines[first:last]


def place(id: int) -> Place:
    _, label, population, zones, within = _lines_starting("places", f"{id:05}\t").decode().split("\t")
    return Place(id, label, int(population), tuple(zones.split()), tuple(map(int, within.split())))


def named(folded: str) -> list[tuple[Place, str]]:
    """Each place with that name, and how the name belongs to it."""
    rows = (line.split("\t") for line in _lines_starting("names", f"{folded}\t").decode().splitlines())
    return [(place(int(id)), kind) for _, kind, id in rows]


def beginning(folded: str, most: int) -> list[Place]:
    """The largest places with a name that begins so, those whose own name does first."""
    rows = set(re.findall(rb"\t([ab])\t([0-9]+)\n", _lines_starting("names", folded)))
    return [place(id) for id in dict.fromkeys(int(id) for _, id in nsmallest(most, rows))]


@cache
def well_known() -> list[str]:
    """The folded names of the 5,000 largest places, the largest first."""
    lines = _file("names")
    rows = sorted(re.finditer(rb"\ta\t0[0-4][0-9]{3}\n", lines), key=lambda row: row[0])
    return [lines[lines.rfind(b"\n", 0, row.start()) + 1 : row.start()].decode() for row in rows]
