"""Importing a deck from a file or a form. A form's list is handed back if it is refused, to be corrected."""

import asyncio

import discord
from discord import ui

from club.people import decks
from cogs.core.request import Handler, Request
from cogs.core.widgets import PRIMARY, button, control_id, modal
from cogs.ethos import deck_editor
from cogs.ethos.library import BUILT_IN, card_set, problems_screen, saved_cards, uploaded
from engine.errors import Refusal
from engine.ethos.decks.decklist import MAX_BYTES, TOO_LARGE, BadDeck, read_deck, write_deck
from render.markdown import plain

_FORM_ROOM = 4000
_PASTED = "your-list.txt"


async def open_form(request: Request, name: str, set_name: str | None, text: str = "") -> None:
    if len(text) > _FORM_ROOM:
        raise Refusal("That list is too long for a form. Export it, edit the file and import it again.")
    fields: dict[str, ui.TextInput[ui.Modal]] = {
        "Name": ui.TextInput(custom_id="name", default=name or None, max_length=decks.MAX_NAME),
        "Cards, one a line": ui.TextInput(
            custom_id="cards",
            style=discord.TextStyle.paragraph,
            placeholder="3 Card Name",
            default=text or None,
            max_length=_FORM_ROOM,
        ),
    }
    form = modal("Deck list", control_id("ethos-paste", 0, set_name or ""), fields)
    await request.interaction.response.send_modal(form)


async def _import(
    request: Request, name: str, set_name: str | None, content: bytes, replace: bool = True
) -> None:
    """Raises Refusal, and then nothing is saved."""
    name, shelved = decks.deck_name(name), await card_set(request, set_name)
    deck, titles = await asyncio.to_thread(read_deck, content, shelved.cards, name)
    saved = deck_editor.to_saved(name, deck, shelved.name)
    replaced = await decks.save_deck(request.club, request.who.id, saved, replace=replace)
    lines = ["✅ Saved, in place of the old list." if replaced else "✅ Saved."]
    lines += [f"-# {plain(title)}" for title in titles[:5]]
    await deck_editor.show(request, saved, shelved.cards, "\n".join(lines))


async def from_file(
    request: Request, name: str, set_name: str | None, file: discord.Attachment, *, replace: bool
) -> None:
    """A name that only the file gave must not cost anyone a deck, so then `replace` is false."""
    await request.defer()
    request.spend("upload")
    try:
        await _import(request, name, set_name, await uploaded(file, MAX_BYTES, TOO_LARGE), replace)
    except BadDeck as bad:
        await request.reply(problems_screen("That list was not saved.", bad.problems))


async def _pasted(request: Request) -> None:
    await request.defer()
    (name, text), set_name = request.values, "|".join(request.args)
    try:
        request.spend("upload")  # here, so that a refused list is handed back
        await _import(request, name, set_name or None, text.encode(errors="replace"))
    except Refusal as refusal:
        problems = refusal.problems if isinstance(refusal, BadDeck) else [str(refusal).replace("`", "")]
        screen = problems_screen("That list was not saved.", problems)
        screen.documents[_PASTED] = f"{' '.join(name.split())}\n{text}".encode(errors="replace")
        screen.rows = [[button("Correct it", control_id("ethos-correct", 0, set_name), PRIMARY, "✏️")]]
        await request.reply(screen)


async def _correct(request: Request) -> None:
    """The refused list is in the message itself, so it outlives a restart."""
    assert request.interaction.message is not None
    file = next(each for each in request.interaction.message.attachments if each.filename == _PASTED)
    name, _, text = (await uploaded(file, MAX_BYTES, TOO_LARGE)).decode().partition("\n")
    await open_form(request, name, "|".join(request.args), text)


async def _edit(request: Request) -> None:
    saved = await deck_editor.own_deck(request, "|".join(request.args))
    await open_form(request, saved.name, saved.cardset or BUILT_IN, write_deck(saved_cards(saved)))


HANDLERS: dict[str, Handler] = {"ethos-paste": _pasted, "ethos-correct": _correct, "ethos-edit": _edit}
