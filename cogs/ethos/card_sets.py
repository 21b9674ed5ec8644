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
from engine.language import Language
from engine.messages import msg
from render.drawing.prose import loses_letters
from render.ethos.text.labels import cards_text
from render.markdown import plain


async def prepare(club: Club) -> None:
    """At start-up, so that no command has to read a card set's text."""
    await asyncio.to_thread(built_in)
    await decks.parse_older_sets(club, lambda text: read_cardset(text).encoded)


async def upload(request: Request, file: discord.Attachment) -> None:
    decks.require_manager(request.who)
    content, lang = await uploaded(file, MAX_BYTES, TOO_LARGE), request.lang
    text = await asyncio.to_thread(cardset_text, content)
    cardset = await request.club.workers.think(cardset_or_problems, text)
    if not isinstance(cardset, CardSet):
        await request.reply(problems_screen(lang.say("That card set was not saved."), cardset, lang))
        return
    if is_built_in(cardset.name):
        raise Refusal(
            msg(
                "{name} is the built-in set. Change the `name` at the top of the file.",
                name=quoted(cardset.name),
            )
        )
    replaced = await decks.save_set(
        request.club, request.who, cardset.name, len(cardset.cards), text, cardset.encoded
    )
    lines = [_saved_text(cardset, replaced, lang)]
    if warning := await asyncio.to_thread(_names_warning, cardset, lang):
        lines.append(warning)
    if doubt := await asyncio.to_thread(encoding_warning, content, cardset):
        lines.append(f"⚠️ {plain(lang.show(doubt))}")
    await request.tell("\n".join(lines))


def _saved_text(cardset: CardSet, replaced: bool, lang: Language) -> str:
    name, cards = plain(cardset.name), cards_text(len(cardset.cards), lang)
    starters = lang.plural("{count} starter deck", "{count} starter decks", len(cardset.starters))
    if replaced:
        saved = lang.say(
            "✅ **{name}** is replaced, with {cards} and {starters}. "
            "Open tables keep the version that they began with.",
            name=name,
            cards=cards,
            starters=starters,
        )
    else:
        saved = lang.say(
            "✅ **{name}** is saved, with {cards} and {starters}.", name=name, cards=cards, starters=starters
        )
    choosing = lang.say(
        "Choose it with `/ethos new cardset:`, or for everyone with `/ethos cardset default`."
    )
    return f"{saved} {choosing}"


def _names_warning(cardset: CardSet, lang: Language) -> str:
    names = [*(card.name for card in cardset.cards.values()), *cardset.sites, *cardset.starters]
    lost = [name for name in (*names, *cardset.resources) if loses_letters(name)]
    if not lost:
        return ""
    warning = lang.plural(
        "⚠️ Pictures cannot show {count} name in full, such as {names}, because my fonts lack some letters.",
        "⚠️ Pictures cannot show {count} names in full, such as {names}, because my fonts lack some letters.",
        len(lost),
        names=", ".join(f"**{plain(name)}**" for name in lost[:3]),
    )
    remedy = lang.say(
        "Messages still show every name. For Chinese, Japanese, Korean or Arabic, whoever "
        "hosts me can add the fonts that `ethnos-bot doctor` names."
    )
    return f"{warning} {remedy}"


async def list_sets(request: Request) -> None:
    sets, lang = await decks.sets_of(request.club, request.who.guild_id), request.lang
    ours = f"{built_in().name} ({BUILT_IN})", len(built_in().cards), not any(each.default for each in sets)
    lines = []
    for name, count, default in [ours, *((each.name, each.cards, each.default) for each in sets)]:
        cards = cards_text(count, lang)
        facts = lang.say("{cards}, the default here", cards=cards) if default else cards
        lines.append(f"- **{plain(name)}**: {facts}")
    tip = lang.say(
        "-# Someone with Manage Server can `/ethos cardset upload` another. `export` gives one to start from."
    )
    await request.tell("\n".join([*lines, tip]))


async def _file(request: Request, name: str | None) -> dict[str, bytes]:
    saved = (await card_set(request, name)).saved
    if saved is None:
        return {"card-set.toml": built_in_text().encode()}
    return {"card-set.toml": (await decks.set_text(request.club, request.who.guild_id, saved)).encode()}


async def export(request: Request, name: str | None) -> None:
    text = request.lang.say(
        "To make a set of your own from this, change its `name`. An upload replaces the set of that name."
    )
    await request.reply(Screen(text, documents=await _file(request, name)))


async def delete(request: Request, name: str) -> None:
    decks.require_manager(request.who)
    if is_built_in(name):
        raise Refusal(msg("The built-in set stays. `/ethos cardset default` has new tables use another."))
    file = await _file(request, name)
    await decks.delete_set(request.club, request.who, name)
    text = request.lang.say(
        "Deleted. Open tables keep it. To have it back, `/ethos cardset upload` this file."
    )
    await request.reply(Screen(text, documents=file))


async def choose_default(request: Request, name: str) -> None:
    await decks.choose_default_set(request.club, request.who, None if is_built_in(name) else name)
    await list_sets(request)
