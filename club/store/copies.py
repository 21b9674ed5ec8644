"""Copies of the database file. Each is whole or absent, and readable by its owner alone."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp
from time import monotonic, sleep

_STEPS = 100_000  # of SQLite's, which take some milliseconds
_SPELL = 0.02  # seconds of work before a rest
_REST = 2  # times as long as the work


def backup_folder(database: Path) -> Path:
    """Where the automatic backups go."""
    return Path(f"{database}.backups")


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """An empty file, which becomes `target` if the block ends well."""
    handle, name = mkstemp(prefix=f"{target.name}.", suffix=".part", dir=target.parent)
    os.close(handle)
    part = Path(name)
    try:
        yield part
        _flush(part, os.O_RDWR)
        part.replace(target)
        with suppress(OSError):  # Windows cannot open a folder
            _flush(target.parent, os.O_RDONLY)
    finally:
        part.unlink(missing_ok=True)
        Path(f"{part}-journal").unlink(missing_ok=True)


def _flush(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def copy_into(
    source: sqlite3.Connection, empty: Path, between_steps: Callable[[], bool] | None = None
) -> None:
    """The copy is of one moment, holds up no writer, needs no side files, and has no deleted bytes.

    It is given up if `between_steps` returns True.
    """
    source.set_progress_handler(between_steps, _STEPS)
    source.execute("VACUUM INTO ?", (str(empty.resolve()),))
    with closing(sqlite3.connect(empty)) as copy:
        copy.set_progress_handler(between_steps, _STEPS)
        require_sound(copy)


def unhurried(copy: Path, give_up: Callable[[], bool] | None) -> Callable[[], bool]:
    """What to do between steps, so that the games keep most of the processor and the disk."""
    began = monotonic()

    def rest() -> bool:
        nonlocal began
        if monotonic() > began + _SPELL:
            _flush(copy, os.O_RDWR)  # or moves would wait while gigabytes are written at once
            sleep(min(1, _REST * (monotonic() - began)))
            began = monotonic()
        return give_up is not None and give_up()

    return rest


def require_sound(connection: sqlite3.Connection) -> None:
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"it is damaged ({verdict.splitlines()[-1]})")
