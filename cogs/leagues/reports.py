"""/league report: a result from a real table, and its confirmation."""

import re
import unicodedata
from typing import Any
from zlib import crc32

import discord
from discord import ui

from club.leagues import reports
from club.leagues.league import League, view_league
from club.leagues.season import Fixture
from cogs.core.request import Handler, Request
from cogs.core.widgets import DANGER, MENU_SIZE, PRIMARY, SUCCESS, Row, Screen, menu, modal, option
from cogs.leagues.controls import change, league_button, league_id, view_season
from cogs.leagues.wording import SEAT, named, placed, seat_label, title
from engine.errors import Refusal, quoted
from engine.messages import msg


def game_screen(league: League, fixture: Fixture) -> Screen:
    """A game that has no result yet: its report if it has one, or else the way to make one."""
    season, report, lang = league.season, fixture.report, league.lang
    heading = f"📝 {title(season)} · {league.label(fixture)}"
    if report is None:
        enter = league_button(
            lang.say("Enter the result"), "ask-report", season.id, fixture.id, style=PRIMARY
        )
        return Screen(f"{heading}\n{named(league, fixture.players)}", [[enter]])
    lines = [
        heading,
        lang.say(
            "{player} reports this result. It counts once another of its players, or an organiser, "
            "confirms it.",
            player=named(league, [report.by]),
        ),
    ]
    for seat in sorted(range(len(fixture.players)), key=report.places.__getitem__):
        lines.append(placed(league, report.places[seat], fixture.players[seat]))
        if report.scores:
            lines[-1] += " · " + lang.say("scored {score}", score=report.scores[seat])
    row: Row = [
        league_button(lang.say("Confirm"), "confirm", season.id, fixture.id, report.number, 1, style=SUCCESS),
        league_button(
            lang.say("That is wrong"), "confirm", season.id, fixture.id, report.number, 0, style=DANGER
        ),
    ]
    return Screen("\n".join(lines), [row])


async def show_games(request: Request) -> None:
    """The game that was picked from the menu, or the person's only one, or else the menu."""
    league, who = await view_season(request), request.who
    reports.require_in_person(league)
    if request.values:
        games = [reports.require_reportable(league, who, int(request.values[0]))]
    else:
        games = [f for f in reports.unreported(league) if who.id in f.players or league.organises(who)]
    if not games:
        raise Refusal(
            msg("No game of yours is waiting for a result. `/league tables` shows those that are in.")
        )
    if len(games) == 1:
        await request.reply(game_screen(league, games[0]))
        return
    games.sort(key=lambda fixture: who.id not in fixture.players)
    season, lang = league.season, request.lang
    offers = [
        option(league.label(f), f.id, ", ".join(league.name(user).shown for user in f.players)) for f in games
    ]
    rows = [
        menu(
            lang.say("Choose a game"), league_id("games", season.id, start), offers[start : start + MENU_SIZE]
        )
        for start in range(0, min(len(offers), 5 * MENU_SIZE), MENU_SIZE)
    ]
    await request.reply(Screen(lang.say("{season}: which game's result?", season=title(season)), rows))


def _seating(fixture: Fixture) -> int:
    """Changes if a pairing does while a form is open, whose lines would then be for the wrong people."""
    return crc32(repr(fixture.players).encode())


async def _ask_report(request: Request) -> None:
    """A modal must be the first answer, so nothing here defers."""
    league = await view_league(request.club, request.number(0), request.who)
    fixture = reports.require_reportable(league, request.who, request.number(1))
    lang = request.lang
    lines = "\n".join(f"{seat_label(league, user, seat)}: " for seat, user in enumerate(fixture.players, 1))

    def field(name: str) -> ui.TextInput[Any]:
        return ui.TextInput(
            custom_id=name, style=discord.TextStyle.paragraph, default=lines, required=False, max_length=600
        )

    fields = {
        # Translators: at most 45 characters.
        lang.say("Scores: type one at the end of each line"): field("scores"),
        # Translators: at most 45 characters.
        lang.say("Places, unless the scores decide them"): field("places"),
    }
    form_id = league_id("report", league.season.id, fixture.id, _seating(fixture))
    await request.interaction.response.send_modal(modal(lang.say("Report the result"), form_id, fields))


def read_numbers(text: str) -> list[int]:
    """By seat, from lines such as "Ada (seat 1): 92". Empty if no line has a number."""
    numbers = []
    for line in filter(None, map(str.strip, unicodedata.normalize("NFKC", text).splitlines())):
        found = re.fullmatch(rf".*{SEAT} *:? *(?:([0-9]{{1,4}})(?:st|nd|rd|th|\.)?)?", line, re.I)
        if found is None:
            raise Refusal(
                msg(
                    "I cannot read {line}. Leave each line as it is, and add a whole number at its end.",
                    line=quoted(line),
                )
            )
        numbers.append((int(found[1]), found[2]))
    numbers.sort(key=lambda pair: pair[0])
    if not any(number for _, number in numbers):
        return []
    if [seat for seat, number in numbers if number] != list(range(1, len(numbers) + 1)):
        raise Refusal(msg("Give each player one line, with a number at its end."))
    return [int(number) for _, number in numbers]


async def _report(request: Request) -> None:
    request.defer_if_slow()
    scores, places = map(read_numbers, request.values)
    if not all(1 <= place <= len(places) for place in places):
        raise Refusal(msg("A place is from 1 to the number of players. Scores go in the first box."))
    async with change(request) as season_change:
        if _seating(
            reports.require_reportable(season_change, request.who, request.number(1))
        ) != request.number(2):
            raise Refusal(
                msg(
                    "That table's players have changed since you opened the form. Try `/league report` again."
                )
            )
        fixture = await reports.report(season_change, request.who, request.number(1), places, scores)
    await request.tell(
        msg("Reported. I am asking the others at your table to confirm it.")
        if fixture.report
        else msg("The result is in.")
    )


async def _answer(request: Request) -> None:
    request.defer_if_slow()
    right = bool(request.number(3))
    async with change(request) as season_change:
        await reports.answer(season_change, request.who, request.number(1), request.number(2), right)
    await request.tell(
        msg("Confirmed. The result is in.")
        if right
        else msg("That report is dropped. `/league report` takes the right result.")
    )


HANDLERS: dict[str, Handler] = {
    "games": show_games,
    "ask-report": _ask_report,
    "report": _report,
    "confirm": _answer,
}
