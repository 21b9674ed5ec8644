"""Reading a time of day, which may leave open whether it is morning or evening."""

import re
import unicodedata
from typing import NamedTuple

HALF_DAY, WHOLE_DAY = 12 * 60, 24 * 60  # in minutes

TIME_OF_DAY = r"(?:(?:12(?::00)? ?)?(?:midnight|noon|midday)|[0-9]{1,2}(?:[:.h]?[0-9]{2})?h?(?: ?[ap]m?)?)"
_PARTS = re.compile(r"([0-9]{1,2}?)(?:([:.h]?)([0-9]{2}))?(h?) ?([ap]?)m?")


class TimeOfDay(NamedTuple):
    minute: int  # after midnight, as a 24-hour clock would have it
    open: bool = False  # it could as well be twelve hours on, as "10:30" could

    @property
    def readings(self) -> list[int]:
        return [self.minute, (self.minute + HALF_DAY) % WHOLE_DAY] if self.open else [self.minute]


def tidy(text: str) -> str:
    """Lower case, with single spaces, plain dashes and no closing full stop."""
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    text = re.sub(r"(?<![a-z])([ap])\.m\b\.?", r"\1m", re.sub("[‐–—−]", "-", text))  # noqa: RUF001
    return text.strip('`"“”').rstrip(".! ")


def read_time_of_day(text: str) -> TimeOfDay | None:
    """`text` matches TIME_OF_DAY. None if no clock shows it."""
    found = _PARTS.fullmatch(text)
    if not found:
        return TimeOfDay(0 if text.endswith("midnight") else HALF_DAY)
    hour, minute, half = int(found[1]), int(found[3] or 0), found[5]
    if minute > 59 or hour > 24 or (half and not 1 <= hour <= 12):
        return None
    if half:
        return TimeOfDay(hour % 12 * 60 + minute + (HALF_DAY if half == "p" else 0))
    # Only users of the 24-hour clock write 07:00, 1030 or 7h30.
    marked = text.startswith("0") or "h" in text or (len(text) == 4 and text.isdecimal())
    return TimeOfDay(hour % 24 * 60 + minute, open=hour <= 12 and not marked)


def time_label(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"
