"""Reading time zones, quiet hours and lengths of time as people type them."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

import msgspec
from rapidfuzz import fuzz, process

from club.timing.clocks import MAX_QUIET
from club.timing.pace import DAY, HOUR
from data import asset
from engine.errors import Ambiguous, Refusal, quoted

_ZONE_EXAMPLE = "Try a large city near you, such as Berlin, or a zone such as America/New_York or UTC+2."
_QUIET_EXAMPLE = "Write them as in 22-7, 10pm-6:30am or 22:30, or say off."
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?h?(am?|pm?)?")
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?00)?")
_ODD_OFFSETS = {
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+9:30": "Australia/Darwin",
}
_LENGTH = re.compile(r"([0-9]{1,4}(?:[.,][0-9])?) ?(h|hrs?|hours?|d|days?|w|weeks?|months?)?")
_EVENING = {f"{hour}{minutes}" for hour in range(8, 13) for minutes in ("", ":30")}
NIGHT = 8 * 60  # minutes of quiet, when only their start is given
OFF = ("off", "none", "no", "never", "back", "0")


def _simple(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text[:100]).encode("ascii", "ignore").decode().lower()
    return " ".join(re.sub(r"[_./-]", " ", letters).replace("'", "").split())


@cache
def _places() -> dict[str, list[str]]:
    """Zones by every name that they go by."""
    places: dict[str, list[str]] = {}
    for zone in sorted(available_timezones(), key=lambda zone: (zone.startswith("US/"), len(zone), zone)):
        if "/" in zone and not zone.startswith("Etc/"):
            places[_simple(zone)] = [zone]
            places.setdefault(_simple(zone.rpartition("/")[2]), [zone])
    aliases = msgspec.toml.decode(asset("places.toml").read_bytes(), type=dict[str, list[str]])
    named: dict[str, list[str]] = {}
    for zone, names in aliases.items():
        for name in names:
            named.setdefault(_simple(name), []).append(zone)
    return places | named


def read_zone(text: str) -> str:
    compact = text.lower().replace(" ", "").replace("−", "-")
    if zone := _ODD_OFFSETS.get(compact.removeprefix("utc").removeprefix("gmt").replace("+0", "+")):
        return zone
    if offset := _OFFSET.fullmatch(compact):
        hours = int(offset[1] + offset[2])
        if -12 <= hours <= 14:
            # The sign of an Etc zone is the reverse of the usual one.
            return f"Etc/GMT{-hours:+d}" if hours else "UTC"
    zones = _places().get(_simple(text)) or _places().get(_simple(text.partition(",")[0]), [])
    if len(zones) > 1:
        raise Ambiguous(text, zones)
    if not zones:
        near = "".join(f" Did you mean {zone}?" for zone in suggest_zones(text)[:1] if _simple(text))
        raise Refusal(f"I do not know the time zone {quoted(text)}.{near} {_ZONE_EXAMPLE}")
    return zones[0]


def zone_label(zone: str) -> str:
    return f"UTC{-int(zone.removeprefix('Etc/GMT')):+d}" if zone.startswith("Etc/GMT") else zone


def suggest_zones(text: str) -> list[str]:
    typed, places = _simple(text), _places()
    if not typed:
        names = [
            "los angeles",
            "chicago",
            "new york",
            "sao paulo",
            "london",
            "berlin",
            "india",
            "tokyo",
            "sydney",
        ]
    else:
        names = sorted((name for name in places if f" {typed}" in f" {name}"), key=len)
        names += [
            near[0] for near in process.extract(typed, list(places), scorer=fuzz.ratio, score_cutoff=75)
        ]
    return list(dict.fromkeys(zone for name in names for zone in places[name]))[:25]


def read_quiet(text: str) -> tuple[int, int] | None:
    """From and to, in minutes after midnight. A start alone means the eight hours from then."""
    typed = text[:100].lower().replace("a.m.", "am").replace("p.m.", "pm").strip().removeprefix("from")
    if typed in OFF[:-1]:
        return None
    typed = typed.replace("midnight", "0").replace("noon", "12pm")
    parts = re.split(r"[-–—]|to|until|till", "".join(typed.split()))
    minutes = [_minute(part) for part in parts]
    if len(parts) > 2 or None in minutes:
        raise Refusal(f"I cannot read {quoted(text)} as quiet hours. {_QUIET_EXAMPLE}")
    start = minutes[0] or 0
    end = (minutes[1] or 0) if len(minutes) == 2 else (start + NIGHT) % 1440
    if parts[0] in _EVENING and (end - start) % 1440 * 60 > MAX_QUIET:
        start = (start + 720) % 1440  # "10-7" is a night
    if not 0 < (end - start) % 1440 * 60 <= MAX_QUIET:
        raise Refusal(
            f"{quiet_label((start, end))} will not do: quiet hours last up to {MAX_QUIET // HOUR} hours. "
            f"{_QUIET_EXAMPLE}"
        )
    return start, end


def _minute(text: str) -> int | None:
    found = _TIME.fullmatch(text)
    if not found:
        return None
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if minute > 59 or hour > 24 or (half and not 1 <= hour <= 12):
        return None
    return ((hour % 12 + 12 * half.startswith("p")) if half else hour % 24) * 60 + minute


def quiet_label(quiet: tuple[int, int]) -> str:
    return "–".join(f"{minute // 60:02}:{minute % 60:02}" for minute in quiet)


def read_length(text: str) -> float:
    """Seconds. A bare number is days."""
    typed = re.sub(r"^(an?|one) ", "1 ", " ".join(text[:100].lower().split()).removeprefix("for "))
    if typed in OFF:
        return 0
    found = _LENGTH.fullmatch(typed)
    if not found:
        raise Refusal(
            f"I cannot read {quoted(text)} as a length of time. Write it as in 5 days, 2 weeks or 12 hours."
        )
    return (
        float(found[1].replace(",", "."))
        * {"h": HOUR, "d": DAY, "w": 7 * DAY, "m": 30 * DAY}[(found[2] or "d")[0]]
    )
