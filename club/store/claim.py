"""One process at a time runs on a database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from club.store.database import StoreError


@contextmanager
def claimed(database: Path) -> Iterator[None]:
    """The lock is the operating system's, so it dies with a killed process."""
    with ExitStack() as held:
        try:
            database.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(f"{database.resolve()}.lock", timeout=0, mode=0o600))
        except Timeout:
            raise StoreError(f"Another ethnos-bot is using {database}. Stop it first.") from None
        except OSError as error:
            raise StoreError(f"Cannot open the database {database}: {error.strerror}.") from None
        yield
