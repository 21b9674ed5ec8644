"""An organiser's screens: the seating preview, check-in, the audit log, and ending a season."""

from contextlib import suppress

from club.leagues import attendance, organising, publishing, swaps, threads
from club.leagues.league import League, audit_log
from club.leagues.season import Fixture
from cogs.core.discord_errors import UNREACHABLE
from cogs.core.phrases import moment
from cogs.core.request import Handler, Request
from cogs.core.widgets import DANGER, SUCCESS, Row, Screen
from cogs.leagues.controls import argument, change, league_button, paged, view_season
from cogs.leagues.fairness import fairness_lines
from cogs.leagues.standings import table_lines
from cogs.leagues.status import opening_time
from cogs.leagues.wording import act_text, named, title
from render.markdown import counted


async def show_preview(request: Request) -> None:
    await request.defer()
    league = await publishing.preview(request.club, request.number(0), request.who)
    season, stage = league.season, league.stage
    if stage == "start" or season.draft is None:
        fixtures = [fixture for fixture in season.fixtures if fixture.round == season.released + 1]
        label, proposed = f"Start round {season.released + 1}", []
    else:
        label, fixtures, proposed = "Publish", season.draft.fixtures, season.draft.fixtures
    lines, reports = [], publishing.reports(season, proposed) if not any(f.playoff for f in fixtures) else {}
    spread = season.spread and season.terms.format == "fixed"
    for division, report in reports.items():
        heading = f"Division {division}: fairness" if season.terms.divisions > 1 else "Fairness"
        lines += [
            f"__{heading}, over all rounds seated__",
            *(f"- {line}" for line in fairness_lines(report, spread)),
            "",
        ]
    lines += ["__Tables, in seat order__", *table_lines(league, fixtures)]
    warnings = _warnings(league, fixtures, await _active_threads(request))
    text = "\n".join([f"{title(season)}: a preview, which only you can see.", *warnings])
    row: Row = [league_button(label, "publish", season.id, season.revision, style=SUCCESS)]
    if stage == "signup" and spread:
        row.append(league_button("Fewest repeats", "spread", season.id, 0))
    elif stage == "signup" and season.terms.table > 2 and any(report.lopsided for report in reports.values()):
        text += "\n⚠️ Some players meet again and again. **Spread the repeats** shares them among more pairs."
        row.append(league_button("Spread the repeats", "spread", season.id, 1))
    await request.reply(paged(text, lines, argument(request, 1), "seating", season.id, rows=[row]))


async def _spread(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        publishing.spread_repeats(season_change, request.who, bool(request.number(1)))
    request.args.pop()
    await show_preview(request)


async def _active_threads(request: Request) -> int:
    guild = request.interaction.guild
    with suppress(*UNREACHABLE):  # the preview can do without
        return len(await guild.active_threads()) if guild else 0
    return 0


def _warnings(league: League, fixtures: list[Fixture], active_threads: int) -> list[str]:
    season, terms = league.season, league.season.terms
    last = season.released + (1 if league.stage == "start" else terms.rounds_together)
    games = sum(fixture.round <= last and not fixture.bye for fixture in fixtures)
    lines = [f"It starts {counted(games, 'game')} at once, each in a thread of its own."]
    if terms.in_person:
        lines, games = ["`/league swap` has two players change places."], 0
    if games > threads.BATCH:
        lines.append(f"Discord limits new threads, so opening them all takes up to {opening_time(games)}.")
    if games and games + active_threads > threads.MOST_ACTIVE:
        lines.append(
            f"⚠️ Discord lets a server keep about {threads.MOST_ACTIVE:,} threads open, and this one has "
            f"{active_threads:,} already. Games that do not fit wait until others end. To avoid that, close "
            "old threads, or run fewer rounds together with the `at_once` option of `/league edit`."
        )
    if league.stage == "signup":
        starters = attendance.starters(season)
        players = counted(len(starters), "player")
        lines.append(
            f"Publishing seats {players} and freezes the terms. Latecomers can join for a later round."
            if season.takes_latecomers and terms.rounds > 1 and not season.sign_up_closed
            else f"Publishing closes sign-up, at {players}, and freezes the terms."
        )
        if unchecked := [entrant.user for entrant in season.playing if entrant.user not in starters]:
            lines.append(
                f"⚠️ Not checked in, and so not seated ({len(unchecked)}): {named(league, unchecked[:15])}"
            )
        if terms.stock and (without := sum(entrant.chosen_deck is None for entrant in season.playing)):
            lines.append(
                f"⚠️ Decks lock too. {counted(without, 'player')} with none registered will get a starter."
            )
    if season.disputed:
        lines.append("⚠️ A dispute is open, and a ruling could change the standings.")
    return lines


async def _publish(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        await publishing.publish(season_change, request.who, request.number(1))
    season = season_change.season
    await request.say(
        f"Published. The tables are in <#{season.channel_id}>, and `/league report` takes their results."
        if season.terms.in_person
        else f"Published. I am opening the tables in <#{season.channel_id}>; `/league status` follows them."
    )


async def swap(request: Request, one: int, other: int, number: int | None) -> None:
    async with change(request) as season_change:
        in_preview = await swaps.swap(season_change, request.who, one, other, number)
    if in_preview:
        await show_preview(request)
    else:
        await request.say("They have changed places, and I am announcing it.")


async def _open_check_in(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        await attendance.open_check_in(season_change, request.who)
    text = "Check-in is open, and I am pinging everyone who signed up. When they are in, press **Seating**."
    await request.reply(Screen(text, [[league_button("Seating", "seating", season_change.season.id)]]))


async def show_audit(request: Request) -> None:
    league = await view_season(request)
    acts = await audit_log(request.club, league, request.who)
    lines = [f"{moment(act.at, 'f')} {act_text(league, act)}" for act in reversed(acts)]
    text = f"{title(league.season)}: the audit log, newest first."
    await request.reply(paged(text, lines, argument(request, 1), "audit", league.season.id))


async def finish(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        await organising.finish(season_change, request.who)
    await request.say(
        f"{title(season_change.season)} is over. `/league next` opens the season that follows it."
    )


async def cancel(request: Request) -> None:
    await request.defer()
    if argument(request, 1):
        await organising.call_off(request.club, request.who, request.number(0))
        await request.say("The season is cancelled.")
        return
    async with request.club.database.read() as sql:
        season = await organising.require_cancellable(sql, request.who, request.number(0))
    text = f"Cancel {title(season)}? Its running games end with no result, and nobody is champion."
    confirm = league_button("Cancel the season", "cancel", season.id, 1, style=DANGER)
    await request.reply(Screen(text, [[confirm]]))


HANDLERS: dict[str, Handler] = {
    "seating": show_preview,
    "spread": _spread,
    "publish": _publish,
    "check-in": _open_check_in,
    "audit": show_audit,
    "cancel": cancel,
}
