"""/league dates."""

from collections.abc import Mapping
from datetime import time

from club.leagues import dates
from club.leagues.season import Occasion
from club.timing.reading import dates as reader
from cogs.core.request import Request
from cogs.leagues.controls import change, view_season
from cogs.leagues.terms_text import date_lines
from cogs.leagues.wording import title

# For a day that is given with no time.
_USUAL: dict[Occasion, time] = {"closes": time(23, 59), "starts": time(12), "ends": time(23, 59)}


async def set_dates(request: Request, typed: Mapping[Occasion, str | None]) -> None:
    """With nothing typed, it only shows them."""
    league, lang, notes = await view_season(request), request.lang, []
    if texts := {occasion: text for occasion, text in typed.items() if text is not None}:
        league.require_organiser(request.who)
        await reader.load()
        zone, now = (await request.club.person(request.who.id)).zone, request.club.now()
        # Translators: one word, typed in place of a date to remove it.
        removing = ("none", lang.say_as("no date", "none").casefold())
        given = {
            occasion: None
            if text.strip().casefold() in removing
            else reader.read_moment(text, now, zone, lang, usual=_USUAL[occasion])
            for occasion, text in texts.items()
        }
        async with change(request) as league:
            await dates.set_dates(league, request.who, given)
        if zone is None:
            notes.append(lang.say("-# Dates are read in UTC until you give `/settings` your time zone."))
    await request.tell(
        "\n".join([title(league.season), *(date_lines(league) or [lang.say("It has no dates.")]), *notes])
    )
