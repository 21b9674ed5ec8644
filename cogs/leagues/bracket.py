"""A knockout's bracket, as a picture and as text."""

import asyncio

from club.leagues import knockout
from club.leagues.knockout import Match
from club.leagues.league import League
from club.leagues.seating.brackets import going_on, shape
from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen
from cogs.leagues.controls import argument, league_button, paged, view_season
from cogs.leagues.wording import fixture_line, round_name, title
from render.leagues.bracket import MOST_ROUNDS, MOST_SEATS, Column, Slot, bracket_picture


def _slots(league: League, match: Match) -> list[Slot]:
    terms, first = league.season.terms, match.games[0]
    duel, order = terms.table == 2, match.order or []
    winners = order[:1] if first.final else match.through
    slots = []
    for user in match.players if duel else dict.fromkeys([*order, *match.players]):
        if duel and len(match.players) == 1:
            mark = league.lang.say("bye")
        elif duel:
            mark = str(match.wins[user]) if terms.best_of > 1 else ""
        else:
            mark = str(order.index(user) + 1) if user in order else ""
        slots.append(Slot(league.name(user), mark, None if match.order is None else user in winners))
    return slots


def _duels(league: League, rounds: list[list[Match]]) -> list[list[list[Slot]]]:
    """Every place in the bracket, with each winner already in their next duel."""
    columns: list[list[list[Slot]]] = []
    for at, sizes in enumerate(shape(len(league.season.seeds), 2)):
        duels: list[list[Slot]] = [[] for _ in sizes]
        if at < len(rounds):
            for match in rounds[at]:
                duels[match.games[0].number - 1] = _slots(league, match)
        elif at:
            for number, slots in enumerate(columns[-1]):
                duels[number // 2] += [Slot(slot.name) for slot in slots if slot.won]
        columns.append([[*slots, Slot(), Slot()][:2] for slots in duels])
    return columns


def _tables(league: League, rounds: list[list[Match]]) -> list[list[list[Slot]]]:
    columns = [[_slots(league, match) for match in matches] for matches in rounds]
    if rounds and not rounds[-1][0].games[0].final:
        later = shape(sum(going_on(len(match.players)) for match in rounds[-1]), league.season.terms.table)
        columns += [[[Slot()] * size for size in sizes] for sizes in later]
    return columns


def columns_of(league: League) -> list[Column]:
    """The last rounds, as many as can be read. None of them, until one of those has players."""
    season = league.season
    rounds = knockout.rounds(season, league.outcomes)
    every = (_duels if season.terms.table == 2 else _tables)(league, rounds)
    first = season.rounds_seated + 1
    columns = [
        Column(round_name(len(every) - at, first + at, league.lang), tables)
        for at, tables in enumerate(every)
    ]
    columns = [column for column in columns if sum(map(len, column.tables)) <= MOST_SEATS][-MOST_ROUNDS:]
    return (
        columns if any(slot.name for column in columns for slots in column.tables for slot in slots) else []
    )


def bracket_screen(league: League, page: int = 0, picture: bool = True) -> Screen:
    """Call it from a thread."""
    season, lang = league.season, league.lang
    games = sorted((f for f in season.fixtures if f.stage), key=lambda f: (-f.round, f.number, f.leg))
    lines = [fixture_line(league, fixture, None) for fixture in games]
    standings = league_button(lang.say("Standings"), "standings", season.id)
    caption = lang.say("Knockout")
    screen = paged(
        f"{title(season)} · {caption}", lines, page, "bracket", season.id, rows=[[standings]], lang=lang
    )
    if picture and (columns := columns_of(league)):
        duels = season.terms.table == 2
        if season.terms.best_of > 1:
            caption = lang.say("Knockout, best of three")
        elif not duels:
            caption = lang.say("Knockout: the top half of each table go on")
        screen.picture = bracket_picture(season.name, caption, columns, duels, lang)
    return screen


async def _show(request: Request) -> None:
    league, picture = await view_season(request), await request.may_draw()
    await request.reply(await asyncio.to_thread(bracket_screen, league, argument(request, 1), picture))


HANDLERS: dict[str, Handler] = {"bracket": _show}
