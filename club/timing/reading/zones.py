"""Reading a time zone from a place, a zone's name or an offset."""

import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import available_timezones

from rapidfuzz import process
from rapidfuzz.distance import OSA

from club.timing.offsets import read_offset, time_zone, zone_label
from club.timing.reading import places
from club.timing.reading.places import CODE, OTHER, OWN, PART, Place, fold
from club.timing.reading.times_of_day import tidy
from engine.errors import Ambiguous, Question, Refusal, quoted
from engine.messages import msg

# "London" is not asked about, though Ontario has one; "Birmingham" is.
DOMINANCE = 15
# Other names include old and rare ones, so a place's own name counts for more.
_OTHER_NAME_DISCOUNT = 10
_CITY = 1_000_000  # people
_MOST = 25  # choices that Discord shows
_LONGEST = 100  # characters
_EXAMPLE = msg("Try a large city near you, such as Berlin, or a zone such as America/New_York or UTC+2.")
_UTC = ("utc", "etc utc", "etc gmt", "zulu", "universal", "coordinated universal time", "greenwich mean time")
_FIRST_OFFERED = (
    *("Los Angeles", "Chicago", "New York City", "São Paulo", "London"),
    *("Berlin", "India", "Tokyo", "Sydney"),
)


def read_zone(text: str) -> str | None:
    """The zone as it is stored, or None for none. A Question's candidates can be given back as `text`."""
    if tidy(text) in ("off", "none", "not set"):
        return None
    zones = _zones(text)
    if len(zones) > 1:
        raise Ambiguous(text, zones[:_MOST])
    if zones:
        return zones[0]
    if near := _near(text):
        raise Question(
            msg(
                "I do not know the place {typed}. Did you mean {place}? {advice}",
                typed=quoted(text),
                place=near.label,
                advice=_EXAMPLE,
            ),
            [near.label],
        )
    raise Refusal(
        msg("I do not know the place or time zone {typed}. {advice}", typed=quoted(text), advice=_EXAMPLE)
    )


def suggest_zones(text: str) -> list[tuple[str, str]]:
    """Labels and their zones, for someone who is typing. `read_zone` reads each label as its zone."""
    typed = fold(text[:_LONGEST])
    if zone := _exact_zone(text):
        return [(zone_label(zone), zone)]
    if not typed:
        found = [_places(name)[0] for name in _FIRST_OFFERED]
    else:
        found = [*_places(text, every=True), *_being_qualified(typed), *places.beginning(typed, _MOST)]
        found = found or list(filter(None, [_near(text)]))
    labels = {f"{place.label[:65]} · {zone}": zone for place in found for zone in place.zones}
    if "/" in text:
        labels = {zone: zone for name, zone in _iana().items() if name.startswith(typed)} | labels
    return list(labels.items())[:_MOST]


def _zones(text: str) -> list[str]:
    if len(text) > _LONGEST:
        return []
    if zone := _exact_zone(text):
        return [zone]
    # A sign or a number is an offset that was not understood, and folding would drop the sign.
    if re.search(r"[+−-] ?[0-9]", text) and not places.named(fold(text)):
        return []
    found = _places(text) or _places(re.sub(r"(?i) time( ?zone)?\W*$", "", text))
    return distinct_clocks(zone for place in found for zone in place.zones)


def _exact_zone(text: str) -> str | None:
    """From an offset, an IANA name, or a label of `suggest_zones`, which ends in one."""
    typed = tidy(text.rpartition(" · ")[2])
    if fold(typed) in _UTC:
        return "UTC"
    if found := re.fullmatch(r"etc/gmt([+-])([0-9]+)", typed):
        return read_offset(f"{'-' if found[1] == '+' else '+'}{found[2]}")
    return read_offset(typed) or (_iana().get(fold(typed)) if re.search("[/ ]", typed) else None)


@cache
def _iana() -> dict[str, str]:
    zones = sorted(available_timezones())
    return {fold(zone): zone for zone in zones if "/" in zone and not zone.startswith("Etc/")}


def _places(text: str, every: bool = False) -> list[Place]:
    """The places that account for every word: a name, then any of its region and country.

    The likeliest is first. Far smaller ones are left out, unless `every`.
    """
    words = fold(text[:_LONGEST]).split()
    weights: dict[Place, float] = {}
    for end in range(len(words), 0, -1):
        named = places.named(" ".join(words[:end]))
        named = [(place, kind) for place, kind in named if kind != PART]
        # Alone, "no" and "in" are words, and only "NO" and "IN" are codes. "LA" is a city's name first.
        codes = text.isupper() and all(kind == CODE or place.population < _CITY for place, kind in named)
        for place, kind in named:
            if (kind != CODE or codes) and _lies_in(place, words[end:]):
                weight = place.population / (_OTHER_NAME_DISCOUNT if kind == OTHER else 1)
                weights[place] = max(weight, weights.get(place, 0))
        if weights:
            break
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    return [place for place in ranked if every or weights[place] * DOMINANCE > weights[ranked[0]]]


def _lies_in(place: Place, words: Sequence[str]) -> bool:
    return not words or any(
        area.id in place.within and _lies_in(place._replace(within=others), words[end:])
        for end in range(len(words), 0, -1)
        for area, kind in places.named(" ".join(words[:end]))
        for others in [tuple(id for id in place.within if id != area.id or kind == PART)]
    )


def _being_qualified(typed: str) -> list[Place]:
    """Birmingham in Alabama, for "birmingham ala"."""
    words = typed.split()
    return [
        place
        for end in range(min(len(words) - 1, 4), 0, -1)
        for place, kind in places.named(" ".join(words[:end]))
        if kind in (OWN, OTHER) and f" {' '.join(words[end:])}" in f" {fold(place.label.partition(',')[2])}"
    ]


def _near(text: str) -> Place | None:
    """A well-known place a slip away, or else the region or country that the text ends with."""
    typed = fold(text[:_LONGEST])
    slips = 0 if len(typed) < 5 else 1 if len(typed) < 9 else 2
    if near := process.extractOne(typed, places.well_known(), scorer=OSA.distance, score_cutoff=slips):
        return next(iter(_places(near[0])), None)
    return next(iter(_places(text.partition(",")[2])), None)


def distinct_clocks(zones: Iterable[str]) -> list[str]:
    """The first of each group of zones whose clocks agree all year, such as New York and Detroit."""
    first: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        first.setdefault(_offsets(zone), zone)
    return list(first.values())


@cache
def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    # A year so far ahead that only the rules now in force apply to it.
    weeks = (datetime(2035, 1, 1, tzinfo=UTC) + timedelta(weeks=week) for week in range(52))
    return tuple(moment.astimezone(time_zone(zone)).utcoffset() for moment in weeks)
