"""One connection to SQLite, and which thread uses it.

A statement that finds its rows by an index takes microseconds, far less than a hop to another thread and
back, so it runs on the event loop. Whatever waits for the disk, or reads or writes a great deal, is done
on aiosqlite's thread.
"""

import sqlite3
from collections.abc import Awaitable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from club.store.documents import lenient_text

T = TypeVar("T")


class Sql:
    """A connection, lent for one transaction."""

    def __init__(self, direct: sqlite3.Connection, threaded: aiosqlite.Connection) -> None:
        self._direct, self._threaded = direct, threaded
        self._on_the_thread = False

    @classmethod
    async def open(cls, path: Path, settings: str) -> "Sql":
        direct = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        direct.text_factory = lenient_text
        sql = cls(direct, await aiosqlite.Connection(lambda: direct, iter_chunk_size=64))
        await sql.long_script(settings)
        return sql

    async def close(self) -> None:
        await self._threaded.close()

    async def rows(self, query: str, *values: object) -> list[Any]:
        return self._direct.execute(query, values).fetchall()

    async def row(self, query: str, *values: object) -> Any:
        """The first row, or None."""
        return next(iter(await self.rows(query, *values)), None)

    async def run(self, query: str, *values: object) -> None:
        self._direct.execute(query, values)

    async def run_many(self, query: str, rows: Iterable[Sequence[object]]) -> None:
        if listed := list(rows):
            self._direct.executemany(query, listed)

    async def long(self, query: str, *values: object) -> list[Any]:
        """For a statement whose work grows with all that a server, or the whole bot, has stored."""
        return list(await self._off_the_loop(self._threaded.execute_fetchall(query, values)))

    async def long_script(self, script: str) -> None:
        await self._off_the_loop(self._threaded.executescript(script))

    async def roll_back(self) -> None:
        """End any open transaction. After this, the thread is not using the connection."""
        if self._on_the_thread:
            await self._off_the_loop(self._threaded.rollback())  # it takes its turn after that work
        elif self._direct.in_transaction:
            self._direct.rollback()

    async def _off_the_loop(self, work: Awaitable[T]) -> T:
        # The thread carries on if the caller is cancelled, and then the flag stays up for the next user.
        self._on_the_thread = True
        try:
            result = await work
        except Exception:
            self._on_the_thread = False
            raise
        self._on_the_thread = False
        return result
