"""The sign-up card, and joining and leaving a season."""

from collections.abc import Sequence

import discord

from club.leagues import signup
from club.leagues.league import League
from club.leagues.season import Entrant, Season
from club.leagues.terms import MOST_PLAYERS
from club.people.person import Member
from cogs.core.request import Handler, Request
from cogs.core.widgets import DANGER, PRIMARY, Row, Screen
from cogs.leagues.controls import argument, change, league_button, paged, view_season
from cogs.leagues.decks import deck_screen
from cogs.leagues.terms_text import terms_text
from cogs.leagues.wording import named, next_step, title
from engine.errors import Refusal
from engine.games import GAMES
from engine.players import Name
from render.leagues.standings import bold
from render.markdown import plain
from render.players import ordinal


def _roll(league: League, heading: str, entrants: Sequence[Entrant], room: int) -> str:
    names: list[str] = []
    for entrant in entrants:
        name = plain(league.name(entrant.user).shown)
        name = f"✅ {name}" if league.season.check_in and entrant.checked_in else name
        if (room := room - len(name) - 2) < 0:
            names.append(f"and {len(entrants) - len(names)} more")
            break
        names.append(name)
    return f"**{heading}:** {', '.join(names) or 'nobody yet'}"


def _state(league: League) -> str:
    season = league.season
    if season.check_in and season.open:
        return "Check-in is open, and only those who check in will be seated."
    if season.status == "signup" and season.sign_up_closed:
        return "Sign-up has closed. The terms below freeze when the season starts."
    if season.status == "signup":
        return "Sign-up is open. The terms below freeze when the season starts."
    if not season.open:
        return next_step(league)
    if signup.has_room(season) and not season.sign_up_closed:
        return "The season is under way, on the terms below. You can still join for the next round."
    if season.takes_substitutes:
        return "The season is under way, on the terms below. Substitutes come from the waiting list."
    return "The season is under way, on the terms below."


def _join_label(season: Season) -> str | None:
    if season.check_in:
        return "Check in"
    if season.sign_up_closed and season.status == "signup":
        return None
    if signup.has_room(season) and not season.sign_up_closed:
        return "Join"
    return "Join the waiting list" if season.status == "signup" or season.takes_substitutes else None


def card(league: League) -> Screen:
    season, places = league.season, signup.places(league.season)
    count = f"{len(season.playing)}" + f" of {places}" * (places < MOST_PLAYERS and season.status == "signup")
    lines = [
        f"## {plain(season.name)}",
        f"{GAMES[season.terms.game].title} league. {_state(league)}",
        _roll(league, f"Players ({count})", season.playing, 1100),
        *([_roll(league, "Waiting list", season.waiting, 400)] if season.waiting else []),
    ]
    entering: Row = []
    if season.open:
        entering = [
            league_button("Leave", "leave", season.id),
            *([league_button("My deck", "deck", season.id)] if season.terms.stock else []),
        ]
        if joining := _join_label(season):
            entering.insert(0, league_button(joining, "join", season.id, style=PRIMARY))
    viewing: Row = [league_button("Players", "players", season.id)]
    if season.fixtures:
        viewing += [
            league_button("Tables", "tables", season.id),
            league_button("Standings", "standings", season.id),
        ]
    if season.seeds:
        viewing.append(league_button("Bracket", "bracket", season.id))
    return Screen("\n".join(lines), [entering, viewing], details=terms_text(league))


async def show_info(request: Request) -> None:
    await request.reply(card(await view_season(request)))


async def _show_players(request: Request) -> None:
    league = await view_season(request)
    season, lines = league.season, []
    left = [entrant for entrant in season.entrants if entrant.status == "left"]
    missing = [entrant for entrant in season.entrants if entrant.status == "missing"]
    for heading, entrants in (
        ("Players", season.playing),
        ("Waiting list", season.waiting),
        ("Not here", missing),
        ("Left", left),
    ):
        lines += [f"__{heading}__"] * bool(entrants)
        for at, entrant in enumerate(entrants, 1):
            undecked = " · no deck registered" * bool(season.terms.stock and entrant.chosen_deck is None)
            lines.append(f"{at}\\. {named(league, [entrant.user])}{undecked}")
    lines = lines or ["Nobody has signed up yet."]
    await request.reply(paged(title(season), lines, argument(request, 1), "players", season.id))


def _late_text(season: Season) -> str:
    if not season.rounds_to_seat:
        return f"You are back in {title(season)}. Its last round is seated, so you play on if you qualify."
    if season.terms.in_person:
        return f"You play in {title(season)} from the next round. Its tables go in <#{season.channel_id}>."
    return f"You play in {title(season)} from the next round. I will add you to your game's thread."


async def join(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        entrant = await signup.join(season_change, request.who)
    season = season_change.season
    if entrant.status == "playing" and season.status == "running":
        text = _late_text(season)
    elif season.terms.in_person and entrant.status == "playing":
        text = f"You are in {title(season)}. Each round's tables are posted in <#{season.channel_id}>."
    elif season.check_in and entrant.status == "playing":
        text = f"You are checked in for {title(season)}. I will ping you when your game starts."
    elif season.check_in:
        text = f"You are checked in for {title(season)}. It is full, so you play only if someone is missing."
    elif entrant.status == "playing":
        text = f"You are signed up for {title(season)}. I will add you to each of your games' threads."
    else:
        text = (
            f"You are {ordinal(len(season.waiting))} on the waiting list of {title(season)}. "
            "If a player leaves, you take their place at once, running games included, and I mention you."
        )
    await request.reply(
        await deck_screen(request, season_change, text) if season.terms.stock else Screen(text)
    )


async def add(request: Request, user: discord.Member) -> None:
    if user.bot:
        raise Refusal("Bots cannot play. Choose a person.")
    player = Member(user.id, request.who.guild_id, Name(user.display_name, user.name))
    async with change(request) as season_change:
        entrant = await signup.add(season_change, request.who, player)
    name, season = bold(player.name), title(season_change.season)
    if entrant.status != "playing":
        await request.say(f"{name} is on the waiting list of {season}, and plays only if a place comes free.")
    elif season_change.season.status == "running" and season_change.season.rounds_to_seat:
        await request.say(f"{name} plays in {season} from the next round.")
    else:
        await request.say(f"{name} is in {season}.")


async def leave(request: Request) -> None:
    """The second argument is who leaves. Once they are playing, it takes a third, which confirms it."""
    league, who = await view_season(request), request.who
    season, user = league.season, argument(request, 1, who.id)
    if user != who.id:
        league.require_organiser(who)
    entrant = signup.require_entered(season, user, who)
    name = "You" if user == who.id else named(league, [user])
    if signup.is_committed(season, entrant) and not argument(request, 2):
        confirm = league_button(
            "Drop out" if user == who.id else "Drop them", "leave", season.id, user, 1, style=DANGER
        )
        text = f"{name} will be out of {title(season)} for good, placing last in every running game."
        await request.reply(Screen(f"{text} {_succession(league)}", [[confirm]]))
        return
    async with change(request) as season_change:
        await signup.leave(season_change, who, user, confirmed=bool(argument(request, 2)))
    await request.say(f"{name} {'are' if user == who.id else 'is'} out of {title(season)}.")


def _succession(league: League) -> str:
    season = league.season
    if season.terms.format == "round robin" and not season.takes_substitutes:
        return "If any game is unfinished, every opponent gets a bye, in place of any result so far."
    if season.waiting and season.takes_substitutes:
        return (
            f"{named(league, [season.waiting[0].user])}, from the waiting list, has whatever is left to play."
        )
    if season.terms.format == "round robin":
        return "Each opponent still to come gets a bye."
    if season.seeds:
        return "The knockout goes on without them."
    if season.terms.in_person:
        return "The others at their table play without them, and later rounds are reseated."
    computer = "The computer finishes those games. " * (season.terms.table > 2)
    return f"{computer}Any tables that have not started are reseated."


async def drop(request: Request, user: int) -> None:
    (await view_season(request)).require_organiser(request.who)
    request.args.append(str(user))
    await leave(request)


HANDLERS: dict[str, Handler] = {"join": join, "leave": leave, "players": _show_players}
