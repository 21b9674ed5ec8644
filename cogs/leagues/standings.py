"""A season's standings, tables and export."""

import asyncio
from collections.abc import Sequence

from club.leagues import export
from club.leagues.league import League
from club.leagues.oversight import Running, running_tables
from club.leagues.season import Fixture
from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen, menu, option, pager
from cogs.leagues.controls import argument, league_button, league_id, paged, view_season
from cogs.leagues.wording import fixture_line, substitutes_text, title
from engine.errors import Refusal
from render.leagues.pictures import standings_picture
from render.leagues.standings import Line, Sheet, bold, figure
from render.markdown import counted
from render.players import ordinal

PAGE = 25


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


def _tie_break(line: Line) -> str | None:
    return {
        "wins": "*ahead on wins*",
        "opponents": f"*ahead on opponents' mean points ({figure(line.opponents)})*",
        "share": f"*ahead on share of the score ({line.share:.2%})*",
        "lot": "*ahead by lot*",
        "knockout": "*further in the knockout*",
    }.get(line.ahead_on or "")


def line_text(line: Line, crowned: bool = False) -> str:
    played = f"{counted(line.games, 'game')}, {line.wins} won"
    notes = [
        f"**{figure(line.points)}**",
        f"{played}, {counted(line.byes, 'bye')}" if line.byes else played,
        f"{ordinal(line.final)} in the final" if line.final else None,
        _tie_break(line),
        "left the season" if line.left else None,
        {"promoted": "▲ promotion", "relegated": "▼ relegation"}.get(line.move or ""),
    ]
    trophy = "🏆 " if crowned and line.rank == 1 else ""
    return f"{line.rank}\\. {trophy}{bold(line.name)} · {' · '.join(filter(None, notes))}"


def standings_screen(
    league: League, division: int = 1, page: int = 0, viewer: int = 0, picture: bool = True
) -> Screen:
    """Call it from a thread."""
    season, lines = league.season, lines_of(league, division)
    # Long names and notes make for shorter pages, as a message holds only so much.
    size = next(size for size in (PAGE, 20, 15) if _fits(list(lines.values()), size))
    pages = max(1, -(-len(lines) // size))
    page = min(page, pages - 1)
    games = [fixture for fixture in season.fixtures if fixture.division == division and not fixture.bye]
    played = f"{sum(map(league.done, games))} of {len(games)} games played"
    parts = [
        f"Division {division}" * (season.terms.divisions > 1),
        {"finished": "Final standings", "cancelled": f"Cancelled, {played}"}.get(season.status, played),
        f"Page {page + 1} of {pages}" * (pages > 1),
    ]
    shown = list(lines.values())[page * size : (page + 1) * size]
    crowned = season.status == "finished" and division == 1
    sheet = Sheet(season.name, " · ".join(filter(None, parts)), shown, crowned)
    text = f"{title(season)} · {sheet.caption}"
    if viewer in lines:
        text += f"\nYou: {line_text(lines[viewer], crowned)}"
    if credits := substitutes_text(league):
        text += f"\n{credits}"
    others = [option(f"Division {n}", n) for n in range(1, season.terms.divisions + 1) if n != division]
    rows = [
        pager(page, pages, "league-standings", 0, season.id, division),
        menu("Another division", league_id("standings", season.id), others),
    ]
    if season.seeds:
        rows[0].append(league_button("Bracket", "bracket", season.id))
    if viewer in lines and (own := (lines[viewer].rank - 1) // size) != page:
        rows[0].append(league_button("My page", "standings", season.id, division, own, "own"))
    details = "\n".join(line_text(line, crowned) for line in shown)
    return Screen(text, rows, standings_picture(sheet) if picture else None, details)


def _fits(lines: Sequence[Line], size: int) -> bool:
    pages = (lines[start : start + size] for start in range(0, len(lines), size))
    return all(sum(len(line_text(line)) + 1 for line in page) <= 4000 for page in pages)


def _require_started(league: League) -> None:
    if not league.season.fixtures:
        raise Refusal(
            f"{title(league.season)} has not been seated. `/league info` shows who has signed up, and the "
            "`season` option picks an earlier one."
        )


async def show_standings(request: Request) -> None:
    league, viewer = await view_season(request), request.who.id
    _require_started(league)
    entrant, divisions = league.season.entrant(viewer), league.season.terms.divisions
    division = (
        int(request.values[0]) if request.values else argument(request, 1, entrant.division if entrant else 1)
    )
    if not 1 <= division <= divisions:
        raise Refusal(f"That season has no division {division}.")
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
    lines = [
        *(["__Your games__", *own, "", "__Every table__"] if own else []),
        *table_lines(league, season.fixtures, running),
    ]
    text = f"{title(season)}: until a game is over, its players are in seat order, and the first starts."
    await request.reply(paged(text, lines, argument(request, 1), "tables", season.id))


async def send_export(request: Request) -> None:
    league = await view_season(request)
    _require_started(league)
    files = await asyncio.to_thread(export.files, league)
    documents = {f"league-{league.season.id}-{name}": content for name, content in files.items()}
    text = f"{title(league.season)}: the standings and every game as CSV, and the whole season as JSON."
    await request.reply(Screen(text, documents=documents))


HANDLERS: dict[str, Handler] = {"standings": show_standings, "tables": show_tables}
