"""Reading a season's terms from a command's options, and opening it."""

from collections.abc import Mapping
from typing import Any

import discord
from discord.app_commands import Choice

from club.leagues import organising
from club.leagues.league import require_organiser
from club.leagues.season import Season
from club.leagues.terms import Terms, read_points, read_tie_breaks
from club.timing.pace import PACES
from cogs.core.permissions import require_can_post
from cogs.core.request import Request
from cogs.ethos.library import card_set
from cogs.leagues.controls import change, view_season
from cogs.leagues.wording import title
from engine.errors import Refusal
from engine.games import GAMES
from render.markdown import counted, listed

# What `rules` offers: the game that each belongs to, and the option that it sets.
_RULES = {
    "reference": ("ethnos", "rules"),
    "published": ("ethnos", "rules"),
    "conquest": ("ethos", "mode"),
    "points": ("ethos", "mode"),
}
RULE_CHOICES = [Choice(name=f"{GAMES[game].title}: {name}", value=name) for name, (game, _) in _RULES.items()]
FORMAT_CHOICES = [
    Choice(name="Fixed schedule", value="fixed"),
    Choice(name="Swiss", value="swiss"),
    Choice(name="Round robin (duels)", value="round robin"),
]

_USUAL_TABLE = {"ethnos": 4, "ethos": 2}
_USUAL_PACE = "1d"  # a league needs a clock, or one absent player holds up a round
_FIELDS = {"table_size": "table", "max_players": "capacity"}
_READERS = {"pace": PACES.__getitem__, "points": read_points, "tie_breaks": read_tie_breaks}


def _given(terms: Terms, typed: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of `terms` that the options change."""
    given = {
        _FIELDS.get(name, name): _READERS[name](value) if name in _READERS else value
        for name, value in typed.items()
        if value is not None
    }
    if rules := given.pop("rules", None):
        own = {name: option for name, (game, option) in _RULES.items() if game == terms.game}
        if rules not in own:
            raise Refusal(f"The rules of {GAMES[terms.game].title} are {listed(own, 'or')}, not {rules}.")
        given["options"] = {**terms.options, own[rules]: rules}
    return given


def _require_home(request: Request) -> None:
    interaction = request.interaction
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refusal("A season opens a thread for each table, so it needs a text channel. Run this in one.")
    require_can_post(interaction.app_permissions, in_thread=False)
    require_can_post(interaction.app_permissions, in_thread=False, new_thread=True)


async def create(
    request: Request, game: str, name: str | None, typed: Mapping[str, Any], ethos: Mapping[str, Any]
) -> None:
    """`ethos` holds the options that only that game has."""
    await request.defer()
    club, who = request.club, request.who
    server = await club.server(who.guild_id)
    require_organiser(who, server.organiser_role)
    _require_home(request)
    options, own = dict(server.options.get(game, {})), {k: v for k, v in ethos.items() if v is not None}
    stock: tuple[str, ...] = ()
    if game == "ethos":
        cards, saved = await card_set(request, own.pop("cardset", None))
        if "points_to_win" in own:
            if typed["rules"] == "conquest":
                raise Refusal("Conquest has no point total. Leave `points_to_win` out, or change `rules`.")
            options |= {"mode": "points", "points": own.pop("points_to_win")}
        options |= own | ({"cardset": saved.reference} if saved else {})
        stock = tuple(cards.starters)
    elif own:
        raise Refusal(f"`{next(iter(own))}` is for Ethos. Leave it out.")
    pace, table = PACES[_USUAL_PACE], _USUAL_TABLE[game]
    usual = Terms(game=game, options=options, pace=pace, table=table, stock=stock)
    terms = organising.amended(usual, _given(usual, typed))
    await _opened(request, await organising.create(club, who, request.channel_id, name, terms))


async def follow(request: Request, name: str | None, typed: Mapping[str, Any]) -> None:
    league = await view_season(request)
    league.require_organiser(request.who)
    _require_home(request)
    given = _given(league.season.terms, typed)
    await _opened(
        request,
        await organising.follow(request.club, request.who, league.season.id, request.channel_id, name, given),
    )


async def _opened(request: Request, season: Season) -> None:
    await request.say(
        f"Sign-up for {title(season)} is open in this channel. `/league edit` changes its terms, and once "
        "the players are in, `/league seating` previews the tables and starts it."
    )


async def edit(request: Request, name: str | None, typed: Mapping[str, Any]) -> None:
    await request.defer()
    async with change(request) as season_change:
        season_change.require_organiser(request.who)
        await organising.edit(season_change, request.who, name, _given(season_change.season.terms, typed))
    season = season_change.season
    await request.say(f"{title(season)} is changed, as its card in <#{season.channel_id}> shows.")


async def move(request: Request) -> None:
    await request.defer()
    async with change(request) as season_change:
        season_change.require_organiser(request.who)
        _require_home(request)
        guild = request.interaction.guild
        gone = guild is not None and guild.get_channel(season_change.season.channel_id) is None
        stranded = await organising.move(season_change, request.who, request.channel_id, gone)
    games = (
        f"I am opening new threads here for {counted(stranded, 'game')} that could not post."
        if stranded
        else "Games that have started stay in their threads."
    )
    await request.say(f"{title(season_change.season)} now posts here. {games}")
