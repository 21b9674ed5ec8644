"""Hints, for someone who is playing a casual game with only the computer."""

import asyncio
from hashlib import blake2s
from typing import Any

from club.club import NO_TABLE, Club
from club.people.person import Member
from club.store import tables
from club.tables.play import Stale, require_turn
from club.tables.table import PublicTable, Table
from engine.advice import Advice, advise
from engine.chance import generator
from engine.errors import Refusal
from engine.game import AnyGame
from engine.games import GAMES
from engine.messages import msg

NO_HINTS = msg("Hints are for casual games in which every other seat is the computer.")
_KEPT = 200


def offers_hints(table: PublicTable, seat: int) -> bool:
    """A seat that the computer only looks after, or finishes for someone, is still a person's."""
    alone = all(other.user is None for number, other in enumerate(table.seats) if number != seat)
    return alone and not table.rated and table.season is None


def move_key(game: AnyGame, action: Any) -> str:
    """Fits a control's id, as a long band's notation does not."""
    return blake2s(game.format(action).encode(), digest_size=6).hexdigest()


def keyed_move(game: AnyGame, key: str, view: Any) -> Any:
    for action in game.legal(view):
        if move_key(game, action) == key:
            return action
    raise Stale


class Hints:
    def __init__(self, club: Club) -> None:
        self._club = club
        # By table and version, oldest first: however often someone asks, a worker thinks once.
        self._given: dict[tuple[int, int], asyncio.Task[Advice | Exception]] = {}

    async def ask(self, table_id: int, who: Member, version: int) -> Advice:
        async with self._club.database.read() as sql:
            stored = await tables.load(sql, table_id)
        if stored is None or stored.table.guild_id != who.guild_id:
            raise Refusal(NO_TABLE)
        table, game = stored.table, GAMES[stored.table.game]
        seat = table.require_seat(who.id)
        if not offers_hints(table, seat):
            raise Refusal(NO_HINTS)
        assert stored.saved is not None
        state = game.load(stored.saved)
        require_turn(table, who, game.decision(state), version)
        key = table_id, version
        if key not in self._given:
            self._club.spend(who.id, "hint")
            self._given[key] = asyncio.create_task(self._think(table, stored.seed, game.view(state, seat)))
            if len(self._given) > _KEPT:
                del self._given[next(iter(self._given))]
        advice = await asyncio.shield(self._given[key])
        if isinstance(advice, Exception):
            self._given.pop(key, None)
            raise advice
        if not table.hinted:
            async with self._club.change(table_id, who) as change:
                change.table.hinted = True
        return advice

    async def _think(self, table: Table, seed: bytes, view: Any) -> Advice | Exception:
        # By the turn, not the version, so that a position reached again by an undo gets the same hint.
        rng = generator(seed, "hint", table.turn)
        try:
            return await self._club.workers.think(advise, table.game, view, rng)
        except Exception as error:  # whoever asked may have stopped waiting
            return error
