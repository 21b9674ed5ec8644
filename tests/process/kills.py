"""Play whole games while the process is killed at random. The soak is `python -m tests.process.kills`."""

import argparse
import asyncio
import json
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.games import GAMES
from tests.process.host import Host, control, until

PLAYER = 7
AIMS = ("commit", "send", "anywhere")
OPTIONS = {"ethnos": {}, "ethos": {"mode": "points", "points": 10}}


def a_move(moves, rng):
    """One that keeps the game short."""
    brisk = [move for move in moves if move in ("draw", "end")]
    return rng.choice(brisk if brisk and rng.random() < 0.7 else moves)


def written_ahead(host):
    """What changes as soon as a commit begins to write."""
    found = Path(f"{host.database}-wal").stat()
    return found.st_size, found.st_mtime_ns


def died_mid_commit(host):
    """Whether SQLite's log has a frame that its index has not yet admitted. Ask before anyone recovers it."""
    index, log = (Path(f"{host.database}-{end}").read_bytes() for end in ("shm", "wal"))
    admitted, page = int.from_bytes(index[16:20], sys.byteorder), int.from_bytes(log[8:12])
    salt_at = 32 + admitted * (24 + page) + 8
    return len(log) > salt_at and log[salt_at : salt_at + 8] == log[16:24]  # an older log had another salt


def aim_a_kill(host, rng, aim):
    """As a commit begins to write, as Discord has stored a board, or anywhere in the coming move."""
    process, loop = host.process, asyncio.get_running_loop()

    def kill():
        host.discord.after_post = None
        if process.returncode is None:
            process.kill()

    def watch(before):
        if process.returncode is None and written_ahead(host) == before:
            loop.call_soon(watch, before)  # no timer is fine enough
        else:
            kill()

    if aim == "commit":
        watch(written_ahead(host))
    elif aim == "send":
        host.discord.after_post = kill
    else:
        loop.call_later(rng.expovariate(1 / 0.025), kill)


def is_over(host, channel):
    return host.query("SELECT status FROM tables WHERE channel_id = ?", channel.id) == [("finished",)]


async def check_recovery(host, channel):
    await host.boot()
    await host.settled()
    assert host.query("PRAGMA integrity_check") == [("ok",)]
    table = json.loads(host.query("SELECT details FROM tables WHERE channel_id = ?", channel.id)[0][0])
    board = channel.messages[table["posted"]["message_id"]]
    assert board["attachments"]
    if not is_over(host, channel):
        assert board is host.latest(channel, "My hand") and table["handover"]["shown"]


async def play_through_kills(host, game, rng, kills, chance):
    """Returns where each kill fell. There are up to `kills`, each move having that chance of one."""
    channel, made, killed, aimed = host.discord.add_channel(), 0, [], None
    await host.start(PLAYER, channel, game, **OPTIONS[game])
    while not is_over(host, channel):
        in_doubt = 0
        try:
            if not (moves := await host.moves(PLAYER, channel)):
                continue
            if not aimed and len(killed) < kills and rng.random() < chance:
                aimed = AIMS[len(killed) % len(AIMS)]
                aim_a_kill(host, rng, aimed)
            in_doubt = 1
            assert await host.move(PLAYER, channel, a_move(moves, rng))
            made += 1
            assert host.moves_by_hand(channel) == made
        except ConnectionError:
            killed.append(
                "mid-send" if aimed == "send" else "mid-commit" if died_mid_commit(host) else "elsewhere"
            )
            aimed = None
            await check_recovery(host, channel)
            assert made <= host.moves_by_hand(channel) <= made + in_doubt
            made = host.moves_by_hand(channel)
    if aimed:
        host.discord.after_post = None
        await host.kill()
        killed.append("elsewhere")
        await check_recovery(host, channel)
    await until(lambda: host.latest(channel, "Rematch"))
    assert sum(bool(control(message, "Rematch")) for message in channel.messages.values()) == 1
    return killed


async def soak(kills, seed):
    rng, done, games = Random(seed), [], 0
    with TemporaryDirectory() as folder:
        async with Host(Path(folder)) as host:
            await host.boot()
            while len(done) < kills:
                game = list(GAMES)[games % len(GAMES)]
                done += await play_through_kills(host, game, rng, kills - len(done), 0.5)
                games += 1
                print(f"Seed {seed}: {games} games finished, through {len(done)} kills", flush=True)
            assert not host.discord.violations and "ERROR" not in host.log.read_text(), host.log.read_text()
    return Counter(done)


def run_soak(kills, seed):
    return asyncio.run(soak(kills, seed))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="in all (200)")
    parser.add_argument("--hosts", type=int, default=2, help="bots side by side, each with its own seed (2)")
    parser.add_argument("--seed", type=int, default=0, help="the first host's (0)")
    given = parser.parse_args()
    shares = [len(range(number, given.kills, given.hosts)) for number in range(given.hosts)]
    with ProcessPoolExecutor(given.hosts, get_context("spawn")) as hosts:
        fell = sum(hosts.map(run_soak, shares, count(given.seed)), Counter())
    print(f"Nothing was lost in {fell.total()} kills: {dict(fell)}")


if __name__ == "__main__":
    main()
