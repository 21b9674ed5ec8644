"""Opening a lobby, and its controls."""

from collections.abc import Callable, Sequence
from typing import Any

import discord
from discord import ui

from club.club import Transaction
from club.delivery.notifications import Board
from club.finding import room
from club.people.person import Member
from club.tables import lobby
from club.tables.change import Change
from club.tables.names import given_name
from club.tables.options import resolved
from club.tables.table import Posted
from club.tables.view import UNKNOWN, TableView
from club.timing.pace import PACES
from cogs.core import threads
from cogs.core.permissions import require_usable
from cogs.core.phrases import pace_label, table_name
from cogs.core.request import Handler, Request
from cogs.core.widgets import Row, Screen, button, control_id, menu, option
from cogs.delivery.messages import lobby_history, lobby_screen
from cogs.finding.announcing import announce
from cogs.finding.screens import outlook, seated_screen
from engine.errors import Refusal
from engine.game import Json
from engine.games import GAMES
from engine.players import Name

NO_BOTS = "Bots cannot play. For a computer player, use Add computer."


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
    GAMES[game].check_options(in_full)
    if size is not None:
        room.require_size(game, size)
    has_threads = isinstance(interaction.channel, discord.TextChannel)
    if thread and thread_parent(interaction) is None:
        raise Refusal(
            "Discord has no threads inside a private thread, a forum post or a voice channel. "
            "Leave that option out to play here."
        )
    thread = server.threads and has_threads if thread is None else thread
    await require_usable(interaction, thread)
    invited = [guest(who.guild_id, user) for user in guests if user.id != who.id]
    if 1 + len(computers) + len(invited) > (most := size or GAMES[game].seats[-1]):
        raise Refusal(f"The table has {most} seats, yours included.")

    table_id, channel_id = await _open_thread(request, game) if thread else (0, request.channel_id)
    async with club.transaction() as tx:
        table_pace = PACES[pace or server.pace]
        change = await lobby.open_lobby(tx, who, channel_id, game, options, table_pace, computers, table_id)
        change.table.rated, change.table.size, change.table.private = rated, size, private
        if thread:
            change.send(Board())
            await _hold_seats(tx, change, who, invited)
    request.table_id = change.table.id
    if thread:
        table = change.table.public()
        await request.reply(
            seated_screen(table, f"Your lobby, {table_name(table)}, is open in <#{channel_id}>.")
        )
    else:
        await _answer_with_lobby(request, invited)
    await announce(request)


def thread_parent(interaction: discord.Interaction) -> discord.TextChannel | None:
    """Where a new thread would go: in this channel, or beside this public thread."""
    channel: object = interaction.channel
    if isinstance(channel, discord.Thread) and not channel.is_private():
        channel = channel.parent
    return channel if isinstance(channel, discord.TextChannel) else None


async def _open_thread(request: Request, game: str) -> tuple[int, int]:
    """The id of a table that is yet to be made, and of a thread with that table's name."""
    await request.defer()
    channel = thread_parent(request.interaction)
    assert channel is not None
    async with request.club.transaction() as tx:
        table_id = await lobby.reserve_table(tx, request.who)
    name = threads.thread_name(given_name(table_id), game)
    return table_id, await threads.open_for(request.who.id, channel, name)


async def _answer_with_lobby(request: Request, invited: Sequence[Member]) -> None:
    """The lobby is the command's own reply. If that fails, or is private, the outbox posts it."""
    table_id, posted = request.table_id, None
    try:
        if request.responder.is_private:
            await request.say("Your lobby is open in this channel.")
            return
        seen = await request.club.view_table(table_id)
        screen = lobby_screen(seen, request.services.controls[seen.table.game])
        answer = await request.interaction.response.send_message(**screen.to_send())
        posted = (
            Posted(request.channel_id, answer.message_id, lobby_history(seen)) if answer.message_id else None
        )
    finally:
        async with request.club.transaction() as tx:
            change = await tx.open(table_id)
            lobby.shown_in(change, posted)
            await _hold_seats(tx, change, request.who, invited)


def guest(guild_id: int, user: discord.abc.User) -> Member:
    if user.bot:
        raise Refusal(NO_BOTS)
    return Member(user.id, guild_id, Name(user.display_name, user.name))


def _chosen_guests(request: Request) -> list[Member]:
    data: Any = request.interaction.data
    guests = []
    for user_id in request.values:
        user, member = (
            data["resolved"]["users"][user_id],
            data["resolved"].get("members", {}).get(user_id, {}),
        )
        if user.get("bot"):
            raise Refusal(NO_BOTS)
        name = Name(member.get("nick") or user.get("global_name") or user["username"], user["username"])
        guests.append(Member(int(user_id), request.who.guild_id, name))
    return guests


def _on_lobby(act: Callable[[Change, Member], None], must_show: bool = True) -> Handler:
    """A button on the lobby itself, which answers by changing."""

    async def handle(request: Request) -> None:
        await request.interaction.response.defer()
        if must_show:
            await require_usable(request.interaction)
        async with request.change() as change:
            act(change, request.who)
        if request.from_private_message:  # the copy that /board gave them, or the reply to /play
            await request.say(f"Done. The lobby in <#{change.table.channel_id}> shows it.")

    return handle


async def _accept(request: Request) -> None:
    await request.defer()
    async with request.change() as change:
        lobby.join(change, request.who)
    await request.say(f"You have your seat. {outlook(change.table)}")


async def _decline(request: Request) -> None:
    await request.defer()
    async with request.change() as change:
        lobby.leave(change, request.who)
    await request.say("You have declined, and the seat is free.")


def _require_hosting(request: Request, seen: TableView) -> None:
    lobby.require_lobby(seen.table)
    lobby.require_host(seen.table, request.who)


async def show_options(request: Request) -> None:
    async def draw(seen: TableView) -> Screen:
        _require_hosting(request, seen)
        table = seen.table
        paces = [option(pace_label(pace), key, chosen=pace == table.pace) for key, pace in PACES.items()]
        rows = [
            *request.services.controls[table.game].option_rows(seen),
            menu("Pace", control_id("pace", table.id), paces),
        ]
        rating = button(
            "Make it casual" if table.rated else "Make it rated",
            control_id("rated", table.id, int(not table.rated)),
        )
        more: Row = [rating, button("Number of players", control_id("sizes", table.id))]
        if any(seat.user is None for seat in table.seats):
            more.append(button("Computer's level", control_id("seats", table.id)))
        return Screen("The lobby changes as you choose.", [*rows, more])

    await request.show(draw)


async def _show_sizes(request: Request) -> None:
    async def draw(seen: TableView) -> Screen:
        _require_hosting(request, seen)
        table = seen.table
        sizes = [option(f"{size} players", size, chosen=size == table.size) for size in seen.game.seats]
        row = menu("Number of players", control_id("size", table.id), [option("Any number", 0), *sizes])
        back = button("Back", control_id("options", table.id))
        return Screen(
            "With a number of players, the game starts by itself once they are seated.", [row, [back]]
        )

    await request.show(draw)


async def _set_size(request: Request) -> None:
    await request.defer()
    async with request.change() as change:
        lobby.set_size(change, request.who, int(request.values[0]) or None)
    await request.say(outlook(change.table))
    await announce(request)


async def change_options(request: Request, changed: Json) -> None:
    await request.defer()
    async with request.change() as change:
        lobby.set_options(change, request.who, changed)
    await show_options(request)


async def _set_pace(request: Request) -> None:
    await request.defer()
    async with request.change() as change:
        lobby.set_pace(change, request.who, PACES[request.values[0]])
    await show_options(request)


async def _set_rated(request: Request) -> None:
    await request.defer()
    async with request.change() as change:
        lobby.set_rated(change, request.who, bool(request.number(0)))
    await show_options(request)


async def _show_seats(request: Request) -> None:
    async def draw(seen: TableView) -> Screen:
        _require_hosting(request, seen)
        table = seen.table
        removable, levels = [], []
        for number, (seat, name) in enumerate(zip(table.seats, seen.names, strict=True)):
            if seat.user is None:
                removable.append(option(f"{name.shown} ({seat.level})", f"seat {number}"))
                others = (level for level in seen.game.levels if level != seat.level)
                levels += [option(f"{name.shown}: {level}", f"{number} {level}") for level in others]
            elif seat.user != request.who.id:
                removable.append(option(name.shown, f"user {seat.user}"))
        for user in table.invited:
            removable.append(option(f"{seen.user_names.get(user, UNKNOWN).shown} (invited)", f"user {user}"))
        inviting: ui.UserSelect[ui.View] = ui.UserSelect(
            placeholder="Invite players", custom_id=control_id("invite", table.id), max_values=5
        )
        rows: list[Row] = [
            [inviting],
            menu("Remove someone", control_id("remove", table.id), removable),
            menu("Change a computer's level", control_id("level", table.id), levels),
        ]
        return Screen("An invited player is pinged, and a seat is held for them.", rows)

    await request.show(draw)


async def _invite(request: Request) -> None:
    await request.defer()
    async with request.club.transaction() as tx:
        await _hold_seats(
            tx, await tx.open(request.table_id, request.who), request.who, _chosen_guests(request)
        )
    await _show_seats(request)


async def _hold_seats(tx: Transaction, change: Change, host: Member, guests: Sequence[Member]) -> None:
    for guest in guests:
        await tx.meet(guest)
    if guests:
        lobby.invite(change, host, [guest.id for guest in guests])


async def _remove(request: Request) -> None:
    await request.defer()
    kind, number = request.values[0].split()
    async with request.change() as change:
        (lobby.remove_person if kind == "user" else lobby.remove_computer)(change, request.who, int(number))
    await _show_seats(request)


async def _set_level(request: Request) -> None:
    await request.defer()
    seat, level = request.values[0].split()
    async with request.change() as change:
        lobby.set_level(change, request.who, int(seat), level)
    await _show_seats(request)


async def _rematch(request: Request) -> None:
    await request.interaction.response.defer()
    await require_usable(request.interaction)
    async with request.club.transaction() as tx:
        await lobby.rematch(tx, request.table_id, request.who)


HANDLERS: dict[str, Handler] = {
    "join": _on_lobby(lobby.join),
    "leave": _on_lobby(lobby.leave, must_show=False),
    "computer": _on_lobby(lobby.add_computer),
    "start": _on_lobby(lobby.start),
    "cancel": _on_lobby(lobby.cancel, must_show=False),
    "accept": _accept,
    "decline": _decline,
    "here": _on_lobby(lobby.stay, must_show=False),
    "fill": _on_lobby(lobby.fill_with_computers, must_show=False),
    "sizes": _show_sizes,
    "size": _set_size,
    "options": show_options,
    "pace": _set_pace,
    "rated": _set_rated,
    "seats": _show_seats,
    "invite": _invite,
    "remove": _remove,
    "level": _set_level,
    "rematch": _rematch,
}
