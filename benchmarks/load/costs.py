"""What a move, the inbox and a leaderboard cost the club, on each database in turn."""

import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.figures import at_most
from benchmarks.load.community import SERVERS
from benchmarks.load.tables import Running
from club.club import Club
from club.people.inbox import inbox
from club.ratings import profiles
from club.store.database import Database
from club.tables.play import play
from engine.language import ENGLISH

MOST_GROWTH = 1.5


async def _move(club: Club, table: Running) -> None:
    move = table.moves.popleft()
    async with club.change(table.id, table.players[move.seat]) as change:
        play(change, table.players[move.seat], partial(change.game.parse, move.text))


async def _inbox(club: Club, table: Running) -> None:
    assert await inbox(club, table.players[0].id)


async def _leaderboard(club: Club, _: Running) -> None:
    """The largest server's."""
    guild_id = SERVERS[0][0].guild_id
    assert await profiles.leaderboard(club, guild_id, await profiles.most_played(club, guild_id), ENGLISH)


_ACTS: dict[str, Callable[[Club, Running], Awaitable[None]]] = {
    "a move": _move,
    "the inbox": _inbox,
    "a leaderboard": _leaderboard,
}
# By the wall clock a move is mostly a wait for the disk, which would hide any growth in the rest.
_CLOCKS = {"wall": time.perf_counter, "CPU": time.process_time}


async def compare(paths: Sequence[Path], running: Sequence[list[Running]]) -> tuple[bool, list[float]]:
    """The smaller database is first. Gives whether the targets are met, and a move's CPU seconds on each."""
    clubs = [Club(await Database.open(path), time.time) for path in paths]
    taken: defaultdict[tuple[str, str, int], list[float]] = defaultdict(list)
    try:
        for name, act in _ACTS.items():
            for number in range(2 * len(running[0])):
                for side in (0, 1) if number % 2 else (1, 0):
                    began = {clock: read() for clock, read in _CLOCKS.items()}
                    await act(clubs[side], running[side][number % len(running[side])])
                    for clock, read in _CLOCKS.items():
                        taken[name, clock, side].append(1000 * (read() - began[clock]))
    finally:
        for club in clubs:
            await club.database.close()
    print("Growth from the smaller database to the larger (medians)")
    met = []
    for name in _ACTS:
        costs = {clock: [median(taken[name, clock, side]) for side in (0, 1)] for clock in _CLOCKS}
        met.append(at_most(name, max(large / small for small, large in costs.values()), MOST_GROWTH))
        print(" " * 18, "; ".join(f"{clock} {a:.2f} to {b:.2f} ms" for clock, (a, b) in costs.items()))
    return all(met), [median(taken["a move", "CPU", side]) / 1000 for side in (0, 1)]
