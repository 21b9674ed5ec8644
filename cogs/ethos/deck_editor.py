"""A person's own decks: showing, copying, changing and deleting them."""

from collections.abc import Callable

import msgspec

from club.people import decks
from club.store.decks import SavedDeck
from cogs.core.request import Request
from cogs.core.widgets import Screen, button, control_id
from cogs.ethos.library import card_named, card_set, deck_in, saved_cards, set_of, suggestion
from engine.errors import Refusal, quoted
from engine.ethos.cards.model import CardSet, Counts, Deck
from engine.ethos.decks.decklist import counts_of, write_deck
from engine.ethos.decks.legality import MAX_INDEX, MAX_TEMPLES, deck_from
from engine.ethos.notation.words import fold
from engine.ethos.rules.options import starter_named
from render.ethos.pictures.extras import deck_picture
from render.ethos.text.wording import within
from render.markdown import counted, plain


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
        "You have several decks. Say which, with the `deck` option."
        if own
        else "You have no decks yet. `/ethos deck copy` makes one from a starter."
    )


def list_file(deck: Deck) -> dict[str, bytes]:
    return {f"{fold(deck.name).replace(' ', '-').replace('#', '') or 'deck'}.txt": write_deck(deck).encode()}


def _list_lines(deck: Deck) -> list[str]:
    lines = write_deck(deck).splitlines()
    return [f"**{line[2:]}**" if line.startswith("#") else plain(line) for line in lines]


async def show(
    request: Request, saved: SavedDeck, cardset: CardSet, notice: str = "", own: bool = True
) -> None:
    deck, problems = deck_in(saved, cardset)
    cards, temples = sum(deck.index.values()), sum(deck.architecture.values())
    sizes = f"{counted(cards, 'card')} and {counted(temples, 'temple')}"
    lines = [notice, f"### {plain(saved.name)}", f"{plain(deck.emperor) or 'No Emperor'}, {sizes}."]
    if problems:
        lines += ["⚠️ **Not yet legal:**", *(f"- {plain(problem.rule)}" for problem in problems)]
    elif own:
        lines.append("-# Legal. In a lobby, press Choose my deck to play it.")
    screen = Screen(within(filter(None, lines), 1900))
    if own:
        screen.rows = [[button("Edit the list", control_id("ethos-edit", 0, saved.name), emoji="✏️")]]
    drawable = deck.emperor and all(card in cardset.cards for card in counts_of(deck))
    if drawable and await request.may_draw():
        screen.picture = await request.club.workers.draw(deck_picture, saved.name, deck, cardset)
    else:
        screen.details = within(_list_lines(deck), 4000)
    await request.reply(screen)


async def show_named(request: Request, name: str | None) -> None:
    """One of their decks, or else a starter."""
    if name and not decks.named(await decks.decks_of(request.club, request.who.id), name):
        cardset = (await card_set(request, None)).cards
        for starter in cardset.starters.values():
            if fold(starter.name) == fold(name):
                await show(
                    request, to_saved(starter.name, starter, None), cardset, plain(starter.about), False
                )
                return
    saved = await own_deck(request, name)
    await show(request, saved, await set_of(request, saved))


async def copy(request: Request, starter: str, name: str | None, set_name: str | None) -> None:
    shelved = await card_set(request, set_name)
    deck = starter_named(starter, shelved.cards)
    saved = to_saved(decks.deck_name(name or f"My {deck.name}"[: decks.MAX_NAME]), deck, shelved.name)
    await decks.save_deck(request.club, request.who.id, saved, replace=False)
    await show(request, saved, shelved.cards, "✅ Copied. `/ethos deck add` and `remove` change it.")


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
    await show(request, saved, cardset, f"✅ {plain(notice)}")


async def add(request: Request, name: str | None, typed: str, count: int) -> None:
    def change(counts: Counts, cardset: CardSet) -> str:
        card = card_named(typed, cardset)
        if card.type == "emperor":
            for other in [each for each in counts if each in cardset.cards]:
                if cardset.cards[other].type == "emperor":
                    del counts[other]
        counts[card.name] = counts.get(card.name, 0) + count
        deck, problems = deck_from("", counts, cardset)
        if rule := next((problem.rule for problem in problems if problem.card == card.name), None):
            raise Refusal(plain(rule))
        if card.type == "temple" and sum(deck.architecture.values()) > MAX_TEMPLES:
            raise Refusal(f"The Architecture Deck holds at most {MAX_TEMPLES} temples. Remove one first.")
        if card.name in deck.index and sum(deck.index.values()) > MAX_INDEX:
            raise Refusal(f"The Empire Index holds at most {MAX_INDEX} cards. Remove some first.")
        if card.type == "emperor":
            return f"{card.name} is now its Emperor."
        return f"Added {count} {card.name}. The deck has {counts[card.name]}."

    await _edit(request, name, change)


async def remove(request: Request, name: str | None, typed: str, count: int) -> None:
    def change(counts: Counts, cardset: CardSet) -> str:
        card = next((each for each in counts if fold(each) == fold(typed[:100])), None)
        if card is None:
            raise Refusal(f"That deck has no {quoted(typed)}.{suggestion(typed, counts)}")
        taken = min(count, counts[card])
        counts[card] -= taken
        return f"Removed {taken} {card}. The deck has {counts[card] or 'none'} left."

    await _edit(request, name, change)


async def export(request: Request, name: str | None) -> None:
    deck = saved_cards(await own_deck(request, name))
    # To copy on a phone, where a file is awkward. A backtick means nothing in a name.
    text = f"```\n{write_deck(deck).replace('`', chr(39))}```"
    await request.reply(Screen(text if len(text) <= 1900 else "Here is its list.", documents=list_file(deck)))


async def delete(request: Request, name: str) -> None:
    saved = await decks.delete_deck(request.club, request.who.id, name)
    text = f"Deleted **{plain(saved.name)}**. To have it back, `/ethos deck import` this file."
    await request.reply(Screen(text, documents=list_file(saved_cards(saved))))


async def list_decks(request: Request) -> None:
    lines = []
    for saved in await decks.decks_of(request.club, request.who.id):
        deck = saved_cards(saved)
        facts = [deck.emperor or "no Emperor", counted(sum(deck.index.values()), "card")]
        facts += [f"set: {saved.cardset}"] * bool(saved.cardset)
        try:
            facts += ["⚠️ not yet legal"] * bool(deck_in(saved, await set_of(request, saved))[1])
        except Refusal:
            facts.append("not in this server")
        lines.append(f"- **{plain(saved.name)}**: {plain(' · '.join(facts))}")
    heading = "**Your decks**, which only you can see:" if lines else "You have no decks yet."
    tip = "-# `/ethos deck copy` begins one from a starter, and `/ethos deck import` reads a list."
    await request.reply(Screen(f"{heading}\n{tip}", details=within(lines, 4000)))
