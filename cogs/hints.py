"""What the Hint button shows, and playing the move that it names."""

from functools import partial

from club.hints import keyed_move, move_key
from club.look import Look
from club.play import require_turn
from cogs.home import hand_picture, hand_words
from cogs.request import Handler, Request
from cogs.widgets import SUCCESS, Row, Screen, button, control_id
from render.hints import hint_text


async def _show_hint(request: Request) -> None:
    await request.defer()
    version = request.number(0)
    advice = await request.venue.hints.ask(request.table_id, request.who, version)
    if (await request.club.table(request.table_id)).version != version:
        return  # they moved without waiting, and their panel says what came of that

    async def draw(look: Look) -> Screen:
        table = look.table
        require_turn(table, request.who, look.decision, version)
        row: Row = [
            button(
                "Play it", control_id("hinted", table.id, version, move_key(look.game, advice.move)), SUCCESS
            ),
            button("Back to my hand", control_id("panel", table.id)),
        ]
        text = hint_text(advice, look.presenter, look.view, look.names)
        if look.text_mode:
            return Screen(text, [row], details=hand_words(look))
        return Screen(f"{text}\n{hand_words(look)}", [row], await hand_picture(request.venue, look))

    await request.show(draw)


async def _play_hint(request: Request) -> None:
    await request.defer()
    game = (await request.look()).game
    await request.play(partial(keyed_move, game, request.args[1]), request.number(0))


HANDLERS: dict[str, Handler] = {"hint": _show_hint, "hinted": _play_hint}
