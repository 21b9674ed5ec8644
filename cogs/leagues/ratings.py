"""/leaderboard and /profile."""

import asyncio

import discord
from discord import app_commands

from club.leagues import honours
from club.ratings import profiles
from club.ratings.skill import SETTLED_AFTER
from cogs.commands.learning import GAME_CHOICES
from cogs.core.cog import BaseCog
from cogs.core.localising import slash
from cogs.core.request import Handler, Request
from cogs.core.widgets import Row, Screen, button, control_id, pager
from engine.errors import Refusal
from engine.games import GAMES
from engine.messages import msg
from engine.players import Name
from render.leagues.pictures import rating_chart
from render.leagues.profile import profile_text, rated_line
from render.leagues.standings import bold
from render.markdown import plain

PAGE = 25


class Ratings(BaseCog):
    @app_commands.command(description=slash("This server's ratings"))
    @app_commands.describe(game=slash("The one played most here, unless you say"))
    @app_commands.choices(game=GAME_CHOICES)
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        request = self.request(interaction)
        request.defer_if_slow()
        request.args = [game or await profiles.most_played(request.club, request.who.guild_id), "0"]
        await _show_leaderboard(request)

    @app_commands.command(
        description=slash("A player's rating, record, rivals and favourites in this server")
    )
    @app_commands.describe(
        player=slash("You, unless you say"), game=slash("The one they play most, unless you say")
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def profile(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str | None = None
    ) -> None:
        request, user = self.request(interaction), player or interaction.user
        request.defer_if_slow()
        if user.bot:
            raise Refusal(msg("Bots have no profile. Choose a person."))
        request.args = [
            game or await profiles.most_played(request.club, request.who.guild_id, user.id),
            str(user.id),
        ]
        await _show_profile(request, Name(user.display_name, user.name))


def _other_games(game: str, action: str, argument: int) -> Row:
    return [
        button(other.title, control_id(action, 0, name, argument))
        for name, other in GAMES.items()
        if name != game
    ]


async def _show_leaderboard(request: Request) -> None:
    request.defer_if_slow()
    game, who, lang = request.args[0], request.who, request.lang
    ranking = await profiles.leaderboard(request.club, who.guild_id, game, lang)
    pages = max(1, -(-len(ranking) // PAGE))
    page = min(request.number(1), pages - 1)
    shown = list(ranking.values())[page * PAGE : (page + 1) * PAGE]
    top = [lang.say("**{game} leaderboard**", game=GAMES[game].title)]
    lines = [rated_line(rated, lang) for rated in shown]
    if not ranking:
        top.append(
            lang.say(
                "Nobody has a rating yet. League games count, and so does {command}.",
                command=f"`/{game} new rated: True`",
            )
        )
    elif who.id in ranking:
        top.append(lang.say("You: {standing}", standing=rated_line(ranking[who.id], lang)))
    if any(rated.provisional for rated in shown):
        lines.append(
            lang.say(
                "-# A ? marks a rating from under {games} games. Those come after the rest.",
                games=SETTLED_AFTER,
            )
        )
    rows = [pager(page, pages, "leaderboard", 0, game, lang=lang), _other_games(game, "leaderboard", 0)]
    await request.reply(Screen("\n".join(top), rows, details="\n".join(lines)))


async def _show_profile(request: Request, name: Name | None = None) -> None:
    request.defer_if_slow()
    game, user, who, lang = request.args[0], request.number(1), request.who, request.lang
    profile = await profiles.profile(request.club, who.guild_id, game, user, who.id, lang)
    profile = profile._replace(name=name or profile.name)
    heading = bold(profile.name) if name or profile.places else f"<@{user}>"
    details = profile_text(profile, lang)
    if won := await honours.titles_of(request.club, who.guild_id, game, user):
        seasons = ", ".join(plain(each.season.name) for each in won[:10])
        # Translators: the seasons that they won.
        titles = lang.say("🏆 **Titles ({number}):** {seasons}", number=len(won), seasons=seasons)
        details = f"{titles}\n{details}"
    screen = Screen(f"{heading} · {profile.game}", [_other_games(game, "profile", user)], details=details)
    if profile.rated and await request.may_draw():
        screen.picture = await asyncio.to_thread(rating_chart, profile, lang)
    await request.reply(screen)


HANDLERS: dict[str, Handler] = {"leaderboard": _show_leaderboard, "profile": _show_profile}
