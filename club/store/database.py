"""The SQLite file: its connections, transactions and migrations."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path

import msgspec

from club.store.checkpoints import Checkpoints
from club.store.connection import Sql as Sql
from club.store.copies import backup_folder, copy_into, staged
from data import asset

logger = logging.getLogger(__name__)

# Seconds. Only an outside program can hold the lock, and every table waits meanwhile.
LOCKED_PATIENCE = 2
_TRIES = 20
_READS_AT_A_STRETCH = 16
# Bytes. Every table also waits while the file is rewritten.
LARGEST_REWRITE = 32_000_000
WRITER_SETTINGS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"


class StoreError(Exception):
    """The database cannot be opened or written. Nothing was saved."""


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Database:
    """Writes take turns on one connection. Reads have another, so they never see an open transaction."""

    def __init__(self, writer: Sql, reader: Sql, checkpoints: Checkpoints) -> None:
        self._writer, self._reader, self._checkpoints = writer, reader, checkpoints
        self._writing, self._reading = asyncio.Lock(), asyncio.Lock()
        self._reads = count()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        await asyncio.to_thread(_prepare, path)
        writer = await Sql.open(
            path, f"{WRITER_SETTINGS}; PRAGMA busy_timeout = 0; PRAGMA wal_autocheckpoint = 0"
        )
        reader = await Sql.open(path, "PRAGMA query_only = ON; PRAGMA busy_timeout = 250")
        return cls(writer, reader, Checkpoints(path))

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Sql]:
        async with self._writing, _lent(self._writer) as sql:
            await self._checkpoints.before_write(sql)
            await _begin_writing(sql)
            yield sql
            await sql.long("COMMIT")

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Sql]:
        """All that is read in the block is of one moment."""
        if next(self._reads) % _READS_AT_A_STRETCH == 0:
            await asyncio.sleep(0)  # or a loop of reads would never give way
        async with self._reading, _lent(self._reader) as sql:
            await sql.run("BEGIN")
            yield sql

    async def scrub(self) -> None:
        """After a deletion, clear the bytes that `secure_delete` misses.

        Those are the write-ahead log, and the scraps that SQLite leaves when it moves a row between pages.
        """
        try:
            async with self._writing, _lent(self._writer) as sql:
                query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                if (await sql.row(query))[0] <= LARGEST_REWRITE:
                    await sql.long_script("PRAGMA temp_store = MEMORY; VACUUM")
                async with self._reading:
                    for _ in range(_TRIES):
                        if not (await sql.long("PRAGMA wal_checkpoint(TRUNCATE)"))[0][0]:
                            return
                        await asyncio.sleep(LOCKED_PATIENCE / _TRIES)
                raise StoreError("a backup or another program is reading it")
        except StoreError as error:
            logger.warning("Deleted data may stay in the database's files for now: %s", error)


@asynccontextmanager
async def _lent(sql: Sql) -> AsyncIterator[Sql]:
    """Whatever the block has not committed is undone, on cancellation too."""
    try:
        await sql.roll_back()  # its last user may have been cancelled again while it cleared up
        yield sql
    except sqlite3.DatabaseError as error:
        # The plain kind is a damaged file. The other kinds are our own slips.
        if type(error) not in (sqlite3.OperationalError, sqlite3.DatabaseError):
            raise
        raise StoreError(str(error)) from error
    finally:
        await sql.roll_back()


async def _begin_writing(sql: Sql) -> None:
    """SQLite's own wait for a lock would stop the event loop."""
    for tries_left in reversed(range(_TRIES)):
        try:
            await sql.run("BEGIN IMMEDIATE")
            break
        except sqlite3.OperationalError as error:
            if not tries_left or not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise
        await asyncio.sleep(LOCKED_PATIENCE / _TRIES)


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


def _adopt(connection: sqlite3.Connection, path: Path) -> None:
    """The file may have been there before us, as one that is mounted in a container is."""
    if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(f"{path} is another program's database. ETHNOS_BOT_DB chooses the file.")
    with suppress(PermissionError):  # it is not ours, which `doctor` reports
        path.chmod(0o600)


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
            if not applied:
                _adopt(connection, path)
            elif applied < len(migrations):
                _back_up(connection, path, applied)
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(migrations[applied:], applied + 1):
                connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")
        finally:
            connection.close()
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot open the database {path}: {error}.") from error
