"""Which season, and which of its games, a command means."""

from club.leagues.league import League, find_season, league_table_in, seasons_in, view_league
from club.leagues.season import Fixture
from cogs.core.request import Handler, Request
from cogs.leagues.controls import argument, paged, view_season
from cogs.leagues.wording import flagged_label
from engine.errors import Refusal
from engine.language import ENGLISH
from engine.messages import Joined, msg, msg_as
from render.markdown import plain

_STATES = {
    "signup": msg_as("season", "sign-up is open"),
    "running": msg_as("season", "under way"),
    "finished": msg_as("season", "finished"),
    "cancelled": msg_as("season", "cancelled"),
}


async def season_meant(request: Request, typed: str | None, finished: bool = False) -> int:
    return await find_season(request.club, request.who.guild_id, request.channel_id, typed, finished)


async def season_choices(request: Request, text: str) -> list[tuple[str, str]]:
    every = await seasons_in(request.club, request.who.guild_id)
    found = (one for one in every if text.casefold() in one.name.casefold())
    return [(f"{one.name} ({request.lang.show(_STATES[one.status])})", f"#{one.id}") for one in found]


async def show_seasons(request: Request) -> None:
    request.defer_if_slow()
    every = await seasons_in(request.club, request.who.guild_id)
    lines = [
        f"**{plain(one.name)}** · {request.lang.show(_STATES[one.status])} · <#{one.channel_id}>"
        for one in every
    ]
    text = (
        request.lang.say("This server's seasons")
        if every
        else request.lang.say("No seasons yet. An organiser opens one with `/league create`.")
    )
    await request.reply(paged(text, lines, argument(request, 0), "list", lang=request.lang))


def _label(league: League, fixture: Fixture) -> str:
    players = ", ".join(league.name(user).shown for user in fixture.players)
    return f"{flagged_label(league, fixture)}: {players}"


async def game_choices(request: Request, season: str | None, text: str) -> list[tuple[str, str]]:
    """Disputed games first, then the person's own."""
    league = await view_league(request.club, await season_meant(request, season), request.who)
    started = [fixture for fixture in league.season.fixtures if fixture.table is not None]
    started.sort(key=lambda fixture: (not fixture.flags, request.who.id not in fixture.players))
    offers = ((_label(league, fixture), f"#{fixture.id}") for fixture in started)
    return [(label, value) for label, value in offers if text.casefold() in label.casefold()]


def _bare(text: str) -> str:
    return " ".join(text.replace(",", " ").casefold().split())


def _typed_names(league: League, fixture: Fixture) -> list[str]:
    """Its number, and its label as the person, or the season's channel, may have shown it."""
    label, languages = league.season.label(fixture), {league.lang, league.season.lang, ENGLISH}
    return [f"#{fixture.id}", *(_bare(lang.show(label)) for lang in languages)]


async def game_meant(request: Request, typed: str | None, reviewing: bool = False) -> int:
    league = await view_season(request)
    season = league.season
    if reviewing:
        league.require_organiser(request.who)
    if typed is not None:
        found = [f for f in season.fixtures if _bare(typed) in _typed_names(league, f)]
    else:
        here = await league_table_in(request.club, request.channel_id)
        found = [fixture for fixture in season.fixtures if here is not None and fixture.table == here]
        if reviewing and not found:
            user = request.who.id
            found = sorted(season.disputed, key=lambda f: (user in f.players, not f.holds_up, f.flags[0].at))
    if not found:
        pick = msg("Pick a game from those that the `game` option offers, or run this in its thread.")
        raise Refusal(
            Joined([msg("No game is flagged."), pick], " ") if reviewing and typed is None else pick
        )
    return found[0].id


HANDLERS: dict[str, Handler] = {"list": show_seasons}
