"""Finding card sets, cards and decks by the names that people type, and reading what they upload."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import aiohttp
import discord
import msgspec
from rapidfuzz import fuzz, process

from club.people import decks
from club.store.decks import SavedDeck, SavedSet, key
from club.tables.options import resolved
from cogs.core.questions import question_screen
from cogs.core.request import Request
from cogs.core.widgets import MENU_SIZE, Screen
from engine.errors import Ambiguous, Refusal, quoted
from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import CardSet, Deck
from engine.ethos.decks.decklist import counts_of
from engine.ethos.decks.legality import Problem, deck_from
from engine.ethos.notation.words import abbreviates, fold, singulars, without_article
from engine.ethos.rules.options import read_options
from engine.language import Language, Wordable
from engine.messages import Joined, Message, msg
from render.ethos.text.wording import within
from render.markdown import clipped, plain

BUILT_IN = "built-in"
_NO_SUCH_CARD = msg("No card is called {name}.")


class NamedSet(NamedTuple):
    """A card set, and its entry if it is one of the server's."""

    cards: CardSet
    saved: SavedSet | None

    @property
    def name(self) -> str | None:
        return self.saved.name if self.saved else None


def is_built_in(name: str) -> bool:
    return key(name) in (BUILT_IN, key(built_in().name))


async def card_set(request: Request, name: str | None) -> NamedSet:
    """With no name, the server's default."""
    guild_id = request.who.guild_id
    sets = await decks.sets_of(request.club, guild_id)
    if name is None:
        saved = next((each for each in sets if each.default), None)
    else:
        saved = None if is_built_in(name) else decks.require_set(sets, name)
    async with request.club.database.read() as sql:
        options = await resolved(sql, guild_id, {"cardset": saved.reference} if saved else {})
    return NamedSet(read_options(options).cardset, saved)


async def set_in_play(request: Request, name: str | None) -> CardSet:
    """With no name, that of this channel's table, or else the server's default."""
    seen = None if name else await request.view_table_here()
    if seen and seen.table.game == "ethos":
        return seen.view.cardset if seen.view else read_options(seen.options).cardset
    return (await card_set(request, name)).cards


async def set_of(request: Request, deck: SavedDeck) -> CardSet:
    if deck.cardset and not decks.named(
        await decks.sets_of(request.club, request.who.guild_id), deck.cardset
    ):
        raise Refusal(
            msg(
                "That deck is built from the card set {cardset}, which this server does not have. "
                "`/ethos deck export` still gives its list.",
                cardset=quoted(deck.cardset),
            )
        )
    return (await card_set(request, deck.cardset or BUILT_IN)).cards


def saved_cards(saved: SavedDeck) -> Deck:
    return msgspec.convert(saved.cards, Deck)


def deck_in(saved: SavedDeck, cardset: CardSet) -> tuple[Deck, list[Problem]]:
    """The deck as that set sees it. The set may have changed since it was saved."""
    return deck_from(saved.name, counts_of(saved_cards(saved)), cardset)


def name_meant(typed: str, names: Iterable[str], missing: Message = _NO_SUCH_CARD) -> str:
    """The name that was typed, or else the only one that it is short for. Raises Ambiguous or Refusal."""
    wanted, names = fold(typed) if len(typed) <= 100 else "", list(dict.fromkeys(names))
    found = [name for name in names if fold(name) == wanted]
    found = found or [name for name in names if wanted and abbreviates(wanted, name)]
    bare = without_article(wanted).replace(" ", "")
    found = found or [name for name in names if fold(name).replace(" ", "") in (bare, *singulars(bare))]
    if len(found) > 1:
        raise Ambiguous(typed, found[:MENU_SIZE])
    if not found:
        near = [msg("Did you mean {name}?", name=quoted(name)) for name in matching(typed, names)[:1]]
        raise Refusal(Joined([missing.given(name=quoted(typed)), *near], " "))
    return found[0]


def which_card(typed: str, ambiguous: Ambiguous, control: Callable[[str], str], lang: Language) -> Screen:
    text = lang.say(
        "{typed} fits more than one name. Choose, or type more of it.", typed=plain(quoted(typed))
    )
    return question_screen(text, ((name, control(name)) for name in ambiguous.candidates))


def split_arguments(arguments: Sequence[str]) -> tuple[str, str | None]:
    """A card's name and another name. Either may hold "|", so "#", which no card's holds, parts them."""
    card, _, other = "|".join(arguments).partition("#")
    return card, other or None


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """For autocomplete: names that begin so, then those with such words, then near misses."""
    wanted, names = fold(typed[:100]), list(names)
    if not wanted:
        return names[:MENU_SIZE]
    found = [name for name in names if abbreviates(wanted, name) or wanted in fold(name)]
    found.sort(key=lambda name: (not fold(name).startswith(wanted), len(name)))
    near = process.extract(wanted, names, scorer=fuzz.ratio, processor=fold, score_cutoff=65)
    return list(dict.fromkeys([*found, *(name for name, _, _ in near)]))[:MENU_SIZE]


async def uploaded(file: discord.Attachment, limit: int, too_large: Message | str) -> bytes:
    if file.size > limit:
        raise Refusal(too_large)
    try:
        return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Refusal(msg("I could not fetch that file from Discord. Try again.")) from error


def problems_screen(outcome: str, problems: Sequence[Wordable | str], lang: Language) -> Screen:
    """Every problem: in the message as far as they fit, and then in a file too."""
    worded = [lang.show(problem) for problem in problems]
    lines = [f"- {plain(clipped(problem, 300))}" for problem in worded]
    # Translators: follows "That list was not saved." or "That card set was not saved."
    count = lang.plural("It has {count} problem:", "It has {count} problems:", len(problems))
    screen = Screen(f"⚠️ {outcome} {count}", details=within(lines, 4000))
    if screen.details != "\n".join(lines):
        screen.documents["problems.txt"] = "\n".join(worded).encode()[:8_000_000]
    return screen
