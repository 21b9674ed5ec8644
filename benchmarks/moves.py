"""A durable move through the club, against plain sqlite3 writing the same rows.

    python -m benchmarks.moves [--games N] [--folder DIR]

Four people play whole games. The club's time covers all that a click does to the database: opening the
table, checking and applying the move, and committing it. A rehearsal notes each move's writes, and
sqlite3 then only runs those, one transaction a move, on a file with the same schema and settings. The
two take turns, ten moves at a time, by the wall clock, and must end with the same rows. The event loop
and the interpreter's settings are those of `ethnos-bot run`.
"""

import argparse
import asyncio
import sqlite3
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple
from unittest.mock import patch

from benchmarks.figures import Tally, at_least, positive
from club.club import Club
from club.people.person import Member
from club.store.database import WRITER_SETTINGS, Database, Sql
from club.tables import lobby
from club.tables.play import play
from club.timing.pace import PACES
from cogs.runtime.hosting import new_event_loop, tune_interpreter
from engine.games import GAMES
from engine.players import Name

LEAST_RATIO = 1 / 3
PEOPLE = [Member(2**60 + seat, 2**59, Name(f"Player {seat + 1}", f"player{seat + 1}")) for seat in range(4)]
AT_A_TIME = 10


class Move(NamedTuple):
    who: Member
    action: Any
    writes: list[tuple[str, Sequence[object]]]


async def dealt(path: Path, game: str, number: int) -> Club:
    """A club with one game, which is table 1."""
    club = Club(await Database.open(path), lambda: 1_800_000_000.5, lambda: number.to_bytes(16))
    async with club.transaction() as tx:
        change = await lobby.open_lobby(tx, PEOPLE[0], 2**58, game, {}, PACES["1d"])
        for who in PEOPLE[1:]:
            lobby.join(await tx.open(1, who), who)
        lobby.start(change, PEOPLE[0])
    return club


async def make(club: Club, move: Move) -> None:
    async with club.change(1, move.who) as change:
        play(change, move.who, lambda _: move.action)


async def rehearse(club: Club, rng: Random) -> list[Move]:
    moves: list[Move] = []
    run, run_many, rows = Sql.run, Sql.run_many, Sql.rows

    async def noting_run(sql: Sql, query: str, *values: object) -> None:
        if not query.startswith("BEGIN"):
            moves[-1].writes.append((query, values))
        await run(sql, query, *values)

    async def noting_many(sql: Sql, query: str, many: Iterable[Sequence[object]]) -> None:
        listed = list(many)
        moves[-1].writes.extend((query, values) for values in listed)
        await run_many(sql, query, listed)

    async def noting_rows(sql: Sql, query: str, *values: object) -> list[Any]:
        if "RETURNING" in query:
            moves[-1].writes.append((query, values))
        return await rows(sql, query, *values)

    with patch.multiple(Sql, run=noting_run, run_many=noting_many, rows=noting_rows):
        while decision := (await club.view_table(1)).decision:
            seen = await club.view_table(1, PEOPLE[decision.seat])
            moves.append(Move(PEOPLE[decision.seat], seen.game.choose(seen.view, "easy", rng), []))
            await make(club, moves[-1])
    return moves


def contents(path: Path) -> list[str]:
    """Every row but the outbox's, whose nonces are random."""
    with closing(sqlite3.connect(path)) as connection:
        return [line for line in connection.iterdump() if not line.startswith('INSERT INTO "outbox"')]


async def race(folder: Path, game: str, number: int, ours: Tally, plain: Tally) -> None:
    paths = [folder / f"{game}-{number}-{side}.db" for side in ("rehearsal", "plain", "club")]
    rehearsal, idle, club = [await dealt(path, game, number) for path in paths]
    try:
        await idle.database.close()
        moves = await rehearse(rehearsal, Random(number))
        with closing(sqlite3.connect(paths[1], isolation_level=None)) as connection:
            connection.executescript(WRITER_SETTINGS)
            for start in range(0, len(moves), AT_A_TIME):
                some, began = moves[start : start + AT_A_TIME], perf_counter()
                for move in some:
                    await make(club, move)
                ours.add(len(some), perf_counter() - began)
                began = perf_counter()
                for move in some:
                    connection.execute("BEGIN IMMEDIATE")
                    for query, values in move.writes:
                        connection.execute(query, values).fetchall()
                    connection.execute("COMMIT")
                plain.add(len(some), perf_counter() - began)
    finally:
        await rehearsal.database.close()
        await club.database.close()
    assert contents(paths[1]) == contents(paths[2]), "the two sides wrote different rows"


async def report(folder: Path, game: str, games: int) -> bool:
    ours, plain = Tally(), Tally()
    for number in range(games):
        await race(folder, game, number, ours, plain)
    print(f"A durable move of {GAMES[game].title}: {ours.count:,} moves")
    for name, tally in (("the club", ours), ("plain sqlite3", plain)):
        print(f"  {name:<16} {tally.rate:,.0f} a second, {1000 / tally.rate:.2f} ms each")
    return at_least("ratio", ours.rate / plain.rate, LEAST_RATIO)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=positive, default=3, help="how many of each game to play (3)")
    parser.add_argument("--folder", type=Path, help="on the disk to measure (the temporary folder)")
    arguments = parser.parse_args()
    tune_interpreter()
    with (
        TemporaryDirectory(dir=arguments.folder) as folder,
        asyncio.Runner(loop_factory=new_event_loop) as runner,
    ):
        met = [runner.run(report(Path(folder), game, arguments.games)) for game in GAMES]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
