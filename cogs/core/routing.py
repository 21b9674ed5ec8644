"""Takes a click or a form to its handler, which may then trust that the bot itself made what it reads."""

import re
from collections.abc import Iterator
from typing import Any

import discord

from club.tables.play import Stale
from cogs.catalogue import FORMS, HANDLERS
from cogs.core.answering import answer
from cogs.core.request import Request
from cogs.core.widgets import read_control_id
from engine.errors import Refusal
from engine.games import GAMES
from engine.messages import msg

UNKNOWN = msg("I do not know that control. `/hand` opens your panel.")


async def route(request: Request) -> None:
    data: Any = request.interaction.data
    control = read_control_id(data["custom_id"])
    if control is None or control[0] not in HANDLERS:
        await answer(request, "unknown", _refuse)
        return
    action, request.table_id, request.args = control

    async def handle(request: Request) -> None:
        if request.interaction.type is discord.InteractionType.modal_submit:
            request.values = list(_typed(data))
            await _require_form(request, action)
        else:
            request.values = data.get("values") or []
            if not _is_offered(request.interaction.message, data, request.values):
                raise (
                    Stale
                    if request.table_id
                    else Refusal(msg("That control is out of date, so nothing changed."))
                )
        await HANDLERS[action](request)

    await answer(request, action, handle)


async def _refuse(request: Request) -> None:
    raise Refusal(UNKNOWN)


def _is_offered(message: discord.Message | None, data: dict[str, Any], values: list[str]) -> bool:
    """Discord sends the message with each click. discord.py's dynamic items rely on that in the same way."""
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)] if message else []
    item = next((item for row in rows for item in row.children if item.custom_id == data["custom_id"]), None)
    if not isinstance(item, discord.SelectMenu):
        return item is not None and not values
    options = {option.value for option in item.options} or set(data.get("resolved", {}).get("users", ()))
    return item.min_values <= len(values) == len(options.intersection(values)) <= item.max_values


async def _require_form(request: Request, action: str) -> None:
    arguments, fields = FORMS.get(action, ("", set()))
    if len(request.values) not in fields or not re.fullmatch(arguments, "|".join(request.args)):
        raise Refusal(UNKNOWN)
    game = action.partition("-")[0]
    if request.table_id and game in GAMES and (await request.club.table(request.table_id)).game != game:
        raise Refusal(UNKNOWN)


def _typed(component: dict[str, Any]) -> Iterator[str]:
    """The texts in a submitted modal, in order."""
    if component.get("type") == discord.ComponentType.text_input.value:
        yield component.get("value") or ""
    for child in component.get("components") or (
        [component["component"]] if "component" in component else []
    ):
        yield from _typed(child)
