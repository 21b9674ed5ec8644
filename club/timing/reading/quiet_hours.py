"""Reading quiet hours."""

import re
from itertools import product
from typing import TypeAlias

from club.timing.clocks import MAX_QUIET
from club.timing.pace import HOUR, MINUTE
from club.timing.reading.times_of_day import (
    TIME_OF_DAY,
    WHOLE_DAY,
    TimeOfDay,
    read_time_of_day,
    tidy,
    time_label,
)
from engine.errors import Ambiguous, Refusal, quoted
from engine.messages import msg

Quiet: TypeAlias = tuple[int, int]  # from and to, in minutes after midnight

_NIGHT = 8 * 60  # minutes of quiet, when only their start is given
_SMALL_HOURS = 3 * 60  # a time that any night includes
_WORK_STARTS, _WORK_ENDS = range(7 * 60, 10 * 60), range(3 * 60, 6 * 60 + 1)  # "9-5" may be a day at work
_OFF = ("off", "none", "no", "never")
_TO = r" ?(?:->?|→|~|to|until|['’]?till?|and|through|thru|/) ?| "
_HOURS = re.compile(rf"(?:from ?|after |between )?({TIME_OF_DAY})(?:(?:{_TO})({TIME_OF_DAY}))?")
# Translators: `off` is typed as it is.
_EXAMPLE = msg("Write them as in 22-7, 10pm-6:30am or 22:30, or say off.")


def read_quiet(text: str) -> Quiet | None:
    """A start alone means the eight hours from then."""
    typed = tidy(text)
    if typed in _OFF:
        return None
    found = _HOURS.fullmatch(re.sub(r"(?<=[0-9]) (?=(?:30|45)(?![0-9]))", ":", typed))
    parts = [part for part in found.groups() if part] if found else []
    times = [time for part in parts if (time := read_time_of_day(part))]
    if not times or len(times) != len(parts):
        raise Refusal(
            msg("I cannot read {typed} as quiet hours. {advice}", typed=quoted(text), advice=_EXAMPLE)
        )
    readings = _ranges(times[0], times[1], typed) if len(times) == 2 else []
    if len(times) == 1 or re.fullmatch("[0-9]+ 00", typed):  # "23 00" may be one time
        readings += [(start, (start + _NIGHT) % WHOLE_DAY) for start in times[0].readings]
    if len(set(readings)) > 1:
        raise Ambiguous(text, [quiet_label(quiet) for quiet in sorted(set(readings), reverse=True)])
    if not readings:
        hours = quiet_label((times[0].minute, times[1].minute))
        raise Refusal(
            msg(
                "{hours} will not do: quiet hours last up to {most} hours. {advice}",
                hours=hours,
                most=MAX_QUIET // HOUR,
                advice=_EXAMPLE,
            )
        )
    return readings[0]


def _ranges(start: TimeOfDay, end: TimeOfDay, typed: str) -> list[Quiet]:
    """Where morning or evening is left open, quiet hours are a night if they can be."""
    literal = start.minute, end.minute
    if start == end:
        return []
    if _is_allowed(literal) and len(re.findall("[0-9]{2}:[0-9]{2}", typed)) == 2 and "m" not in typed:
        return [literal]
    twenty_four_hour = not (start.open and end.open) and not re.search("[0-9] ?[ap]|noon|mid", typed)
    ends = [end.minute] if twenty_four_hour else end.readings
    allowed = list(filter(_is_allowed, product(start.readings, ends)))
    nights = [quiet for quiet in allowed if (_SMALL_HOURS - quiet[0]) % WHOLE_DAY <= _minutes(quiet)]
    if start.open and end.open and start.minute in _WORK_STARTS and end.minute in _WORK_ENDS:
        return allowed
    return nights or [quiet for quiet in allowed if quiet == literal or not twenty_four_hour]


def _minutes(quiet: Quiet) -> int:
    return (quiet[1] - quiet[0]) % WHOLE_DAY


def _is_allowed(quiet: Quiet) -> bool:
    return 0 < _minutes(quiet) * MINUTE <= MAX_QUIET


def quiet_label(quiet: Quiet) -> str:
    return "–".join(map(time_label, quiet))
