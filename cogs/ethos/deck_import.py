"""Importing a deck from a file or a form. A form's list is handed back if it is not saved."""

import asyncio
from hashlib import blake2s
from pathlib import PurePosixPath

import discord
from discord import ui

from club.people import decks
from club.store.decks import key
from cogs.core.request import Handler, Request
from cogs.core.widgets import DANGER, PRIMARY, Row, Screen, button, control_id, modal
from cogs.ethos import deck_editor
from cogs.ethos.library import BUILT_IN, card_set, problems_screen, saved_cards, uploaded
from engine.errors import Refusal
from engine.ethos.decks.decklist import (
    MAX_BYTES,
    TOO_LARGE,
    BadDeck,
    file_labels,
    read_deck,
    write_deck,
)
from engine.messages import msg
from engine.text_files import as_text
from render.markdown import plain

_FORM_ROOM = 4000
_PASTED = "your-list.txt"
_NOT_SAVED = msg("That list was not saved.")
_MOST_REMARKS = 5


def _mark(name: str) -> str:
    """Stands for a deck's name in a form's id, which also holds the card set's."""
    return blake2s(key(name).encode(errors="replace"), digest_size=4).hexdigest()


async def open_form(
    request: Request, name: str, set_name: str | None, text: str = "", *, replaces: bool = True
) -> None:
    """If it `replaces`, the deck called `name` is replaced unasked. Any other deck is asked about."""
    if len(text) > _FORM_ROOM:
        raise Refusal(msg("That list is too long for a form. Export it, edit the file and import it again."))
    lang = request.lang
    fields: dict[str, ui.TextInput[ui.Modal]] = {
        lang.say("Name"): ui.TextInput(custom_id="name", default=name or None, max_length=decks.MAX_NAME),
        # Translators: at most 45 characters.
        lang.say("Cards, one a line"): ui.TextInput(
            custom_id="cards",
            style=discord.TextStyle.paragraph,
            placeholder=lang.say("3 Card Name"),
            default=text or None,
            max_length=_FORM_ROOM,
        ),
    }
    id = control_id("ethos-list", 0, _mark(name) if replaces else "", set_name or "")
    await request.interaction.response.send_modal(modal(lang.say("Deck list"), id, fields))


async def _import(request: Request, name: str, set_name: str | None, text: str, *, replace: bool) -> None:
    """Raises Refusal, and then nothing is saved."""
    name, shelved = decks.deck_name(name), await card_set(request, set_name)
    deck, remarks = await asyncio.to_thread(read_deck, text, shelved.cards, name, draft=True)
    saved = deck_editor.to_saved(name, deck, shelved.name)
    old = await decks.save_deck(request.club, request.who.id, saved, replace=replace)
    lang = request.lang
    lines = [lang.say("✅ Saved, in place of the list in this file.") if old else lang.say("✅ Saved.")]
    lines += [f"-# {plain(lang.show(remark))}" for remark in remarks[:_MOST_REMARKS]]
    if len(remarks) > _MOST_REMARKS:
        lines.append(lang.say("-# Remarks not shown: {number}.", number=len(remarks) - _MOST_REMARKS))
    await deck_editor.show_saved(request, saved, shelved.cards, "\n".join(lines), old)


async def from_file(
    request: Request, name: str | None, set_name: str | None, file: discord.Attachment
) -> None:
    """A name that only the file gave must not cost anyone a deck, so it replaces none."""
    request.defer_if_slow()
    request.spend("upload")
    content = await uploaded(file, MAX_BYTES, TOO_LARGE)
    set_name = set_name or file_labels(await asyncio.to_thread(as_text, content))[1]
    text = await asyncio.to_thread(as_text, content, (await card_set(request, set_name)).cards.cards)
    own_name = file_labels(text)[0]
    # Discord puts underscores for the spaces in a file's name.
    stem = PurePosixPath(file.filename).stem.replace("_", " ")[: decks.MAX_NAME]
    try:
        await _import(request, name or own_name or stem, set_name, text, replace=name is not None)
    except BadDeck as bad:
        await request.reply(problems_screen(request.lang.show(_NOT_SAVED), bad.problems, request.lang))


async def _save_pasted(request: Request, name: str, text: str, set_name: str, *, replace: bool) -> None:
    lang = request.lang
    try:
        request.spend("upload")  # here, so that a refused list is handed back
        await _import(request, name, set_name or file_labels(text)[1], text, replace=replace)
        return
    except decks.NameTaken as taken:
        screen = Screen(
            lang.say(
                "❓ You already have a deck called **{deck}**. Nothing is saved yet.", deck=plain(taken.name)
            )
        )
        row: Row = [
            button(lang.say("Use another name"), control_id("ethos-correct", 0, set_name), PRIMARY, "✏️"),
            button(lang.say("Replace that deck"), control_id("ethos-replace", 0, set_name), DANGER),
        ]
    except Refusal as refusal:
        problems = (
            refusal.problems
            if isinstance(refusal, BadDeck)
            else [lang.show(refusal.message).replace("`", "")]
        )
        screen = problems_screen(lang.show(_NOT_SAVED), problems, lang)
        row = [button(lang.say("Correct it"), control_id("ethos-correct", 0, set_name), PRIMARY, "✏️")]
    screen.documents[_PASTED] = f"{' '.join(name.split())}\n{text}".encode(errors="replace")
    screen.rows = [row]
    await request.reply(screen)


async def _submitted(request: Request) -> None:
    request.defer_if_slow()
    (name, text), (opened_for, *set_name) = request.values, request.args
    await _save_pasted(request, name, text, "|".join(set_name), replace=opened_for == _mark(name))


async def _submitted_unmarked(request: Request) -> None:
    """A form that an earlier release opened does not say which deck it is for."""
    request.defer_if_slow()
    name, text = request.values
    await _save_pasted(request, name, text, "|".join(request.args), replace=False)


async def _handed_back(request: Request) -> tuple[str, str]:
    """The name and list are in the message itself, so they outlive a restart."""
    assert request.interaction.message is not None
    file = next(each for each in request.interaction.message.attachments if each.filename == _PASTED)
    name, _, text = (await uploaded(file, MAX_BYTES, TOO_LARGE)).decode().partition("\n")
    return name, text


async def _correct(request: Request) -> None:
    name, text = await _handed_back(request)
    await open_form(request, name, "|".join(request.args), text, replaces=False)


async def _replace(request: Request) -> None:
    request.defer_if_slow()
    name, text = await _handed_back(request)
    await _save_pasted(request, name, text, "|".join(request.args), replace=True)


async def _edit(request: Request) -> None:
    saved = await deck_editor.own_deck(request, "|".join(request.args))
    await open_form(request, saved.name, saved.cardset or BUILT_IN, write_deck(saved_cards(saved)))


HANDLERS: dict[str, Handler] = {
    "ethos-list": _submitted,
    "ethos-paste": _submitted_unmarked,
    "ethos-correct": _correct,
    "ethos-replace": _replace,
    "ethos-edit": _edit,
    **deck_editor.HANDLERS,
}
