"""Turning a file that someone saved into text."""

from collections.abc import Iterable

import chardet

# What editors, PowerShell and Excel write. The detector knows many more, and would pick them by mistake.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_PAGES = (874, 932, 949, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257)
_LEGACY = ("mac-roman", *(f"cp{page}" for page in _PAGES), "gb18030", "big5")


def as_text(content: bytes, names: Iterable[str] = ()) -> str:
    """One or two accents fit many encodings. `names`, which the file may hold, rule out most of them."""
    return content.decode(_encoding(content, names), "replace")


def is_unicode(content: bytes) -> bool:
    """If not, its accents were worked out from how likely they are, and may be wrong."""
    return _encoding(content).lower().startswith(("utf", "ascii"))


def _encoding(content: bytes, names: Iterable[str] = ()) -> str:
    local = [name for name in names if not name.isascii()]
    fitting = [each for each in _LEGACY if any(map(content.decode(each, "replace").__contains__, local))]
    possible = (*_UNICODE, *(fitting or _LEGACY))
    found = chardet.detect(content, max_bytes=len(content) or 1, include_encodings=possible)
    return found["encoding"] or "utf-8-sig"  # none is named for a file that is not text
