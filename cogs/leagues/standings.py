"""A season's standings, tables and export."""

import asyncio
from collections.abc import Sequence

from club.leagues import export
from club.leagues.league import League
from club.leagues.oversight import Running, running_tables
from club.leagues.season import Fixture
from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen, menu, option, pager
from cogs.leagues.controls import argument, league_button, league_id, page_label, paged, view_season
from cogs.leagues.wording import fixture_line, substitutes_text, title
from engine.errors import Refusal
from engine.language import Language
from engine.messages import msg
from render.leagues.pictures import standings_picture
from render.leagues.standings import Line, Sheet, bold, figure, games_text, percentage, wins_text

PAGE = 25
_MOVES = {"promoted": msg("▲ promotion"), "relegated": msg("▼ relegation")}


def lines_of(league: League, division: int) -> dict[int, Line]:
    """By user, best first."""
    return {
        row.user: Line(
            rank,
            league.name(row.user),
            float(row.points),
            row.games,
            row.wins,
            row.byes,
            float(row.opponents),
            float(row.share),
            row.final,
            row.ahead_on if row.games or league.outcomes else None,
            row.left,
            row.move if league.outcomes else None,
        )
        for rank, row in enumerate(league.standings(division), 1)
    }


def _tie_break(line: Line, lang: Language) -> str | None:
    match line.ahead_on:
        case "wins":
            return lang.say("*ahead on wins*")
        case "opponents":
            return lang.say(
                "*ahead on opponents' mean points ({points})*", points=figure(line.opponents, lang)
            )
        case "share":
            return lang.say("*ahead on share of the score ({share})*", share=percentage(line.share, 2, lang))
        case "lot":
            return lang.say("*ahead by lot*")
        case "knockout":
            return lang.say("*further in the knockout*")
    return None


def line_text(line: Line, crowned: bool, lang: Language) -> str:
    played = [games_text(line.games, lang), wins_text(line.wins, lang)]
    if line.byes:
        played.append(lang.plural("{count} bye", "{count} byes", line.byes))
    notes = [
        f"**{figure(line.points, lang)}**",
        ", ".join(played),
        lang.say("{place} in the final", place=lang.ordinal(line.final)) if line.final else None,
        _tie_break(line, lang),
        lang.say("left the season") if line.left else None,
        lang.show(_MOVES[line.move]) if line.move else None,
    ]
    trophy = "🏆 " if crowned and line.rank == 1 else ""
    return f"{line.rank}\\. {trophy}{bold(line.name)} · {' · '.join(filter(None, notes))}"


def _division_name(division: int, lang: Language) -> str:
    return lang.say("Division {number}", number=division)


def _progress(league: League, division: int) -> str:
    season, lang = league.season, league.lang
    if season.status == "finished":
        return lang.say("Final standings")
    games = [fixture for fixture in season.fixtures if fixture.division == division and not fixture.bye]
    done = sum(map(league.done, games))
    if season.status == "cancelled":
        return lang.say("Cancelled, {done} of {games} games played", done=done, games=len(games))
    return lang.say("{done} of {games} games played", done=done, games=len(games))


def standings_screen(
    league: League, division: int = 1, page: int = 0, viewer: int = 0, picture: bool = True
) -> Screen:
    """Call it from a thread."""
    season, lang, lines = league.season, league.lang, lines_of(league, division)
    crowned = season.status == "finished" and division == 1
    texts = [line_text(line, crowned, lang) for line in lines.values()]
    # Long names and notes make for shorter pages, as a message holds only so much.
    size = next((size for size in (PAGE, 20, 15) if _fits(texts, size)), 10)
    pages = max(1, -(-len(lines) // size))
    page = min(page, pages - 1)
    parts = [
        _division_name(division, lang) if season.terms.divisions > 1 else None,
        _progress(league, division),
        page_label(page, pages, lang) if pages > 1 else None,
    ]
    shown = slice(page * size, (page + 1) * size)
    sheet = Sheet(season.name, " · ".join(filter(None, parts)), list(lines.values())[shown], crowned)
    top = [f"{title(season)} · {sheet.caption}"]
    if viewer in lines:
        top.append(lang.say("You: {standing}", standing=texts[lines[viewer].rank - 1]))
    if credits := substitutes_text(league):
        top.append(credits)
    others = [
        option(_division_name(n, lang), n) for n in range(1, season.terms.divisions + 1) if n != division
    ]
    rows = [
        pager(page, pages, "league-standings", 0, season.id, division, lang=lang),
        menu(lang.say("Another division"), league_id("standings", season.id), others),
    ]
    if season.seeds:
        rows[0].append(league_button(lang.say("Bracket"), "bracket", season.id))
    if viewer in lines and (own := (lines[viewer].rank - 1) // size) != page:
        rows[0].append(league_button(lang.say("My page"), "standings", season.id, division, own, "own"))
    drawn = standings_picture(sheet, lang) if picture else None
    return Screen("\n".join(top), rows, drawn, "\n".join(texts[shown]))


def _fits(texts: Sequence[str], size: int) -> bool:
    pages = (texts[start : start + size] for start in range(0, len(texts), size))
    return all(sum(len(text) + 1 for text in page) <= 4000 for page in pages)


def _require_started(league: League) -> None:
    if not league.season.fixtures:
        raise Refusal(
            msg(
                "**{season}** has not been seated. `/league info` shows who has signed up, and the "
                "`season` option picks an earlier one.",
                season=league.season.name,
            )
        )


async def show_standings(request: Request) -> None:
    league, viewer = await view_season(request), request.who.id
    _require_started(league)
    entrant, divisions = league.season.entrant(viewer), league.season.terms.divisions
    division = (
        int(request.values[0]) if request.values else argument(request, 1, entrant.division if entrant else 1)
    )
    if not 1 <= division <= divisions:
        raise Refusal(msg("That season has no division {number}.", number=division))
    picture = await request.may_draw()
    await request.reply(
        await asyncio.to_thread(standings_screen, league, division, argument(request, 2), viewer, picture)
    )


def table_lines(league: League, fixtures: Sequence[Fixture], running: Sequence[Running] = ()) -> list[str]:
    tables = {each.fixture.id: each.table for each in running}
    ordered = sorted(fixtures, key=lambda f: (f.round, f.division, f.bye, f.number, f.replay))
    return [fixture_line(league, fixture, tables.get(fixture.id)) for fixture in ordered]


async def show_tables(request: Request) -> None:
    league = await view_season(request)
    _require_started(league)
    season, user, running = league.season, request.who.id, await running_tables(request.club, league)
    standing_in = {each.fixture.id for each in running if user in each.table.players}
    own = table_lines(
        league, [f for f in season.fixtures if user in f.players or f.id in standing_in], running
    )
    lang = request.lang
    lines = [
        *([lang.say("__Your games__"), *own, "", lang.say("__Every table__")] if own else []),
        *table_lines(league, season.fixtures, running),
    ]
    text = lang.say(
        "{season}: until a game is over, its players are in seat order, and the first starts.",
        season=title(season),
    )
    await request.reply(paged(text, lines, argument(request, 1), "tables", season.id, lang=lang))


async def send_export(request: Request) -> None:
    league = await view_season(request)
    _require_started(league)
    files = await asyncio.to_thread(export.files, league)
    documents = {f"league-{league.season.id}-{name}": content for name, content in files.items()}
    text = request.lang.say(
        "{season}: the standings and every game as CSV, and the whole season as JSON.",
        season=title(league.season),
    )
    await request.reply(Screen(text, documents=documents))


HANDLERS: dict[str, Handler] = {"standings": show_standings, "tables": show_tables}
