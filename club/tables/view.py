"""A table as one person, or a spectator, may see it. This is all that the club gives out of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from club.people.person import Person
from club.tables.log import Entry, events_of
from club.tables.table import Table
from engine.game import AnyGame, Decision, Event
from engine.games import GAMES
from engine.players import Name
from render.games import PRESENTERS
from render.markdown import plain
from render.notes import note_line
from render.presenter import Presenter

UNKNOWN = Name("Former player")


def seat_names(table: Table, names: dict[int, Name]) -> list[Name]:
    computers = [number for number, seat in enumerate(table.seats) if seat.user is None]

    def name(number: int) -> Name:
        if (user := table.seats[number].user) is not None:
            return names.get(user, UNKNOWN)
        return Name("Computer" if len(computers) == 1 else f"Computer {computers.index(number) + 1}")

    return [name(number) for number in range(len(table.seats))]


class PublicEntry(NamedTuple):
    """A log entry, with only what everyone saw."""

    number: int
    events: Sequence[Event]
    lines: list[str]


@dataclass
class TableView:
    table: Table
    seat: int | None  # None for a spectator
    view: Any  # None until the game starts
    decision: Decision | None
    deadline: float | None
    people: dict[int, Person]  # the players, and whoever is looking
    user_names: dict[int, Name]
    text_mode: bool  # of whoever is looking
    options: dict[str, Any]  # the table's, as its game reads them

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def presenter(self) -> Presenter[Any]:
        return PRESENTERS[self.table.game]

    @property
    def deciding(self) -> bool:
        """Whether the game waits for whoever is looking."""
        return self.table.waiting is not None and self.table.waiting.seat == self.seat

    @cached_property
    def names(self) -> list[Name]:
        return seat_names(self.table, self.user_names)

    def seat_name(self, seat: int) -> str:
        return f"**{plain(self.names[seat].shown)}**"

    def user_name(self, user: int | None) -> str:
        return f"**{plain(self.user_names.get(user or 0, UNKNOWN).shown)}**"

    def tell(self, entry: Entry) -> PublicEntry:
        if entry.note:
            line = note_line(entry.note, self.user_name(entry.user), self.user_name(entry.note.other))
            return PublicEntry(entry.number, (), [line])
        assert entry.seat is not None
        names = list(self.names)
        if entry.user is not None:
            names[entry.seat] = self.user_names.get(entry.user, UNKNOWN)
        events = events_of(self.game, entry)
        lines = self.presenter.lines(events, self.view, names) if events else []
        return (
            PublicEntry(entry.number, (), [f"~~{line}~~" for line in lines])
            if entry.undone
            else PublicEntry(entry.number, events, lines)
        )
