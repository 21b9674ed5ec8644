"""Playing the running tables through the real process, and timing it from Discord's side."""

import asyncio
from bisect import bisect
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from time import monotonic
from typing import Any

from benchmarks.figures import at_least, at_most, print_spread
from benchmarks.load.process import cpu_seconds, megabytes
from benchmarks.load.tables import Move, Running

MOST_SECONDS = 3
MOST_CPU = 8  # for a move in the main process, in times what the club alone takes
MOST_MB = 300
MOST_CREEP = 1.05
KEPT_UP = 0.97  # of the turns a second that were offered


@dataclass
class Seen:
    """Times are in seconds."""

    turns: int = 0
    moves: int = 0
    turns_sent: defaultdict[int, list[float]] = field(default_factory=lambda: defaultdict(list))  # by channel
    memory: defaultdict[int, list[float]] = field(default_factory=lambda: defaultdict(list))  # MB, by process


def _schedule(tables: list[Running], turns: int, seconds: float, rng: Random) -> dict[int, list[Any]]:
    """By table, when to make each move. All tables move equally often, at random moments."""
    chosen: list[tuple[int, Move]] = []
    while turns:
        table = rng.choice([table for table in tables if table.moves])
        chosen.append((table.id, table.moves.popleft()))
        turns -= chosen[-1][1].ends_turn
    timed = defaultdict(list)
    for at, (table_id, move) in zip(sorted(rng.uniform(0, seconds) for _ in chosen), chosen, strict=True):
        timed[table_id].append((at, move))
    return timed


async def _play(host: Any, table: Running, timed: list[tuple[float, Move]], began: float, seen: Seen) -> None:
    channel = host.discord.channels[table.channel_id]
    for at, move in timed:
        await asyncio.sleep(began + at - monotonic())
        if move.ends_turn:
            seen.turns_sent[channel.id].append(monotonic())
        while True:
            with suppress(TimeoutError):  # Discord has given up on it, so the player tries again
                assert await host.move(table.players[move.seat].id, channel, move.text), move.text
                break
        seen.moves += 1
        seen.turns += move.ends_turn


async def _browse(host: Any, tables: list[Running], rng: Random) -> None:
    """Someone opens their inbox or a leaderboard each second."""
    while True:
        table = rng.choice(tables)
        channel, command = host.discord.channels[table.channel_id], rng.choice(("games", "leaderboard"))
        with suppress(TimeoutError):
            await asyncio.gather(host.slash(table.players[0].id, channel, command), asyncio.sleep(1))


async def _weigh(pids: tuple[int, int], seen: Seen) -> None:
    while True:
        for pid in pids:
            seen.memory[pid].append(megabytes(pid, "VmRSS"))
        await asyncio.sleep(1)


async def run(host: Any, tables: list[Running], rate: float, seconds: int, club_move: float) -> bool:
    """`club_move` is the seconds of processor time that the club alone takes for a move."""
    discord, rng, seen = host.discord, Random(3), Seen()
    timed = _schedule(tables, round(rate * seconds), seconds, rng)
    pids = main, drawing = host.process.pid, host.workers("drawing")[0]
    before, began, cpu = _moves_saved(host, tables), monotonic(), {pid: cpu_seconds(pid) for pid in pids}
    chores = [asyncio.create_task(job) for job in (_browse(host, tables, rng), _weigh(pids, seen))]
    await asyncio.gather(*(_play(host, table, timed[table.id], began, seen) for table in tables))
    took = monotonic() - began
    for chore in chores:
        if not chore.cancel():
            chore.result()
    await host.all_sent()
    cpu = {pid: cpu_seconds(pid) - cpu[pid] for pid in pids}  # with the boards that were still owed
    peak = {pid: megabytes(pid, "VmHWM") for pid in pids}
    assert _moves_saved(host, tables) == before + seen.moves
    boards = sum(
        began < at < began + took for channel in discord.channels.values() for at in channel.posted_at
    )
    print(f"{len(tables)} tables played at once")
    print(f"  a second         {seen.moves / took:.1f} moves, {boards / took:.1f} messages in channels")
    for name, pid in (("main process", main), ("drawing process", drawing)):
        print(f"  {name:<16} {cpu[pid] / took:.2f} cores, {1000 * cpu[pid] / seen.moves:.1f} ms a move")
        by_quarter = ", ".join(f"{each:.0f}" for each in _quarters(seen.memory[pid]))
        print(f"  {'':<16} {by_quarter} MB by quarter, {peak[pid]:.0f} at its peak")
    print(f"  refused          {len(discord.refusals)} requests, for their rate")
    met = [
        at_least("turns a second", seen.turns / took, KEPT_UP * rate),
        at_most("CPU, to the club's", cpu[main] / seen.moves / club_move, MOST_CPU),
        _waits(discord, began, seen),
        _memory(seen.memory[main], peak[main]),
    ]
    return all(met)


def _moves_saved(host: Any, tables: list[Running]) -> int:
    return int(host.query("SELECT count(move) FROM log WHERE table_id >= ?", tables[0].id)[0][0])


def _waits(discord: Any, began: float, seen: Seen) -> bool:
    asked = [each for each in discord.interactions.values() if each.sent_at >= began]
    acknowledged = [each.answered_at - each.sent_at for each in asked if each.answered_at]
    print_spread("acknowledged", acknowledged)
    replies = [each.replied_at - each.sent_at for each in asked if each.replied_at]
    print_spread("replied in full", replies)
    panels = [each.outcome.result() for each in asked if each.replied_at]
    at_once, pictured = (
        fmean(not each.deferred for each in asked),
        fmean(bool(p["attachments"]) for p in panels),
    )
    print(f"  {'':<16} {at_once:.0%} in the first request, {pictured:.0%} with a picture")
    boards = []
    for channel_id, turns in seen.turns_sent.items():
        posted = discord.channels[channel_id].posted_at
        boards += [posted[bisect(posted, at)] - at for at in turns]
    print_spread("next board", boards)
    slowest = {"acknowledged, s": max(acknowledged), "replied, s": max(replies)}
    return all([at_most(name, seconds, MOST_SECONDS) for name, seconds in slowest.items()])  # noqa: C419 (all print)


def _quarters(memory: list[float]) -> list[float]:
    return [fmean(memory[len(memory) * at // 4 : len(memory) * (at + 1) // 4]) for at in range(4)]


def _memory(memory: list[float], peak: float) -> bool:
    """The caches fill at first, so creep is the last quarter against the one before it."""
    quarters = _quarters(memory)
    return all([at_most("peak MB", peak, MOST_MB), at_most("creep", quarters[3] / quarters[2], MOST_CREEP)])
