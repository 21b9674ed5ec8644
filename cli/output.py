"""Where the offline commands' results go: lines, files and a progress bar."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from cli.usage import UsageError
from engine.game import Json, Result

# The exit codes that a shell gives for these two signals.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def printable(text: str) -> str:
    """Someone else's text, without the control codes that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def say(line: str) -> None:
    # A pipe on Windows cannot encode every name.
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(printable(line).encode(encoding, "replace").decode(encoding), flush=True)
    except OSError as error:
        # Python flushes stdout again as it exits, which would fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader, such as `head`, has had enough
            raise SystemExit(_PIPE_CLOSED) from None
        raise UsageError(f"Cannot write the results: {error.strerror}.") from None


def say_json(line: Json) -> None:
    say(json.dumps(line))


def complain(line: str) -> None:
    print(printable(line), file=sys.stderr)


def standings(result: Result, names: Sequence[str]) -> str:
    seats = sorted(range(len(names)), key=result.places.__getitem__)
    return ", ".join(
        f"{result.places[seat]}. {names[seat][:40]} ({result.scores[seat]}"
        f"{f', {result.decided_by[seat]}' if result.decided_by[seat] else ''})"
        for seat in seats
    )


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Show a bar on stderr, if that is a terminal, and give the function that advances it."""
    console = Console(stderr=True, soft_wrap=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        # Results scroll above the bar on a terminal; in a pipe or file they must stay on stdout.
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(label, total=total)
        try:
            yield lambda: bar.advance(task)
        except KeyboardInterrupt:
            raise SystemExit(_INTERRUPTED) from None


class Folder:
    """A folder for results. It is tried at once, so that no work is done only to be lost."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._writing():
            path.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=path).close()

    def write(self, name: str, content: bytes) -> Path:
        with self._writing():
            (self._path / name).write_bytes(content)
        return self._path / name

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise UsageError(printable(f"Cannot write to the folder {self._path}: {cause}.")) from None
