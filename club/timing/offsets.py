"""A stored time zone: an IANA name, or a fixed offset from UTC for which there is none."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

OFFSET = r"(?:utc|gmt|z)|(?:utc|gmt)? ?[+-] ?[0-9]{1,2}(?:[:.,]?[0-9]{1,2})?"
_PARTS = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2}?)(?:[:.,]?(00|30|45)|[.,](0|5|75))?")
_FRACTIONS = {"0": 0, "5": 30, "75": 45}


def read_offset(typed: str) -> str | None:
    """The zone for lower-case text such as "utc+5:30". None unless it is an offset that clocks could keep."""
    if typed in ("utc", "gmt", "z"):
        return "UTC"
    found = _PARTS.fullmatch(re.sub(" ?([+-]) ?", r"\1", typed))
    if not found:
        return None
    sign, hours, minutes = found[1], int(found[2]), _FRACTIONS[found[4]] if found[4] else int(found[3] or 0)
    if hours * 60 + minutes > (14 if sign == "+" else 12) * 60:
        return None
    if minutes:
        return f"UTC{sign}{hours}:{minutes}"
    # The sign of an Etc zone is the reverse of the usual one.
    return f"Etc/GMT{-int(f'{sign}{hours}'):+d}" if hours else "UTC"


def time_zone(zone: str | None) -> tzinfo:
    """UTC for someone who has set none."""
    if found := re.fullmatch(r"UTC([+-])([0-9]+):([0-9]+)", zone or ""):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3]))
        return timezone(offset if found[1] == "+" else -offset)
    return ZoneInfo(zone or "UTC")


def zone_label(zone: str) -> str:
    found = re.fullmatch(r"Etc/GMT([+-][0-9]+)", zone)
    return f"UTC{-int(found[1]):+d}" if found else zone


def is_fixed_offset(zone: str) -> bool:
    return zone_label(zone).startswith(("UTC+", "UTC-"))
