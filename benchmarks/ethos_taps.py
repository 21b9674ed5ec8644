"""How many taps a turn of Ethos takes, if a person plays `normal`'s moves on the real panel.

Run it with `python -m benchmarks.ethos_taps`. A choice is a button pressed or an option picked. In taps, an
option counts twice, since its menu must be opened first.
The person takes the shortest way through the controls that reaches the positions that `normal` reached.
"""

import argparse
import asyncio
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from heapq import heappop, heappush
from random import Random
from statistics import mean, median, quantiles
from typing import Any, NamedTuple, TypeAlias, cast

from discord import ui
from msgspec.structs import replace

from benchmarks.figures import at_most
from club.people.person import Member
from club.tables.play import Played
from club.tables.table import Handover, Holder, Seat, Table
from club.tables.view import TableView
from club.timing.pace import PACES
from cogs.core.request import Request
from cogs.core.widgets import Row, read_control_id
from cogs.ethos.choice_screens import HANDLERS
from cogs.ethos.controls import EthosControls
from cogs.panel.panel import Draw
from engine.chance import derived_seed
from engine.ethos.game import Ethos
from engine.ethos.menu import offered
from engine.ethos.preview import best_answer
from engine.ethos.rules import actions as do
from engine.ethos.rules.objections import ids_in
from engine.ethos.rules.state import Board, State, View
from engine.ethos.rules.stats import stack
from engine.players import Name

GAME = Ethos()
TARGET = 8  # choices
_SEVERAL_MOVES = (do.Assault, do.March, do.Move, do.End)  # one of these may do what several others do


class Way(NamedTuple):
    taps: int = 0
    choices: int = 0  # in which a menu counts once

    def then(self, more: "Way") -> "Way":
        return Way(self.taps + more.taps, self.choices + more.choices)


Moves: TypeAlias = tuple[do.Action, ...]  # that one control plays
BUTTON, MENU = Way(1, 1), Way(2, 1)


@dataclass
class Press:
    """Stands in for a `Request`, and notes what its handler plays or shows."""

    state: State
    seen: TableView[View]
    args: list[str]
    values: list[str]
    moves: Moves = ()
    rows: Sequence[Row] = ()

    @property
    def who(self) -> Member:
        assert self.seen.own and self.seen.own.user
        return Member(self.seen.own.user, 1, Name("Player"))

    def number(self, index: int) -> int:
        return int(self.args[index])

    async def play(self, choose: Callable[[View], do.Action], version: int) -> None:
        self.moves = (choose(self.seen.view),)

    async def play_two(
        self, choose: Callable[[View], do.Action], then: Callable[[Played], do.Action | None], version: int
    ) -> None:
        state, first = self.state.copy(), choose(self.seen.view)
        events = GAME.apply(state, self.state.board.seat, first)
        second = then(Played(events, GAME.view(state, self.state.board.seat), 0, self.seen.lang))
        self.moves = (first,) if second is None else (first, second)

    async def show(self, draw: Draw) -> None:
        self.rows = (await draw(self.seen)).rows


def seen_by_decider(state: State) -> TableView[View]:
    seat, seats = state.board.seat, [Seat((Holder(n + 1, 0),)) for n in range(state.board.setup.seats)]
    table = Table(guild_id=1, channel_id=1, game="ethos", host=1, options={}, pace=PACES["untimed"])
    table.seats, table.status, table.handover = seats, "running", Handover(1, seat, seat + 1, 0)
    view, decision = GAME.view(state, seat), GAME.decision(state)
    return TableView(table, seat, seats[seat], view, decision, None, {}, {}, False, {})


def _controls(rows: Iterable[Row]) -> Iterator[tuple[Way, str, str]]:
    for item in (item for row in rows for item in row):
        if isinstance(item, ui.Select):
            yield from ((MENU, item.custom_id, option.value) for option in item.options)
        elif isinstance(item, ui.Button) and item.custom_id and not item.disabled:
            yield BUTTON, item.custom_id, ""


async def ways(state: State, wanted: Collection[Moves]) -> dict[Moves, Way]:
    """The shortest way from the home screen to each of `wanted`, and to any pair of moves on a button."""
    seen, pressed = seen_by_decider(state), set()
    found: dict[Moves, Way] = {}
    waiting = sorted(_controls(EthosControls().panel_rows(seen)))
    while waiting and (waiting[0][0] == BUTTON or not found.keys() >= set(wanted)):
        way, custom_id, value = heappop(waiting)
        name, _, args = read_control_id(custom_id) or ("", 0, [])
        if name not in HANDLERS or (custom_id, value) in pressed:
            continue
        pressed.add((custom_id, value))
        press = Press(state, seen, args, [value] if value else [])
        await HANDLERS[name](cast(Request, press))
        if press.moves in wanted or len(press.moves) > 1:
            found.setdefault(press.moves, way)
        for step, *control in _controls(press.rows):
            heappush(waiting, (way.then(step), control[0], control[1]))
    return found


def _likeness(board: Board, action: do.Action) -> Any:
    """The panel offers one of several like cards, and one of several like structures that make a thing."""
    ids: dict[str, Any] = {field: stack(board, board.pieces[id])[0].id for field, id in ids_in(action)}
    if isinstance(action, do.Make | do.Buy):
        maker = board.pieces[action.structure]
        ids["structure"] = maker.card, maker.at, maker.items
    return replace(action, **ids)


def _move(state: State, rng: Random) -> do.Action:
    view = GAME.view(state, state.board.seat)
    move = GAME.choose(view, "normal", rng)
    likeness = _likeness(view.board, move)
    alike = (each for each in offered(view) if type(each) is type(move))
    return next((each for each in alike if _likeness(view.board, each) == likeness), move)


def _after(state: State, action: do.Action) -> State:
    """With the defender's best answers, which are no part of this turn's taps."""
    state = state.copy()
    GAME.apply(state, state.board.seat, action)
    while state.board.step == "retaliate":
        GAME.apply(state, state.board.seat, best_answer(state.board))
    return state


def _position(state: State) -> object:
    return replace(state.board, moves=0), state.hands


class Turn(NamedTuple):
    states: list[State]  # before each move, and after the last
    moves: list[do.Action]


def turns_of(number: int, seats: int) -> list[Turn]:
    state, rng = GAME.start({}, seats, derived_seed(b"taps", "game", number)), Random(number)
    turns: dict[int, Turn] = {}
    while GAME.decision(state):
        turn = turns.setdefault(state.board.turn, Turn([state], []))
        turn.moves.append(_move(state, rng))
        state = _after(state, turn.moves[-1])
        turn.states.append(state)
    return list(turns.values())


async def shortest(turn: Turn) -> Way:
    """Raises KeyError if the panel offers no way to play the turn."""
    positions, best = [_position(state) for state in turn.states], {0: Way()}

    def leads_to(step: int, moves: Moves) -> int | None:
        reached = _position(reduce(_after, moves, turn.states[step]))
        return positions.index(reached, step + 1) if reached in positions[step + 1 :] else None

    for step, (state, move) in enumerate(zip(turn.states, turn.moves, strict=False)):
        others = (a for a in offered(GAME.view(state, state.board.seat)) if isinstance(a, _SEVERAL_MOVES))
        wanted: set[Moves] = {(move,), *((action,) for action in others if leads_to(step, (action,)))}
        for moves, way in (await ways(state, wanted)).items() if step in best else ():
            if later := leads_to(step, moves):
                total = best[step].then(way)
                best[later] = min(best.get(later, total), total)
    return best[len(turn.moves)]


async def measure(games: int, seats: int) -> tuple[list[Way], list[int]]:
    """For each turn in the middle third of its game: the taps, and `normal`'s moves."""
    middles = [
        turn
        for turns in (turns_of(number, seats) for number in range(games))
        for turn in turns[len(turns) // 3 : 2 * len(turns) // 3]
    ]
    return [await shortest(turn) for turn in middles], [len(turn.moves) for turn in middles]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seats", type=int, default=2)
    given = parser.parse_args()
    found, moves = asyncio.run(measure(given.games, given.seats))
    print(f"{len(found)} turns of {given.games} games{'median':>12}{'mean':>7}  quartiles")
    rows = {"moves": moves, "choices": [way.choices for way in found], "taps": [way.taps for way in found]}
    for name, figures in rows.items():
        low, _, high = quantiles(figures)
        print(f"  {name:<25}{median(figures):>6g}{mean(figures):>7.1f}  {low:g} to {high:g}")
    raise SystemExit(0 if at_most("median choices", median(rows["choices"]), TARGET) else 1)


if __name__ == "__main__":
    main()
