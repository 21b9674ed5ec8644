"""Playing and watching any game: /move, /hand, /board and /orders, and the controls that all games share."""

from contextlib import suppress
from typing import Literal

import discord
from discord import app_commands

from club.tables import seats
from club.tables.play import give_orders
from club.tables.relocation import post_again
from club.tables.substitutes import accept_offer
from club.tables.view import TableView
from cogs.core.cog import BaseCog, choices
from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen
from cogs.delivery.messages import board_screen, lobby_screen, text_board_screen
from cogs.panel import hints
from cogs.panel.home import home


async def suggestions(request: Request, text: str) -> list[str]:
    """Moves for whoever must decide here, and none for anyone else."""
    seen = await request.view_table_here()
    return list(seen.game.suggest(text, seen.view)) if seen and seen.deciding else []


async def show_orders(request: Request) -> None:
    async def draw(seen: TableView) -> Screen:
        if seen.seat is None or seen.table.status != "running":
            return await home(request.services, seen)
        return request.services.controls[seen.table.game].orders_screen(seen)

    await request.show(draw)


async def cancel_orders(request: Request) -> None:
    await request.defer()
    async with request.change() as change:
        give_orders(change, request.who, lambda view: None)
    await request.move_on("You have no standing orders now.")


class Playing(BaseCog):
    @app_commands.command(description="Make any move, in notation")
    @app_commands.describe(text="Such as: draw, take red elf, band red elf, red orc")
    async def move(self, interaction: discord.Interaction, text: str) -> None:
        await (await self.at_table(interaction)).play_text(text)

    @move.autocomplete("text")
    async def _moves(self, interaction: discord.Interaction, text: str) -> list[app_commands.Choice[str]]:
        return choices((move, move) for move in await suggestions(self.request(interaction), text))

    @app_commands.command(description="Your private panel: your hand and your moves")
    async def hand(self, interaction: discord.Interaction) -> None:
        request = await self.at_table(interaction)
        await request.show()
        await _mend_board(request)

    @app_commands.command(description="See this channel's board")
    @app_commands.describe(text="Read the whole table as text")
    async def board(self, interaction: discord.Interaction, text: bool | None = None) -> None:
        request = await self.at_table(interaction, or_last=True)
        club = request.club
        seen = await club.view_table(request.table_id)
        table, controls = seen.table, self.services.controls[seen.table.game]
        as_text = (await club.person(interaction.user.id)).text_mode if text is None else text
        if seen.view is None:
            screen = lobby_screen(seen, controls)
        elif as_text:
            screen = text_board_screen(seen, controls)
        else:
            screen = await board_screen(club.workers, seen, controls)
        if table.send_failure:
            screen.text += f"\n⚠️ {table.send_failure.reason}"
        await request.reply(screen)
        await _mend_board(request)

    @app_commands.command(description="Leave secret standing orders, which move for you while you are away")
    @app_commands.describe(
        want="Ethnos: tribes, colours or cards, most wanted first, such as: red elf, elves, red",
        otherwise="Ethnos: when nothing that you want is face up",
        band_size="Ethnos: stop once you hold a band this large",
        turns="Ethnos: stop after this many turns",
        band="Ethnos: play exactly this band once you hold it, leader first",
        retaliate="Ethos: what your units do when they are attacked",
        cancel="Withdraw your orders",
    )
    async def orders(
        self,
        interaction: discord.Interaction,
        want: str | None = None,
        otherwise: Literal["draw", "stop"] | None = None,
        band_size: int | None = None,
        turns: int | None = None,
        band: str | None = None,
        retaliate: Literal["ask me", "best answer", "never"] | None = None,
        cancel: bool = False,
    ) -> None:
        request = await self.at_table(interaction)
        given = {
            "want": want,
            "otherwise": otherwise,
            "band_size": band_size,
            "turns": turns,
            "band": band,
            "retaliate": retaliate,
        }
        typed = {name: value for name, value in given.items() if value is not None}
        if cancel or not typed:
            await (cancel_orders if cancel else show_orders)(request)
            return
        async with request.change() as change:
            controls = self.services.controls[change.table.game]
            give_orders(change, request.who, lambda view: controls.write_orders(typed, view))
        await request.move_on("Your orders are in.")


async def _mend_board(request: Request) -> None:
    """Have the board posted again if it was deleted, or could not be posted."""
    table = await request.club.table(request.table_id)
    lost = table.open and table.posted is not None and await request.services.is_lost(table.posted)
    if lost or table.send_failure:
        async with request.change() as change:
            if lost and table.posted:
                post_again(change, table.posted.message_id)


async def _close_offer(request: Request, outcome: str) -> None:
    """If the click was on the channel's offer, say there what became of it."""
    if request.interaction.message and not request.from_private_message:
        with suppress(discord.HTTPException):
            await request.interaction.message.edit(**Screen(f"🪑 <@{request.who.id}> {outcome}").to_edit())


async def _move(request: Request) -> None:
    """A button that names its move, or a menu of moves."""
    await request.play_text(request.values[0] if request.values else request.args[1], request.number(0))


async def _come_back(request: Request) -> None:
    await request.defer()
    async with request.change() as change:
        seats.come_back(change, request.who)
    await request.move_on("Welcome back: the seat is yours.")
    await _close_offer(request, "keeps their seat.")


async def _take_seat(request: Request) -> None:
    await request.defer()
    async with request.change() as change:
        await accept_offer(change, request.who, request.number(0))
    await request.move_on("The seat is yours.")
    await _close_offer(request, "took the seat that was on offer.")


HANDLERS: dict[str, Handler] = {
    "panel": Request.show,
    "move": _move,
    "orders": show_orders,
    "no-orders": cancel_orders,
    "back": _come_back,
    "take-seat": _take_seat,
    **hints.HANDLERS,
}
