"""Reading the JSON that is stored in a row. One damaged row must not stop whatever else reads past it."""

import logging
from functools import lru_cache
from typing import TypeVar

import msgspec

logger = logging.getLogger(__name__)

T = TypeVar("T")


def readable(document: str, kind: type[T]) -> T | None:
    """None if it is damaged. Each caller says what stands in for it."""
    try:
        return msgspec.json.decode(document, type=kind)
    except msgspec.DecodeError:
        _warn_once(getattr(kind, "__name__", "message"), hash(document))
        return None


@lru_cache(maxsize=1000)
def _warn_once(kind: str, which: int) -> None:
    logger.warning("A stored %s is damaged, so the bot does without it. A backup may have it whole", kind)


def lenient_text(stored: bytes) -> str:
    """For a connection's `text_factory`: by default, one bad byte fails the whole query."""
    return stored.decode(errors="replace")
