"""A table as one person, or a spectator, may see it. This is all that the club gives out of a game."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, cast

from typing_extensions import TypeVar

from club.people.person import Person
from club.tables.outcome import Outcome
from club.tables.table import PublicTable, Seat
from engine.game import AnyGame, Decision
from engine.games import GAMES
from engine.language import ENGLISH, Language
from engine.players import Name
from render.games import PRESENTERS, SUMMARISERS
from render.presenter import Presenter
from render.summariser import Summariser

# A game's own cogs name its view. The default is for code that serves every game.
View = TypeVar("View", default=Any)
T = TypeVar("T")

UNKNOWN = Name("Former player")


def former_player(lang: Language) -> Name:
    """Stands in for someone who has erased their data."""
    return Name(lang.say("Former player"))


def seat_names(table: PublicTable, names: dict[int, Name], lang: Language) -> list[Name]:
    computers = [number for number, seat in enumerate(table.seats) if seat.user is None]

    def name(number: int) -> Name:
        if (user := table.seats[number].user) is not None:
            return names.get(user) or former_player(lang)
        if len(computers) == 1:
            return Name(lang.say("Computer"))
        return Name(lang.say("Computer {number}", number=computers.index(number) + 1))

    return [name(number) for number in range(len(table.seats))]


@dataclass
class TableView(Generic[View]):
    table: PublicTable
    seat: int | None  # None for a spectator
    own: Seat | None  # that seat, with its secrets
    view: View  # None until the game starts
    decision: Decision | None
    deadline: float | None
    people: dict[int, Person]  # the players, and whoever is looking
    user_names: dict[int, Name]
    text_mode: bool  # of whoever is looking
    options: dict[str, Any]  # the table's, as its game reads them
    lobby_closes: float = 0  # while it is one
    outcome: Outcome | None = None  # once it is over
    lang: Language = ENGLISH  # of whoever is looking, or else the table's
    _worked_out: dict[object, object] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def presenter(self) -> Presenter[View]:
        return PRESENTERS[self.table.game](self.lang)

    @property
    def summariser(self) -> Summariser[View]:
        return SUMMARISERS[self.table.game](self.lang)

    @property
    def deciding(self) -> bool:
        """Whether the game waits for whoever is looking."""
        return self.table.waiting is not None and self.table.waiting.seat == self.seat

    @cached_property
    def names(self) -> list[Name]:
        return seat_names(self.table, self.user_names, self.lang)

    def name_of(self, user: int | None) -> Name:
        return self.user_names.get(user or 0) or former_player(self.lang)

    async def work_out(self, work: Callable[[], T]) -> T:
        """Something from the whole position. If that is large, on a thread, so that other tables go on."""
        return await asyncio.to_thread(work) if self.game.is_large(self.view) else work()

    async def table_text(self) -> str:
        return await self.work_out(lambda: self.presenter.table_text(self.view, self.names))

    def once(self, work_out: Callable[[View], T]) -> T:
        """`work_out(view)`, kept for as long as this object: several parts of a panel may need the same."""
        if work_out not in self._worked_out:
            self._worked_out[work_out] = work_out(self.view)
        return cast(T, self._worked_out[work_out])
