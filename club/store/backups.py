"""Checking a database file, backing it up and restoring it. Each blocks, and raises StoreError."""

import secrets
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from club.delivery.notifications import Board
from club.store import seasons, tables
from club.store.copies import copy_into, require_sound, staged, unhurried
from club.store.database import StoreError, latest_schema, to_json
from club.store.documents import lenient_text
from engine.game import Saved

_SIDE_FILES = ("-wal", "-shm", "-journal")


class Contents(NamedTuple):
    schema: int
    tables: int
    running: int


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"{what}: {error.strerror or error}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"{what}: {error}.") from error


@contextmanager
def _reading(path: Path, *, idle: bool = False) -> Iterator[sqlite3.Connection]:
    """Never creates or alters the file. An `idle` one gets no side files, so its disk may be read-only."""
    if not path.is_file():
        raise sqlite3.OperationalError("it is not a file" if path.exists() else "there is no such file")
    path = path.resolve()
    if any(Path(f"{path}{side}").exists() for side in _SIDE_FILES):
        mode = "ro"
    else:
        mode = "ro&immutable=1" if idle else "rw"  # only a writer clears away the side files that it made
    with closing(sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True)) as connection:
        connection.text_factory = lenient_text
        yield connection


def _contents(connection: sqlite3.Connection) -> Contents:
    (schema,) = connection.execute("PRAGMA user_version").fetchone()
    if schema > latest_schema():
        raise sqlite3.DatabaseError("it was written by a newer ethnos-bot. Upgrade to open it")
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if schema < 1 or not {"tables", "kits", "outbox"} <= names:
        raise sqlite3.DatabaseError("it is not an ethnos-bot database")
    require_sound(connection)
    query = "SELECT count(*), count(*) FILTER (WHERE status = 'running') FROM tables"
    return Contents(schema, *connection.execute(query).fetchone())


def check(path: Path) -> Contents:
    """What it holds, if it is sound and this release can open it."""
    with _failing_as(f"Cannot use {path}"), _reading(path) as connection:
        return _contents(connection)


def running_games(path: Path) -> Iterator[tuple[int, str | None, Saved]]:
    """Each one's table, game and snapshot. The game is None if the table itself is damaged."""
    query = (
        "SELECT id, details, state, content FROM tables LEFT JOIN kits ON kit = hash WHERE status = 'running'"
    )
    with _failing_as(f"Cannot read the games in {path}"), _reading(path) as connection:
        for table_id, details, state, rule_data in connection.execute(query):
            table = tables.sound(table_id, details)
            yield (
                table_id,
                table.game if table and not table.salvaged else None,
                Saved(state, rule_data or b""),
            )


def damaged_seasons(path: Path) -> Iterator[tuple[int, str]]:
    """Each one's id and name."""
    with _failing_as(f"Cannot read the seasons in {path}"), _reading(path) as connection:
        for season_id, name, details in connection.execute("SELECT id, name, details FROM seasons"):
            if seasons.sound(season_id, details) is None:
                yield season_id, name


def back_up(database: Path, target: Path, give_up: Callable[[], bool] | None = None) -> None:
    """Safe while the bot runs. It replaces an earlier backup, but no other kind of file."""
    with _failing_as(f"Cannot back up {database} to {target}"), _reading(database) as source:
        _require_replaceable(database, target)
        with staged(target) as part:
            copy_into(source, part, unhurried(part, give_up))


def _require_replaceable(database: Path, target: Path) -> None:
    own = {Path(f"{database.resolve()}{end}") for end in ("", ".lock", ".logins", *_SIDE_FILES)}
    if target.resolve() in own or (target.exists() and target.samefile(database)):
        raise OSError("that is one of the database's own files")
    if not target.exists():
        return
    if not target.is_file():
        raise OSError("that is not a file. Name one, such as backup.db")
    with target.open("rb") as file:
        header = file.read(19)
    # Byte 18 is 2 in WAL mode, which a bot's working database is in and no backup is.
    if header and not (header.startswith(b"SQLite format 3\0") and header.endswith(b"\1")):
        raise OSError("a file that is not a backup is already there")


def restore(backup: Path, database: Path, now: float) -> Path | None:
    """Gives the name under which the replaced database is kept. The caller holds the claim."""
    database = database.resolve()
    with _failing_as(f"Cannot restore {backup}"), staged(database) as part:
        with _reading(backup, idle=True) as source:
            if database.exists() and backup.samefile(database):
                raise OSError("that is the database itself")
            _contents(source)
            copy_into(source, part)
        _start_afresh(part, now)
        kept = _keep(database, now) if database.exists() else None
        if kept:
            _count_on(kept, part)
        # SQLite would play the old database's log into the new one.
        for side in _SIDE_FILES:
            Path(f"{database}{side}").unlink(missing_ok=True)
    return kept


def _keep(database: Path, now: float) -> Path:
    stem = f"{database}.replaced-{datetime.fromtimestamp(now, UTC):%Y%m%d-%H%M%S}"
    names = (Path(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        with _reading(database) as source, staged(kept) as part:
            require_sound(source)
            copy_into(source, part)
    except sqlite3.Error:
        # It is damaged, so keep its very bytes, for whoever tries to mend it.
        for end in ("", "-wal", "-journal"):
            if Path(f"{database}{end}").exists():
                with staged(Path(f"{kept}{end}")) as part:
                    shutil.copyfile(f"{database}{end}", part)
    return kept


def _start_afresh(restored: Path, now: float) -> None:
    """The channels show positions that are now lost, with buttons whose numbers must not come round again.

    The step is random because one backup may be restored twice, or on a machine that lacks the old file.
    """
    step = 10_000 + secrets.randbelow(1_000_000)
    counters = (("tables", "$.version"), ("tables", "$.serial"), ("seasons", "$.revision"))
    raised = "json_set(details, ?1, coalesce(json_extract(details, ?1), 0) + ?2)"
    with closing(sqlite3.connect(restored)) as connection, connection:
        for name, counter in counters:
            where = "status IN ('signup', 'running') AND json_valid(details)"
            connection.execute(f"UPDATE {name} SET details = {raised} WHERE {where}", (counter, step))
        connection.execute(
            "INSERT INTO outbox (table_id, nonce, due_at, mail)"
            " SELECT id, lower(hex(randomblob(8))), ?, ? FROM tables WHERE status IN ('lobby', 'running')",
            (now, to_json(Board())),
        )


def _count_on(replaced: Path, restored: Path) -> None:
    """Buttons in Discord still carry the ids of tables and seasons that are newer than the backup."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(restored)) as new, new:
        with _reading(replaced, idle=True) as old:
            counters = old.execute("SELECT name, seq FROM sqlite_sequence").fetchall()
        highest = dict(new.execute("SELECT name, seq FROM sqlite_sequence"))
        for name, last in counters:
            new.execute("DELETE FROM sqlite_sequence WHERE name = ?", (name,))
            new.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (name, max(last, highest.get(name, 0))))
