"""Turning a file that someone saved into text."""

from collections.abc import Callable

import chardet

# What editors, PowerShell and Excel write. The detector knows many more, and would pick them by mistake.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *(f"cp{page}" for page in (874, 932, 949, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257)),
    *("gb18030", "big5"),
)


def as_text(content: bytes, score: Callable[[str], int] = lambda text: 0) -> str:
    """A few accents can fit several encodings. `score` then picks, for a caller that knows what to expect."""
    return max((content.decode(encoding, "replace") for encoding in _encodings(content)), key=score)


def is_unicode(content: bytes) -> bool:
    """If not, its accents were worked out from how likely they are, and may be wrong."""
    return _encodings(content)[0].lower().startswith(("utf", "ascii"))


def _encodings(content: bytes) -> list[str]:
    """The likeliest first."""
    guesses = chardet.detect_all(
        content, ignore_threshold=True, max_bytes=len(content) or 1, include_encodings=_ENCODINGS
    )
    return [guess["encoding"] or "utf-8-sig" for guess in guesses]
