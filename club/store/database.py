"""The SQLite file: its connections, transactions and migrations."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite
import msgspec

from club.store.copies import backup_folder, copy_into, staged
from data import asset

logger = logging.getLogger(__name__)

# Seconds. Only an outside program can hold the lock, and every table waits meanwhile.
LOCKED_PATIENCE = 2
# Bytes. Every table also waits while the file is rewritten.
LARGEST_REWRITE = 32_000_000


class StoreError(Exception):
    """The database cannot be opened or written. Nothing was saved."""


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Sql:
    """A connection, lent for one transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, query: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(query, values))

    async def row(self, query: str, *values: object) -> Any:
        """The first row, or None."""
        return next(iter(await self.rows(query, *values)), None)

    async def run(self, query: str, *values: object) -> None:
        await self.rows(query, *values)

    async def run_many(self, query: str, rows: Iterable[Sequence[object]]) -> None:
        if listed := list(rows):
            await self._connection.executemany(query, listed)


class Database:
    """Writes take turns on one connection. Reads have another, so they never see an open transaction."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._writing, self._reading = asyncio.Lock(), asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        await asyncio.to_thread(_prepare, path)
        writer = await aiosqlite.connect(path, isolation_level=None, timeout=LOCKED_PATIENCE)
        reader = await aiosqlite.connect(path, isolation_level=None)
        await writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        await reader.executescript("PRAGMA query_only = ON")
        return cls(writer, reader)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Sql]:
        async with self._writing, _transaction(self._writer, "BEGIN IMMEDIATE") as sql:
            yield sql

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Sql]:
        """All that is read in the block is of one moment."""
        async with self._reading, _transaction(self._reader, "BEGIN") as sql:
            yield sql

    async def scrub(self) -> None:
        """After a deletion, clear the bytes that `secure_delete` misses.

        Those are the write-ahead log, and the scraps that SQLite leaves when it moves a row between pages.
        """
        sql = Sql(self._writer)
        async with self._writing:
            try:
                query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                if (await sql.row(query))[0] <= LARGEST_REWRITE:
                    await self._writer.executescript("PRAGMA temp_store = MEMORY; VACUUM")
                async with self._reading:
                    if (await sql.row("PRAGMA wal_checkpoint(TRUNCATE)"))[0]:
                        raise sqlite3.OperationalError("a backup or another program is reading it")
            except sqlite3.OperationalError as error:
                logger.warning("Deleted data may stay in the database's files for now: %s", error)


@asynccontextmanager
async def _transaction(connection: aiosqlite.Connection, begin: str) -> AsyncIterator[Sql]:
    try:
        await connection.execute_fetchall(begin)
        yield Sql(connection)
        await connection.commit()
    except BaseException as error:
        # Cancellation included, or the next writer would commit this one's half.
        await asyncio.shield(connection.rollback())
        if isinstance(error, sqlite3.OperationalError):
            raise StoreError(str(error)) from error
        raise


def _migrations() -> list[str]:
    files = sorted(asset("migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in files if file.name.endswith(".sql")]


def latest_schema() -> int:
    return len(_migrations())


def _back_up(connection: sqlite3.Connection, path: Path, schema: int) -> None:
    """Named for its schema, so that an upgrade that keeps failing cannot fill the disk."""
    folder = backup_folder(path)
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        with staged(folder / f"schema-{schema}.db") as part:
            copy_into(connection, part)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            f"Cannot back up {path} before upgrading it, so it is unchanged: {error}."
        ) from error


def _prepare(path: Path) -> None:
    """Create the file if need be, and apply each migration that it lacks, whole or not at all."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # it holds every hand and seed
        connection = sqlite3.connect(path, isolation_level=None)
        try:
            migrations = _migrations()
            (applied,) = connection.execute("PRAGMA user_version").fetchone()
            if applied > len(migrations):
                raise StoreError(f"{path} was written by a newer ethnos-bot. Upgrade to open it.")
            if 0 < applied < len(migrations):
                _back_up(connection, path, applied)
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(migrations[applied:], applied + 1):
                connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")
        finally:
            connection.close()
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot open the database {path}: {error}.") from error
