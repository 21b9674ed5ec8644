"""/orders: standing orders, in any game."""

from copy import copy
from typing import Any

import discord
from discord import app_commands

from club.tables.play import give_orders
from club.tables.view import TableView
from cogs.core.cog import BaseCog
from cogs.core.localising import slash
from cogs.core.options import given, with_options
from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen
from cogs.games import DISCORD_GAMES
from cogs.panel.home import home


async def show_orders(request: Request) -> None:
    async def draw(seen: TableView) -> Screen:
        if seen.seat is None or seen.table.status != "running":
            return await home(request.services).words(seen)
        return request.services.controls[seen.table.game].orders_screen(seen)

    await request.show(draw)


async def cancel_orders(request: Request) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        give_orders(change, request.who, lambda view: None)
    await request.move_on(request.lang.say("You have no standing orders now."))


class Orders(BaseCog):
    @app_commands.command(
        description=slash("Give secret standing orders, which move for you while you are away")
    )
    @with_options(
        (option for game in DISCORD_GAMES.values() for option in game.order_options), before="cancel"
    )
    @app_commands.describe(cancel=slash("Withdraw your orders"))
    async def orders(
        self, interaction: discord.Interaction, /, cancel: bool = False, **of_games: Any
    ) -> None:
        request = await self.at_table(interaction)
        typed = given(of_games)
        if cancel or not typed:
            await (cancel_orders if cancel else show_orders)(request)
            return
        seen = await request.view_table()
        seen.table.require_seat(request.who.id)
        controls = self.services.controls[seen.table.game]
        if understood := controls.orders_to_confirm(typed, seen):

            async def draw(_: TableView) -> Screen:
                return copy(understood)

            await request.show(draw)
            return
        async with request.change() as change:
            give_orders(change, request.who, lambda view: controls.write_orders(typed, view, seen.lang))
        await request.move_on(request.lang.say("Your orders are in."))


HANDLERS: dict[str, Handler] = {"orders": show_orders, "no-orders": cancel_orders}
