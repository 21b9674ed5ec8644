"""/game: running a table."""

from collections.abc import Callable

import discord
from discord import app_commands

from club.delivery.notifications import Ballot
from club.people.inbox import movable_tables
from club.people.person import Member
from club.tables import forfeits, seats, votes
from club.tables.play import Stale
from club.tables.records import record_of
from club.tables.relocation import relocate
from club.tables.renaming import rename
from club.tables.table import PublicTable
from club.tables.undo import moves_back
from club.timing.pace import PACES
from cogs.core import permissions, threads
from cogs.core.cog import PACE_CHOICES, BaseCog, choices
from cogs.core.localising import slash
from cogs.core.log_text import log_lines
from cogs.core.phrases import table_name
from cogs.core.request import Handler, Request
from cogs.core.widgets import DANGER, Screen, button, control_id, pager
from cogs.delivery.questions import track_tapped
from cogs.review.reviewing import show_replay, show_review
from engine.errors import Refusal
from engine.messages import Channel, Message, msg
from engine.players import Name
from render.markdown import pages

ASKED = msg("I have asked the others. It happens once they all agree.")
_NO_RECORD = msg("No game has ended here yet. A record shows every hand, so it waits for the end.")
_NO_REVIEW = msg("No game has ended here yet. A review shows every hand, so it waits for the end.")
_NO_REPLAY = msg("No game has ended here yet. A replay shows every hand, so it waits for the end.")


class Running(BaseCog):
    game = app_commands.Group(name="game", description=slash("Run this channel's table"))

    @game.command(description=slash("Read the game's history"))
    async def log(self, interaction: discord.Interaction) -> None:
        request = await self.at_table(interaction, or_last=True)
        if (await request.club.table(request.table_id)).status == "lobby":
            request.table_id = await request.club.last_played_in(request.channel_id) or request.table_id
        await _show_log(request)

    @game.command(description=slash("Get the record of this channel's last game, as a file"))
    async def record(self, interaction: discord.Interaction) -> None:
        await _send_record(await self._at_last_game(interaction, _NO_RECORD))

    @game.command(description=slash("Review this channel's last game: chances, scores and costly decisions"))
    async def review(self, interaction: discord.Interaction) -> None:
        await show_review(await self._at_last_game(interaction, _NO_REVIEW))

    @game.command(description=slash("Step through this channel's last game, or share it as an animation"))
    async def replay(self, interaction: discord.Interaction) -> None:
        await show_replay(await self._at_last_game(interaction, _NO_REPLAY))

    async def _at_last_game(self, interaction: discord.Interaction, refusal: Message) -> Request:
        request = self.request(interaction)
        request.defer_if_slow()
        table_id = await request.club.last_played_in(request.channel_id)
        if table_id is None:
            raise Refusal(refusal)
        request.table_id = table_id
        return request

    @game.command(description=slash("Take back your last move"))
    async def undo(self, interaction: discord.Interaction) -> None:
        await _undo(await self.at_table(interaction))

    @game.command(description=slash("Give up your seat: you place last"))
    async def resign(self, interaction: discord.Interaction) -> None:
        request = await self.at_table(interaction)
        async with request.change() as change:
            change.player(request.who)
        lang = request.lang
        confirm = button(lang.say("Resign"), control_id("resign", request.table_id), DANGER)
        text = lang.say(
            "Resign? You place last, and the computer plays on. Or `/game replace` finds a substitute."
        )
        await request.reply(Screen(text, [[confirm]]))

    @game.command(description=slash("Claim the win in a duel whose other player has gone"))
    async def claim(self, interaction: discord.Interaction) -> None:
        request = await self.at_table(interaction)
        async with request.change() as change:
            await forfeits.claim(change, request.who)
        await request.tell(msg("You win: your opponent forfeits the game."))

    @game.command(
        description=slash("End the game with no result: it takes all its players, or Manage Server")
    )
    async def end(self, interaction: discord.Interaction) -> None:
        request = await self.at_table(interaction)
        table, who, lang = await request.club.table(request.table_id), request.who, request.lang
        if table.status == "running" and (who.manager or table.players == [who.id]):
            confirm = button(lang.say("End the game"), control_id("end", table.id), DANGER)
            await request.reply(Screen(lang.say("End this game for everyone, with no result?"), [[confirm]]))
        else:
            await _end(request)

    @game.command(description=slash("Ask to pause the game and its clock"))
    async def pause(self, interaction: discord.Interaction) -> None:
        request = await self.at_table(interaction)
        async with request.change() as change:
            carried = await votes.pause(change, request.who)
        await request.tell(msg("The game is paused.") if carried else ASKED)

    @game.command(description=slash("Carry on after a pause"))
    async def resume(self, interaction: discord.Interaction) -> None:
        request = await self.at_table(interaction)
        async with request.change() as change:
            votes.resume(change, request.who)
        await request.tell(msg("The game goes on."))

    @game.command(description=slash("Ask to go on by the day, or untimed"))
    @app_commands.describe(pace=slash("The slower pace to ask for"))
    @app_commands.choices(pace=[choice for choice in PACE_CHOICES if PACES[choice.value].kind != "live"])
    async def pace(self, interaction: discord.Interaction, pace: str) -> None:
        request = await self.at_table(interaction)
        async with request.change() as change:
            carried = await votes.slow_down(change, request.who, PACES[pace])
        await request.tell(msg("The pace has changed.") if carried else ASKED)

    @game.command(description=slash("Hand a seat over to a substitute"))
    @app_commands.describe(
        player=slash("Whose seat; yours unless you say"),
        substitute=slash("Who may take it; anyone unless you say"),
    )
    async def replace(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        substitute: discord.User | None = None,
    ) -> None:
        request = await self.at_table(interaction)
        if substitute and substitute.bot:
            raise Refusal(msg("Bots cannot play. Leave out the substitute to offer the seat to anyone."))
        async with request.club.transaction() as tx:
            change, holder = await tx.open(request.table_id, request.who), (player or interaction.user).id
            if substitute:  # the offer names them
                name = Name(substitute.display_name, substitute.name)
                await tx.meet(Member(substitute.id, request.who.guild_id, name))
            carried = await votes.replace(change, request.who, holder, substitute.id if substitute else None)
        await request.tell(msg("The seat is on offer.") if carried else ASKED)

    @game.command(name="name", description=slash("Rename this table"))
    @app_commands.describe(name=slash("What pings, /games and its thread will call it"))
    async def name_table(self, interaction: discord.Interaction, name: str) -> None:
        request = await self.at_table(interaction)
        async with request.change() as change:
            await rename(change, request.who, name)
        lang = request.lang
        lines = [lang.say("This table is now {table}.", table=table_name(change.table))]
        if not await threads.rename(interaction.client, change.table):
            lines.append(lang.say("Discord did not rename its thread, which it allows twice in ten minutes."))
        await request.tell("\n".join(lines))

    @game.command(description=slash("Move a table to another channel"))
    @app_commands.describe(
        to=slash("Where to; here unless you say"), table=slash("Which game; this channel's unless you say")
    )
    async def relocate(
        self,
        interaction: discord.Interaction,
        to: discord.TextChannel | app_commands.AppCommandThread | None = None,
        table: str | None = None,
    ) -> None:
        request = self.request(interaction)
        request.defer_if_slow()
        table_id = await _table_to_move(request, table, leaving=to is not None)
        await _require_usable(interaction, to)
        others = set((await request.club.table(table_id)).players) - {request.who.id}
        await permissions.require_visible_to(interaction, to or interaction.channel, others)
        channel_id = to.id if to else request.channel_id
        async with request.club.transaction() as tx:
            await relocate(tx, table_id, request.who, channel_id)
        await request.tell(msg("The table has moved to {channel}.", channel=Channel(channel_id)))

    @relocate.autocomplete("table")
    async def _tables(self, interaction: discord.Interaction, text: str) -> list[app_commands.Choice[str]]:
        request, offers = self.request(interaction), []
        for table, names in await movable_tables(request.club, request.who):
            players = ", ".join(name.shown for name in names)
            label = f"{'⚠️ ' if table.send_failure else ''}{table.name}: {players}"
            if text.casefold() in label.casefold():
                offers.append((label, str(table.id)))
        return choices(offers)


async def _table_to_move(request: Request, typed: str | None, leaving: bool) -> int:
    """The one named, or this channel's if it is to go elsewhere, or else the only one that could be meant."""
    if typed is None and leaving and (here := await request.club.table_in(request.channel_id)):
        return here
    tables = [table for table, _ in await movable_tables(request.club, request.who)]
    if typed is not None:
        tables = [table for table in tables if str(table.id) == typed.strip()]
    else:
        tables = [table for table in tables if table.send_failure] or [
            t for t in tables if request.who.id in t.players
        ]
    if len(tables) != 1:
        raise Refusal(msg("Pick one of your running games from the list that the `table` option offers."))
    return tables[0].id


async def _require_usable(
    interaction: discord.Interaction, to: discord.TextChannel | app_commands.AppCommandThread | None
) -> None:
    if to is None:
        await permissions.require_usable(interaction)
        return
    in_thread = not isinstance(to, discord.TextChannel)
    channel = to if isinstance(to, discord.TextChannel) else to.parent
    if channel is None or interaction.guild is None or not isinstance(interaction.user, discord.Member):
        raise Refusal(msg("I cannot see that channel. Run `/game relocate` in it instead."))
    await permissions.require_usable_channel(interaction, to, channel.permissions_for(interaction.guild.me))
    own = channel.permissions_for(interaction.user)
    if not (own.send_messages_in_threads if in_thread else own.send_messages):
        raise Refusal(msg("You cannot post in that channel, so you cannot move a game there."))


async def _show_log(request: Request) -> None:
    request.defer_if_slow()
    seen = await request.view_table()
    texts = list(pages(log_lines(seen, await request.club.history(seen)), 1800))
    if not texts:
        raise Refusal(msg("Nothing has happened yet: the game has not started."))
    page = min(request.number(0) if request.args else len(texts), len(texts) - 1)
    row = pager(page, len(texts), "log", request.table_id, lang=request.lang)
    footer = request.lang.say("-# Page {page} of {pages}", page=page + 1, pages=len(texts))
    await request.reply(Screen(f"{texts[page]}\n{footer}", [row]))


async def _send_record(request: Request) -> None:
    request.defer_if_slow()
    table = (await request.view_table()).table
    documents = {f"{table.game}-{table.id}.json": await record_of(request.club, table.id)}
    text = request.lang.say("The game's record. `ethnos-bot replay` checks it, move by move.")
    await request.reply(Screen(text, documents=documents))


async def _undo_move(request: Request) -> None:
    """The button names the move, so it outlasts rivals' moves and never takes back a second."""

    def current(table: PublicTable) -> bool:
        points = moves_back(table, table.require_seat(request.who.id))
        return not points or points[0].entry == request.number(0)

    await _undo(request, current)


async def _undo_at_version(request: Request) -> None:
    """The button of the first release."""
    await _undo(request, lambda table: table.version == request.number(0))


async def _undo(request: Request, current: Callable[[PublicTable], bool] = lambda table: True) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        if not current(change.table):
            raise Stale
        carried = await votes.take_back(change, request.who)
    await request.move_on(request.lang.show(msg("Your move is taken back.") if carried else ASKED))


async def _resign(request: Request) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        resigned = seats.resign(change, request.who)
        await votes.carry_unopposed(change)
    await request.tell(
        msg("You have resigned.")
        if resigned
        else msg("You are already out of the game, and keep your place.")
    )


async def _end(request: Request) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        carried = await votes.end(change, request.who)
    await request.tell(msg("The game is over.") if carried else ASKED)


async def _vote(request: Request) -> None:
    """The outbox edits the ballot, so that two answers at once are shown in order."""
    request.defer_if_slow()
    async with request.change() as change:
        track_tapped(request, change, Ballot(request.number(0)))
        await votes.answer(change, request.who, request.number(0), bool(request.number(1)))


async def _keep(request: Request) -> None:
    """Any player's tap answers the warning that the game looks abandoned."""
    request.defer_if_slow()
    async with request.change() as change:
        change.player(request.who)
    await request.move_on(request.lang.say("The game is kept."))


HANDLERS: dict[str, Handler] = {
    "keep": _keep,
    "log": _show_log,
    "record": _send_record,
    "undo": _undo_at_version,
    "take-back": _undo_move,
    "resign": _resign,
    "end": _end,
    "vote": _vote,
}
