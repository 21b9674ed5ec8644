"""Flagging a game, an organiser's review of it, and the ruling."""

import re
from collections.abc import Sequence
from typing import Any, get_args

import discord
from discord import ui

from club.leagues import disputes
from club.leagues.disputes import LONGEST_REASON, Ruling
from club.leagues.league import League, view_league
from club.leagues.oversight import Case, Step, open_case
from club.leagues.season import Fixture
from cogs.core.log_text import entry_lines
from cogs.core.phrases import moment
from cogs.core.request import Handler, Request
from cogs.core.widgets import DANGER, PRIMARY, SUCCESS, Row, Screen, modal
from cogs.leagues.controls import argument, change, league_button, league_id, paged, view_season
from cogs.leagues.wording import named, result_lines, title
from engine.errors import Refusal, quoted
from render.markdown import counted, duration, plain

_LABELS: dict[Ruling, str] = {
    "upheld": "Uphold",
    "amended": "Amend",
    "voided": "Void",
    "replayed": "Void and replay",
}
_STYLES = {"upheld": SUCCESS, "amended": PRIMARY, "voided": DANGER, "replayed": DANGER}


def _reason_field() -> ui.TextInput[Any]:
    return ui.TextInput(custom_id="reason", style=discord.TextStyle.paragraph, max_length=LONGEST_REASON)


async def _ask_flag(request: Request) -> None:
    fields = {"What is wrong? Only organisers see this": _reason_field()}
    await request.interaction.response.send_modal(
        modal("Flag this game", league_id("flag", *request.args), fields)
    )


async def flag(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        fixture = await disputes.flag(season_change, request.who, request.number(1), request.values[0])
    season = season_change.season
    text = f"🚩 {season.label(fixture)} is flagged. An organiser who did not play there will rule on it."
    row: Row = [league_button("Withdraw the flag", "unflag", season.id, fixture.id)]
    if request.who.id in fixture.players:
        text += " I will ping you with the ruling."
    else:
        text += " A ping with the ruling would show that it was you, so I can send it by DM instead."
        row.insert(0, league_button("DM me the ruling", "ruling-dm", season.id, fixture.id, style=PRIMARY))
    await request.reply(Screen(text, [row]))


async def _ask_for_dm(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        disputes.ask_for_dm(season_change, request.who, request.number(1))
    withdraw = league_button("Withdraw the flag", "unflag", request.number(0), request.number(1))
    await request.reply(Screen("I will send you the ruling by DM.", [[withdraw]]))


async def _unflag(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        await disputes.withdraw_flag(season_change, request.who, request.number(1))
    await request.say("Your flag is withdrawn.")


def _length(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 90 else duration(seconds)


def _clock_lines(league: League, case: Case) -> list[str]:
    table, lines = case.seen.table, []
    for seat in table.seats:
        for user in dict.fromkeys(holder.user for holder in seat.holders):
            own = [step for step in case.steps if step.user == user]
            times = [step.took for step in own if step.took is not None]
            automatic = sum(step.mover == "computer" for step in own)
            notes = [
                f"{counted(len(times), 'move')}" + f" ({automatic} by the computer)" * bool(automatic),
                f"{_length(sum(times))} in all, longest {_length(max(times, default=0))}",
                f"{counted(sum(step.missed for step in own), 'deadline')} missed" * table.pace.timed,
                f"{duration(seat.bank)} in the bank" * (table.pace.timed and user == seat.user),
            ]
            lines.append(f"- {named(league, [user])}: {' · '.join(filter(None, notes))}")
    return lines


def _step_text(league: League, case: Case, step: Step) -> str:
    by = {"computer": ", by the computer", "orders": ", by standing orders"}.get(step.mover or "", "")
    took = "" if step.took is None else f" (after {_length(step.took)}{by})"
    # The log has no line for some moves, such as ending a turn.
    lines = entry_lines(case.seen, step.entry) if step.entry.note or case.seen.view is not None else []
    told = " ".join(lines) or f"{named(league, [step.user])} moved."
    return f"{moment(step.at, 'f')}{took} {told}"


def _own_table_screen(league: League, fixture: Fixture) -> Screen:
    text = (
        f"{title(league.season)} · {league.season.label(fixture)}\n"
        "You played at that table, so only another organiser can rule on it, and `/setup organiser_role` "
        "can name one. A final, a knockout round and the season's end wait for that ruling.\n"
        "If nobody else can, go on without it. The channel is told, and the flag stays open for later."
    )
    return Screen(text, [[league_button("Go on without a ruling", "defer", league.season.id, fixture.id)]])


async def _defer(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        await disputes.defer(season_change, request.who, request.number(1))
    await request.say("The season no longer waits for that ruling. `/league status` shows what comes next.")


async def show_review(request: Request) -> None:
    league = await view_season(request)
    league.require_organiser(request.who)
    season, number = league.season, int(request.values[0]) if request.values else request.number(1)
    fixture = disputes.require_game(league, number)
    try:
        case = await open_case(request.club, league, request.who, number)
    except disputes.OwnTable:
        if not disputes.may_defer(league, fixture):
            raise
        await request.reply(_own_table_screen(league, fixture))
        return
    outcome = league.outcome(fixture)
    lines = [f"🚩 {named(league, [f.by])}, {moment(f.at)}: {plain(f.reason)}" for f in fixture.flags]
    lines += ["__Result__", *(result_lines(league, fixture, outcome) if outcome else ["Still being played."])]
    if not season.terms.in_person:
        lines += [
            "__Clocks__",
            *_clock_lines(league, case),
            "-# By the wall clock, with quiet hours and time away.",
        ]
        lines += ["__Moves__", *(_step_text(league, case, step) for step in case.steps)]
    offered = [ruling for ruling in _LABELS if not fixture.replayed and (fixture.flags or ruling != "upheld")]
    rulings: Row = [
        league_button(
            _LABELS[ruling], "ask-ruling", season.id, number, fixture.rulings, ruling, style=_STYLES[ruling]
        )
        for ruling in offered
    ]
    where = "at a real table" if season.terms.in_person else f"<#{case.seen.table.channel_id}>"
    text = f"{title(season)} · {season.label(fixture)} · {where}"
    if case.seen.view is None and not season.terms.in_person:
        text += "\nIts save is damaged, so it cannot be played on or retold."
    if outcome is None:
        text += "\nAmending or voiding it stops the game."
    await request.reply(paged(text, lines, argument(request, 2), "review", season.id, number, rows=[rulings]))


def _seat_labels(league: League, case: Case) -> list[str]:
    names = [" ".join(league.name(seat.holders[0].user).shown.split()) for seat in case.seen.table.seats]
    return [f"{name} (seat {seat})" for seat, name in enumerate(names, 1)]


async def _ask_ruling(request: Request) -> None:
    """A modal must be the first answer, so nothing here defers."""
    ruling, fields = _ruling(request), {"Reason, which the channel will see": _reason_field()}
    if ruling == "amended":
        league = await view_league(request.club, request.number(0), request.who)
        case = await open_case(request.club, league, request.who, request.number(1))
        labels, outcome = _seat_labels(league, case), league.outcome(case.fixture)
        lines = sorted(zip(outcome.places if outcome else [1] * len(labels), labels, strict=True))
        default = "\n".join(f"{place} {label}" for place, label in lines)
        typed: ui.TextInput[Any] = ui.TextInput(
            custom_id="places", style=discord.TextStyle.paragraph, default=default
        )
        fields["Places: change each line's first number"] = typed
    form = modal(f"{_LABELS[ruling]} this game", league_id("rule", *request.args), fields)
    await request.interaction.response.send_modal(form)


def _ruling(request: Request) -> Ruling:
    ruling: Ruling = next(ruling for ruling in get_args(Ruling) if ruling == request.args[3])
    return ruling


def read_places(text: str) -> Sequence[int]:
    """By seat, from lines such as "2 Ada (seat 1)"."""
    places = []
    for line in filter(None, map(str.strip, text.splitlines())):
        found = re.fullmatch(r"([1-6])(?![0-9]).*\(seat ([1-6])\)", line)
        if found is None:
            raise Refusal(f"I cannot read {quoted(line)}. Change only the place at the start of each line.")
        places.append((int(found[2]), int(found[1])))
    if [seat for seat, _ in sorted(places)] != list(range(1, len(places) + 1)):
        raise Refusal("Give each player one line. Two may share a place.")
    return [place for _, place in sorted(places)]


async def _rule(request: Request) -> None:
    await request.defer()
    ruling, (reason, *typed) = _ruling(request), request.values
    places = read_places(typed[0]) if typed else ()
    async with change(request) as season_change:
        await disputes.rule(
            season_change, request.who, request.number(1), request.number(2), ruling, reason, places
        )
    recomputed = " Standings and ratings are recomputed." * (ruling != "upheld")
    await request.say(f"⚖️ Your ruling is in the audit log, and I am announcing it.{recomputed}")


HANDLERS: dict[str, Handler] = {
    "ask-flag": _ask_flag,
    "flag": flag,
    "unflag": _unflag,
    "ruling-dm": _ask_for_dm,
    "review": show_review,
    "defer": _defer,
    "ask-ruling": _ask_ruling,
    "rule": _rule,
}
