"""Reading a season's terms from a command's options, and opening it."""

from collections.abc import Callable, Mapping
from typing import Any

import discord
from msgspec.structs import replace

from club.leagues import organising
from club.leagues.league import require_organiser
from club.leagues.season import Season
from club.leagues.terms import Terms
from club.leagues.typed_terms import read_points, read_tie_breaks
from club.timing.pace import MINUTE, PACES
from cogs.core.localising import choices_of
from cogs.core.permissions import require_usable
from cogs.core.request import Request
from cogs.core.widgets import Screen
from cogs.games import DISCORD_GAMES
from cogs.leagues.controls import change, view_season
from cogs.leagues.status import check_in_row
from cogs.leagues.wording import title
from engine.errors import Refusal
from engine.games import GAMES
from engine.messages import Channel, Listed, Verbatim, msg

RULE_CHOICES = choices_of(
    {
        rules: msg("{game}: {rules}", game=GAMES[name].title, rules=label)
        for name, game in DISCORD_GAMES.items()
        for rules, label in game.league.rule_names.items()
    }
)
_REAL_TABLE = "real table"
REAL_TABLE_CHOICES = choices_of({_REAL_TABLE: msg("At a real table, with results reported here")})
FORMAT_CHOICES = choices_of(
    {
        "fixed": msg("Fixed schedule"),
        # Translators: the tournament format.
        "swiss": msg("Swiss"),
        "round robin": msg("Round robin (duels)"),
        "knockout": msg("Knockout"),
    }
)

_USUAL_PACE = "1d"  # a league needs a clock, or one absent player holds up a round
_FIELDS = {
    "table_size": "table",
    "max_players": "capacity",
    "break_minutes": "rest",
    "round_minutes": "time_limit",
}
# Three rounds and a final, which end within three hours however slowly they are played.
_EVENING = {
    "pace": PACES["3m"],
    "format": "swiss",
    "rounds": 3,
    "final": True,
    "rest": 3 * MINUTE,
    "time_limit": 40 * MINUTE,
}


def _seconds(minutes: int) -> int | None:
    return minutes * MINUTE or None


_READERS: dict[str, Callable[[Any], Any]] = {
    "break_minutes": _seconds,
    "round_minutes": _seconds,
    "pace": PACES.__getitem__,
    "points": read_points,
    "tie_breaks": read_tie_breaks,
}


def _given(terms: Terms, typed: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of `terms` that the options change."""
    if typed.get("pace") == _REAL_TABLE:
        return {**_given(terms, {**typed, "pace": "untimed"}), "in_person": True}
    given: dict[str, Any] = {
        _FIELDS.get(name, name): _READERS[name](value) if name in _READERS else value
        for name, value in typed.items()
        if value is not None
    }
    if rules := given.pop("rules", None):
        own = DISCORD_GAMES[terms.game].league.rules
        if rules not in own:
            raise Refusal(
                msg(
                    "The rules of {game} are {offered}, not {rules}.",
                    game=GAMES[terms.game].title,
                    offered=Listed(list(own), "or"),
                    rules=rules,
                )
            )
        given["options"] = {**terms.options, **own[rules]}
    return given


async def _require_home(request: Request) -> None:
    interaction = request.interaction
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refusal(
            msg("A season opens a thread for each table, so it needs a text channel. Run this in one.")
        )
    await require_usable(interaction)
    await require_usable(interaction, new_thread=True)


async def create(
    request: Request,
    game: str,
    name: str | None,
    typed: Mapping[str, Any],
    of_games: Mapping[str, Any],
    evening: bool,
) -> None:
    """`of_games` holds those of the games' own options that were given."""
    request.defer_if_slow()
    club, who = request.club, request.who
    server = await club.server(who.guild_id)
    require_organiser(who, server.organiser_role)
    await _require_home(request)
    for other, each in DISCORD_GAMES.items():
        for option in each.league.options:
            if option.name in of_games and other != game:
                raise Refusal(
                    msg(
                        "`{option}` is for {game}. Leave it out.",
                        option=Verbatim(option.name),
                        game=GAMES[other].title,
                    )
                )
    own, stock = await DISCORD_GAMES[game].league.terms(request, of_games, typed["rules"])
    options = {**server.options.get(game, {}), **own}
    pace, table = PACES[_USUAL_PACE], GAMES[game].usual_seats
    usual = Terms(game=game, options=options, pace=pace, table=table, stock=stock)
    usual = replace(usual, **_EVENING) if evening else usual
    terms = organising.amended(usual, _given(usual, typed))
    await _opened(request, await organising.create(club, who, request.channel_id, name, terms))


async def follow(request: Request, name: str | None, typed: Mapping[str, Any]) -> None:
    league = await view_season(request)
    league.require_organiser(request.who)
    await _require_home(request)
    given = _given(league.season.terms, typed)
    await _opened(
        request,
        await organising.follow(request.club, request.who, league.season.id, request.channel_id, name, given),
    )


async def _opened(request: Request, season: Season) -> None:
    lang = request.lang
    text = lang.say(
        "Sign-up for {season} is open in this channel. `/league edit` changes its terms, and once "
        "the players are in, `/league seating` previews the tables and starts it. `/league dates` can "
        "have it start by itself.",
        season=title(season),
    )
    if season.terms.pace.kind != "live":
        await request.tell(text)
        return
    checking = lang.say(
        "Shortly before you start, **Open check-in** finds out who is there. `/league status` has it too."
    )
    await request.reply(Screen(f"{text}\n{checking}", [check_in_row(season, lang)]))


async def edit(request: Request, name: str | None, typed: Mapping[str, Any]) -> None:
    request.defer_if_slow()
    async with change(request) as season_change:
        season_change.require_organiser(request.who)
        await organising.edit(season_change, request.who, name, _given(season_change.season.terms, typed))
    season = season_change.season
    await request.tell(
        request.lang.say(
            "{season} is changed, as its card in {channel} shows.",
            season=title(season),
            channel=Channel(season.channel_id),
        )
    )


async def move(request: Request) -> None:
    (await view_season(request)).require_organiser(request.who)
    await _require_home(request)
    async with change(request) as season_change:
        guild = request.interaction.guild
        gone = guild is not None and guild.get_channel(season_change.season.channel_id) is None
        stranded = await organising.move(season_change, request.who, request.channel_id, gone)
    lang = request.lang
    games = (
        lang.plural(
            "I am opening new threads here for {count} game that could not post.",
            "I am opening new threads here for {count} games that could not post.",
            stranded,
        )
        if stranded
        else lang.say("Games that have started stay in their threads.")
    )
    await request.tell(lang.say("{season} now posts here.", season=title(season_change.season)) + f" {games}")
