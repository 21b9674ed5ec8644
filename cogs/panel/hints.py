"""What the Hint button shows, and playing the move that it names."""

from functools import partial

from club.tables.hints import keyed_move, move_key
from club.tables.play import require_turn
from club.tables.view import TableView
from cogs.core.request import Handler, Request
from cogs.core.widgets import SUCCESS, Row, Screen, button, control_id
from cogs.panel.home import hand_picture, hand_words
from render.hints import hint_text


async def _show_hint(request: Request) -> None:
    request.defer_if_slow()
    version = request.number(0)
    advice = await request.services.hints.ask(request.table_id, request.who, version)
    if (await request.club.table(request.table_id)).version != version:
        return  # they moved without waiting, and their panel says what came of that

    async def draw(seen: TableView) -> Screen:
        table = seen.table
        require_turn(table, request.who, seen.decision, version)
        row: Row = [
            button(
                seen.lang.say("Play it"),
                control_id("hinted", table.id, version, move_key(seen.game, advice.move)),
                SUCCESS,
            ),
            button(seen.lang.say("Back to my hand"), control_id("panel", table.id)),
        ]
        text = hint_text(advice, seen.presenter, seen.view, seen.names)
        if seen.text_mode:
            return Screen(text, [row], details=hand_words(seen))
        return Screen(f"{text}\n{hand_words(seen)}", [row], await hand_picture(request.services, seen))

    await request.show(draw)


async def _play_hint(request: Request) -> None:
    request.defer_if_slow()
    game = (await request.view_table()).game
    await request.play(partial(keyed_move, game, request.args[1]), request.number(0))


HANDLERS: dict[str, Handler] = {"hint": _show_hint, "hinted": _play_hint}
