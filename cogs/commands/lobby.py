"""The buttons on a lobby, and on the messages that lead to one."""

from collections.abc import Callable

from club.people.person import Member
from club.tables import lobby
from club.tables.change import Change
from club.tables.rematch import rematch
from club.tables.table import PublicTable
from cogs.core.permissions import require_usable
from cogs.core.phrases import table_name
from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen
from cogs.finding.screens import outlook, seated_screen
from engine.messages import Channel, msg


def _done_screen(request: Request, table: PublicTable, left: bool) -> Screen:
    lang = request.lang
    if left:
        return Screen(
            lang.say("You have left {table}. `/play` finds you another table.", table=table_name(table))
        )
    if table.status == "lobby" and request.who.id in table.players:
        return seated_screen(request, table)
    return Screen(lang.say("Done. The lobby in {channel} shows it.", channel=Channel(table.channel_id)))


def _on_lobby(act: Callable[[Change, Member], None], must_show: bool = True) -> Handler:
    """A button on the lobby itself, which answers by changing."""

    async def handle(request: Request) -> None:
        await request.interaction.response.defer()
        if must_show:
            await require_usable(request.interaction)
        async with request.change() as change:
            act(change, request.who)
        if request.from_private_message:  # the copy that /board gave them, or the reply to /play
            await request.reply(_done_screen(request, change.table.public(), left=act is lobby.leave))

    return handle


async def _accept(request: Request) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        lobby.join(change, request.who)
    seated = request.lang.say("You have your seat.")
    await request.tell(f"{seated} {outlook(change.table, request.lang)}")


async def _decline(request: Request) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        lobby.leave(change, request.who)
    await request.tell(msg("You have declined, and the seat is free."))


async def _rematch(request: Request) -> None:
    await request.interaction.response.defer()
    await require_usable(request.interaction)
    async with request.club.transaction() as tx:
        await rematch(tx, request.table_id, request.who, next(iter(request.args), None))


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
    "rematch": _rematch,
}
