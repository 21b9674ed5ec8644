"""A person's own decks: showing, copying, changing and deleting them."""

from collections.abc import Callable
from typing import Any

import msgspec

from club.people import decks
from club.store.decks import SavedDeck
from cogs.core.request import Handler, Request
from cogs.core.widgets import Screen, button, control_id
from cogs.ethos.library import (
    BUILT_IN,
    card_set,
    deck_in,
    name_meant,
    saved_cards,
    set_of,
    split_arguments,
    which_card,
)
from cogs.ethos.lobby import chosen_deck
from engine.errors import Ambiguous, Refusal, quoted
from engine.ethos.cards.model import NEUTRAL, CardSet, Counts, Deck
from engine.ethos.decks.decklist import counts_of, write_deck, write_file
from engine.ethos.decks.legality import MAX_INDEX, MAX_TEMPLES, deck_from
from engine.ethos.notation.words import fold
from engine.ethos.rules.options import read_options, starter_named
from engine.game import Json
from engine.language import Language
from engine.messages import Joined, msg
from render.ethos.pictures.extras import deck_picture
from render.ethos.text.labels import TYPES, cards_text, plan_text
from render.ethos.text.set_topics import surcharge_lines
from render.ethos.text.wording import within
from render.markdown import plain

_NOT_IN_DECK = msg("That deck has no {name}.")


def to_saved(name: str, deck: Deck, cardset: str | None) -> SavedDeck:
    return SavedDeck(name, msgspec.to_builtins(msgspec.structs.replace(deck, name=name, about="")), cardset)


async def own_deck(request: Request, name: str | None) -> SavedDeck:
    """Someone with a single deck need not name it."""
    own = await decks.decks_of(request.club, request.who.id)
    if name is not None:
        return decks.require_deck(own, name)
    if len(own) == 1:
        return own[0]
    raise Refusal(
        msg("You have several decks. Say which, with the `deck` option.")
        if own
        else msg("You have no decks yet. `/ethos deck copy` makes one from a starter.")
    )


def list_file(saved: SavedDeck) -> dict[str, bytes]:
    """The file names the deck and its set inside, since a file's own name cannot hold every letter."""
    stem = fold(saved.name).replace(" ", "-").replace("#", "") or "deck"
    return {f"{stem}.txt": write_file(saved_cards(saved), saved.cardset or BUILT_IN).encode()}


def _list_lines(deck: Deck, lang: Language) -> list[str]:
    parts = {
        lang.show(TYPES["emperor"]): {deck.emperor: 1} if deck.emperor else {},
        lang.say("Empire Index ({count})", count=sum(deck.index.values())): deck.index,
        lang.say("Architecture Deck ({count})", count=sum(deck.architecture.values())): deck.architecture,
    }
    lines = []
    for heading, counts in parts.items():
        lines += ["", f"**{heading}**", *(plain(f"{count} {name}") for name, count in counts.items())]
    return lines[1:]


def _mixes_cultures(deck: Deck, cardset: CardSet) -> bool:
    cultures = {cardset.cards[name].culture for name in counts_of(deck) if name in cardset.cards}
    return len(cultures - {NEUTRAL}) > 1


async def _deck_screen(
    request: Request, saved: SavedDeck, cardset: CardSet, notice: str = "", own: bool = True
) -> Screen:
    deck, problems = deck_in(saved, cardset)
    lang = request.lang
    temples = lang.plural("{count} temple", "{count} temples", sum(deck.architecture.values()))
    emperor, sizes = (
        plain(deck.emperor) or lang.say("No Emperor"),
        lang.listed([cards_text(sum(deck.index.values()), lang), temples]),
    )
    lines = [notice, f"### {plain(saved.name)}", f"{emperor}, {sizes}."]
    if problems:
        lines.append(lang.say("⚠️ **Not yet legal:**"))
        lines += [f"- {plain(lang.show(problem.rule))}" for problem in problems]
    elif own:
        lines.append(lang.say("-# Legal. In a lobby, press Choose my deck to play it."))
    if _mixes_cultures(deck, cardset):
        lines += [f"-# {line}" for line in surcharge_lines(cardset, lang)]
    screen = Screen(within(filter(None, lines), 1900))
    if own:
        screen.rows = [
            [button(lang.say("Edit the list"), control_id("ethos-edit", 0, saved.name), emoji="✏️")]
        ]
    drawable = deck.emperor and all(card in cardset.cards for card in counts_of(deck))
    if drawable and await request.may_draw():
        screen.picture = await request.club.workers.draw(deck_picture, saved.name, deck, cardset, lang)
    else:
        screen.details = within(_list_lines(deck, lang), 4000)
    return screen


async def show_saved(
    request: Request, saved: SavedDeck, cardset: CardSet, notice: str, replaced: SavedDeck | None = None
) -> None:
    """Follows every save. A lobby in which the deck was chosen takes the new list."""

    def bring(options: Json) -> Any:
        return chosen_deck(saved.name, [saved], read_options(options).cardset)

    if await decks.choose_again(request.club, request.who.id, saved.name, bring):
        warning = request.lang.say(
            "⚠️ You chose this deck in a lobby. Until it is legal there, you will play the earlier list."
        )
        notice = f"{notice}\n{warning}"
    screen = await _deck_screen(request, saved, cardset, notice)
    screen.documents = list_file(replaced) if replaced else {}
    await request.reply(screen)


async def show_named(request: Request, name: str | None) -> None:
    """One of their decks, or else a starter."""
    if name and not decks.named(await decks.decks_of(request.club, request.who.id), name):
        cardset = (await card_set(request, None)).cards
        for starter in cardset.starters.values():
            if fold(starter.name) == fold(name):
                saved = to_saved(starter.name, starter, None)
                plan = plain(plan_text(starter, request.lang))
                await request.reply(await _deck_screen(request, saved, cardset, plan, False))
                return
    saved = await own_deck(request, name)
    await request.reply(await _deck_screen(request, saved, await set_of(request, saved)))


async def copy(request: Request, starter: str, name: str | None, set_name: str | None) -> None:
    shelved = await card_set(request, set_name)
    deck = starter_named(starter, shelved.cards)
    # Translators: the name given to someone's copy of a starter deck.
    name = name or request.lang.say("My {deck}", deck=deck.name)[: decks.MAX_NAME]
    saved = to_saved(decks.deck_name(name), deck, shelved.name)
    await decks.save_deck(request.club, request.who.id, saved, replace=False)
    notice = request.lang.say("✅ Copied. `/ethos deck add` and `remove` change it.")
    await show_saved(request, saved, shelved.cards, notice)


async def _edit(request: Request, name: str | None, change: Callable[[Counts, CardSet], str]) -> None:
    """A deck may be short of cards between edits, but no edit may put in what the rules forbid."""
    first = await own_deck(request, name)
    cardset, notice = await set_of(request, first), ""

    def edit(saved: SavedDeck) -> SavedDeck:
        nonlocal notice
        counts = counts_of(saved_cards(saved))
        notice = change(counts, cardset)
        deck, _ = deck_from(saved.name, {card: n for card, n in counts.items() if n}, cardset)
        return to_saved(saved.name, deck, saved.cardset)

    saved = await decks.edit_deck(request.club, request.who.id, first.name, edit)
    await show_saved(request, saved, cardset, f"✅ {plain(notice)}")


async def add(request: Request, name: str | None, typed: str, count: int) -> None:
    def change(counts: Counts, cardset: CardSet) -> str:
        card = cardset.cards[name_meant(typed, cardset.cards)]
        if card.type == "emperor":
            for other in [each for each in counts if each in cardset.cards]:
                if cardset.cards[other].type == "emperor":
                    del counts[other]
        counts[card.name] = counts.get(card.name, 0) + count
        deck, problems = deck_from("", counts, cardset)
        if rule := next((problem.rule for problem in problems if problem.card == card.name), None):
            raise Refusal(Joined([rule]))
        if card.type == "temple" and sum(deck.architecture.values()) > MAX_TEMPLES:
            raise Refusal(
                msg("The Architecture Deck holds at most {most} temples. Remove one first.", most=MAX_TEMPLES)
            )
        if card.name in deck.index and sum(deck.index.values()) > MAX_INDEX:
            raise Refusal(
                msg("The Empire Index holds at most {most} cards. Remove some first.", most=MAX_INDEX)
            )
        if card.type == "emperor":
            return request.lang.say("{card} is now its Emperor.", card=card.name)
        return request.lang.say(
            "Added {copies} {card}. The deck has {total}.",
            copies=count,
            card=card.name,
            total=counts[card.name],
        )

    await _edit_or_ask(request, name, typed, count, change)


async def remove(request: Request, name: str | None, typed: str, count: int) -> None:
    def change(counts: Counts, cardset: CardSet) -> str:
        # A card's whole name is never taken as short for another that the deck does hold.
        whole = [each for each in cardset.cards if fold(each) == fold(typed[:100])]
        card = whole[0] if whole else name_meant(typed, counts, _NOT_IN_DECK)
        if card not in counts:
            raise Refusal(_NOT_IN_DECK.given(name=quoted(card)))
        taken = min(count, counts[card])
        counts[card] -= taken
        if left := counts[card]:
            return request.lang.say(
                "Removed {copies} {card}. The deck has {total} left.", copies=taken, card=card, total=left
            )
        return request.lang.say("Removed {copies} {card}. The deck has none left.", copies=taken, card=card)

    await _edit_or_ask(request, name, typed, -count, change)


async def _edit_or_ask(
    request: Request, name: str | None, typed: str, more: int, change: Callable[[Counts, CardSet], str]
) -> None:
    deck = (await own_deck(request, name)).name
    try:
        await _edit(request, deck, change)
    except Ambiguous as ambiguous:
        await request.reply(
            which_card(
                typed,
                ambiguous,
                lambda card: control_id("ethos-copies", 0, more, f"{card}#{deck}"),
                request.lang,
            )
        )


async def _card_chosen(request: Request) -> None:
    request.defer_if_slow()
    more, (card, deck) = request.number(0), split_arguments(request.args[1:])
    await (add if more > 0 else remove)(request, deck, card, abs(more))


async def export(request: Request, name: str | None) -> None:
    saved = await own_deck(request, name)
    # To copy on a phone, where a file is awkward. A backtick means nothing in a name.
    text = f"```\n{write_deck(saved_cards(saved)).replace('`', chr(39))}```"
    await request.reply(
        Screen(
            text if len(text) <= 1900 else request.lang.say("Here is its list."), documents=list_file(saved)
        )
    )


async def delete(request: Request, name: str) -> None:
    saved = await decks.delete_deck(request.club, request.who.id, name)
    text = request.lang.say(
        "Deleted **{deck}**. To have it back, `/ethos deck import` this file.", deck=plain(saved.name)
    )
    await request.reply(Screen(text, documents=list_file(saved)))


async def list_decks(request: Request) -> None:
    lines, lang = [], request.lang
    for saved in await decks.decks_of(request.club, request.who.id):
        deck = saved_cards(saved)
        facts = [deck.emperor or lang.say("No Emperor"), cards_text(sum(deck.index.values()), lang)]
        if saved.cardset:
            facts.append(lang.say("set: {cardset}", cardset=saved.cardset))
        try:
            if deck_in(saved, await set_of(request, saved))[1]:
                facts.append(lang.say("⚠️ not yet legal"))
        except Refusal:
            facts.append(lang.say("not in this server"))
        lines.append(f"- **{plain(saved.name)}**: {plain(' · '.join(facts))}")
    heading = (
        lang.say("**Your decks**, which only you can see:") if lines else lang.say("You have no decks yet.")
    )
    tip = lang.say("-# `/ethos deck copy` begins one from a starter, and `/ethos deck import` reads a list.")
    await request.reply(Screen(f"{heading}\n{tip}", details=within(lines, 4000)))


HANDLERS: dict[str, Handler] = {"ethos-copies": _card_chosen}
