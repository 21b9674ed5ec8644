"""What the Review, Replay and Animation controls do. `/game review` and `/game replay` lead here too."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial, wraps

import discord

from club.background.workers import CallFailed
from club.review.finished_table import FinishedTable, finished_table
from cogs.core.answering import refusal_text
from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen
from cogs.review import screens
from cogs.review.progress import awaited
from engine.errors import Refusal
from engine.messages import msg
from engine.review.review import Review
from render.markdown import plain
from render.review.animation import animation_picture
from render.review.history import GameHistory

logger = logging.getLogger(__name__)


def _looking_back(show: Callable[[Request, FinishedTable], Awaitable[Screen]]) -> Handler:
    @wraps(show)
    async def handle(request: Request) -> None:
        request.defer_if_slow()
        request.spend("picture")
        finished = await finished_table(request.club, request.table_id, request.who, request.lang)
        await _history(
            request, finished
        )  # a game that cannot be retraced is refused with nothing to try again
        # In place of any progress bar, and with a way to try again.
        again = [screens.ways_on(request.table_id, request.lang)]
        try:
            screen = await show(request, finished)
        except Refusal as refusal:
            screen = Screen(refusal_text(refusal, request.lang), again)
        except CallFailed as error:
            logger.error("Table %s: its review or animation failed: %s", request.table_id, error)
            screen = Screen(
                "⚠️ " + request.lang.say("Something went wrong on my side, and I could not finish that."),
                again,
            )
        await request.reply(screen)

    return handle


async def _history(request: Request, finished: FinishedTable) -> GameHistory:
    return await request.services.reviews.history(finished)


def _number(request: Request) -> int:
    """A page or a position, from a menu or the control's id."""
    text = next(iter(request.values or request.args), "0")
    if not (text.isdecimal() and len(text) < 9):
        raise Refusal(msg("I do not know that control."))
    return int(text)


async def _review(request: Request, finished: FinishedTable) -> tuple[FinishedTable, GameHistory, Review]:
    """With the names as they are once it is ready: someone may have erased theirs meanwhile."""
    job = request.services.reviews.review(finished, partial(request.spend, "review"))
    if not job.task.done():
        await awaited(request, job, request.lang.say("Going through the game, decision by decision…"))
        finished = await finished_table(request.club, request.table_id, request.who, request.lang)
    return finished, await _history(request, finished), job.task.result()


async def _animate(request: Request, finished: FinishedTable) -> tuple[GameHistory, bytes]:
    """It is drawn again if a name in it has changed or been erased meanwhile."""
    while True:
        job = request.services.reviews.animation(finished, partial(request.spend, "review"))
        doing = request.lang.say("Drawing the game, turn by turn…")
        gif_bytes, drawn = await awaited(request, job, doing), finished.names
        finished = await finished_table(request.club, request.table_id, request.who, request.lang)
        if finished.names == drawn:
            return await _history(request, finished), gif_bytes


@_looking_back
async def show_review(request: Request, finished: FinishedTable) -> Screen:
    page = _number(request)
    return await asyncio.to_thread(screens.review_screen, *await _review(request, finished), page)


@_looking_back
async def show_replay(request: Request, finished: FinishedTable) -> Screen:
    """It waits for no review, but shows the verdicts of one that is at hand."""
    history, review = await _history(request, finished), request.services.reviews.review_at_hand(finished)
    return await asyncio.to_thread(screens.replay_screen, finished, history, review, _number(request))


@_looking_back
async def _show_costly(request: Request, finished: FinishedTable) -> Screen:
    position = _number(request)
    return await asyncio.to_thread(screens.replay_screen, *await _review(request, finished), position)


@_looking_back
async def _show_animation(request: Request, finished: FinishedTable) -> Screen:
    return screens.animation_screen(finished, *await _animate(request, finished))


@_looking_back
async def _share(request: Request, finished: FinishedTable) -> Screen:
    interaction, may = request.interaction, request.interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    if not (may.attach_files and (may.send_messages_in_threads if in_thread else may.send_messages)):
        raise Refusal(msg("You cannot post files in this channel, so I cannot share it here for you."))
    request.spend("review")
    history, gif_bytes = await _animate(request, finished)
    lang, player = request.lang, plain(request.who.name.shown)
    text = lang.say("**{player}** shared a game of {game}.", player=player, game=history.timeline.game.title)
    shared = Screen(
        text,
        [screens.ways_on(finished.table.id, lang, but="animation")],
        animation_picture(history, gif_bytes),
    )
    await request.responder.defer()
    await interaction.followup.send(**shared.to_send(lang))
    return Screen(lang.say("The animation is in the channel."), [screens.ways_on(finished.table.id, lang)])


async def _share_once(request: Request) -> None:
    """The button stays until the upload is done, which invites a second tap."""
    sharing, key = request.services.sharing, (request.table_id, request.who.id)
    if key in sharing:
        request.defer_if_slow()
        return
    sharing.add(key)
    try:
        await _share(request)
    finally:
        sharing.remove(key)


HANDLERS: dict[str, Handler] = {
    "game-review": show_review,
    "replay": show_replay,
    "replay-jump": show_replay,
    "replay-costly": _show_costly,
    "animation": _show_animation,
    "share-animation": _share_once,
}
