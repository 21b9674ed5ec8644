"""Ethos's part of /league: a season's card set and mode, and the decks that are registered for it."""

from collections.abc import Mapping, Sequence
from typing import Any

import discord
import msgspec
from discord.app_commands import Choice

from club.people.decks import sets_of
from club.store.decks import SavedDeck
from cogs.core.cog import choices
from cogs.core.localising import slash
from cogs.core.options import Option
from cogs.core.request import Request
from cogs.ethos.library import BUILT_IN, card_set, deck_in
from engine.errors import Refusal
from engine.ethos.rules.options import read_options
from engine.game import Json
from engine.messages import Argument, Joined, Message, msg, msg_plural


async def _card_sets(interaction: discord.Interaction[Any], text: str) -> list[Choice[str]]:
    sets = await sets_of(interaction.client.services.club, interaction.guild_id or 0)
    names = [BUILT_IN, *(each.name for each in sets)]
    return choices((name, name) for name in names if text.casefold() in name.casefold())


class EthosLeague:
    rules: Mapping[str, Json] = {mode: {"mode": mode} for mode in ("conquest", "points")}
    rule_names: Mapping[str, Message] = {"conquest": msg("Conquest"), "points": msg("Point Match")}
    options: Sequence[Option] = (
        Option("cardset", str, slash("Ethos: a card set other than this server's default"), _card_sets),
        Option("points_to_win", int, slash("Ethos: the total that wins a Point Match")),
        Option("cease_fire", int, slash("Ethos: turns with no travel or combat")),
        Option("mulligan", bool, slash("Ethos: allow one fresh opening hand")),
    )

    async def terms(
        self, request: Request, typed: Mapping[str, Any], rules: str | None
    ) -> tuple[Json, tuple[str, ...]]:
        options = dict(typed)
        cards, saved = await card_set(request, options.pop("cardset", None))
        if (points := options.pop("points_to_win", None)) is not None:
            if rules == "conquest":
                raise Refusal(
                    msg("Conquest has no point total. Leave `points_to_win` out, or change `rules`.")
                )
            options = {"mode": "points", "points": points} | options
        if saved:
            options["cardset"] = saved.reference
        return options, tuple(cards.starters)

    async def deck(self, saved: SavedDeck, options: Json) -> Any:
        cards, problems = deck_in(saved, read_options(options).cardset)
        if problems:
            said: list[Argument] = [msg("That deck cannot play in this season."), problems[0].rule]
            if len(problems) > 1:
                said.append(
                    msg_plural(
                        "`/ethos deck show` lists {count} problem.",
                        "`/ethos deck show` lists all {count} problems.",
                        len(problems),
                    )
                )
            raise Refusal(Joined(said, " "))
        return msgspec.to_builtins(cards)
