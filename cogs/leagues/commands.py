"""/league."""

from typing import Any

import discord
from discord import app_commands

from club.leagues.channel import SeasonChannel
from club.leagues.runner import SeasonRunner
from cogs.commands.learning import GAME_CHOICES
from cogs.core.cog import BaseCog
from cogs.core.localising import slash
from cogs.core.options import given, with_options
from cogs.core.request import Request
from cogs.delivery.season_sender import SeasonSender
from cogs.games import DISCORD_GAMES
from cogs.leagues import (
    champions,
    creating,
    dates,
    decks,
    disputes,
    finding,
    organising,
    reports,
    signup,
    standings,
    status,
)
from cogs.leagues.options import of_season, suggest_games, typed_terms, with_terms


class Leagues(BaseCog):
    # It has 25 commands, which is the most that Discord allows a group.
    league = app_commands.Group(name="league", description=slash("Seasons of either game"))

    async def cog_load(self) -> None:
        channel = SeasonSender(self.services.client, self.services.club)
        calls = SeasonChannel(channel.post, channel.find_threads, channel.open_thread, channel.greet)
        self._runner = SeasonRunner(self.services.club, calls)
        await self._runner.start()

    async def cog_unload(self) -> None:
        await self._runner.close()

    async def _about(
        self, interaction: discord.Interaction, season: str | None, finished: bool = False
    ) -> Request:
        """A deferred request with the season as its first argument, as a control would have it."""
        request = self.request(interaction)
        request.defer_if_slow()
        request.args = [str(await finding.season_meant(request, season, finished))]
        return request

    @league.command(description=slash("Organisers: open sign-up for a season"))
    @with_terms
    @with_options(option for game in DISCORD_GAMES.values() for option in game.league.options)
    @app_commands.describe(
        game=slash("Ethnos or Ethos"),
        evening=slash("A live event of three hours: three Swiss rounds and a final"),
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def create(
        self,
        interaction: discord.Interaction,
        /,
        game: str,
        evening: bool = False,
        rules: str | None = None,
        table_size: int | None = None,
        pace: str | None = None,
        rounds: int | None = None,
        format: str | None = None,
        name: str | None = None,
        final: bool | None = None,
        max_players: int | None = None,
        at_once: int | None = None,
        divisions: int | None = None,
        promoted: int | None = None,
        points: str | None = None,
        tie_breaks: str | None = None,
        rated: bool | None = None,
        cut: int | None = None,
        best_of: int | None = None,
        break_minutes: int | None = None,
        round_minutes: int | None = None,
        **of_games: Any,
    ) -> None:
        typed = typed_terms(locals())
        await creating.create(self.request(interaction), game, name, typed, given(of_games), evening)

    @league.command(description=slash("Organisers: change a season's terms before it starts"))
    @with_terms
    @of_season
    async def edit(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        table_size: int | None = None,
        pace: str | None = None,
        rounds: int | None = None,
        format: str | None = None,
        name: str | None = None,
        final: bool | None = None,
        max_players: int | None = None,
        at_once: int | None = None,
        divisions: int | None = None,
        promoted: int | None = None,
        points: str | None = None,
        tie_breaks: str | None = None,
        rated: bool | None = None,
        cut: int | None = None,
        best_of: int | None = None,
        break_minutes: int | None = None,
        round_minutes: int | None = None,
        season: str | None = None,
    ) -> None:
        await creating.edit(await self._about(interaction, season), name, typed_terms(locals()))

    @league.command(name="next", description=slash("Organisers: open the season that follows a finished one"))
    @app_commands.describe(
        name=slash("What to call it"),
        divisions=slash("How many divisions"),
        promoted=slash("How many go up and down"),
    )
    @of_season
    async def follow(
        self,
        interaction: discord.Interaction,
        name: str | None = None,
        divisions: int | None = None,
        promoted: int | None = None,
        season: str | None = None,
    ) -> None:
        request = await self._about(interaction, season, finished=True)
        await creating.follow(request, name, {"divisions": divisions, "promoted": promoted})

    @league.command(name="list", description=slash("This server's seasons"))
    async def seasons(self, interaction: discord.Interaction) -> None:
        await finding.show_seasons(self.request(interaction))

    @league.command(description=slash("A season's rules, points, tie-breaks and players"))
    @of_season
    async def info(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await signup.show_info(await self._about(interaction, season))

    @league.command(description=slash("Sign up, or join the waiting list"))
    @of_season
    async def join(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await signup.join(await self._about(interaction, season))

    @league.command(description=slash("Leave a season, or its waiting list"))
    @of_season
    async def leave(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await signup.leave(await self._about(interaction, season))

    @league.command(description=slash("Organisers: take a player out of a season"))
    @app_commands.describe(player=slash("Which player"))
    @of_season
    async def drop(
        self, interaction: discord.Interaction, player: discord.User, season: str | None = None
    ) -> None:
        await signup.drop(await self._about(interaction, season), player.id)

    @league.command(description=slash("Organisers: sign someone up, or check them in"))
    @app_commands.describe(player=slash("Which player"))
    @of_season
    async def add(
        self, interaction: discord.Interaction, player: discord.Member, season: str | None = None
    ) -> None:
        await signup.add(await self._about(interaction, season), player)

    @league.command(
        description=slash("Organisers: have two players change places in a round still to be played")
    )
    @app_commands.describe(
        player=slash("One player"), other=slash("The other player"), round=slash("The next, unless you say")
    )
    @of_season
    async def swap(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        other: discord.User,
        round: int | None = None,
        season: str | None = None,
    ) -> None:
        await organising.swap(await self._about(interaction, season), player.id, other.id, round)

    @league.command(name="dates", description=slash("A season's dates. Organisers can set them"))
    @app_commands.describe(
        # Translators: "none" is typed to remove a date. Use the word that has the context "no date".
        sign_up_closes=slash("Such as Friday 18:00, or none"),
        starts=slash("It then seats itself. Such as Jan 5 20:00, or none"),
        ends=slash("Unfinished games are then settled. Such as 8 weeks, or none"),
    )
    @of_season
    async def calendar(
        self,
        interaction: discord.Interaction,
        sign_up_closes: str | None = None,
        starts: str | None = None,
        ends: str | None = None,
        season: str | None = None,
    ) -> None:
        request = await self._about(interaction, season)
        await dates.set_dates(request, {"closes": sign_up_closes, "starts": starts, "ends": ends})

    @league.command(description=slash("Give or confirm a result from a real table"))
    @of_season
    async def report(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await reports.show_games(await self._about(interaction, season))

    @league.command(name="champions", description=slash("Who has won this server's seasons"))
    async def winners(self, interaction: discord.Interaction) -> None:
        await champions.show_champions(self.request(interaction))

    @league.command(description=slash("Register your Ethos deck for a season"))
    @app_commands.describe(name=slash("Leave this out to pick from a menu"))
    @of_season
    async def deck(
        self, interaction: discord.Interaction, name: str | None = None, season: str | None = None
    ) -> None:
        request = await self._about(interaction, season)
        request.values = [] if name is None else [name]
        await decks.deck(request)

    @league.command(
        description=slash("Organisers: preview the next seating and its fairness, then publish it")
    )
    @of_season
    async def seating(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await organising.show_preview(await self._about(interaction, season))

    @league.command(description=slash("Your games, then every table and result"))
    @of_season
    async def tables(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await standings.show_tables(await self._about(interaction, season))

    @league.command(description=slash("What a season is waiting for, and which tables are stalled"))
    @of_season
    async def status(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await status.show_status(await self._about(interaction, season))

    @league.command(name="standings", description=slash("The standings, and what broke each tie"))
    @of_season
    async def table(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await standings.show_standings(await self._about(interaction, season))

    @league.command(description=slash("A season's standings and games, as CSV and JSON"))
    @of_season
    async def export(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await standings.send_export(await self._about(interaction, season))

    @league.command(description=slash("Dispute a league game"))
    @app_commands.describe(
        reason=slash("What is wrong; only organisers see it"), game=slash("This thread's, unless you say")
    )
    @app_commands.autocomplete(game=suggest_games)
    @of_season
    async def flag(
        self,
        interaction: discord.Interaction,
        reason: str,
        game: str | None = None,
        season: str | None = None,
    ) -> None:
        request = await self._about(interaction, season)
        request.args.append(str(await finding.game_meant(request, game)))
        request.values = [reason]
        await disputes.flag(request)

    @league.command(
        description=slash("Organisers: see a game's moves and clocks, then uphold, amend or void it")
    )
    @app_commands.describe(game=slash("This thread's, or the oldest dispute, unless you say"))
    @app_commands.autocomplete(game=suggest_games)
    @of_season
    async def review(
        self, interaction: discord.Interaction, game: str | None = None, season: str | None = None
    ) -> None:
        request = await self._about(interaction, season)
        request.args.append(str(await finding.game_meant(request, game, reviewing=True)))
        await disputes.show_review(request)

    @league.command(description=slash("Organisers: the log of flags, rulings and other acts"))
    @of_season
    async def audit(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await organising.show_audit(await self._about(interaction, season))

    @league.command(
        description=slash("Organisers: end a season whose games are over, and crown its champion")
    )
    @of_season
    async def finish(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await organising.finish(await self._about(interaction, season))

    @league.command(description=slash("Organisers: call a season off"))
    @of_season
    async def cancel(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await organising.cancel(await self._about(interaction, season))

    @league.command(description=slash("Organisers: have a season post, and open its tables, in this channel"))
    @of_season
    async def move(self, interaction: discord.Interaction, season: str | None = None) -> None:
        await creating.move(await self._about(interaction, season))
