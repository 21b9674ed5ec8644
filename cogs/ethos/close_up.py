"""One location at full size, for players and spectators."""

from typing import Any

from discord import ui

from club.look import Look
from club.workers import Workers
from cogs.request import Handler, Request
from cogs.widgets import MENU_SIZE, PRIMARY, Row, Screen, button, control_id, menu, option, rows_of
from engine.errors import Refusal
from engine.ethos.state import BATTLEGROUND, Board, View
from engine.ethos.text import type_line
from render.ethos.actions_text import Words
from render.ethos.outcomes_text import capital
from render.ethos.pictures import location_picture
from render.ethos.wording import card_details, location_text

_BUSIEST, _EVERYWHERE = -1, -2


def close_up_button(look: Look) -> ui.Button[Any]:
    return button("Close-up", control_id("ethos-look", look.table.id, _BUSIEST), emoji="🔍")


def _busiest(board: Board) -> str:
    """Where there is most to fight over, or else to see."""

    def interest(location: str) -> tuple[int, bool, int]:
        owners = {piece.owner for piece in board.at(location)}
        return len(owners), board.seat in owners, len(board.at(location))

    return max(board.locations, key=interest, default=BATTLEGROUND)


def _places(look: Look, shown: int) -> list[Row]:
    words, table_id = Words(look.view, look.names), look.table.id
    places = {at: capital(words.place(location)) for at, location in enumerate(look.view.board.locations)}
    row: Row = []
    for number, label in (places | {_EVERYWHERE: "Whole board"}).items():
        place = button(label, control_id("ethos-look", table_id, number))
        place.disabled = number == shown
        row.append(place)
    if look.seat is not None and look.table.open:
        row.append(button("Back to my hand", control_id("panel", table_id), PRIMARY))
    return rows_of(row)


async def _whole_board(workers: Workers, look: Look) -> Screen:
    """As it stands now. The channel's board is from the start of the turn."""
    presenter = look.presenter
    screen = Screen(presenter.status(look.view), _places(look, _EVERYWHERE))
    if look.text_mode:
        screen.details = presenter.table_text(look.view, look.names)
    else:
        screen.picture = await workers.draw(presenter.board, look.view, look.names, ())
    return screen


async def _screen(workers: Workers, look: Look, number: int, card: str | None) -> Screen:
    if number == _EVERYWHERE:
        return await _whole_board(workers, look)
    view: View = look.view
    board, table_id = view.board, look.table.id
    location = board.locations[number] if 0 <= number < len(board.locations) else _busiest(board)
    number = board.locations.index(location)
    here = board.at(location)
    names = dict.fromkeys([*(piece.card for piece in here), *(i.card for piece in here for i in piece.items)])
    cards = [option(name, name, type_line(view.cardset.cards[name]), chosen=name == card) for name in names]
    menus = [
        menu("Read a card", control_id("ethos-look", table_id, number, start), cards[start:][:MENU_SIZE])
        for start in (0, MENU_SIZE)
    ]
    screen = Screen(location_text(view, look.names, location), [*menus, *_places(look, number)])
    if card in view.cardset.cards:
        screen.details = card_details(view.cardset.cards[card], view.cardset)
    if not look.text_mode:
        screen.picture = await workers.draw(location_picture, view, look.names, location)
    return screen


async def _show(request: Request) -> None:
    async def draw(look: Look) -> Screen:
        if look.view is None:
            raise Refusal("The game has not started yet.")
        card = request.values[0] if request.values else None
        return await _screen(request.club.workers, look, request.number(0), card)

    await request.show(draw)


HANDLERS: dict[str, Handler] = {"ethos-look": _show}
