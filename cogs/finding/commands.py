"""/play, /tables and /challenge."""

import asyncio
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from club.finding import room
from club.finding.listing import listings
from club.finding.matching import Wish, take_best_seat
from club.timing.pace import PACES
from cogs.commands.learning import GAME_CHOICES
from cogs.commands.new_table import new_table, thread_parent
from cogs.core import threads
from cogs.core.cog import PACE_CHOICES, BaseCog
from cogs.core.localising import slash
from cogs.core.permissions import require_visible_to
from cogs.core.phrases import table_name
from cogs.core.request import Request
from cogs.core.services import Services
from cogs.finding.screens import seated_screen
from cogs.finding.tables import show_tables
from cogs.finding.visibility import visible
from engine.errors import Refusal
from engine.games import GAMES
from engine.messages import Channel, msg

_DEFAULT_GAME = next(iter(GAMES.values()))
_ANOTHER = slash("Someone else to challenge")
_THREAD = slash("A new table gets a thread of its own, unless you say False")


class Finding(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        # By server. Two people who ask at once must meet, and not open a table each.
        self._matching = WeakValueDictionary[int, asyncio.Lock]()

    @app_commands.command(description=slash("Find a game: take a seat at an open table, or open one"))
    @app_commands.describe(
        game=slash("Which game"),
        players=slash("How many in all. Leave this out for a table of any size"),
        pace=slash("Untimed, live or by the day. Leave this out for any"),
        rated=slash("Play for this server's ratings"),
        thread=_THREAD,
    )
    @app_commands.choices(game=GAME_CHOICES, pace=PACE_CHOICES)
    async def play(
        self,
        interaction: discord.Interaction,
        game: str,
        players: int | None = None,
        pace: str | None = None,
        rated: bool = False,
        thread: bool | None = None,
    ) -> None:
        request = self.request(interaction)
        if players is not None:
            room.require_size(game, players)
        request.defer_if_slow()
        async with self._matching.setdefault(request.who.guild_id, asyncio.Lock()):
            if not await _seat(request, Wish(game, players, PACES[pace] if pace else None, rated)):
                size = players or GAMES[game].usual_seats
                await new_table(request, game, {}, pace, _in_thread(interaction, thread), rated, size=size)

    @app_commands.command(description=slash("This server's open tables, seats on offer and games to watch"))
    async def tables(self, interaction: discord.Interaction) -> None:
        await show_tables(self.request(interaction))

    @app_commands.command(description=slash("Open a table that only the people you name can join"))
    @app_commands.describe(
        player=slash("Whom to challenge"),
        game=slash("{game}, unless you say", game=_DEFAULT_GAME.title),
        pace=slash("Untimed, live or by the day"),
        rated=slash("Count towards this server's ratings"),
        player2=_ANOTHER,
        player3=_ANOTHER,
        player4=_ANOTHER,
        player5=_ANOTHER,
        thread=_THREAD,
    )
    @app_commands.choices(game=GAME_CHOICES, pace=PACE_CHOICES)
    async def challenge(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        game: str = _DEFAULT_GAME.name,
        pace: str | None = None,
        rated: bool = False,
        player2: discord.User | None = None,
        player3: discord.User | None = None,
        player4: discord.User | None = None,
        player5: discord.User | None = None,
        thread: bool | None = None,
    ) -> None:
        request = self.request(interaction)
        named = {user.id: user for user in (player, player2, player3, player4, player5) if user}
        if interaction.user.id in named:
            raise Refusal(msg("You have a seat at your own challenge. Name only the others."))
        if thread := _in_thread(interaction, thread):
            request.defer_if_slow()
        place = (thread and thread_parent(interaction)) or interaction.channel
        await require_visible_to(interaction, place, set(named))
        await new_table(request, game, {}, pace, thread, rated, guests=list(named.values()), private=True)


def _in_thread(interaction: discord.Interaction, chosen: bool | None) -> bool:
    if chosen is not None:
        return chosen
    return thread_parent(interaction) is not None and interaction.app_permissions.create_public_threads


async def _seat(request: Request, wish: Wish) -> bool:
    """False if no table fits."""
    who, interaction = request.who, request.interaction
    fitting = [each.table for each in await listings(request.club, who) if wish.fits(each.table)]
    channels = await visible(interaction, (table.channel_id for table in fitting))
    fitting = [table for table in fitting if table.channel_id in channels]
    if own := next((table for table in fitting if who.id in table.players), None):
        opening = request.lang.say(
            "You are already waiting at {table} in {channel}.",
            table=table_name(own),
            channel=Channel(own.channel_id),
        )
        await request.reply(seated_screen(request, own, opening))
        return True
    async with request.club.transaction() as tx:
        table = await take_best_seat(tx, who, wish, fitting)
    if table is None:
        return False
    await request.reply(seated_screen(request, table))
    await threads.add_player(interaction.client, table.channel_id, who.id)
    return True
