"""Copying the write-ahead log into the database, in place of SQLite's automatic checkpoints.

No checkpoint can finish while a backup reads, so the log may grow to a gigabyte. SQLite would then try again
at every commit, sorting the whole log each time, and afterwards cut the file down all in one commit.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from club.store.connection import Sql

WRITES_BETWEEN = 200  # about the 1,000 pages that SQLite itself would wait for
USUAL_BYTES = 16_000_000  # that the log's file may keep


class Checkpoints:
    def __init__(self, database: Path) -> None:
        self._log, self._writes = Path(f"{database.resolve()}-wal"), 0

    async def before_write(self, sql: Sql) -> None:
        self._writes += 1
        if self._writes % WRITES_BETWEEN:
            return
        with suppress(OSError, sqlite3.OperationalError):  # on a full disk, say. The log keeps everything
            # The next commit cuts the file to this, if it can start the log afresh.
            limit = max(USUAL_BYTES, self._log.stat().st_size - USUAL_BYTES)
            await sql.rows(f"PRAGMA journal_size_limit = {limit}")
            await sql.long("PRAGMA wal_checkpoint(PASSIVE)")
