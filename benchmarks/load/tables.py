"""The running tables. Their moves are chosen beforehand, so that the players cost no time under load."""

import time
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from benchmarks.load.community import company, deal, kind_of_table
from club.club import Club
from club.people.person import Member
from club.store.database import Database
from engine.game import Json
from engine.games import GAMES

# Of the 100 tables of each game, how many have a deal of their own. Ethos is slow to play out, so five
# tables take up each of its games, at different points.
DEALS = {"ethnos": 100, "ethos": 20}
TABLES_EACH = 100
TAPPED_EACH = 4  # more tables, for the idle bot


class Move(NamedTuple):
    seat: int
    text: str
    ends_turn: bool


class Script(NamedTuple):
    game: str
    options: Json
    players: list[Member]
    state: Any
    moves: list[Move]  # from that state to the end


@dataclass
class Running:
    id: int
    channel_id: int
    players: list[Member]
    moves: deque[Move]


def _played_out(name: str, number: int, rng: Random) -> list[tuple[Any, Move]]:
    game, steps = GAMES[name], []
    state = game.start(*kind_of_table(name, number), rng.randbytes(16))
    while decision := game.decision(state):
        before, action = game.copy(state), game.choose(game.view(state, decision.seat), "easy", rng)
        game.apply(state, decision.seat, action)
        following = game.decision(state)
        ends_turn = following is None or following.turn != decision.turn
        steps.append((before, Move(decision.seat, game.format(action), ends_turn)))
    return steps


def scripts() -> list[Script]:
    """Each begins at a random point of its game."""
    rng, found = Random(2), []
    for game, deals in DEALS.items():
        for number in range(deals):
            steps, (options, seats) = _played_out(game, number, rng), kind_of_table(game, number)
            for start in rng.sample(range(len(steps) - 5), TABLES_EACH // deals):
                moves = [move for _, move in steps[start:]]
                found.append(Script(game, options, company(rng, seats), steps[start][0], moves))
    return found


def for_tapping(games: list[Script]) -> list[Script]:
    """A few of each game, with long enough still to run."""
    lasting = [[each for each in games if each.game == game and len(each.moves) > 100] for game in DEALS]
    return [script for scripts in lasting for script in Random(4).sample(scripts, TAPPED_EACH)]


async def seat(path: Path, games: list[Script], first_channel: int = 4 * 10**18) -> list[Running]:
    club, tables = Club(await Database.open(path), time.time), []
    try:
        for channel, script in enumerate(games, first_channel):
            async with club.transaction() as tx:
                change = await deal(tx, script.players, channel, script.game, script.options)
                change.state = change.game.copy(script.state)
                change.position_changed()
            tables.append(Running(change.table.id, channel, script.players, deque(script.moves)))
    finally:
        await club.database.close()
    return tables
