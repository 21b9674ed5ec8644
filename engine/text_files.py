"""Turning a file that someone saved into text."""

import chardet

# What editors, PowerShell and Excel write. The detector knows many more, and would pick them by mistake.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *(f"cp{page}" for page in (874, 932, 949, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257)),
    *("gb18030", "big5"),
)


def as_text(content: bytes) -> str:
    return content.decode(_encoding(content), "replace")


def is_unicode(content: bytes) -> bool:
    """If not, its accents were worked out from how likely they are, and may be wrong."""
    return _encoding(content).lower().startswith(("utf", "ascii"))


def _encoding(content: bytes) -> str:
    found = chardet.detect(content, max_bytes=len(content) or 1, include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8-sig"  # none is named for a file that is not text
