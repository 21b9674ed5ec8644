"""Years of finished games: a few are played through the club, and their rows copied for other people."""

import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from benchmarks.load.community import PEOPLE, SERVERS, company, deal, kind_of_table
from club.club import Club
from club.ratings.skill import Skill, skills_after
from club.store.database import Database, to_json
from club.tables.outcome import Outcome
from club.tables.play import play
from club.tables.table import Table

ORIGINALS = {"ethnos": 15, "ethos": 4}


async def play_originals(path: Path) -> None:
    rng = Random(0)
    club = Club(await Database.open(path), time.time, lambda: rng.randbytes(16))
    try:
        for game, count in ORIGINALS.items():
            for number in range(count):
                options, seats = kind_of_table(game, number)
                players = SERVERS[0][:seats]
                async with club.transaction() as tx:
                    table_id = (await deal(tx, players, 1, game, options)).table.id
                async with club.change(table_id) as change:
                    while change.table.open:
                        who = players[change.decision.seat]
                        play(change, who, lambda view: change.game.choose(view, "normal", rng))
    finally:
        await club.database.close()


class Archive:
    """Each game that it adds has a whole log, a snapshot, a result and truly computed ratings."""

    def __init__(self, originals: Path) -> None:
        self._originals, self._rng, self._count = originals, Random(1), 0
        self._skills: defaultdict[str, dict[int, Skill]] = defaultdict(dict)  # nobody is in two servers

    async def begin(self, path: Path) -> None:
        await (await Database.open(path)).close()
        with closing(self._connect(path)) as connection, connection:
            connection.execute("INSERT INTO kits SELECT * FROM originals.kits")
            names = ((who.guild_id, who.id, *who.name) for who in PEOPLE)
            connection.executemany("INSERT INTO names VALUES (?, ?, ?, ?)", names)

    def grow(self, path: Path, games: int) -> None:
        with closing(self._connect(path)) as connection, connection:
            originals = connection.execute(
                "SELECT t.details, r.details, seed, kit, state"
                " FROM originals.tables t JOIN originals.results r ON table_id = id"
            ).fetchall()
            while self._count < games:
                self._count += 1
                self._add(connection, *self._rng.choice(originals))

    def _connect(self, path: Path) -> sqlite3.Connection:
        connection = sqlite3.connect(path)
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000")
        connection.execute("ATTACH ? AS originals", (str(self._originals),))
        return connection

    def _add(self, connection: sqlite3.Connection, details: str, result: str, *game: Any) -> None:
        table, outcome = msgspec.json.decode(details, type=Table), msgspec.json.decode(result, type=Outcome)
        original, number, players = table.id, self._count, company(self._rng, len(table.seats))
        table.id = outcome.table = number
        table.guild_id = outcome.guild_id = guild_id = players[0].guild_id
        table.host, table.channel_id = players[0].id, 3 * 10**18 + number
        for seat, placing, who in zip(table.seats, outcome.placings, players, strict=True):
            seat.holders, placing.user = (msgspec.structs.replace(seat.holders[0], user=who.id),), who.id
        users = [who.id for who in players]
        connection.execute(
            "INSERT INTO tables (id, guild_id, channel_id, status, ended_at, details, seed, kit, state)"
            " VALUES (?, ?, ?, 'finished', ?, ?, ?, ?, ?)",
            (number, guild_id, table.channel_id, table.ended_at, to_json(table), *game),
        )
        connection.executemany("INSERT INTO players VALUES (?, ?, 0)", ((number, user) for user in users))
        by_seat = " ".join(f"WHEN {seat} THEN ?" for seat in range(len(users)))
        connection.execute(
            f"INSERT INTO log SELECT ?, number, at, seat, CASE seat {by_seat} END,"
            " move, mover, events, note, undone FROM originals.log WHERE table_id = ?",
            (number, *users, original),
        )
        connection.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, NULL, ?)",
            (number, number, guild_id, table.game, to_json(outcome)),
        )
        after = skills_after(outcome, self._skills[table.game])
        self._skills[table.game] |= after
        connection.executemany(
            "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?)",
            ((guild_id, table.game, user, number, *skill) for user, skill in after.items()),
        )
