"""Playing and watching any game: /move, /hand and /board, and the controls that all games share."""

from dataclasses import replace

import discord
from discord import app_commands

from club.delivery.notifications import Vacancy
from club.tables import seats
from club.tables.relocation import post_again
from club.tables.substitutes import accept_offer
from cogs.core.cog import BaseCog, choices
from cogs.core.localising import slash
from cogs.core.phrases import moment
from cogs.core.request import Handler, Request
from cogs.delivery.messages import board_screen, lobby_screen, text_board_screen
from cogs.delivery.questions import track_tapped
from cogs.lessons.request import lesson_under_way
from cogs.panel import hints
from cogs.panel.typed_moves import play_typed


async def suggestions(request: Request, text: str) -> list[str]:
    """Moves for whoever must decide here, and none for anyone else."""
    seen = await request.view_table_here()
    if seen is None or not seen.deciding:
        return []
    return list(await seen.work_out(lambda: seen.game.suggest(text, seen.view, request.lang)))


class Playing(BaseCog):
    @app_commands.command(description=slash("Make any move, in notation"))
    # Translators: the examples must work, so write them with the words of your "typed" entries.
    @app_commands.describe(text=slash("Such as: draw, take red elf, band red elf, red orc"))
    async def move(self, interaction: discord.Interaction, text: str) -> None:
        if lesson := await lesson_under_way(self.request(interaction)):
            await lesson.play_typed(text)
        else:
            await play_typed(await self.at_table(interaction), text)

    @move.autocomplete("text")
    async def _moves(self, interaction: discord.Interaction, text: str) -> list[app_commands.Choice[str]]:
        return choices((move, move) for move in await suggestions(self.request(interaction), text))

    @app_commands.command(description=slash("Your private panel: your hand and your moves"))
    async def hand(self, interaction: discord.Interaction) -> None:
        if lesson := await lesson_under_way(self.request(interaction)):
            await lesson.show()
            return
        request = await self.at_table(interaction)
        await request.show()
        await _mend_board(request)

    @app_commands.command(description=slash("See this channel's board"))
    @app_commands.describe(text=slash("Read the whole table as text"))
    async def board(self, interaction: discord.Interaction, text: bool | None = None) -> None:
        request = await self.at_table(interaction, or_last=True)
        club, lang = request.club, request.lang
        seen = replace(await club.view_table(request.table_id), lang=lang)
        table, controls = seen.table, self.services.controls[seen.table.game]
        as_text = (await club.person(interaction.user.id)).text_mode if text is None else text
        if seen.view is None:
            screen = lobby_screen(seen, controls)
        elif as_text:
            screen = await text_board_screen(seen, controls)
        else:
            shape = await club.board_shape(table.guild_id, interaction.user.id)
            screen = await board_screen(club.workers, seen, controls, shape)
        if table.open:
            # Translators: {time} is such as "3 minutes ago".
            screen.text += "\n" + lang.say(
                "-# This copy shows the table as it stood {time}.", time=moment(club.now())
            )
        if table.send_failure:
            screen.text += f"\n⚠️ {lang.show(table.send_failure.reason)}"
        await request.reply(screen)
        await _mend_board(request)


async def _mend_board(request: Request) -> None:
    """Have the board posted again if it was deleted, or could not be posted."""
    table = await request.club.table(request.table_id)
    lost = table.open and table.posted is not None and await request.services.is_lost(table.posted)
    if lost or table.send_failure:
        async with request.change() as change:
            if lost and table.posted:
                post_again(change, table.posted.message_id)


async def _move(request: Request) -> None:
    """A button that names its move, or a menu of moves."""
    await request.play_text(request.values[0] if request.values else request.args[1], request.number(0))


async def _come_back(request: Request) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        seats.come_back(change, request.who)
    await request.move_on(request.lang.say("Welcome back: the seat is yours."))


async def _take_seat(request: Request) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        track_tapped(request, change, Vacancy(request.number(0)))
        await accept_offer(change, request.who, request.number(0))
    await request.move_on(request.lang.say("The seat is yours."))


HANDLERS: dict[str, Handler] = {
    "panel": Request.show,
    "move": _move,
    "back": _come_back,
    "take-seat": _take_seat,
    **hints.HANDLERS,
}
