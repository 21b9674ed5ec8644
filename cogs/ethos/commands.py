"""/ethos."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from club.people import decks
from cogs.commands.new_table import new_table
from cogs.core.cog import PACE_CHOICES, BaseCog, choices
from cogs.core.localising import choices_of, slash
from cogs.core.request import Request
from cogs.ethos import card_lookup, card_sets, deck_editor, deck_import
from cogs.ethos.library import BUILT_IN, card_set, matching, saved_cards, set_in_play, set_of
from engine.errors import Refusal
from engine.ethos.cards.model import Counts
from engine.ethos.computer.player import LEVELS
from engine.ethos.decks.decklist import counts_of
from engine.language import Language
from engine.levels import LEVEL_NAMES
from engine.messages import msg
from render.ethos.text.labels import plan_text, type_line

Offers: TypeAlias = Callable[[Request, str], Awaitable[Iterable[tuple[str, str]]]]
Name: TypeAlias = Range[str, 1, 32]

_MODES = choices_of({"conquest": msg("Conquest"), "points": msg("Point Match")})
_DECK = slash("Which of your decks, if you have several")
_SET = slash("A card set other than this server's default")


def _completing(offers: Offers) -> Any:
    """An autocomplete callback. Where another option names nothing yet, it offers nothing."""

    async def complete(interaction: discord.Interaction[Any], text: str) -> list[Choice[str]]:
        try:
            return choices(await offers(Request(interaction.client.services, interaction), text))
        except Refusal:
            return []

    return complete


def _themselves(text: str, names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, name) for name in matching(text, names)]


@_completing
async def _sets(request: Request, text: str) -> Iterable[tuple[str, str]]:
    saved = await decks.sets_of(request.club, request.who.guild_id)
    return _themselves(text, [*(each.name for each in saved), BUILT_IN])


@_completing
async def _own_decks(request: Request, text: str) -> Iterable[tuple[str, str]]:
    return _themselves(text, (deck.name for deck in await decks.decks_of(request.club, request.who.id)))


@_completing
async def _any_decks(request: Request, text: str) -> Iterable[tuple[str, str]]:
    own = [deck.name for deck in await decks.decks_of(request.club, request.who.id)]
    return _themselves(text, dict.fromkeys([*own, *(await card_set(request, None)).cards.starters]))


@_completing
async def _starters(request: Request, text: str) -> Iterable[tuple[str, str]]:
    starters = (await card_set(request, request.interaction.namespace.cardset)).cards.starters
    plans = {name: plan_text(starters[name], request.lang) for name in matching(text, starters)}
    return [(f"{name}: {plan}" if plan else name, name) for name, plan in plans.items()]


@_completing
async def _cards(request: Request, text: str) -> Iterable[tuple[str, str]]:
    cardset = await set_in_play(request, request.interaction.namespace.cardset)
    cards, lang = cardset.cards, request.lang
    return [
        (f"{name} · {type_line(cards[name], lang) if name in cards else lang.say('Location')}", name)
        for name in matching(text, {**cards, **cardset.sites})
    ]


def _with_copies(card: str, held: Counts, lang: Language) -> str:
    # Translators: how many copies of the card the deck has. Keep the space and the bracket after {card}.
    return lang.say("{card} (has {copies})", card=card, copies=held[card]) if card in held else card


@_completing
async def _addable(request: Request, text: str) -> Iterable[tuple[str, str]]:
    name, own = request.interaction.namespace.deck, await decks.decks_of(request.club, request.who.id)
    saved = decks.named(own, name) if name else own[0] if len(own) == 1 else None
    cards = (await set_of(request, saved) if saved else (await card_set(request, None)).cards).cards
    held = counts_of(saved_cards(saved)) if saved else {}
    return [
        (f"{_with_copies(card, held, request.lang)} · {type_line(cards[card], request.lang)}", card)
        for card in matching(text, (card for card in cards if not cards[card].token))
    ]


@_completing
async def _removable(request: Request, text: str) -> Iterable[tuple[str, str]]:
    held = counts_of(saved_cards(await deck_editor.own_deck(request, request.interaction.namespace.deck)))
    return [(_with_copies(card, held, request.lang), card) for card in matching(text, held)]


class EthosCommands(BaseCog):
    ethos = app_commands.Group(name="ethos", description=slash("Play Ethos"))
    deck = app_commands.Group(name="deck", description=slash("Your own decks"), parent=ethos)
    cardset = app_commands.Group(name="cardset", description=slash("This server's card sets"), parent=ethos)

    async def cog_load(self) -> None:
        await card_sets.prepare(self.services.club)

    async def _deferred(self, interaction: discord.Interaction) -> Request:
        request = self.request(interaction)
        request.defer_if_slow()
        return request

    @ethos.command(description=slash("Open an Ethos lobby"))
    @app_commands.describe(
        mode=slash("Conquest: the last Emperor wins. Point Match: the first to a total"),
        points=slash("The total that wins a Point Match"),
        cease_fire=slash("Turns for each player with no travel or combat"),
        starting_resources=slash("House rule: begin with this much of each resource"),
        mulligan=slash("House rule: one fresh opening hand"),
        round_limit=slash("After this many rounds, points decide. 0 is no limit"),
        cardset=_SET,
        computers=slash("How many computer players to seat"),
        level=slash("How well they play"),
        pace=slash("Untimed, live or by the day"),
        thread=slash("Play in a new thread"),
        rated=slash("Count towards this server's ratings, unless a computer is seated"),
        invite=slash("Someone to hold a seat for; the lobby can invite more"),
        players=slash("Start by itself once this many are seated, computers included"),
    )
    @app_commands.choices(
        mode=_MODES, pace=PACE_CHOICES, level=choices_of({level: LEVEL_NAMES[level] for level in LEVELS})
    )
    @app_commands.autocomplete(cardset=_sets)
    async def new(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        computers: Range[int, 0, 5] = 0,
        level: str = "normal",
        pace: str | None = None,
        points: Range[int, 1, 999] | None = None,
        cease_fire: Range[int, 0, 20] | None = None,
        starting_resources: Range[int, 0, 20] | None = None,
        mulligan: bool | None = None,
        round_limit: Range[int, 0, 200] | None = None,
        cardset: str | None = None,
        thread: bool | None = None,
        rated: bool = False,
        invite: discord.User | None = None,
        players: int | None = None,
    ) -> None:
        if points and mode == "conquest":
            raise Refusal(
                msg("A point total is for a Point Match. Leave out `points`, or change the `mode`.")
            )
        request = self.request(interaction)
        saved = (await card_set(request, cardset)).saved
        given = {
            "mode": "points" if points else mode,
            "points": points,
            "cease_fire": cease_fire,
            "starting_resources": starting_resources,
            "mulligan": mulligan,
            "round_limit": round_limit,
            "cardset": saved and saved.reference,
        }
        chosen = {name: value for name, value in given.items() if value is not None}
        guests = [invite] if invite else []
        await new_table(request, "ethos", chosen, pace, thread, rated, [level] * computers, guests, players)

    @ethos.command(description=slash("See any card, and what its keywords mean"))
    @app_commands.describe(
        name=slash("The card's or location's name"), cardset=slash("A card set other than this table's")
    )
    @app_commands.autocomplete(name=_cards, cardset=_sets)
    async def card(self, interaction: discord.Interaction, name: str, cardset: str | None = None) -> None:
        await card_lookup.show(self.request(interaction), name, cardset)

    @deck.command(name="copy", description=slash("Begin a deck of your own from a starter"))
    @app_commands.describe(starter=slash("The deck to copy"), name=slash("What to call yours"), cardset=_SET)
    @app_commands.autocomplete(starter=_starters, cardset=_sets)
    async def copy_deck(
        self,
        interaction: discord.Interaction,
        starter: str,
        name: Name | None = None,
        cardset: str | None = None,
    ) -> None:
        await deck_editor.copy(await self._deferred(interaction), starter, name, cardset)

    @deck.command(name="show", description=slash("See one of your decks, or a starter"))
    @app_commands.describe(deck=_DECK)
    @app_commands.autocomplete(deck=_any_decks)
    async def show_deck(self, interaction: discord.Interaction, deck: str | None = None) -> None:
        await deck_editor.show_named(await self._deferred(interaction), deck)

    @deck.command(name="add", description=slash("Add a card to a deck. An Emperor takes the old one's place"))
    @app_commands.describe(card=slash("The card's name"), count=slash("How many copies"), deck=_DECK)
    @app_commands.autocomplete(card=_addable, deck=_own_decks)
    async def add_card(
        self,
        interaction: discord.Interaction,
        card: str,
        count: Range[int, 1, 300] = 1,
        deck: str | None = None,
    ) -> None:
        await deck_editor.add(await self._deferred(interaction), deck, card, count)

    @deck.command(name="remove", description=slash("Take a card out of a deck"))
    @app_commands.describe(card=slash("The card's name"), count=slash("How many copies"), deck=_DECK)
    @app_commands.autocomplete(card=_removable, deck=_own_decks)
    async def remove_card(
        self,
        interaction: discord.Interaction,
        card: str,
        count: Range[int, 1, 300] = 1,
        deck: str | None = None,
    ) -> None:
        await deck_editor.remove(await self._deferred(interaction), deck, card, count)

    @deck.command(name="import", description=slash("Read a deck list, pasted or from a file"))
    @app_commands.describe(
        name=slash("What to call it. A deck of that name is replaced"),
        file=slash("Text or CSV. Leave this out to paste the list"),
        cardset=_SET,
    )
    @app_commands.autocomplete(cardset=_sets)
    async def import_deck(
        self,
        interaction: discord.Interaction,
        name: Name | None = None,
        file: discord.Attachment | None = None,
        cardset: Name | None = None,
    ) -> None:
        request = self.request(interaction)
        if file is None:
            await deck_import.open_form(request, name or "", cardset)
        else:
            await deck_import.from_file(request, name, cardset, file)

    @deck.command(name="export", description=slash("A deck's list, as text and as a file"))
    @app_commands.describe(deck=_DECK)
    @app_commands.autocomplete(deck=_own_decks)
    async def export_deck(self, interaction: discord.Interaction, deck: str | None = None) -> None:
        await deck_editor.export(await self._deferred(interaction), deck)

    @deck.command(name="list", description=slash("List your decks"))
    async def list_decks(self, interaction: discord.Interaction) -> None:
        await deck_editor.list_decks(await self._deferred(interaction))

    @deck.command(name="delete", description=slash("Delete one of your decks"))
    @app_commands.describe(deck=slash("Which of your decks"))
    @app_commands.autocomplete(deck=_own_decks)
    async def delete_deck(self, interaction: discord.Interaction, deck: str) -> None:
        await deck_editor.delete(await self._deferred(interaction), deck)

    @cardset.command(name="upload", description=slash("Add or replace a card set (Manage Server)"))
    @app_commands.describe(file=slash("TOML, of at most 1 MB and 2,000 cards"))
    async def upload_set(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        await card_sets.upload(await self._deferred(interaction), file)

    @cardset.command(name="list", description=slash("List this server's card sets"))
    async def list_sets(self, interaction: discord.Interaction) -> None:
        await card_sets.list_sets(await self._deferred(interaction))

    @cardset.command(name="export", description=slash("A card set's file, to read or to edit"))
    @app_commands.describe(cardset=_SET)
    @app_commands.autocomplete(cardset=_sets)
    async def export_set(self, interaction: discord.Interaction, cardset: str | None = None) -> None:
        await card_sets.export(await self._deferred(interaction), cardset)

    @cardset.command(
        name="default", description=slash("Choose the set for new tables and decks (Manage Server)")
    )
    @app_commands.describe(cardset=slash("Which card set"))
    @app_commands.autocomplete(cardset=_sets)
    async def default_set(self, interaction: discord.Interaction, cardset: str) -> None:
        await card_sets.choose_default(await self._deferred(interaction), cardset)

    @cardset.command(name="delete", description=slash("Delete a card set (Manage Server)"))
    @app_commands.describe(cardset=slash("Which card set"))
    @app_commands.autocomplete(cardset=_sets)
    async def delete_set(self, interaction: discord.Interaction, cardset: str) -> None:
        await card_sets.delete(await self._deferred(interaction), cardset)
