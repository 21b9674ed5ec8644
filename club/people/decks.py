"""Keeping people's decks and servers' card sets. They are only data here: their game says what is legal."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from club.club import Club
from club.limits import quotas
from club.people.person import Member
from club.store import decks, tables
from club.store.decks import SavedDeck, SavedSet, key
from club.tables.options import SET_DELETED
from engine.errors import Refusal, quoted
from engine.game import Json
from engine.messages import msg

MAX_DECKS, MAX_SETS = 25, 10
MAX_NAME = 32

Saved = TypeVar("Saved", SavedDeck, SavedSet)


class NameTaken(Refusal):
    def __init__(self, name: str) -> None:
        self.name = name
        super().__init__(
            msg("You already have a deck called {name}. Give this one another `name`.", name=quoted(name))
        )


def named(saved: Sequence[Saved], name: str) -> Saved | None:
    return next((each for each in saved if key(each.name) == key(name)), None)


def _can_be_typed(name: str) -> bool:
    visible = name.replace("\u200d", "")
    return bool(visible.strip()) and visible.isprintable() and len(name) <= MAX_NAME


def deck_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not _can_be_typed(name):
        raise Refusal(msg("Give the deck a name of 1 to {most} printable characters.", most=MAX_NAME))
    return name


def require_deck(own: Sequence[SavedDeck], name: str) -> SavedDeck:
    if deck := named(own, name):
        return deck
    if own:
        raise Refusal(
            msg("You have no deck called {name}. `/ethos deck list` shows yours.", name=quoted(name))
        )
    raise Refusal(
        msg("You have no deck called {name}. `/ethos deck copy` makes one from a starter.", name=quoted(name))
    )


def require_set(sets: Sequence[SavedSet], name: str) -> SavedSet:
    if found := named(sets, name):
        return found
    raise Refusal(
        msg(
            "This server has no card set called {name}. `/ethos cardset list` shows its sets.",
            name=quoted(name),
        )
    )


async def decks_of(club: Club, user: int) -> list[SavedDeck]:
    async with club.database.read() as sql:
        return await decks.decks_of(sql, user)


async def save_deck(club: Club, user: int, deck: SavedDeck, *, replace: bool) -> SavedDeck | None:
    """Gives the deck whose place it took, if any."""
    async with club.transaction() as tx:
        own = await decks.decks_of(tx.sql, user)
        old = named(own, deck.name)
        if old and not replace:
            raise NameTaken(old.name)
        if not old and len(own) >= MAX_DECKS:
            raise Refusal(
                msg(
                    "You have {most} decks, the most that I keep. `/ethos deck delete` makes room.",
                    most=MAX_DECKS,
                )
            )
        await decks.save_deck(tx.sql, user, deck)
    return old


async def edit_deck(club: Club, user: int, name: str, edit: Callable[[SavedDeck], SavedDeck]) -> SavedDeck:
    """In one transaction, so that two quick edits both count."""
    async with club.transaction() as tx:
        deck = edit(require_deck(await decks.decks_of(tx.sql, user), name))
        await decks.save_deck(tx.sql, user, deck)
    return deck


async def choose_again(club: Club, user: int, name: str, bring: Callable[[Json], Any]) -> int:
    """Put an edited deck in each lobby where it was chosen. Says how many of them keep the earlier list.

    `bring` gives the deck as a seat would bring it under a lobby's options, or raises Refusal.
    """
    kept = 0
    async with club.transaction() as tx:
        for table in await tables.open_tables_of(tx.sql, user):
            seat = table.seat_of(user)
            if table.status != "lobby" or seat is None:
                continue
            chosen = table.seats[seat].chosen_deck
            if isinstance(chosen, dict) and key(chosen["name"]) == key(name):
                try:
                    change = await tx.open(table.id)
                    change.table.seats[seat].chosen_deck = bring(change.options)
                except Refusal:
                    kept += 1
    return kept


async def delete_deck(club: Club, user: int, name: str) -> SavedDeck:
    async with club.transaction() as tx:
        deck = require_deck(await decks.decks_of(tx.sql, user), name)
        await decks.delete_deck(tx.sql, user, name)
    return deck


async def sets_of(club: Club, guild_id: int) -> list[SavedSet]:
    async with club.database.read() as sql:
        return await decks.sets_of(sql, guild_id)


def require_manager(who: Member) -> None:
    if not who.manager:
        raise Refusal(msg("Only someone with Manage Server can change the server's card sets."))


async def save_set(
    club: Club, who: Member, name: str, cards: int, text: str, parsed: bytes | None = None
) -> bool:
    """Says whether it took the place of another. Tables keep the set that they were opened with."""
    require_manager(who)
    if not _can_be_typed(name):
        raise Refusal(
            msg("Give the card set a `name` of 1 to {most} printable characters, on one line.", most=MAX_NAME)
        )
    async with club.transaction() as tx:
        sets = await decks.sets_of(tx.sql, who.guild_id)
        old = named(sets, name)
        if not old and len(sets) >= MAX_SETS:
            raise Refusal(
                msg(
                    "A server keeps {most} card sets at most. `/ethos cardset delete` makes room.",
                    most=MAX_SETS,
                )
            )
        await decks.save_set(tx.sql, who.guild_id, name, cards, text, parsed)
        await quotas.require_card_sets_fit(tx.sql, who.guild_id)
    return old is not None


async def parse_older_sets(club: Club, parse: Callable[[str], bytes]) -> None:
    """Earlier releases stored only a set's text, which can take a second to read each time it is needed."""
    async with club.database.read() as sql:
        unparsed = await decks.unparsed_sets(sql)
    for guild_id, digest in unparsed:
        async with club.transaction() as tx:
            with suppress(Refusal):  # whoever uses that set is told what is wrong with it
                parsed = await asyncio.to_thread(parse, await decks.set_text(tx.sql, guild_id, digest) or "")
                await decks.save_parsed(tx.sql, guild_id, digest, parsed)


async def set_text(club: Club, guild_id: int, saved: SavedSet) -> str:
    """As it was uploaded."""
    async with club.database.read() as sql:
        text = await decks.set_text(sql, guild_id, saved.hash)
    if text is None:
        raise Refusal(SET_DELETED)
    return text


async def delete_set(club: Club, who: Member, name: str) -> None:
    require_manager(who)
    async with club.transaction() as tx:
        require_set(await decks.sets_of(tx.sql, who.guild_id), name)
        await decks.delete_set(tx.sql, who.guild_id, name)


async def choose_default_set(club: Club, who: Member, name: str | None) -> None:
    """None is the game's own set."""
    require_manager(who)
    async with club.transaction() as tx:
        if name is not None:
            require_set(await decks.sets_of(tx.sql, who.guild_id), name)
        await decks.save_default_set(tx.sql, who.guild_id, name)
