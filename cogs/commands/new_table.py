"""Opening a lobby, in this channel or in a thread of its own."""

from collections.abc import Sequence

import discord

from club.club import Transaction
from club.delivery.notifications import Board
from club.finding import room
from club.people.person import Member
from club.tables import lobby
from club.tables.change import Change
from club.tables.names import given_name
from club.tables.options import resolved
from club.tables.table import Posted
from club.timing.pace import PACES
from cogs.core import threads
from cogs.core.permissions import require_usable
from cogs.core.phrases import table_name
from cogs.core.request import Request
from cogs.delivery.messages import lobby_history, lobby_screen
from cogs.finding.announcing import announce
from cogs.finding.screens import seated_screen
from engine.errors import Refusal
from engine.game import Json
from engine.games import GAMES
from engine.language import language
from engine.messages import Channel, msg
from engine.players import Name

NO_BOTS = msg("Bots cannot play. For a computer player, use Add computer.")


async def new_table(
    request: Request,
    game: str,
    chosen: Json,
    pace: str | None,
    thread: bool | None,
    rated: bool = False,
    computers: Sequence[str] = (),
    guests: Sequence[discord.abc.User] = (),
    size: int | None = None,
    private: bool = False,
) -> None:
    """What every game's `new` does. Whatever is not chosen comes from the server's defaults."""
    club, interaction, who = request.club, request.interaction, request.who
    server = await club.server(who.guild_id)
    options = {**server.options.get(game, {}), **chosen}
    async with club.database.read() as sql:
        in_full = await resolved(sql, who.guild_id, options)
    GAMES[game].check_options(in_full, rated)
    if size is not None:
        room.require_size(game, size)
    has_threads = isinstance(interaction.channel, discord.TextChannel)
    if thread and thread_parent(interaction) is None:
        raise Refusal(
            msg(
                "Discord has no threads inside a private thread, a forum post or a voice channel. "
                "Leave that option out to play here."
            )
        )
    thread = server.threads and has_threads if thread is None else thread
    await require_usable(interaction, thread)
    invited = [guest(who.guild_id, user) for user in guests if user.id != who.id]
    if 1 + len(computers) + len(invited) > (most := size or GAMES[game].seats[-1]):
        raise Refusal(msg("The table has {seats} seats, yours included.", seats=most))

    table_id, channel_id = await open_thread(request, game) if thread else (0, request.channel_id)
    async with club.transaction() as tx:
        table_pace = PACES[pace or server.pace]
        change = await lobby.open_lobby(tx, who, channel_id, game, options, table_pace, computers, table_id)
        change.table.rated, change.table.size, change.table.private = rated, size, private
        if thread:
            change.send(Board())
            await hold_seats(tx, change, who, invited)
    request.table_id = change.table.id
    if thread:
        table = change.table.public()
        opening = request.lang.say(
            "Your lobby, {table}, is open in {channel}.", table=table_name(table), channel=Channel(channel_id)
        )
        await request.reply(seated_screen(request, table, opening))
    else:
        await _answer_with_lobby(request, invited)
    await announce(request)


def thread_parent(interaction: discord.Interaction) -> discord.TextChannel | None:
    """Where a new thread would go: in this channel, or beside this public thread."""
    channel: object = interaction.channel
    if isinstance(channel, discord.Thread) and not channel.is_private():
        channel = channel.parent
    return channel if isinstance(channel, discord.TextChannel) else None


async def open_thread(request: Request, game: str) -> tuple[int, int]:
    """The id of a table that is yet to be made, and of a thread with that table's name."""
    request.defer_if_slow()
    channel = thread_parent(request.interaction)
    assert channel is not None
    async with request.club.transaction() as tx:
        table_id = await lobby.reserve_table(tx, request.who)
        lang = language(await tx.language_for(request.who))
    name = threads.thread_name(given_name(table_id, lang), game)
    return table_id, await threads.open_for(request.who.id, channel, name)


async def _answer_with_lobby(request: Request, invited: Sequence[Member]) -> None:
    """The lobby is the command's own reply. If that fails, or is private, the outbox posts it."""
    table_id, posted = request.table_id, None
    try:
        if request.responder.is_private:
            await request.tell(msg("Your lobby is open in this channel."))
            return
        seen = await request.club.view_table(table_id)
        screen = lobby_screen(seen, request.services.controls[seen.table.game])
        answer = await request.interaction.response.send_message(**screen.to_send(seen.lang))
        posted = (
            Posted(request.channel_id, answer.message_id, lobby_history(seen)) if answer.message_id else None
        )
    finally:
        async with request.club.transaction() as tx:
            change = await tx.open(table_id)
            lobby.shown_in(change, posted)
            await hold_seats(tx, change, request.who, invited)


def guest(guild_id: int, user: discord.abc.User) -> Member:
    if user.bot:
        raise Refusal(NO_BOTS)
    return Member(user.id, guild_id, Name(user.display_name, user.name))


async def hold_seats(tx: Transaction, change: Change, host: Member, guests: Sequence[Member]) -> None:
    for guest in guests:
        await tx.meet(guest)
    if guests:
        lobby.invite(change, host, [guest.id for guest in guests])
