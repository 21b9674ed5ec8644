"""Results that took long to get, kept in a file so that a benchmark can be stopped and resumed."""

import json
from collections.abc import Callable
from pathlib import Path
from time import process_time
from typing import Any

FOLDER = Path(".benchmarks")


class Journal:
    def __init__(self, path: Path, minutes: float = float("inf")) -> None:
        """After `minutes` of processor time, it works out nothing new."""
        self._path, self._until = path, process_time() + 60 * minutes
        path.parent.mkdir(parents=True, exist_ok=True)
        self._known = dict(map(json.loads, path.read_text().splitlines())) if path.exists() else {}

    def result(self, key: str, work_out: Callable[[], Any]) -> Any:
        """As JSON has it, or None if it is not known and time is up."""
        if key not in self._known and process_time() < self._until:
            line = json.dumps([key, work_out()])
            with self._path.open("a") as file:
                file.write(line + "\n")
            self._known[key] = json.loads(line)[1]
        return self._known.get(key)
