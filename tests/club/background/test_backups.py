"""The automatic backups."""

import asyncio
import os
from itertools import count
from threading import Event

import pytest

from club.background.backups import DailyBackups, back_up_if_due, daily_backups
from club.store import backups, database
from club.store.copies import backup_folder
from club.store.database import StoreError
from club.timing.pace import DAY, HOUR
from tests.club.world import ADA, BO
from tests.patience import until


def test_there_is_one_backup_a_day_however_often_the_bot_restarts_and_seven_are_kept(world):
    for hours in range(0, 10 * 24, 8):
        assert back_up_if_due(world.path, world.now + hours * HOUR) == world.now + (hours // 24 + 1) * DAY
    assert [file.name for file in sorted(backup_folder(world.path).iterdir())] == [
        f"daily-202606{day:02}-120000.db" for day in range(4, 11)
    ]


def test_a_clock_that_was_once_ahead_does_not_stop_the_backups(world):
    back_up_if_due(world.path, world.now + 999 * DAY)
    assert back_up_if_due(world.path, world.now) == world.now + DAY
    assert len(daily_backups(world.path)) == 2


def test_a_database_that_has_gone_bad_pushes_out_no_good_backup(world):
    bad = world.path.with_name("bad.db")
    backups.back_up(world.path, bad)
    for day in range(7):
        back_up_if_due(bad, world.now + day * DAY)
    good = daily_backups(bad)
    bad.write_bytes(bad.read_bytes()[:-8192])
    with pytest.raises(StoreError):
        back_up_if_due(bad, world.now + 7 * DAY)
    assert sorted(backup_folder(bad).iterdir()) == good


async def test_the_first_backup_is_made_at_start_up(world):
    await world.start(ADA, BO)
    daily = DailyBackups(world.path, lambda: world.now)
    daily.start()
    await until(lambda: daily_backups(world.path))
    await daily.close()
    assert backups.check(daily_backups(world.path)[0]).running == 1


@pytest.fixture
def upgrade(monkeypatch):
    applied = database._migrations()
    return lambda: monkeypatch.setattr(database, "_migrations", lambda: [*applied, "DELETE FROM tables"])


async def test_a_backup_is_made_before_a_migration_and_kept_for_thirty_days(world, upgrade):
    await world.start(ADA, BO)
    await world.restart()
    assert not backup_folder(world.path).exists()
    before = backups.check(world.path)
    upgrade()
    await world.restart()
    (copy,) = backup_folder(world.path).iterdir()
    assert backups.check(copy) == before != backups.check(world.path)
    os.utime(copy, (world.now, world.now))
    back_up_if_due(world.path, world.now + 29 * DAY)
    assert copy.exists()
    back_up_if_due(world.path, world.now + 31 * DAY)
    assert not copy.exists()


async def test_without_its_backup_no_migration_runs(world, upgrade):
    await world.start(ADA, BO)
    backup_folder(world.path).write_text("in the way")
    upgrade()
    with pytest.raises(StoreError, match="before upgrading"):
        await world.restart()
    assert backups.check(world.path).running == 1


async def test_a_backup_rests_between_spells_of_work_and_is_still_whole(world, monkeypatch):
    await world.start(ADA, BO)
    rests = []
    monkeypatch.setattr("club.store.copies._STEPS", 100)
    monkeypatch.setattr("club.store.copies.monotonic", count(step=0.1).__next__)
    monkeypatch.setattr("club.store.copies.sleep", rests.append)
    backups.back_up(world.path, copy := world.path.with_name("copy.db"))
    assert rests and rests == pytest.approx([0.4] * len(rests))
    assert backups.check(copy).running == 1


async def test_stopping_the_bot_drops_a_backup_in_hand_and_leaves_no_part_of_it(world, monkeypatch):
    await world.start(ADA, BO)
    began, closed, ended = Event(), Event(), Event()

    def slowly(*arguments):
        began.set()
        closed.wait(10)
        try:
            backups.back_up(*arguments)
        finally:
            ended.set()

    monkeypatch.setattr("club.background.backups.back_up", slowly)
    monkeypatch.setattr("club.store.copies._STEPS", 10)
    daily = DailyBackups(world.path, lambda: world.now)
    daily.start()
    assert await asyncio.to_thread(began.wait, 10)
    await daily.close()
    closed.set()
    assert await asyncio.to_thread(ended.wait, 10)
    assert not list(backup_folder(world.path).iterdir())
