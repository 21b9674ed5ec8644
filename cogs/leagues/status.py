"""/league status: what a season is waiting for."""

from collections.abc import Iterator

from club.leagues import reports, threads
from club.leagues.league import League
from club.leagues.oversight import Running, running_tables
from club.leagues.season import Duty, Season
from cogs.core.phrases import moment
from cogs.core.request import Handler, Request
from cogs.core.widgets import MENU_SIZE, Row, menu, option
from cogs.leagues.controls import argument, change, league_button, league_id, paged, view_season
from cogs.leagues.standings import table_lines
from cogs.leagues.wording import named, next_step, title
from engine.language import Language
from engine.messages import Duration, Message, msg

_FAILURES: dict[Duty, Message] = {
    # Translators: {reason} is one or more whole sentences.
    "threads": msg("⚠️ I cannot open tables: {reason} I try again {time}."),
    "notices": msg("⚠️ I cannot post notices: {reason} I try again {time}."),
}


def opening_time(games: int) -> Duration:
    return Duration(-(-games // threads.BATCH) * threads.WINDOW)


def _running_text(league: League, running: Running) -> str:
    lang, table, waiting = league.lang, running.table, running.table.waiting
    if table.send_failure:
        remedy = lang.say("`/league move` gives every such table a new thread.")
        return f"{lang.show(table.send_failure.reason)} {remedy}"
    if running.stall == "paused":
        return lang.say("paused. Any of its players, or Manage Server, can `/game resume`")
    if running.stall == "vacant":
        absent = named(league, (seat.user for seat in table.seats if seat.caretaken))
        # Translators: one player, or several.
        return lang.say(
            "the computer is playing for {players}, whom `/league drop` would replace", players=absent
        )
    if waiting is None:
        return lang.say("the computer is moving")
    # Translators: starts a list, as in "Ada to move since 2 days ago, due in 3 hours, and away".
    notes = [
        lang.say(
            "{player} to move since {time}", player=named(league, [waiting.user]), time=moment(waiting.began)
        )
    ]
    if running.deadline:
        notes.append(lang.say("due {time}", time=moment(running.deadline)))
    if running.stall == "away":
        notes.append(lang.say("and away"))
    if running.stall == "overtime":
        # Translators: they are using their reserve of time.
        notes.append(lang.say("and into their bank"))
    return ", ".join(notes)


def _running_line(league: League, running: Running) -> str:
    return f"{league.label(running.fixture)} <#{running.table.channel_id}>: {_running_text(league, running)}"


def _counts(league: League, running: int, stalled: int) -> Iterator[str]:
    season, lang = league.season, league.lang
    yield lang.plural(
        "{count} player, {waiting} waiting",
        "{count} players, {waiting} waiting",
        len(season.playing),
        waiting=len(season.waiting),
    )
    if games := [fixture for fixture in season.fixtures if not fixture.bye]:
        done = sum(map(league.done, games))
        yield lang.say(
            "{done} of {games} games over, {running} running, {stalled} stalled, {unstarted} not started",
            done=done,
            games=len(games),
            running=running,
            stalled=stalled,
            unstarted=len(games) - done - running,
        )


def _delays(league: League) -> Iterator[str]:
    lang, failures = league.lang, league.season.send_failures
    for duty, failure in failures.items():
        yield lang.show(_FAILURES[duty].given(reason=failure.reason, time=moment(failure.retry_at)))
    if (unopened := len(threads.unopened(league))) and "threads" not in failures:
        yield lang.say(
            "⏳ I am opening threads, with {number} still to go. Discord limits how fast, so that takes "
            "up to {duration}.",
            number=unopened,
            duration=opening_time(unopened),
        )


async def show_status(request: Request) -> None:
    league = await view_season(request)
    season, lang = league.season, request.lang
    running = await running_tables(request.club, league)
    unreported = reports.unreported(league)
    stalled = [table for table in running if table.stall]
    # Translators: a heading over a list of games.
    sections = {
        lang.say("🚩 Disputed"): table_lines(league, season.disputed, running),
        lang.say("⏰ Stalled"): [_running_line(league, table) for table in stalled],
        lang.say("📝 Reported, and waiting to be confirmed"): table_lines(
            league, [f for f in unreported if f.report]
        ),
        lang.say("📝 Waiting for a result"): table_lines(league, [f for f in unreported if not f.report]),
        lang.say("▶️ Moving"): [_running_line(league, table) for table in running if not table.stall],
    }
    lines = [line for heading, found in sections.items() if found for line in (f"__{heading}__", *found)]
    rows: list[Row] = [[league_button(lang.say("Refresh"), "status", season.id)]]
    if league.organises(request.who):
        flagged = [option(league.label(fixture), fixture.id) for fixture in season.disputed[:MENU_SIZE]]
        rows.append(menu(lang.say("Review a dispute"), league_id("review", season.id), flagged))
        if league.stage in ("signup", "start", "swiss", "final", "knockout"):
            rows[0].append(league_button(lang.say("Seating"), "seating", season.id))
        rows[0] += check_in_row(season, lang)
        if season.send_failures:
            rows[0].append(league_button(lang.say("Try again now"), "retry", season.id))
    counts = _counts(league, len(running) + len(unreported), len(stalled))
    text = "\n".join([" · ".join([title(season), *counts]), next_step(league), *_delays(league)])
    await request.reply(paged(text, lines, argument(request, 1), "status", season.id, rows=rows, lang=lang))


def check_in_row(season: Season, lang: Language) -> Row:
    wanted = season.status == "signup" and not season.check_in
    return [league_button(lang.say("Open check-in"), "check-in", season.id)] if wanted else []


async def _retry(request: Request) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        season_change.require_organiser(request.who)
    await request.tell(msg("I am trying again. `/league status` shows how it went."))


HANDLERS: dict[str, Handler] = {"status": show_status, "retry": _retry}
