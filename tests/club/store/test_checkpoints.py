import sqlite3
from contextlib import closing

from club.store import checkpoints
from club.store.connection import Sql
from club.store.database import Database


async def test_a_log_that_grew_during_a_backup_is_seldom_sorted_and_shrinks_in_steps(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "WRITES_BETWEEN", 5)
    monkeypatch.setattr(checkpoints, "USUAL_BYTES", 200_000)
    database, log = await Database.open(tmp_path / "bot.db"), tmp_path / "bot.db-wal"
    long, attempts = Sql.long, []

    async def counting(sql, query, *values):
        attempts.extend([query] * ("checkpoint" in query))
        return await long(sql, query, *values)

    async def write(times, size):
        for number in range(times):
            async with database.write() as sql:
                await sql.run("REPLACE INTO kits VALUES (?, randomblob(?))", str(number), size)
        return log.stat().st_size

    monkeypatch.setattr(Sql, "long", counting)
    with closing(sqlite3.connect(tmp_path / "bot.db")) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM kits").fetchall()
        grown = await write(14, 60_000)
        async with database.read() as sql:
            assert await sql.row("SELECT count(*) FROM kits") == (14,)
    assert grown > 800_000 and len(attempts) == 2
    sizes = [await write(5, 1) for _ in range(6)]
    assert sizes[:2] == [grown - 200_000, grown - 400_000] and sizes[-1] == 200_000
    async with database.write() as sql:
        assert await sql.row("PRAGMA wal_autocheckpoint") == (0,), "or SQLite would try at every commit"
    await database.close()
