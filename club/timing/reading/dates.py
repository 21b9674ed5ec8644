"""Reading a moment to come, as a date or as a length of time from now.

dateparser knows the calendar and the words. It also passes over what it does not understand ("3-5 days" is
5 days to it), so it is given only text whose whole shape is recognised here.
"""

import asyncio
import re
import threading
from datetime import date, datetime, time, timedelta, tzinfo

from club.timing.offsets import OFFSET, read_offset, time_zone
from club.timing.reading.date_words import in_english
from club.timing.reading.times_of_day import TIME_OF_DAY, read_time_of_day, tidy
from engine.errors import Ambiguous, Refusal, quoted
from engine.language import ENGLISH, Language
from engine.messages import Listed, msg, msg_as

EXAMPLES = (
    # Translators: an example to type. Units, weekdays and months are read in your language.
    msg_as("date example", "5 days"),
    msg_as("date example", "2 weeks"),
    msg_as("date example", "Monday"),
    msg_as("date example", "Jan 5 18:00"),
)

_LONGEST = 100  # characters
_LENGTH_BASE = datetime(2001, 4, 1)  # noqa: DTZ001  # from here, a month is 30 days

_NUMBER = (
    r"[0-9]{1,4}(?:\.[0-9]{1,2})? ?|(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty|thirty) "
)
_UNIT = r"months?|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|years?"
_TERM = re.compile(rf"({_NUMBER})({_UNIT})(?![a-z])")
_LENGTH = re.compile(rf"{_TERM.pattern}(?:,? ?(?:and )?{_TERM.pattern})*")
_SPELLINGS = {
    r"(?<=[0-9]),(?=[0-9]{1,2}(?![0-9]))": ".",
    r"(?<=[0-9]) ?(?:w|wks?)(?![a-z])": " weeks",
    r"^(?:a |one |1 )?fortnight$": "2 weeks",
    r"(?<=[0-9]) ?mos?$": " months",
    r"^([0-9]+h)([0-5][0-9])$": r"\1\2m",
    r" from now$": "",
    r"^half an? ": "0.5 ",
    r"^(?:an?|one) (day|week|hour) and a half$": r"1.5 \1s",
    r"^([0-9.]+)$": r"\1 days",
}

_BEFORE_A_DATE = ("until", "untill", "till", "til", "'til", "’til", "to", "on", "by", "back")
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"(?:the )?(?:0?[1-9]|[12][0-9]|3[01])(?:st|nd|rd|th|\.)?"
_DATE = (
    rf"(?P<named>(?:{_MONTH} ?{_DAY}|{_DAY} ?(?:of )?{_MONTH})(?:,? 20[0-9]{{2}})?|today|tomorrow)"
    r"|(?P<iso>20[0-9]{2}[-/.][0-9]{1,2}[-/.][0-9]{1,2})"
    r"|(?P<figures>[0-9]{1,2}(?P<mark>[-/.])[0-9]{1,2}(?:(?P=mark)(?:20)?[0-9]{2})?)\.?"
)
_WHICH_DAY = rf"(?:(?P<which>next |this )?(?P<weekday>{_WEEKDAY})\.?,? ?)?(?:{_DATE})?"
_WHICH_TIME = rf"(?:at |@ ?)?(?P<time>{TIME_OF_DAY})(?:(?<=:[0-9]{{2}}):00)?(?: ?(?P<offset>{OFFSET}))?"
_MOMENTS = (
    re.compile(rf"{_WHICH_DAY}(?:(?:^|,? |(?<=[0-9])t){_WHICH_TIME})?"),
    re.compile(rf"{_WHICH_TIME},? (?:on )?{_WHICH_DAY}"),
)

_started = threading.Event()
_library_lock = threading.Lock()  # its caches are not safe to fill from two threads


async def load() -> None:
    """The library takes half a second to start, which is spent here, in a thread."""
    if not _started.is_set():
        await asyncio.to_thread(_parse, "in two days", _LENGTH_BASE)
        _started.set()


def read_moment(text: str, now: float, zone: str | None, lang: Language, *, usual: time = time()) -> float:
    """A timestamp after `now`. A date is in `zone`, or UTC, and with no time of day it is at `usual`.

    English is read in every language, and comes first.
    Raises Refusal. The candidates of an Ambiguous can each be given back as `text`.
    On the event loop, await `load()` first.
    """
    typed = tidy(text) if len(text) <= _LONGEST else ""
    if stamp := re.fullmatch(r"(?:until )?<t:([0-9]{1,10})(?::[a-z])?>", typed):
        return _to_come(text, float(stamp[1]), now)
    local = datetime.fromtimestamp(now, time_zone(zone))
    words, length, dates = _readings(typed, local, usual)
    if length is None and not dates and lang is not ENGLISH:
        words, length, dates = _readings(in_english(typed, lang), local, usual)
    if length is not None and not dates:
        return _to_come(text, now + length, now)
    if not dates:
        raise Refusal(
            msg(
                "I cannot read {typed} as a length of time or a date. Write it as in {examples}.",
                typed=quoted(text),
                examples=Listed(EXAMPLES, "or"),
            )
        )
    dates = [moment for moment in dates if moment.timestamp() > now] or dates[:1]
    if length is not None or len(dates) > 1:
        days = f"{words} days" if lang is ENGLISH else f"{words}d"
        lengths = [] if length is None else [f"{words}m" if "h" in words else days]
        labels = [_label(moment.astimezone(time_zone(zone)), usual, lang) for moment in dates]
        raise Ambiguous(text, [*lengths, *labels])
    return _to_come(text, dates[0].timestamp(), now)


def _readings(typed: str, now: datetime, usual: time) -> tuple[str, float | None, list[datetime]]:
    """The text without any "until" or "for", and the length and moments that it may be."""
    lead, _, rest = re.sub("^back (?=on |in |by )", "", typed).partition(" ")
    only_length, only_date = lead in ("for", "in"), lead in _BEFORE_A_DATE
    typed = rest if only_length or only_date else typed
    length = None if only_date else _seconds(typed)
    # "5.1" and "1h30" could be a date or time too. So could "12h", but it is not meant as one.
    is_length = only_length or (length is not None and not re.fullmatch(r"[0-9]+[.h][0-9]+", typed))
    return typed, length, [] if is_length else _moments(typed, now, usual)


def _to_come(text: str, moment: float, now: float) -> float:
    if moment <= now:
        raise Refusal(msg("{typed} is not in the future.", typed=quoted(text)))
    return moment


def _label(moment: datetime, usual: time, lang: Language) -> str:
    if lang is not ENGLISH:  # the one form that every language reads back
        return f"{moment:%Y-%m-%d}" if moment.time() == usual else f"{moment:%Y-%m-%d %H:%M}"
    day = f"{moment:%A} {moment.day} {moment:%B %Y}"
    if moment.time() == usual:
        return day
    return f"{day}, {moment.hour % 12 or 12}:{moment:%M} {'am' if moment.hour < 12 else 'pm'}"


def _parse(text: str, base: datetime, order: str = "MDY") -> datetime | None:
    # Imported late, since it is slow to load and most runs never read a date.
    from dateparser.date import DateDataParser

    settings = {"RELATIVE_BASE": base, "PREFER_DATES_FROM": "future", "DATE_ORDER": order}
    with _library_lock:
        found: datetime | None = DateDataParser(["en"], settings=settings).get_date_data(text).date_obj
    return found


def _seconds(typed: str) -> float | None:
    """A bare number is days."""
    for spelling, known in _SPELLINGS.items():
        typed = re.sub(spelling, known, typed)
    # "1m" alone is as likely a month as a minute.
    if not _LENGTH.fullmatch(typed) or re.fullmatch("[0-9.]+ ?m", typed):
        return None
    ends = [_parse(f"in {number.strip()} {unit}", _LENGTH_BASE) for number, unit in _TERM.findall(typed)]
    return None if None in ends else sum((end - _LENGTH_BASE).total_seconds() for end in ends if end)


def _moments(typed: str, now: datetime, usual: time) -> list[datetime]:
    """Every moment that the text could mean, earliest first."""
    found = next(filter(None, (shape.fullmatch(typed) for shape in _MOMENTS)), None) if typed else None
    if not found:
        return []
    zone: tzinfo | None = now.tzinfo
    if found["offset"]:
        # "8:00-10:00" is a range, unless a program wrote it.
        is_range = found["offset"].strip()[0] == "-" and not re.search("[0-9]t[0-9]|:[0-9]{2}:00", typed)
        if is_range or not (offset := read_offset(found["offset"])):
            return []
        zone = time_zone(offset)
    times = _times(found, usual)
    today = now.astimezone(zone).date()
    days = _days(found, today)
    if days is None:
        # A time alone is the next time that the clock shows it.
        days_ahead = [today, today + timedelta(days=1)]
        ahead = ([datetime.combine(day, at, zone) for day in days_ahead] for at in times)
        return sorted(first if first > now else second for first, second in ahead)
    return sorted({datetime.combine(day, at, zone) for day in days for at in times})


def _times(found: re.Match[str], usual: time) -> list[time]:
    if not found["time"]:
        return [usual]
    read = read_time_of_day(found["time"])
    has_day = found["weekday"] or found["named"] or found["iso"] or found["figures"]
    # "Monday 5" and "until 5" may be days of the month.
    is_bare = found["time"].isdecimal() and not re.search("at |@", found[0])
    if read is None or is_bare or (not has_day and re.fullmatch(r"[0-9]+\.[0-9]+", found["time"])):
        return []
    # Beside a date in ISO form, or with an offset, the clock is the 24-hour one.
    minutes = [read.minute] if found["iso"] or found["offset"] else read.readings
    if has_day and re.search("midnight|^24[:.h]?00", found["time"]):
        return [time(23, 59)]  # "Friday midnight" is the end of Friday
    return [time(*divmod(minute, 60)) for minute in minutes]


def _days(found: re.Match[str], today: date) -> list[date] | None:
    """None if the text names no day."""
    start = datetime.combine(today, time())
    eve = start - timedelta(days=1)  # from which today is still to come
    if found["named"]:
        read = [_parse(found["named"], start if found["named"].startswith("to") else eve)]
    elif found["iso"] or found["figures"]:
        read = [_from_figures(found["iso"] or found["figures"], eve, order) for order in _orders(found)]
    elif found["weekday"]:
        read = [_parse(found["weekday"][:3], eve)]
    else:
        return None
    days = [moment.date() for moment in read if moment]
    if not found["weekday"]:
        return days
    if found["named"] or found["iso"] or found["figures"]:
        return [day for day in days if f"{day:%a}".lower() == found["weekday"][:3]]
    # Said on a Monday, "next Friday" is this week's to some people and next week's to others.
    (day,), week = days, timedelta(weeks=1)
    if found["which"] == "next " and day == today:
        return [day + week]
    in_doubt = day == today or (found["which"] == "next " and day.weekday() > today.weekday())
    return [day, day + week] if in_doubt else [day]


def _orders(found: re.Match[str]) -> tuple[str, ...]:
    return ("YMD",) if found["iso"] else ("DMY", "MDY")


def _from_figures(figures: str, base: datetime, order: str) -> datetime | None:
    """The library tries other orders when this one fails, so its answer is checked."""
    moment = _parse(re.sub("[-.]", "/", figures), base, order)
    typed = dict(zip(order, map(int, re.findall("[0-9]+", figures)), strict=False))
    return moment if moment and (moment.day, moment.month) == (typed["D"], typed["M"]) else None
