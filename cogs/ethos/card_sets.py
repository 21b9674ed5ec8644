"""A server's own card sets."""

import asyncio

import discord

from club.club import Club
from club.people import decks
from cogs.core.request import Request
from cogs.core.widgets import Screen
from cogs.ethos.library import BUILT_IN, card_set, is_built_in, problems_screen, uploaded
from engine.errors import Refusal, quoted
from engine.ethos.cards.cardset import (
    MAX_BYTES,
    TOO_LARGE,
    built_in,
    built_in_text,
    cardset_or_problems,
    cardset_text,
    encoding_warning,
    read_cardset,
)
from engine.ethos.cards.model import CardSet
from render.drawing.prose import loses_letters
from render.markdown import counted, plain


async def prepare(club: Club) -> None:
    """At start-up, so that no command has to read a card set's text."""
    await asyncio.to_thread(built_in)
    await decks.parse_older_sets(club, lambda text: read_cardset(text).encoded)


async def upload(request: Request, file: discord.Attachment) -> None:
    decks.require_manager(request.who)
    content = await uploaded(file, MAX_BYTES, TOO_LARGE)
    text = await asyncio.to_thread(cardset_text, content)
    cardset = await request.club.workers.think(cardset_or_problems, text)
    if not isinstance(cardset, CardSet):
        await request.reply(problems_screen("That card set was not saved.", cardset))
        return
    if is_built_in(cardset.name):
        raise Refusal(
            f"{quoted(cardset.name)} is the built-in set. Change the `name` at the top of the file."
        )
    replaced = await decks.save_set(
        request.club, request.who, cardset.name, len(cardset.cards), text, cardset.encoded
    )
    doubt = await asyncio.to_thread(encoding_warning, content, cardset)
    sizes = f"{counted(len(cardset.cards), 'card')} and {counted(len(cardset.starters), 'starter deck')}"
    await request.say(
        f"✅ **{plain(cardset.name)}** is {'replaced' if replaced else 'saved'}, with {sizes}. "
        + ("Open tables keep the version that they began with. " if replaced else "")
        + "Choose it with `/ethos new cardset:`, or for everyone with `/ethos cardset default`."
        + (f"\n{warning}" if (warning := await asyncio.to_thread(_names_warning, cardset)) else "")
        + (f"\n⚠️ {plain(doubt)}" if doubt else "")
    )


def _names_warning(cardset: CardSet) -> str:
    names = [*(card.name for card in cardset.cards.values()), *cardset.sites, *cardset.starters]
    lost = [name for name in (*names, *cardset.resources) if loses_letters(name)]
    if not lost:
        return ""
    examples = ", ".join(f"**{plain(name)}**" for name in lost[:3])
    return (
        f"⚠️ Pictures cannot show {counted(len(lost), 'name')} in full, such as {examples}, because my fonts "
        "lack some letters. Messages still show every name. For Chinese, Japanese, Korean or Arabic, whoever "
        "hosts me can add the fonts that `ethnos-bot doctor` names."
    )


async def list_sets(request: Request) -> None:
    sets = await decks.sets_of(request.club, request.who.guild_id)
    ours = f"{built_in().name} ({BUILT_IN})", len(built_in().cards), not any(each.default for each in sets)
    lines = [
        f"- **{plain(name)}**: {counted(cards, 'card')}{', the default here' * default}"
        for name, cards, default in [ours, *((each.name, each.cards, each.default) for each in sets)]
    ]
    tip = (
        "-# Someone with Manage Server can `/ethos cardset upload` another. `export` gives one to start from."
    )
    await request.say("\n".join([*lines, tip]))


async def _file(request: Request, name: str | None) -> dict[str, bytes]:
    saved = (await card_set(request, name)).saved
    if saved is None:
        return {"card-set.toml": built_in_text().encode()}
    return {"card-set.toml": (await decks.set_text(request.club, request.who.guild_id, saved)).encode()}


async def export(request: Request, name: str | None) -> None:
    text = "To make a set of your own from this, change its `name`. An upload replaces the set of that name."
    await request.reply(Screen(text, documents=await _file(request, name)))


async def delete(request: Request, name: str) -> None:
    decks.require_manager(request.who)
    if is_built_in(name):
        raise Refusal("The built-in set stays. `/ethos cardset default` has new tables use another.")
    file = await _file(request, name)
    await decks.delete_set(request.club, request.who, name)
    text = "Deleted. Open tables keep it. To have it back, `/ethos cardset upload` this file."
    await request.reply(Screen(text, documents=file))


async def choose_default(request: Request, name: str) -> None:
    await decks.choose_default_set(request.club, request.who, None if is_built_in(name) else name)
    await list_sets(request)
