"""Automatic backups: one a day, of which the latest few are kept."""

import asyncio
import logging
import os
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from club.background.jobs import Jobs
from club.store.backups import back_up
from club.store.copies import backup_folder
from club.timing.pace import DAY

logger = logging.getLogger(__name__)

DAILY_KEPT = 7
UPGRADE_KEPT_FOR = 30 * DAY  # not for ever, as it holds people who have since been erased


def daily_backups(database: Path) -> list[Path]:
    """Oldest first."""
    return sorted(backup_folder(database).glob("daily-*.db"), key=lambda file: file.stat().st_mtime)


def back_up_if_due(database: Path, now: float, give_up: Callable[[], bool] | None = None) -> float:
    """Says when the next is due. The files are the only record, so restarts make no extra ones."""
    # One from the future was made by a wrong clock, and must not put off the next.
    made = (file.stat().st_mtime for file in daily_backups(database))
    if (due := max((at + DAY for at in made if at <= now + 1), default=now)) > now + 1:
        return due
    folder = backup_folder(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    for unfinished in folder.glob("*.part*"):
        unfinished.unlink()
    newest = folder / f"daily-{datetime.fromtimestamp(now, UTC):%Y%m%d-%H%M%S}.db"
    back_up(database, newest, give_up)
    os.utime(newest, (now, now))
    logger.info("Backed up to %s", newest)
    # Only now, so that a database that has gone bad never pushes out the good copies.
    older = [file for file in daily_backups(database) if file != newest]
    upgrades = [file for file in folder.glob("schema-*.db") if file.stat().st_mtime < now - UPGRADE_KEPT_FOR]
    for file in (*older[: 1 - DAILY_KEPT], *upgrades):
        file.unlink()
    return now + DAY


class DailyBackups:
    def __init__(self, database: Path, now: Callable[[], float]) -> None:
        self._jobs = Jobs[Path]("Backup of", self._back_up, now)
        self._database, self._now, self._closed = database, now, False

    async def _back_up(self, database: Path) -> float:
        return await asyncio.to_thread(back_up_if_due, database, self._now(), lambda: self._closed)

    def start(self) -> None:
        self._jobs.wake(self._database)

    async def close(self) -> None:
        """A large backup would hold the bot up for minutes, so it is dropped until the next start."""
        self._closed = True
        await self._jobs.close()
