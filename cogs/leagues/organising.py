"""An organiser's screens: the seating preview, check-in, the audit log, and ending a season."""

from collections.abc import Iterator
from contextlib import suppress

from club.leagues import attendance, organising, publishing, swaps, threads
from club.leagues.league import League, audit_log
from club.leagues.season import Fixture
from cogs.core.discord_errors import UNREACHABLE
from cogs.core.phrases import moment
from cogs.core.request import Handler, Request
from cogs.core.widgets import DANGER, SUCCESS, Row, Screen
from cogs.leagues.acts import act_text
from cogs.leagues.controls import argument, change, league_button, paged, view_season
from cogs.leagues.fairness import fairness_lines
from cogs.leagues.standings import table_lines
from cogs.leagues.status import opening_time
from cogs.leagues.wording import named, title
from engine.language import Language
from engine.messages import Channel, msg


async def show_preview(request: Request) -> None:
    request.defer_if_slow()
    league = await publishing.preview(request.club, request.number(0), request.who)
    season, stage, lang = league.season, league.stage, request.lang
    if stage == "start" or season.draft is None:
        fixtures = [fixture for fixture in season.fixtures if fixture.round == season.released + 1]
        label, proposed = lang.say("Start round {number}", number=season.released + 1), []
    else:
        label, fixtures, proposed = lang.say("Publish"), season.draft.fixtures, season.draft.fixtures
    lines, reports = [], publishing.reports(season, proposed) if not any(f.playoff for f in fixtures) else {}
    spread = season.spread and season.terms.format == "fixed"
    for division, report in reports.items():
        lines += [
            lang.say("__Division {number}: fairness, over all rounds seated__", number=division)
            if season.terms.divisions > 1
            else lang.say("__Fairness, over all rounds seated__"),
            *(f"- {line}" for line in fairness_lines(report, spread, lang)),
            "",
        ]
    lines += [lang.say("__Tables, in seat order__"), *table_lines(league, fixtures)]
    warnings = _warnings(league, fixtures, await _active_threads(request))
    text = "\n".join(
        [lang.say("{season}: a preview, which only you can see.", season=title(season)), *warnings]
    )
    row: Row = [league_button(label, "publish", season.id, season.revision, style=SUCCESS)]
    if stage == "signup" and spread:
        row.append(league_button(lang.say("Fewest repeats"), "spread", season.id, 0))
    elif stage == "signup" and season.terms.table > 2 and any(report.lopsided for report in reports.values()):
        text += "\n" + lang.say(
            "⚠️ Some players meet again and again. **Spread the repeats** shares them among more pairs."
        )
        row.append(league_button(lang.say("Spread the repeats"), "spread", season.id, 1))
    await request.reply(paged(text, lines, argument(request, 1), "seating", season.id, rows=[row], lang=lang))


async def _spread(request: Request) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        publishing.spread_repeats(season_change, request.who, bool(request.number(1)))
    request.args.pop()
    await show_preview(request)


async def _active_threads(request: Request) -> int:
    guild = request.interaction.guild
    with suppress(*UNREACHABLE):  # the preview can do without
        return len(await guild.active_threads()) if guild else 0
    return 0


def _warnings(league: League, fixtures: list[Fixture], active_threads: int) -> Iterator[str]:
    season, lang = league.season, league.lang
    if season.terms.in_person:
        yield lang.say("`/league swap` has two players change places.")
    else:
        last = season.released + (1 if league.stage == "start" else season.terms.rounds_together)
        games = sum(fixture.round <= last and not fixture.bye for fixture in fixtures)
        yield from _thread_warnings(games, active_threads, lang)
    if league.stage == "signup":
        yield from _start_warnings(league)
    if season.disputed:
        yield lang.say("⚠️ A dispute is open, and a ruling could change the standings.")


def _thread_warnings(games: int, active_threads: int, lang: Language) -> Iterator[str]:
    yield lang.plural(
        "It starts {count} game at once, each in a thread of its own.",
        "It starts {count} games at once, each in a thread of its own.",
        games,
    )
    if games > threads.BATCH:
        yield lang.say(
            "Discord limits new threads, so opening them all takes up to {duration}.",
            duration=opening_time(games),
        )
    if games and games + active_threads > threads.MOST_ACTIVE:
        yield lang.say(
            "⚠️ Discord lets a server keep about {most} threads open, and this one has {open} already. "
            "Games that do not fit wait until others end. To avoid that, close old threads, or run fewer "
            "rounds together with the `at_once` option of `/league edit`.",
            most=lang.number(threads.MOST_ACTIVE),
            open=lang.number(active_threads),
        )


def _start_warnings(league: League) -> Iterator[str]:
    season, lang, starters = league.season, league.lang, attendance.starters(league.season)
    # No season starts with fewer than two players.
    if season.takes_latecomers and season.terms.rounds > 1 and not season.sign_up_closed:
        yield lang.say(
            "Publishing seats {players} players and freezes the terms. Latecomers can join for a later "
            "round.",
            players=len(starters),
        )
    else:
        yield lang.say(
            "Publishing closes sign-up, at {players} players, and freezes the terms.", players=len(starters)
        )
    if unchecked := [entrant.user for entrant in season.playing if entrant.user not in starters]:
        yield lang.say(
            "⚠️ Not checked in, and so not seated ({number}): {players}",
            number=len(unchecked),
            players=named(league, unchecked[:15]),
        )
    if season.terms.stock and (without := sum(entrant.chosen_deck is None for entrant in season.playing)):
        yield lang.plural(
            "⚠️ Decks lock too. {count} player with none registered will get a starter.",
            "⚠️ Decks lock too. {count} players with none registered will get a starter.",
            without,
        )


async def _publish(request: Request) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        await publishing.publish(season_change, request.who, request.number(1))
    season, channel = season_change.season, Channel(season_change.season.channel_id)
    await request.tell(
        msg(
            "Published. The tables are in {channel}, and `/league report` takes their results.",
            channel=channel,
        )
        if season.terms.in_person
        else msg(
            "Published. I am opening the tables in {channel}; `/league status` follows them.", channel=channel
        )
    )


async def swap(request: Request, one: int, other: int, number: int | None) -> None:
    async with change(request) as season_change:
        in_preview = await swaps.swap(season_change, request.who, one, other, number)
    if in_preview:
        await show_preview(request)
    else:
        await request.tell(msg("They have changed places, and I am announcing it."))


async def _open_check_in(request: Request) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        await attendance.open_check_in(season_change, request.who)
    lang = request.lang
    text = lang.say(
        "Check-in is open, and I am pinging everyone who signed up. When they are in, press **Seating**."
    )
    await request.reply(
        Screen(text, [[league_button(lang.say("Seating"), "seating", season_change.season.id)]])
    )


async def show_audit(request: Request) -> None:
    league = await view_season(request)
    acts = await audit_log(request.club, league, request.who)
    lines = [f"{moment(act.at, 'f')} {act_text(league, act)}" for act in reversed(acts)]
    text = request.lang.say("{season}: the audit log, newest first.", season=title(league.season))
    await request.reply(
        paged(text, lines, argument(request, 1), "audit", league.season.id, lang=request.lang)
    )


async def finish(request: Request) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        await organising.finish(season_change, request.who)
    await request.tell(
        request.lang.say(
            "{season} is over. `/league next` opens the season that follows it.",
            season=title(season_change.season),
        )
    )


async def cancel(request: Request) -> None:
    request.defer_if_slow()
    if argument(request, 1):
        await organising.call_off(request.club, request.who, request.number(0))
        await request.tell(msg("The season is cancelled."))
        return
    async with request.club.database.read() as sql:
        season = await organising.require_cancellable(sql, request.who, request.number(0))
    lang = request.lang
    text = lang.say(
        "Cancel {season}? Its running games end with no result, and nobody is champion.", season=title(season)
    )
    confirm = league_button(lang.say("Cancel the season"), "cancel", season.id, 1, style=DANGER)
    await request.reply(Screen(text, [[confirm]]))


HANDLERS: dict[str, Handler] = {
    "seating": show_preview,
    "spread": _spread,
    "publish": _publish,
    "check-in": _open_check_in,
    "audit": show_audit,
    "cancel": cancel,
}
