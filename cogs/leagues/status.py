"""/league status: what a season is waiting for."""

from club.leagues import reports, threads
from club.leagues.league import League
from club.leagues.oversight import Running, running_tables
from club.leagues.season import Season
from cogs.core.phrases import moment
from cogs.core.request import Handler, Request
from cogs.core.widgets import MENU_SIZE, Row, menu, option
from cogs.leagues.controls import argument, change, league_button, league_id, paged, view_season
from cogs.leagues.standings import table_lines
from cogs.leagues.wording import named, next_step, title
from render.markdown import counted, duration


def opening_time(games: int) -> str:
    return duration(-(-games // threads.BATCH) * threads.WINDOW)


def _running_line(league: League, running: Running) -> str:
    table, waiting = running.table, running.table.waiting
    state = "the computer is moving"
    if waiting:
        due = f", due {moment(running.deadline)}" if running.deadline else ""
        state = f"{named(league, [waiting.user])} to move since {moment(waiting.began)}{due}"
    cause = table.send_failure.reason if table.send_failure else ""
    absent = named(league, (seat.user for seat in table.seats if seat.caretaken))
    text = {
        None: state,
        "cannot post": f"{cause} `/league move` gives every such table a new thread.",
        "paused": "paused. Any of its players, or Manage Server, can `/game resume`",
        "vacant": f"the computer is playing for {absent}, whom `/league drop` would replace",
        "away": f"{state}, and away",
        "overtime": f"{state}, and into their bank",
        "silent": state,
    }[running.stall]
    return f"{league.season.label(running.fixture)} <#{table.channel_id}>: {text}"


async def show_status(request: Request) -> None:
    league = await view_season(request)
    season = league.season
    running = await running_tables(request.club, league)
    unreported = reports.unreported(league)
    stalled = [table for table in running if table.stall]
    games = [fixture for fixture in season.fixtures if not fixture.bye]
    done = sum(map(league.done, games))
    counts = f"{counted(len(season.playing), 'player')}, {len(season.waiting)} waiting"
    if games:
        counts += (
            f" · {done} of {len(games)} games over, {len(running) + len(unreported)} running, "
            f"{len(stalled)} stalled, {len(games) - done - len(running) - len(unreported)} not started"
        )
    delays = [
        f"⚠️ I cannot {'open tables' if duty == 'threads' else 'post notices'}: {send_failure.reason} "
        f"I try again {moment(send_failure.retry_at)}."
        for duty, send_failure in season.send_failures.items()
    ]
    if (unopened := len(threads.unopened(league))) and "threads" not in season.send_failures:
        delays.append(
            f"⏳ I am opening threads, with {unopened} still to go. Discord limits how fast, so that takes "
            f"up to {opening_time(unopened)}."
        )
    sections = {
        "🚩 Disputed": table_lines(league, season.disputed, running),
        "⏰ Stalled": [_running_line(league, table) for table in stalled],
        "📝 Reported, and waiting to be confirmed": table_lines(league, [f for f in unreported if f.report]),
        "📝 Waiting for a result": table_lines(league, [f for f in unreported if not f.report]),
        "▶️ Moving": [_running_line(league, table) for table in running if not table.stall],
    }
    lines = [line for heading, found in sections.items() if found for line in (f"__{heading}__", *found)]
    rows: list[Row] = [[league_button("Refresh", "status", season.id)]]
    if league.organises(request.who):
        flagged = [option(season.label(fixture), fixture.id) for fixture in season.disputed[:MENU_SIZE]]
        rows.append(menu("Review a dispute", league_id("review", season.id), flagged))
        if league.stage in ("signup", "start", "swiss", "final", "knockout"):
            rows[0].append(league_button("Seating", "seating", season.id))
        rows[0] += check_in_row(season)
        if season.send_failures:
            rows[0].append(league_button("Try again now", "retry", season.id))
    text = "\n".join([f"{title(season)} · {counts}", next_step(league), *delays])
    await request.reply(paged(text, lines, argument(request, 1), "status", season.id, rows=rows))


def check_in_row(season: Season) -> Row:
    wanted = season.status == "signup" and not season.check_in
    return [league_button("Open check-in", "check-in", season.id)] if wanted else []


async def _retry(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        season_change.require_organiser(request.who)
    await request.say("I am trying again. `/league status` shows how it went.")


HANDLERS: dict[str, Handler] = {"status": show_status, "retry": _retry}
