"""The host's private panels: a lobby's options, its size and its seats."""

from typing import Any

from discord import ui

from club.people.person import Member
from club.tables import lobby, lobby_options
from club.tables.view import TableView
from club.timing.pace import PACES
from cogs.commands.new_table import NO_BOTS, hold_seats
from cogs.core.phrases import pace_text
from cogs.core.request import Handler, Request
from cogs.core.widgets import MENU_SIZE, Row, Screen, button, control_id, menu, option
from cogs.finding.announcing import announce
from cogs.finding.screens import outlook
from engine.errors import Refusal
from engine.game import Json
from engine.levels import LEVEL_NAMES
from engine.players import Name


def _require_hosting(request: Request, seen: TableView) -> None:
    lobby.require_lobby(seen.table)
    lobby.require_host(seen.table, request.who)


async def show_options(request: Request) -> None:
    async def draw(seen: TableView) -> Screen:
        _require_hosting(request, seen)
        table, lang = seen.table, seen.lang
        paces = [
            option(lang.show(pace_text(pace)), key, chosen=pace == table.pace) for key, pace in PACES.items()
        ]
        rows = [
            *request.services.controls[table.game].option_rows(seen),
            menu(lang.say("Pace"), control_id("pace", table.id), paces),
        ]
        rating = button(
            lang.say("Make it casual") if table.rated else lang.say("Make it rated"),
            control_id("rated", table.id, int(not table.rated)),
        )
        more: Row = [rating, button(lang.say("Number of players"), control_id("sizes", table.id))]
        if any(seat.user is None for seat in table.seats):
            more.append(button(lang.say("Computer's level"), control_id("seats", table.id)))
        return Screen(lang.say("The lobby changes as you choose."), [*rows, more])

    await request.show(draw)


async def _show_sizes(request: Request) -> None:
    async def draw(seen: TableView) -> Screen:
        _require_hosting(request, seen)
        table, lang = seen.table, seen.lang
        sizes = [
            option(lang.plural("{count} player", "{count} players", size), size, chosen=size == table.size)
            for size in seen.game.seats
        ]
        row = menu(
            lang.say("Number of players"),
            control_id("size", table.id),
            [option(lang.say("Any number"), 0), *sizes],
        )
        back = button(lang.say("Back"), control_id("options", table.id))
        return Screen(
            lang.say("With a number of players, the game starts by itself once they are seated."),
            [row, [back]],
        )

    await request.show(draw)


async def _set_size(request: Request) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        lobby_options.set_size(change, request.who, int(request.values[0]) or None)
    await request.tell(outlook(change.table, request.lang))
    await announce(request)


async def change_options(request: Request, changed: Json) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        lobby_options.set_options(change, request.who, changed)
    await show_options(request)


async def _set_pace(request: Request) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        lobby_options.set_pace(change, request.who, PACES[request.values[0]])
    await show_options(request)


async def _set_rated(request: Request) -> None:
    request.defer_if_slow()
    async with request.change() as change:
        lobby_options.set_rated(change, request.who, bool(request.number(0)))
    await show_options(request)


def _levels_near(seen: TableView, own: str) -> list[str]:
    """As many others as fit, when every computer's share one menu."""
    levels, room = seen.game.levels, MENU_SIZE // sum(seat.user is None for seat in seen.table.seats)
    nearest = sorted(levels, key=lambda level: abs(levels.index(level) - levels.index(own)))[1 : room + 1]
    return [level for level in levels if level in nearest]


async def _show_seats(request: Request) -> None:
    async def draw(seen: TableView) -> Screen:
        _require_hosting(request, seen)
        table, lang = seen.table, seen.lang
        removable, levels = [], []
        for number, (seat, name) in enumerate(zip(table.seats, seen.names, strict=True)):
            if seat.user is None:
                removable.append(
                    option(f"{name.shown} ({lang.show(LEVEL_NAMES[seat.level])})", f"seat {number}")
                )
                levels += [
                    option(f"{name.shown}: {lang.show(LEVEL_NAMES[level])}", f"{number} {level}")
                    for level in _levels_near(seen, seat.level)
                ]
            elif seat.user != request.who.id:
                removable.append(option(name.shown, f"user {seat.user}"))
        for user in table.invited:
            label = lang.say("{player} (invited)", player=seen.name_of(user).shown)
            removable.append(option(label, f"user {user}"))
        inviting: ui.UserSelect[ui.View] = ui.UserSelect(
            placeholder=lang.say("Invite players"), custom_id=control_id("invite", table.id), max_values=5
        )
        rows: list[Row] = [
            [inviting],
            menu(lang.say("Remove someone"), control_id("remove", table.id), removable),
            menu(lang.say("Change a computer's level"), control_id("level", table.id), levels),
        ]
        return Screen(lang.say("An invited player is pinged, and a seat is held for them."), rows)

    await request.show(draw)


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


async def _invite(request: Request) -> None:
    request.defer_if_slow()
    async with request.club.transaction() as tx:
        await hold_seats(
            tx, await tx.open(request.table_id, request.who), request.who, _chosen_guests(request)
        )
    await _show_seats(request)


async def _remove(request: Request) -> None:
    request.defer_if_slow()
    kind, number = request.values[0].split()
    async with request.change() as change:
        (lobby.remove_person if kind == "user" else lobby.remove_computer)(change, request.who, int(number))
    await _show_seats(request)


async def _set_level(request: Request) -> None:
    request.defer_if_slow()
    seat, level = request.values[0].split()
    async with request.change() as change:
        lobby.set_level(change, request.who, int(seat), level)
    await _show_seats(request)


HANDLERS: dict[str, Handler] = {
    "sizes": _show_sizes,
    "size": _set_size,
    "options": show_options,
    "pace": _set_pace,
    "rated": _set_rated,
    "seats": _show_seats,
    "invite": _invite,
    "remove": _remove,
    "level": _set_level,
}
