"""Following a game turn by turn, and saving a picture of each."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cli.output import Folder
from engine.game import AnyGame, Event
from engine.language import ENGLISH
from engine.players import Name
from render.games import PRESENTERS


def turns(game: AnyGame, state: Any, moves: Iterable[Sequence[Event]]) -> Iterator[list[Event]]:
    """Gather the events of `moves`, which change `state` as they are made, into turns."""

    def turn() -> int | None:
        decision = game.decision(state)
        return decision.turn if decision else None

    current = turn()
    events: list[Event] = []
    for move in moves:
        events += move
        if turn() != current:
            yield events
            current, events = turn(), []
    if events:
        yield events


class TurnPictures:
    """One game's boards, as a spectator sees them, in files that sort by turn."""

    def __init__(self, folder: Folder, title: str, game: AnyGame, players: Sequence[str]) -> None:
        self._folder, self._title, self._game = folder, title, game
        self._names = [Name(player, f"Seat {seat}") for seat, player in enumerate(players, 1)]
        self._pages = 0

    def add(self, state: Any, events: Sequence[Event]) -> None:
        picture = PRESENTERS[self._game.name](ENGLISH).board(
            self._game.view(state, None), self._names, events
        )
        self._pages += 1
        self._folder.write(f"{self._title}-turn-{self._pages:04}.png", picture.png)
