"""Runs the handler of a command or control, and answers every failure."""

import asyncio
import logging
from contextlib import suppress
from time import perf_counter

import discord

from club.limits import rates
from club.store.database import StoreError
from cogs.core import costs
from cogs.core.discord_errors import UNREACHABLE, Code
from cogs.core.mentions import with_names
from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen
from engine.errors import DamagedSave, Refusal
from engine.language import Language
from engine.messages import Message, msg
from render.markdown import plain

logger = logging.getLogger(__name__)

_UNEXPECTED = msg(
    "Something went wrong on my side. The game goes on: try again, or open `/hand` to see where it stands."
)
_APOLOGIES: dict[type[BaseException], Message] = {
    StoreError: msg("I could not save that, so nothing changed. Try again in a moment."),
    DamagedSave: msg(
        "This game's save is damaged. Tell whoever hosts the bot. If it is not over, `/game end` frees the "
        "channel. In a league, `/league flag` it, and an organiser can have it replayed."
    ),
}


def refusal_text(refusal: Refusal, lang: Language) -> str:
    """Its arguments may be someone's own text. One that is only a string is all escaped."""
    message = refusal.message
    return f"⚠️ {plain(message) if isinstance(message, str) else lang.show(message, plain)}"


async def answer(request: Request, route: str, handler: Handler) -> None:
    """Every command and control runs through here."""
    began, outcome = perf_counter(), "done"
    if task := asyncio.current_task():
        request.services.answering.add(task)
        task.add_done_callback(request.services.answering.discard)
    try:
        match request.services.costs.get(route):
            case "table" | "seat" as room:
                await costs.require_room(request.club, room, request.who, request.table_id)
            case str(kind):
                request.spend(kind)
        await handler(request)
    except Exception as error:
        refused = "throttled" if isinstance(error, rates.TooFast) else "refused"
        outcome = refused if isinstance(error, Refusal) else "failed"
        await fail(request, error)
    with suppress(*UNREACHABLE):
        await request.responder.finish()
    request.interaction.client.dispatch("answered", request.interaction.type, outcome, perf_counter() - began)


async def fail(request: Request, error: BaseException) -> None:
    try:
        await _explain(request, error)
    except Exception:
        logger.exception("Table %s: a failure could not be explained", request.table_id)


async def _explain(request: Request, error: BaseException) -> None:
    if isinstance(error, discord.NotFound) and error.code == Code.UNKNOWN_INTERACTION:
        logger.warning("An interaction expired before it could be answered")
        return
    if isinstance(error, Refusal):
        text = await with_names(request.club, request.interaction, refusal_text(error, request.lang))
        if request.table_id and request.responder.owns_reply and await _is_playing(request):
            await request.show_refusal(text)
            return
    else:
        logger.error("Table %s: an interaction failed", request.table_id, exc_info=error)
        text = f"⚠️ {request.lang.show(_APOLOGIES.get(type(error), _UNEXPECTED))}"
    # Beside a private message that was tapped, which keeps its controls.
    await request.responder.send(Screen(text), in_place=not request.from_private_message)


async def _is_playing(request: Request) -> bool:
    request.defer_if_slow()
    with suppress(Refusal, DamagedSave, StoreError):  # the refusal can be given without a panel
        seen = await request.view_table()
        return seen.seat is not None and seen.table.status == "running"
    return False
