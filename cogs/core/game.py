"""What each game must supply to be played in Discord. cogs/games.py lists the games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from club.store.decks import SavedDeck
from cogs.core.cog import BaseCog
from cogs.core.costs import Cost
from cogs.core.options import Option
from cogs.core.request import Handler, Request
from cogs.core.services import GameControls
from engine.game import Json
from engine.language import Language
from engine.messages import Message


class Form(NamedTuple):
    """A modal is on no message, so it is recognised by its arguments and its number of fields."""

    arguments: str  # a regular expression, for the arguments joined by "|"
    fields: set[int]


class ServerDefaults(Protocol):
    """The game's part of /setup."""

    options: Sequence[Option]

    def text(self, options: Json, lang: Language) -> list[str]:
        """The lines that describe the server's defaults."""


class LeagueRules(Protocol):
    """The game's part of /league."""

    rules: Mapping[str, Json]  # what `rules` offers, and the game's options that each choice sets
    rule_names: Mapping[str, Message]
    options: Sequence[Option]  # of /league create

    async def terms(
        self, request: Request, typed: Mapping[str, Any], rules: str | None
    ) -> tuple[Json, tuple[str, ...]]:
        """The game's options that were typed, and the starter decks on offer. Raises Refusal."""

    async def deck(self, saved: SavedDeck, options: Json) -> Any:
        """A person's deck as their seat would bring it, in a season that has starters. Raises Refusal."""


@dataclass(frozen=True, kw_only=True)
class DiscordGame:
    commands: type[BaseCog]
    controls: GameControls
    handlers: Mapping[str, Handler]  # by a control's action, which begins with the game's name
    forms: Mapping[str, Form]
    costs: Mapping[str, Cost]
    order_options: Sequence[Option]  # of /orders
    league: LeagueRules
    defaults: ServerDefaults | None = None
