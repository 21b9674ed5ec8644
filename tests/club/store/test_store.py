import asyncio
import os
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from club.people.inbox import inbox
from club.people.person import Member
from club.store import database, outbox
from club.store.database import Database, StoreError
from club.tables.play import Stale, play
from engine.errors import Refusal
from engine.ethnos.rules import deal
from engine.ethnos.rules.numbers import current_numbers
from engine.players import Name
from tests.club.world import ADA, BO


def rows(world, query):
    with closing(sqlite3.connect(world.path)) as connection:
        return connection.execute(query).fetchall()


def draw(change, who, version=None):
    play(change, who, partial(change.game.parse, "draw"), version)


async def test_fifty_clicks_at_once_make_one_move(world):
    await world.start(ADA, computers=1)
    version = (await world.table()).version

    async def click():
        async with world.club.change(world.id, ADA) as change:
            draw(change, ADA, version)

    outcomes = await asyncio.gather(*(click() for _ in range(50)), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None)] + [Stale] * 49
    assert rows(world, "SELECT count(*) FROM log WHERE mover = 'player'") == [(1,)]


@pytest.mark.parametrize("failure", [RuntimeError, asyncio.CancelledError])
async def test_a_move_that_fails_at_its_last_write_leaves_nothing_behind(world, monkeypatch, failure):
    first, _ = await world.start(ADA, BO)
    before = await world.stored()

    async def fail(*_):
        raise failure

    with monkeypatch.context() as patch, pytest.raises(failure):
        patch.setattr(outbox, "add", fail)
        await world.play(first, "draw")
    async with world.club.transaction():
        pass
    assert await world.stored() == before
    assert rows(world, "SELECT count(*) FROM log WHERE move IS NOT NULL") == [(0,)]


async def test_readers_do_not_see_an_open_transaction(world):
    first, _ = await world.start(ADA, BO)
    before = await world.stored()
    async with world.club.change(world.id, first) as change:
        draw(change, first)
        await change.sql.run("UPDATE tables SET state = 'half'")
        assert await world.stored() == before


async def test_a_refused_move_changes_nothing(world):
    first, second = await world.start(ADA, BO)
    before = await world.stored()
    for who, text in ((second, "draw"), (first, "pillage"), (first, "gibberish")):
        with pytest.raises(Refusal):
            await world.play(who, text)
    assert await world.stored() == before


async def test_a_move_made_just_before_a_restart_is_posted_and_answered_after_it(world):
    await world.start(ADA, computers=2)
    async with world.club.change(world.id, ADA) as change:
        draw(change, ADA)
    await world.restart(down_for=1)
    world.posts.clear()
    await world.runner.start()
    for _ in range(500):
        await asyncio.sleep(0.01)
        if world.posts:
            break
    await world.runner.close()
    assert len(world.posts[0][1].entries) >= 3
    assert world.pings(ADA) == [(world.now, "turn")]


async def test_a_game_keeps_the_numbers_that_it_began_with_and_each_set_is_stored_once(world, monkeypatch):
    await world.start(ADA, BO, channel=1)
    await world.start(ADA, BO, channel=2)
    monkeypatch.setattr(deal, "current_numbers", lambda: replace(current_numbers(), hand_limit=9))
    await world.start(ADA, BO, channel=3)
    limits = [(await world.club.view_table(table)).view.board.setup.numbers.hand_limit for table in (1, 2, 3)]
    assert limits == [10, 10, 9]
    assert rows(world, "SELECT count(*) FROM kits") == [(2,)]


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer"):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_a_migration_applies_whole_or_not_at_all(world, monkeypatch):
    await world.start(ADA, BO)
    applied = database._migrations()
    monkeypatch.setattr(database, "_migrations", lambda: [*applied, "CREATE TABLE extra (a); NONSENSE"])
    with pytest.raises(StoreError):
        await Database.open(world.path)
    assert rows(world, "SELECT name FROM sqlite_master WHERE name = 'extra'") == []
    monkeypatch.setattr(database, "_migrations", lambda: [*applied, "CREATE TABLE extra (a);"])
    await world.restart()
    assert rows(world, "PRAGMA user_version") == [(len(applied) + 1,)]
    assert (await world.table()).status == "running"


@pytest.mark.skipif(os.name != "posix", reason="modes are POSIX's")
async def test_only_its_owner_can_read_the_database(world):
    await world.start(ADA, BO)
    assert {file.stat().st_mode & 0o777 for file in world.path.parent.iterdir()} == {0o600}


async def test_an_empty_file_is_made_private_and_another_programs_database_is_refused_untouched(tmp_path):
    empty, foreign = tmp_path / "empty.db", tmp_path / "foreign.db"
    empty.touch(mode=0o644)
    opened = await Database.open(empty)
    modes = {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
    await opened.close()
    assert modes == {0o600} or os.name != "posix"
    with closing(sqlite3.connect(foreign)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    before = foreign.read_bytes()
    with pytest.raises(StoreError, match="another program"):
        await Database.open(foreign)
    assert foreign.read_bytes() == before


async def test_a_move_waits_out_another_programs_lock_without_stopping_the_event_loop(world):
    first, _ = await world.start(ADA, BO)
    with closing(sqlite3.connect(world.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        move = asyncio.create_task(world.play(first, "draw"))
        await asyncio.sleep(0.05)
        assert not move.done() and (await world.table()).turn == 0
        other.rollback()
        await move
    assert (await world.table()).turn == 1


@pytest.mark.parametrize("cancellations", [1, 2])
async def test_a_long_statement_that_is_cancelled_never_reaches_the_next_transaction(world, cancellations):
    slow = (
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50000)"
        " INSERT INTO departures SELECT i, 0 FROM n"
    )

    async def write(query):
        async with world.club.database.write() as sql:
            await sql.long(query)

    task = asyncio.create_task(write(slow))
    for _ in range(cancellations):
        await asyncio.sleep(0)
        task.cancel()
    await write("INSERT INTO departures VALUES (0, 0)")
    assert task.cancelled()
    assert rows(world, "SELECT guild_id FROM departures") == [(0,)]


@pytest.mark.parametrize(("rules", "seats"), [("reference", 4), ("published", 6)])
async def test_a_finished_game_of_ethnos_takes_under_100_kb(world, rules, seats):
    """The games share their pages, turn and turn about, as real ones do."""
    people = [Member(2**60 + number, 2**59, Name(f"Player {number}")) for number in range(seats)]
    rng, tables = Random(0), range(1, 4)

    def size():
        return rows(world, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0][0]

    empty = size()
    for table in tables:
        await world.start(*people, channel=table, rules=rules)
    while rows(world, "SELECT 1 FROM tables WHERE status = 'running'"):
        async with world.club.transaction() as tx:
            for change in [await tx.open(table) for table in tables]:
                for _ in range(10):
                    if change.table.open:
                        choose = partial(change.game.choose, level="easy", rng=rng)
                        play(change, people[change.decision.seat], choose)
            await tx.sql.run("DELETE FROM outbox")
    assert rows(world, "SELECT count(*) FROM log")[0][0] > 250 * len(tables)
    assert (size() - empty) / len(tables) < 100_000


async def test_a_table_that_cannot_be_read_hides_no_other_from_the_inbox(world):
    for channel in (1, 2):
        await world.start(ADA, BO, channel=channel)
    async with world.club.database.write() as sql:
        await sql.run("UPDATE tables SET details = '{' WHERE id = 1")
    listed = {item.table.id: item.table.salvaged for item in await inbox(world.club, ADA.id)}
    assert listed == {1: True, 2: False}


async def test_a_damaged_file_is_a_store_error_whose_words_reach_the_log(world):
    await world.start(ADA, BO)
    async with world.club.database.read() as sql:
        (page,) = await sql.row("SELECT rootpage FROM sqlite_master WHERE name = 'tables'")
    await world.close()
    content = bytearray(world.path.read_bytes())
    content[(page - 1) * 4096] = 0xFF
    world.path.write_bytes(content)
    await world.boot()
    with pytest.raises(StoreError, match="malformed"):
        await world.table()
