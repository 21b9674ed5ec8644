"""Flagging a game, an organiser's review of it, and the ruling."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args

import discord
from discord import ButtonStyle, ui

from club.leagues import disputes
from club.leagues.disputes import LONGEST_REASON, Ruling
from club.leagues.league import League, view_league
from club.leagues.oversight import Case, Step, open_case
from club.leagues.season import Fixture
from club.tables.table import PublicSeat
from cogs.core.log_text import entry_lines
from cogs.core.phrases import moment
from cogs.core.request import Handler, Request
from cogs.core.widgets import DANGER, PRIMARY, SUCCESS, Row, Screen, modal
from cogs.leagues.controls import argument, change, league_button, league_id, paged, view_season
from cogs.leagues.wording import SEAT, named, result_lines, seat_label, title
from engine.errors import Refusal, quoted
from engine.language import Language
from engine.messages import Message, msg, msg_as
from render.markdown import plain

# Each ruling's button, and the title of its form.
_RULINGS: dict[Ruling, tuple[Message, ButtonStyle, Message]] = {
    "upheld": (msg_as("ruling", "Uphold"), SUCCESS, msg("Uphold this game")),
    "amended": (msg_as("ruling", "Amend"), PRIMARY, msg("Amend this game")),
    "voided": (msg_as("ruling", "Void"), DANGER, msg("Void this game")),
    # Translators: a form's title has at most 45 characters.
    "replayed": (msg_as("ruling", "Void and replay"), DANGER, msg("Void and replay this game")),
}
_TOOK: dict[str | None, Message] = {
    "computer": msg("(after {duration}, by the computer)"),
    "orders": msg("(after {duration}, by standing orders)"),
}


def _reason_field() -> ui.TextInput[Any]:
    return ui.TextInput(custom_id="reason", style=discord.TextStyle.paragraph, max_length=LONGEST_REASON)


async def _ask_flag(request: Request) -> None:
    lang = request.lang
    # Translators: at most 45 characters.
    fields = {lang.say("What is wrong? Only organisers see this"): _reason_field()}
    await request.interaction.response.send_modal(
        modal(lang.say("Flag this game"), league_id("flag", *request.args), fields)
    )


async def flag(request: Request) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        fixture = await disputes.flag(season_change, request.who, request.number(1), request.values[0])
    lang, ids = request.lang, (season_change.season.id, fixture.id)
    text = lang.say(
        "🚩 {game} is flagged. An organiser who did not play there will rule on it.",
        game=season_change.label(fixture),
    )
    row: Row = [league_button(lang.say("Withdraw the flag"), "unflag", *ids)]
    if request.who.id in fixture.players:
        ruling = lang.say("I will ping you with the ruling.")
    else:
        ruling = lang.say(
            "A ping with the ruling would show that it was you, so I can send it by DM instead."
        )
        row.insert(0, league_button(lang.say("DM me the ruling"), "ruling-dm", *ids, style=PRIMARY))
    await request.reply(Screen(f"{text} {ruling}", [row]))


async def _ask_for_dm(request: Request) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        disputes.ask_for_dm(season_change, request.who, request.number(1))
    lang = request.lang
    withdraw = league_button(lang.say("Withdraw the flag"), "unflag", request.number(0), request.number(1))
    await request.reply(Screen(lang.say("I will send you the ruling by DM."), [[withdraw]]))


async def _unflag(request: Request) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        await disputes.withdraw_flag(season_change, request.who, request.number(1))
    await request.tell(msg("Your flag is withdrawn."))


def _length(seconds: float, lang: Language) -> str:
    # Translators: seconds.
    return lang.say("{seconds} s", seconds=round(seconds)) if seconds < 90 else lang.duration(seconds)


def _clock_notes(case: Case, seat: PublicSeat, user: int | None, lang: Language) -> Iterator[str]:
    own = [step for step in case.steps if step.user == user]
    times = [step.took for step in own if step.took is not None]
    moves = lang.plural("{count} move", "{count} moves", len(times))
    if automatic := sum(step.mover == "computer" for step in own):
        moves = lang.say("{moves} ({number} by the computer)", moves=moves, number=automatic)
    yield moves
    total, longest = _length(sum(times), lang), _length(max(times, default=0), lang)
    # Translators: the time that a player's moves took.
    yield lang.say("{total} in all, longest {longest}", total=total, longest=longest)
    if case.seen.table.pace.timed:
        yield lang.plural("{count} deadline missed", "{count} deadlines missed", sum(s.missed for s in own))
        if user == seat.user:
            yield lang.say("{duration} in the bank", duration=lang.duration(seat.bank))


def _clock_lines(league: League, case: Case) -> list[str]:
    return [
        f"- {named(league, [user])}: {' · '.join(_clock_notes(case, seat, user, league.lang))}"
        for seat in case.seen.table.seats
        for user in dict.fromkeys(holder.user for holder in seat.holders)
    ]


def _step_text(league: League, case: Case, step: Step) -> str:
    lang, parts = league.lang, [moment(step.at, "f")]
    if step.took is not None:
        # Translators: how long a move took.
        took = _TOOK.get(step.mover) or msg("(after {duration})")
        parts.append(lang.show(took.given(duration=_length(step.took, lang))))
    # The log has no line for some moves, such as ending a turn.
    lines = entry_lines(case.seen, step.entry) if step.entry.note or case.seen.view is not None else []
    return " ".join([*parts, *(lines or [lang.say("{player} moved.", player=named(league, [step.user]))])])


def _own_table_screen(league: League, fixture: Fixture) -> Screen:
    season, lang = league.season, league.lang
    text = lang.say(
        "You played at that table, so only another organiser can rule on it, and `/setup organiser_role` "
        "can name one. A final, a knockout round and the season's end wait for that ruling.\n"
        "If nobody else can, go on without it. The channel is told, and the flag stays open for later."
    )
    defer = league_button(lang.say("Go on without a ruling"), "defer", season.id, fixture.id)
    return Screen(f"{title(season)} · {league.label(fixture)}\n{text}", [[defer]])


async def _defer(request: Request) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        await disputes.defer(season_change, request.who, request.number(1))
    await request.tell(
        msg("The season no longer waits for that ruling. `/league status` shows what comes next.")
    )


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
    lang, outcome = request.lang, league.outcome(fixture)
    lines = [f"🚩 {named(league, [f.by])}, {moment(f.at)}: {plain(f.reason)}" for f in fixture.flags]
    lines.append(lang.say("__Result__"))
    lines += result_lines(league, fixture, outcome) if outcome else [lang.say("Still being played.")]
    if not season.terms.in_person:
        lines += [
            lang.say("__Clocks__"),
            *_clock_lines(league, case),
            lang.say("-# By the wall clock, with quiet hours and time away."),
            lang.say("__Moves__"),
            *(_step_text(league, case, step) for step in case.steps),
        ]
    rulings: Row = [
        league_button(lang.show(label), "ask-ruling", season.id, number, fixture.rulings, ruling, style=style)
        for ruling, (label, style, _) in _RULINGS.items()
        if not fixture.replayed and (fixture.flags or ruling != "upheld")
    ]
    where = lang.say("at a real table") if season.terms.in_person else f"<#{case.seen.table.channel_id}>"
    top = [f"{title(season)} · {league.label(fixture)} · {where}"]
    if case.seen.view is None and not season.terms.in_person:
        top.append(lang.say("Its save is damaged, so it cannot be played on or retold."))
    if outcome is None:
        top.append(lang.say("Amending or voiding it stops the game."))
    await request.reply(
        paged(
            "\n".join(top),
            lines,
            argument(request, 2),
            "review",
            season.id,
            number,
            rows=[rulings],
            lang=lang,
        )
    )


async def _ask_ruling(request: Request) -> None:
    """A modal must be the first answer, so nothing here defers."""
    ruling, lang = _ruling(request), request.lang
    # Translators: at most 45 characters.
    fields = {lang.say("Reason, which the channel will see"): _reason_field()}
    if ruling == "amended":
        league = await view_league(request.club, request.number(0), request.who)
        case = await open_case(request.club, league, request.who, request.number(1))
        outcome, seats = league.outcome(case.fixture), enumerate(case.seen.table.seats, 1)
        labels = [seat_label(league, seat.holders[0].user, number) for number, seat in seats]
        lines = sorted(zip(outcome.places if outcome else [1] * len(labels), labels, strict=True))
        default = "\n".join(f"{place} {label}" for place, label in lines)
        typed: ui.TextInput[Any] = ui.TextInput(
            custom_id="places", style=discord.TextStyle.paragraph, default=default
        )
        # Translators: at most 45 characters.
        fields[lang.say("Places: change each line's first number")] = typed
    form = modal(lang.show(_RULINGS[ruling][2]), league_id("rule", *request.args), fields)
    await request.interaction.response.send_modal(form)


def _ruling(request: Request) -> Ruling:
    ruling: Ruling = next(ruling for ruling in get_args(Ruling) if ruling == request.args[3])
    return ruling


def read_places(text: str) -> Sequence[int]:
    """By seat, from lines such as "2 Ada (seat 1)"."""
    places = []
    for line in filter(None, map(str.strip, text.splitlines())):
        found = re.fullmatch(rf"([1-6])(?![0-9]).*{SEAT}", line)
        if found is None:
            raise Refusal(
                msg(
                    "I cannot read {line}. Change only the place at the start of each line.",
                    line=quoted(line),
                )
            )
        places.append((int(found[2]), int(found[1])))
    if [seat for seat, _ in sorted(places)] != list(range(1, len(places) + 1)):
        raise Refusal(msg("Give each player one line. Two may share a place."))
    return [place for _, place in sorted(places)]


async def _rule(request: Request) -> None:
    request.defer_if_slow()
    ruling, (reason, *typed) = _ruling(request), request.values
    places = read_places(typed[0]) if typed else ()
    async with change(request) as season_change:
        await disputes.rule(
            season_change, request.who, request.number(1), request.number(2), ruling, reason, places
        )
    told = request.lang.say("⚖️ Your ruling is in the audit log, and I am announcing it.")
    recomputed = request.lang.say("Standings and ratings are recomputed.")
    await request.tell(told if ruling == "upheld" else f"{told} {recomputed}")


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
