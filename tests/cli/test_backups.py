"""`backup`, `restore` and `doctor`."""

import asyncio
import os
import shutil
import socket
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

import bot
from club.delivery.notifications import Board
from club.store import backups
from club.store.claim import claimed
from club.tables.play import Stale
from render.drawing import fonts
from tests.club.leagues.society import Society
from tests.club.world import ADA, BO, DAMAGE, World

TOKEN = "first-part.second.third-part"
posix = pytest.mark.skipif(os.name != "posix", reason="modes are POSIX's")


@pytest.fixture
async def world(tmp_path, monkeypatch):
    """A game is running, and is so far only in the write-ahead log."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("ETHNOS_BOT_DB", "my club?.db" if os.name == "posix" else "my club.db")
    world = World(tmp_path / os.environ["ETHNOS_BOT_DB"])
    await world.boot()
    await world.start(ADA, BO)
    yield world
    await world.club.database.close()


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def tables_in(path):
    return [table for (table,) in query(path, "SELECT id FROM tables")]


def files():
    return {file.name: file.read_bytes() for file in Path().iterdir() if file.suffix != ".lock"}


@posix
async def test_a_backup_made_in_mid_transaction_is_one_private_file_of_all_that_was_committed(world):
    with claimed(world.path):
        async with world.club.transaction() as tx:
            await tx.sql.run("DELETE FROM tables")
            assert await asyncio.to_thread(bot.main, ["backup", "copy.db"]) == 0
    assert [name for name in os.listdir() if "copy" in name] == ["copy.db"]  # noqa: PTH208
    assert os.stat("copy.db").st_mode & 0o777 == 0o600  # noqa: PTH116
    assert tables_in("copy.db") == [1]


def test_a_backup_that_fails_leaves_the_last_one_and_no_scraps(world, monkeypatch, capsys):
    assert bot.main(["backup", "copy.db"]) == bot.main(["backup", "copy.db"]) == 0
    before = Path("copy.db").read_bytes()

    def fill_the_disk(source, part, give_up):
        part.write_bytes(b"half")
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(backups, "copy_into", fill_the_disk)
    assert bot.main(["backup", "copy.db"]) == 1
    assert "disk is full" in capsys.readouterr().err
    assert [file.read_bytes() for file in Path().glob("copy*")] == [before]


@pytest.mark.parametrize(
    "target", ["{}", "{}-wal", "{}.lock", "notes.txt", "live.db", ".", "nowhere/copy.db"]
)
def test_a_backup_overwrites_nothing_but_a_backup(world, target):
    Path("notes.txt").write_text("Mine")
    query("live.db", "PRAGMA journal_mode = WAL")
    before = Path("live.db").read_bytes()
    assert bot.main(["backup", target.format(world.path)]) == 1
    assert Path("notes.txt").read_text() == "Mine" and Path("live.db").read_bytes() == before
    assert tables_in(world.path) == [1]


async def test_backup_and_doctor_leave_a_stopped_bots_files_as_they_were(world):
    await world.club.database.close()
    before = files()
    assert bot.main(["doctor"]) == bot.main(["backup", "copy.db"]) == 0
    assert {name: content for name, content in files().items() if name != "copy.db"} == before


def test_a_backup_of_no_database_creates_none(world):
    assert bot.main(["backup", "copy.db", "--db", "typo.db"]) == 2
    assert not Path("typo.db").exists() and not Path("copy.db").exists()


async def test_a_restore_after_a_crash_keeps_the_replaced_games_and_reuses_no_table_id(world):
    bot.main(["backup", "copy.db"])
    first = await world.stored()
    await world.start(ADA, BO, channel=2)
    for side in ("", "-wal", "-shm"):
        shutil.copy(f"{world.path}{side}", f"crashed.db{side}")
    assert bot.main(["restore", "copy.db", "--db", "crashed.db"]) == 0
    (kept,) = (file.name for file in world.path.parent.glob("crashed.db.replaced*"))
    assert tables_in(kept) == [1, 2] and tables_in("crashed.db") == [1]
    world.path, world.id = world.path.with_name("crashed.db"), 1
    await world.restart()
    table, *game = await world.stored()
    assert (replace(table, version=first.table.version, serial=first.table.serial), *game) == first
    mover, _ = await world.start(ADA, BO, channel=3)
    await world.play(mover, "draw")
    assert world.id == 3


async def test_after_a_restore_the_board_is_posted_again_and_no_lost_button_comes_back_to_life(world):
    async def draw(version=None):
        await world.play({ADA.id: ADA, BO.id: BO}[(await world.table()).waiting.user], "draw", version)

    bot.main(["backup", "copy.db"])
    await draw()
    lost = (await world.table()).version
    await world.close()
    assert bot.main(["restore", "copy.db"]) == 0
    world.now = time.time() + 1  # which the restore went by
    await world.boot()
    world.posts.clear()
    await world.wait(0)
    assert Board() in [delivery.notification for _, delivery in world.posts]
    await draw()
    with pytest.raises(Stale):
        await draw(lost)


def test_a_plain_copy_is_restored_with_its_write_ahead_log(world):
    for side in ("", "-wal"):
        shutil.copy(f"{world.path}{side}", f"plain.db{side}")
    assert bot.main(["restore", "plain.db", "--db", "new/bot.db"]) == 0
    assert tables_in("new/bot.db") == [1]


def test_each_damaged_database_that_is_replaced_is_kept_byte_for_byte(world):
    bot.main(["backup", "copy.db"])
    for rubbish in (b"rubbish" * 99, b"more rubbish" * 99):
        Path("bad.db").write_bytes(rubbish)
        assert bot.main(["restore", "copy.db", "--db", "bad.db"]) == 0
    assert {file.read_bytes() for file in Path().glob("bad.db.repl*")} == {b"rubbish" * 99, rubbish}
    assert tables_in("bad.db") == [1]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (Path.unlink, "no such file"),
        (lambda file: file.write_bytes(b""), "not an ethnos-bot database"),
        (lambda file: file.write_text("Dear diary" * 99), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-8192]), "malformed"),
        (lambda file: file.write_bytes(file.read_bytes().replace(b"running", b"rushing", 3)), "damaged"),
        (lambda file: query(file, "DROP TABLE outbox"), "not an ethnos-bot database"),
        (lambda file: query(file, "PRAGMA user_version = 999"), "newer"),
    ],
)
def test_a_file_that_is_no_sound_backup_is_refused_and_nothing_changes(world, capsys, spoil, said):
    bot.main(["backup", "copy.db"])
    bot.main(["backup", "bot.db"])
    spoil(Path("copy.db"))
    before = files()
    assert bot.main(["restore", "copy.db", "--db", "bot.db"]) == 1
    assert said in capsys.readouterr().err and files() == before


def test_a_restore_is_refused_while_the_bot_runs(world, capsys):
    bot.main(["backup", "copy.db"])
    before = files()
    with claimed(world.path):
        assert bot.main(["restore", "copy.db"]) == 1
    assert "Stop it first" in capsys.readouterr().err and files() == before


def test_doctor_passes_a_sound_host_without_a_connection_or_a_word_of_the_token(world, capsys, monkeypatch):
    monkeypatch.delattr(socket, "socket")
    assert bot.main(["doctor"]) == bot.main(["doctor", "--db", "new/bot.db"]) == 0
    monkeypatch.undo()
    said = "".join(capsys.readouterr())
    assert "1 table, 1 running" in said and "none yet" in said and "-part" not in said
    assert not (world.path.parent / "new").exists()


async def test_doctor_names_a_damaged_season(world, capsys):
    await Society(world).create(2)
    assert bot.main(["doctor"]) == 0 and "Season" not in capsys.readouterr().out
    query(world.path, "UPDATE seasons SET name = 'Winter', details = '{}'")
    assert bot.main(["doctor"]) == 0
    assert "warning  Database: Season 1, “Winter”, is damaged." in capsys.readouterr().out


def test_doctor_names_every_problem_at_once(world, capsys, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", f"Bot {TOKEN}")
    Path("bad.db").write_text("rubbish" * 99)
    monkeypatch.setitem(fonts._FILES, "title", "missing.ttf")
    fonts.font.cache_clear()
    assert bot.main(["doctor", "--db", "bad.db"]) == 2
    said = capsys.readouterr().out
    assert [line.split()[:2] for line in said.splitlines()] == [
        ["problem", f"{topic}:"] for topic in ("Settings", "Database", "Fonts")
    ]
    assert "-part" not in said


@posix
@pytest.mark.parametrize("how", DAMAGE)
def test_doctor_warns_of_a_damaged_game_and_of_files_that_others_can_read(world, capsys, how):
    query(world.path, f"UPDATE tables SET {how}")
    world.path.chmod(0o644)
    assert bot.main(["doctor"]) == 0
    said = capsys.readouterr().out
    assert "table 1 is damaged" in said and "chmod 600" in said
