"""Playing the running tables through the real process, and timing it from Discord's side."""

import asyncio
import os
from bisect import bisect
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from time import monotonic
from typing import Any

from benchmarks.figures import at_least, at_most
from benchmarks.load.community import SERVERS
from benchmarks.load.tables import Move, Running
from club.store.copies import backup_folder

# By name, because the tests have no annotations for mypy to follow.
Host = import_module("tests.process.host").Host
Channel = import_module("tests.process.stand_in").Channel

MOST_SECONDS = 3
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


def _megabytes(pid: int, measure: str) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(measure)) * 1024 / 1e6


def _cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def _weigh(pids: tuple[int, int], seen: Seen) -> None:
    while True:
        for pid in pids:
            seen.memory[pid].append(_megabytes(pid, "VmRSS"))
        await asyncio.sleep(1)


def _spread(name: str, seconds: list[float]) -> None:
    cuts = quantiles(seconds, n=100, method="inclusive")
    figures = (1000 * figure for figure in (cuts[49], cuts[98], max(seconds)))
    print("  {:<16} {:,.0f} ms median, {:,.0f} 99th percentile, {:,.0f} slowest".format(name, *figures))


async def run(folder: Path, tables: list[Running], rate: float, seconds: int, backing_up: bool) -> bool:
    rng, seen = Random(3), Seen()
    timed = _schedule(tables, round(rate * seconds), seconds, rng)
    async with Host(folder) as host:
        discord = host.discord
        discord.guilds = [members[0].guild_id for members in SERVERS]
        for table in tables:
            discord.channels[table.channel_id] = Channel(table.channel_id, table.players[0].guild_id)
        if not backing_up:
            backup_folder(host.database).mkdir()
            (backup_folder(host.database) / "daily-done.db").touch()
        booted = monotonic()
        await host.boot()
        await host.all_sent()
        print(f"  start-up         {monotonic() - booted:.1f} s until every table had its board")
        pids = main, drawing = host.process.pid, host.workers("drawing")[0]
        before, began, cpu = _moves_saved(host, tables), monotonic(), {pid: _cpu_seconds(pid) for pid in pids}
        chores = [asyncio.create_task(job) for job in (_browse(host, tables, rng), _weigh(pids, seen))]
        await asyncio.gather(*(_play(host, table, timed[table.id], began, seen) for table in tables))
        took, cpu = monotonic() - began, {pid: _cpu_seconds(pid) - cpu[pid] for pid in pids}
        for chore in chores:
            if not chore.cancel():
                chore.result()
        await host.all_sent()
        peak = {pid: _megabytes(pid, "VmHWM") for pid in pids}
        assert _moves_saved(host, tables) == before + seen.moves
        assert not discord.violations and "ERROR" not in host.log.read_text(), host.log.read_text()[-3000:]
    boards = sum(
        began < at < began + took for channel in discord.channels.values() for at in channel.posted_at
    )
    print(f"  a second         {seen.moves / took:.1f} moves, {boards / took:.1f} messages in channels")
    for name, pid in (("main process", main), ("drawing process", drawing)):
        print(f"  {name:<16} {cpu[pid] / took:.2f} cores, {1000 * cpu[pid] / seen.moves:.0f} ms a move")
        by_quarter = ", ".join(f"{each:.0f}" for each in _quarters(seen.memory[pid]))
        print(f"  {'':<16} {by_quarter} MB by quarter, {peak[pid]:.0f} at its peak")
    print(f"  refused          {len(discord.refusals)} requests, for their rate")
    met = [
        at_least("turns a second", seen.turns / took, KEPT_UP * rate),
        _waits(discord, seen),
        _memory(seen.memory[main], peak[main]),
    ]
    return all(met)


def _moves_saved(host: Any, tables: list[Running]) -> int:
    return int(host.query("SELECT count(move) FROM log WHERE table_id >= ?", tables[0].id)[0][0])


def _waits(discord: Any, seen: Seen) -> bool:
    asked = discord.interactions.values()
    acknowledged = [each.answered_at - each.sent_at for each in asked if each.answered_at]
    _spread("acknowledged", acknowledged)
    replies = [each.replied_at - each.sent_at for each in asked if each.replied_at]
    _spread("replied in full", replies)
    boards = []
    for channel_id, turns in seen.turns_sent.items():
        posted = discord.channels[channel_id].posted_at
        boards += [posted[bisect(posted, at)] - at for at in turns]
    _spread("next board", boards)
    slowest = {"acknowledged, s": max(acknowledged), "replied, s": max(replies)}
    return all([at_most(name, seconds, MOST_SECONDS) for name, seconds in slowest.items()])  # noqa: C419 (all print)


def _quarters(memory: list[float]) -> list[float]:
    return [fmean(memory[len(memory) * at // 4 : len(memory) * (at + 1) // 4]) for at in range(4)]


def _memory(memory: list[float], peak: float) -> bool:
    """The caches fill at first, so creep is the last quarter against the one before it."""
    quarters = _quarters(memory)
    return all([at_most("peak MB", peak, MOST_MB), at_most("creep", quarters[3] / quarters[2], MOST_CREEP)])
