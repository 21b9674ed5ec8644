"""Putting people's own text into Discord markdown, where it must stay text."""

import re
from collections.abc import Iterable, Iterator

_MARKUP = re.compile(r"[\\*_~`|\[\]<>#]|^[-+]|(?<=\d)\.(?= )|:(?=//|\w+:)")
# Line breaks, and the marks that turn the rest of a line round.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """`text` on one line, with no formatting, link or mention."""
    escaped = _MARKUP.sub(lambda mark: f"\\{mark[0]}", _CONTROLS.sub(" ", text).strip())
    return escaped.replace("@", "@\u200b")


def copies(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def length(text: str) -> int:
    """By the stricter of the ways to count: most emoji take two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def pages(lines: Iterable[str], limit: int) -> Iterator[str]:
    """The lines, joined into as few texts of at most `limit` characters as will hold them."""
    page = ""
    for line in lines:
        if page and len(page) + 1 + len(line) > limit:
            yield page
            page = ""
        page = f"{page}\n{line}" if page else clipped(line, limit)
    if page:
        yield page
