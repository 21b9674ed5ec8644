"""The options that several of /league's commands share."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.core.cog import PACE_CHOICES, choices
from cogs.core.localising import slash
from cogs.core.request import Request
from cogs.leagues import creating, finding
from engine.errors import Refusal

T = TypeVar("T")


def with_terms(command: T) -> T:
    """The options that `create` and `edit` share."""
    described = app_commands.describe(
        rules=slash("Ethnos's rule set, or Ethos's mode"),
        table_size=slash("Players at a table (Ethnos 4, Ethos 2)"),
        pace=slash("The clock (a day a turn)"),
        rounds=slash("Games for each player (5)"),
        format=slash("Fixed schedule, Swiss, round robin or knockout"),
        name=slash("What to call the season"),
        final=slash("The top players play one more game for the title"),
        max_players=slash("Any more join the waiting list"),
        at_once=slash("Rounds that run together (all, in a slow fixed schedule)"),
        divisions=slash("How many divisions (1)"),
        promoted=slash("How many go up and down between divisions (2)"),
        points=slash("By place, such as 5, 3, 2, 1 (60 down to 0)"),
        # Translators: wins, opponents and share are typed, so keep them in English.
        tie_breaks=slash("In order, from: wins, opponents, share"),
        rated=slash("Count towards this server's ratings (yes)"),
        cut=slash("How many of the top players go on to a knockout (none)"),
        best_of=slash("Games in a knockout duel: 1 or 3"),
        break_minutes=slash("Each round starts by itself after this break (0: it waits for you)"),
        round_minutes=slash("A live game's time limit, after which the computer finishes it (0: none)"),
    )
    offered = app_commands.choices(
        rules=creating.RULE_CHOICES,
        pace=[*PACE_CHOICES, *creating.REAL_TABLE_CHOICES],
        format=creating.FORMAT_CHOICES,
    )
    return described(offered(command))


async def _suggest_seasons(interaction: discord.Interaction[Any], text: str) -> list[Choice[str]]:
    return choices(await finding.season_choices(Request(interaction.client.services, interaction), text))


async def suggest_games(interaction: discord.Interaction[Any], text: str) -> list[Choice[str]]:
    with suppress(Refusal):
        request = Request(interaction.client.services, interaction)
        return choices(await finding.game_choices(request, interaction.namespace.season, text))
    return []


def of_season(command: T) -> T:
    described: Callable[[T], T] = app_commands.describe(season=slash("This channel's, unless you say"))
    return described(app_commands.autocomplete(season=_suggest_seasons)(command))


def typed_terms(arguments: dict[str, Any]) -> dict[str, Any]:
    others = ("self", "interaction", "game", "evening", "name", "season", "of_games")
    return {name: value for name, value in arguments.items() if name not in others}
