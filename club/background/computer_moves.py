"""The computer's moves that take too long for a transaction. A worker thinks while the table stays open."""

import logging
from random import Random
from typing import Any, NamedTuple

from club.background.workers import CallFailed, Workers
from club.tables.change import Change
from engine.chance import generator
from engine.errors import IllegalAction, Refusal
from engine.game import AnyGame

logger = logging.getLogger(__name__)

SLOW_LEVELS = ("normal+", "skilled", "hard")  # those that search
FALLBACK = "normal"


class MoveRequest(NamedTuple):
    """All that the computer is told. The generator gives away nothing of the table's seed."""

    game: AnyGame
    version: int
    view: Any
    level: str
    rng: Random

    def answer(self) -> Any:
        return self.game.choose(self.view, self.level, self.rng)


class ChosenMove(NamedTuple):
    version: int
    action: Any  # None if no worker could say


def move_request(change: Change) -> MoveRequest:
    table, seat = change.table, change.decision.seat
    view, rng = change.game.view(change.state, seat), generator(change.seed, "computer", table.version)
    return MoveRequest(change.game, table.version, view, table.seats[seat].level, rng)


async def think(workers: Workers, asked: MoveRequest) -> ChosenMove:
    try:
        action = await workers.think(asked.game.choose, asked.view, asked.level, asked.rng)
    except Refusal:
        action = None
    except CallFailed as error:
        logger.error("The %s computer failed in %s: %s", asked.level, asked.game.title, error)
        action = None
    return ChosenMove(asked.version, action)


def play_chosen(change: Change, chosen: ChosenMove, workers: Workers) -> None:
    """Does nothing if the table was paused, ended or moved on while the computer thought."""
    table = change.table
    current = chosen.version == table.version and table.moves_by_itself(change.now)
    if not (current and change.computer_is_to_move()):
        return
    seat = change.decision.seat
    if chosen.action is not None:
        try:
            change.move(seat, chosen.action, "computer")
            return
        except IllegalAction:
            # Not its words, which may name a card in its hand.
            logger.error("Table %s: the computer chose an illegal move", table.id)
    workers.fallbacks += 1
    change.move(seat, move_request(change)._replace(level=FALLBACK).answer(), "computer")
