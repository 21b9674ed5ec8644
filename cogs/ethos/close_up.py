"""One location at full size, for players and spectators."""

from typing import Any

from discord import ui

from club.background.workers import Workers
from club.tables.view import TableView
from cogs.core.request import Handler, Request
from cogs.core.widgets import (
    MENU_SIZE,
    PRIMARY,
    Row,
    Screen,
    button,
    control_id,
    menu,
    option,
    pager,
    rows_of,
)
from cogs.ethos.choice_controls import words_of
from engine.errors import Refusal
from engine.ethos.rules.state import BATTLEGROUND, Board, View
from engine.messages import msg
from render.ethos.pictures.extras import close_up
from render.ethos.text.labels import type_line
from render.ethos.text.wording import card_details, location_text

_BUSIEST, _EVERYWHERE = -1, -2
_MOST_ROWS = 5


def close_up_button(seen: TableView[View]) -> ui.Button[Any]:
    return button(seen.lang.say("Close-up"), control_id("ethos-look", seen.table.id, _BUSIEST), emoji="🔍")


def _busiest(board: Board) -> str:
    """Where there is most to fight over, or else to see."""

    def interest(location: str) -> tuple[int, bool, int]:
        owners = {piece.owner for piece in board.at(location)}
        return len(owners), board.seat in owners, len(board.at(location))

    return max(board.locations, key=interest, default=BATTLEGROUND)


def _places(seen: TableView[View], shown: int) -> Row:
    words, table_id = words_of(seen), seen.table.id
    places = {at: words.place_name(location) for at, location in enumerate(seen.view.board.locations)}
    row: Row = []
    for number, label in (places | {_EVERYWHERE: seen.lang.say("Whole board")}).items():
        place = button(label, control_id("ethos-look", table_id, number))
        place.disabled = number == shown
        row.append(place)
    if seen.seat is not None and seen.table.open:
        row.append(button(seen.lang.say("Back to my hand"), control_id("panel", table_id), PRIMARY))
    return row


async def _whole_board(request: Request, seen: TableView[View]) -> Screen:
    presenter = seen.presenter
    screen = Screen(presenter.status(seen.view), rows_of(_places(seen, _EVERYWHERE)))
    if seen.text_mode:
        screen.details = await seen.table_text()
    else:
        shape = await request.club.board_shape(seen.table.guild_id, request.who.id)
        screen.picture = await request.club.workers.draw(presenter.board, seen.view, seen.names, (), shape)
    return screen


async def _screen(
    workers: Workers, seen: TableView[View], number: int, page: int, card: str | None
) -> Screen:
    view: View = seen.view
    board, table_id, lang = view.board, seen.table.id, seen.lang
    location = board.locations[number] if 0 <= number < len(board.locations) else _busiest(board)
    number = board.locations.index(location)
    here = board.at(location)
    names = dict.fromkeys([*(piece.card for piece in here), *(i.card for piece in here for i in piece.items)])
    cards = [
        option(name, name, type_line(view.cardset.cards[name], lang), chosen=name == card) for name in names
    ]
    screen = Screen(location_text(view, seen.names, location, lang))
    if card in view.cardset.cards:
        screen.details = card_details(view.cardset.cards[card], view.cardset, lang)
    turning: Row = []
    if not seen.text_mode:
        screen.picture, page, pages = await workers.draw(close_up, view, seen.names, location, page, lang)
        turning = pager(page, pages, "ethos-look", table_id, number, "page", lang=lang)
    menus = [
        menu(
            lang.say("Read a card"),
            control_id("ethos-look", table_id, number, start, page),
            cards[start:][:MENU_SIZE],
        )
        for start in (0, MENU_SIZE)
    ]
    places = _places(seen, number)
    rows = [row for row in (turning, *menus, *rows_of(places)) if row]
    screen.rows = rows if len(rows) <= _MOST_ROWS else [*menus, *rows_of(turning + places)]
    return screen


async def _show(request: Request) -> None:
    async def draw(seen: TableView[View]) -> Screen:
        if seen.view is None:
            raise Refusal(msg("The game has not started yet."))
        if request.number(0) == _EVERYWHERE:
            return await _whole_board(request, seen)
        card = request.values[0] if request.values else None
        page = request.number(2) if len(request.args) > 2 else 0
        return await _screen(request.club.workers, seen, request.number(0), page, card)

    await request.show(draw)


HANDLERS: dict[str, Handler] = {"ethos-look": _show}
