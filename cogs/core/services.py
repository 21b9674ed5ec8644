"""What commands and controls work with, and what each game must supply to be played in Discord."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

import discord

from club.club import Club
from club.people.inbox import Digests
from club.review.service import ReviewService
from club.tables.hints import Hints
from club.tables.play import Played
from club.tables.runner import TableRunner
from club.tables.table import Posted, PublicTable
from club.tables.view import TableView
from cogs.core.costs import Cost
from cogs.core.widgets import Row, Screen
from cogs.lessons.learners import Learners
from cogs.panel.panels import Panels
from engine.language import Language
from engine.messages import Message


class GameControls(Protocol):
    def lobby_notes(self, table: PublicTable) -> list[Message]:
        """What will be chosen for a player who does not choose."""

    def lobby_rows(self, table: PublicTable, lang: Language) -> list[Row]:
        """Up to three rows for everyone, under the lobby's own buttons."""

    def option_rows(self, seen: TableView) -> list[Row]:
        """Up to three rows, with which the host changes the game's options."""

    def board_rows(self, seen: TableView) -> list[Row]:
        """Under the public board, from a spectator's view. They include a way to open the panel."""

    def panel_lines(self, seen: TableView) -> list[str]:
        """What the panel must say just above its controls, in at most 800 characters."""

    def panel_rows(self, seen: TableView) -> list[Row]:
        """Up to four rows of the seat's private panel, in or out of turn."""

    def played_text(self, played: Played) -> str:
        """What a move did, and what only its maker learnt from it, in about 400 characters at most."""

    def orders_text(self, seen: TableView) -> str:
        """The seat's standing orders, in a line."""

    def orders_screen(self, seen: TableView) -> Screen: ...

    def orders_to_confirm(self, typed: Mapping[str, Any], seen: TableView) -> Screen | None:
        """What /orders understood, if its owner must first agree to that. Raises Refusal."""

    def write_orders(self, typed: Mapping[str, Any], view: Any, lang: Language) -> dict[str, Any]:
        """Orders from the options given to /orders. Raises Refusal."""


@dataclass
class Services:
    club: Club
    runner: TableRunner
    digests: Digests
    panels: Panels
    controls: dict[str, GameControls]  # by game
    costs: Mapping[str, Cost]  # by route
    is_lost: Callable[[Posted], Awaitable[bool]]  # whether a message was deleted
    client: discord.Client
    hints: Hints = field(init=False)
    reviews: ReviewService = field(init=False)
    sharing: set[tuple[int, int]] = field(default_factory=set, init=False)  # animations, by table and person
    learners: Learners = field(default_factory=Learners, init=False)
    starting: set[int] = field(default_factory=set, init=False)  # people whose first game is being opened
    answering: set[asyncio.Task[Any]] = field(default_factory=set, init=False)  # a stop waits for these

    def __post_init__(self) -> None:
        self.hints = Hints(self.club)
        self.reviews = ReviewService(self.club)
