"""A typed move: played at once if it is exact, shown first if it is loose, asked about if it fits several."""

from typing import Any

from club.tables.hints import move_key
from club.tables.play import require_turn
from club.tables.view import TableView
from cogs.core.questions import ID_LIMIT
from cogs.core.request import Request
from cogs.core.widgets import SUCCESS, Row, Screen, button, control_id, rows_of
from engine.errors import Ambiguous, quoted
from engine.game import AnyGame
from render.markdown import clipped, pages, plain

_MOST_MOVES = 8


class _Loose(Exception):
    """Rolls back the transaction in which the move would have been played."""


async def play_typed(request: Request, text: str) -> None:
    def exact(game: AnyGame, view: Any) -> Any:
        action, loose = game.read(text, view, request.lang)
        if loose:
            raise _Loose
        return action

    try:
        await request.play_with(exact)
    except (_Loose, Ambiguous):
        await _ask(request, text)


async def _ask(request: Request, text: str) -> None:
    version = (await request.club.table(request.table_id)).version

    async def draw(seen: TableView) -> Screen:
        require_turn(seen.table, request.who, seen.decision, version)
        try:
            return _preview(seen, text, seen.game.read(text, seen.view, request.lang).action)
        except Ambiguous as ambiguous:
            return _question(seen, text, [seen.game.parse(move, seen.view) for move in ambiguous.candidates])

    await request.show(draw)


def _preview(seen: TableView, typed: str, action: Any) -> Screen:
    effects = seen.presenter.move_reason(seen.view, action, seen.names).splitlines()
    lines = [
        seen.lang.say("I read {typed} as this move. Nothing is played yet.", typed=plain(quoted(typed))),
        f"### {plain(_name(seen, action))}",
        next(pages(effects, 1000), ""),
        "-# " + seen.lang.say("Written in full, it is played at once: {move}", move=_written(seen, action)),
    ]
    row: Row = [button(seen.lang.say("Play it"), _control(seen, action), SUCCESS), *_way_back(seen)]
    return Screen("\n".join(filter(None, lines)), [row])


def _question(seen: TableView, typed: str, actions: list[Any]) -> Screen:
    shown = list(enumerate(actions[:_MOST_MOVES], 1))
    lines = [
        "❓ "
        + seen.lang.say("{typed} fits more than one move. Tap the one to play.", typed=plain(quoted(typed))),
        *(f"{number}. {_written(seen, action)}" for number, action in shown),
    ]
    if len(actions) > len(shown):
        lines.append("-# " + seen.lang.say("It fits others too. Type more of the move for those."))
    buttons = [button(f"{number}. {_name(seen, action)}", _control(seen, action)) for number, action in shown]
    return Screen("\n".join(lines), [*rows_of(buttons, width=1 if len(buttons) <= 4 else 2), _way_back(seen)])


def _written(seen: TableView, action: Any) -> str:
    return plain(seen.game.written(action, seen.lang))


def _name(seen: TableView, action: Any) -> str:
    return clipped(seen.presenter.move_name(seen.view, action, seen.names), 120)


def _control(seen: TableView, action: Any) -> str:
    """A move is named by its notation, or by a key where an id cannot hold that."""
    table, notation = seen.table, seen.game.format(action)
    named = control_id("move", table.id, table.version, notation)
    if len(named) <= ID_LIMIT and "|" not in notation:
        return named
    return control_id("hinted", table.id, table.version, move_key(seen.game, action))


def _way_back(seen: TableView) -> Row:
    return [button(seen.lang.say("Back to my hand"), control_id("panel", seen.table.id))]
