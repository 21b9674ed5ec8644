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
from engine.messages import Channel, Message, msg, msg_as
from engine.players import Name
from render.leagues.standings import bold
from render.markdown import plain

_HEADINGS = {
    "playing": msg("Players"),
    "waiting": msg("Waiting list"),
    "missing": msg("Not here"),
    "left": msg_as("players who have left", "Left"),
}


def _roll(league: League, entrants: Sequence[Entrant], room: int) -> str:
    names: list[str] = []
    for entrant in entrants:
        name = plain(league.name(entrant.user).shown)
        name = f"✅ {name}" if league.season.check_in and entrant.checked_in else name
        if (room := room - len(name) - 2) < 0:
            # Translators: ends a list of players.
            names.append(league.lang.say("and {number} more", number=len(entrants) - len(names)))
            break
        names.append(name)
    return ", ".join(names) or league.lang.say("nobody yet")


def _state(league: League) -> str:
    season, lang = league.season, league.lang
    if season.check_in and season.open:
        return lang.say("Check-in is open, and only those who check in will be seated.")
    if season.status == "signup" and season.sign_up_closed:
        return lang.say("Sign-up has closed. The terms below freeze when the season starts.")
    if season.status == "signup":
        return lang.say("Sign-up is open. The terms below freeze when the season starts.")
    if not season.open:
        return next_step(league)
    running = lang.say("The season is under way, on the terms below.")
    if signup.has_room(season) and not season.sign_up_closed:
        return f"{running} " + lang.say("You can still join for the next round.")
    if season.takes_substitutes:
        return f"{running} " + lang.say("Substitutes come from the waiting list.")
    return running


def _join_label(season: Season) -> Message | None:
    if season.check_in:
        return msg("Check in")
    if season.sign_up_closed and season.status == "signup":
        return None
    if signup.has_room(season) and not season.sign_up_closed:
        return msg("Join")
    return msg("Join the waiting list") if season.status == "signup" or season.takes_substitutes else None


def card(league: League) -> Screen:
    season, lang, places = league.season, league.lang, signup.places(league.season)
    if places < MOST_PLAYERS and season.status == "signup":
        players = msg("**Players ({number} of {most}):** {players}", most=places)
    else:
        players = msg("**Players ({number}):** {players}")
    lines = [
        f"## {plain(season.name)}",
        lang.say("{game} league.", game=GAMES[season.terms.game].title) + f" {_state(league)}",
        lang.show(players.given(number=len(season.playing), players=_roll(league, season.playing, 1100))),
    ]
    if season.waiting:
        lines.append(lang.say("**Waiting list:** {players}", players=_roll(league, season.waiting, 400)))
    entering: Row = []
    if season.open:
        entering = [
            league_button(lang.say("Leave"), "leave", season.id),
            *([league_button(lang.say("My deck"), "deck", season.id)] if season.terms.stock else []),
        ]
        if joining := _join_label(season):
            entering.insert(0, league_button(lang.show(joining), "join", season.id, style=PRIMARY))
    viewing: Row = [league_button(lang.say("Players"), "players", season.id)]
    if season.fixtures:
        viewing += [
            league_button(lang.say("Tables"), "tables", season.id),
            league_button(lang.say("Standings"), "standings", season.id),
        ]
    if season.seeds:
        viewing.append(league_button(lang.say("Bracket"), "bracket", season.id))
    return Screen("\n".join(lines), [entering, viewing], details=terms_text(league))


async def show_info(request: Request) -> None:
    await request.reply(card(await view_season(request)))


async def _show_players(request: Request) -> None:
    league, lang = await view_season(request), request.lang
    season, lines = league.season, []
    for status, heading in _HEADINGS.items():
        entrants = [entrant for entrant in season.entrants if entrant.status == status]
        if entrants:
            lines.append(f"__{lang.show(heading)}__")
        for at, entrant in enumerate(entrants, 1):
            lines.append(f"{at}\\. {named(league, [entrant.user])}")
            if season.terms.stock and entrant.chosen_deck is None:
                lines[-1] += " · " + lang.say("no deck registered")
    lines = lines or [lang.say("Nobody has signed up yet.")]
    await request.reply(paged(title(season), lines, argument(request, 1), "players", season.id, lang=lang))


def _welcome(season: Season, entrant: Entrant) -> Message:
    playing = entrant.status == "playing"
    if playing and season.status == "running":
        if not season.rounds_to_seat:
            return msg("You are back in {season}. Its last round is seated, so you play on if you qualify.")
        if season.terms.in_person:
            return msg("You play in {season} from the next round. Its tables go in {channel}.")
        return msg("You play in {season} from the next round. I will add you to your game's thread.")
    if playing and season.terms.in_person:
        return msg("You are in {season}. Each round's tables are posted in {channel}.")
    if playing and season.check_in:
        return msg("You are checked in for {season}. I will ping you when your game starts.")
    if playing:
        return msg("You are signed up for {season}. I will add you to each of your games' threads.")
    if season.check_in:
        return msg("You are checked in for {season}. It is full, so you play only if someone is missing.")
    # Translators: {place} is such as "2nd".
    return msg(
        "You are {place} on the waiting list of {season}. If a player leaves, you take their place at once, "
        "running games included, and I mention you."
    )


async def join(request: Request) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        entrant = await signup.join(season_change, request.who)
    season, lang = season_change.season, request.lang
    place, channel = lang.ordinal(len(season.waiting)), Channel(season.channel_id)
    text = lang.show(_welcome(season, entrant).given(season=title(season), channel=channel, place=place))
    await request.reply(
        await deck_screen(request, season_change, text) if season.terms.stock else Screen(text)
    )


async def add(request: Request, user: discord.Member) -> None:
    if user.bot:
        raise Refusal(msg("Bots cannot play. Choose a person."))
    player = Member(user.id, request.who.guild_id, Name(user.display_name, user.name))
    async with change(request) as season_change:
        entrant = await signup.add(season_change, request.who, player)
    season = season_change.season
    if entrant.status != "playing":
        added = msg("{player} is on the waiting list of {season}, and plays only if a place comes free.")
    elif season.status == "running" and season.rounds_to_seat:
        added = msg("{player} plays in {season} from the next round.")
    else:
        added = msg("{player} is in {season}.")
    await request.tell(request.lang.show(added.given(player=bold(player.name), season=title(season))))


async def leave(request: Request) -> None:
    """The second argument is who leaves. Once they are playing, it takes a third, which confirms it."""
    league, who, lang = await view_season(request), request.who, request.lang
    season, user = league.season, argument(request, 1, who.id)
    if user == who.id:
        label, done = lang.say("Drop out"), msg("You are out of {season}.")
        warning = msg("You will be out of {season} for good, placing last in every running game.")
    else:
        league.require_organiser(who)
        label, done = lang.say("Drop them"), msg("{player} is out of {season}.")
        warning = msg("{player} will be out of {season} for good, placing last in every running game.")
    entrant = signup.require_entered(season, user, who)
    names = {"player": named(league, [user]), "season": title(season)}
    if signup.is_committed(season, entrant) and not argument(request, 2):
        confirm = league_button(label, "leave", season.id, user, 1, style=DANGER)
        await request.reply(Screen(f"{lang.show(warning.given(**names))} {_succession(league)}", [[confirm]]))
        return
    async with change(request) as season_change:
        await signup.leave(season_change, who, user, confirmed=bool(argument(request, 2)))
    await request.tell(lang.show(done.given(**names)))


def _succession(league: League) -> str:
    season, lang = league.season, league.lang
    if season.terms.format == "round robin" and not season.takes_substitutes:
        return lang.say(
            "If any game is unfinished, every opponent gets a bye, in place of any result so far."
        )
    if season.waiting and season.takes_substitutes:
        heir = named(league, [season.waiting[0].user])
        return lang.say("{player}, from the waiting list, has whatever is left to play.", player=heir)
    if season.terms.format == "round robin":
        return lang.say("Each opponent still to come gets a bye.")
    if season.seeds:
        return lang.say("The knockout goes on without them.")
    if season.terms.in_person:
        return lang.say("The others at their table play without them, and later rounds are reseated.")
    reseated = lang.say("Any tables that have not started are reseated.")
    return (
        lang.say("The computer finishes those games.") + f" {reseated}"
        if season.terms.table > 2
        else reseated
    )


async def drop(request: Request, user: int) -> None:
    (await view_season(request)).require_organiser(request.who)
    request.args.append(str(user))
    await leave(request)


HANDLERS: dict[str, Handler] = {"join": join, "leave": leave, "players": _show_players}
