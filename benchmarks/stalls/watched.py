"""The bot, noting the wall and processor time of each long step of its event loop in the file `stalls`."""

import asyncio
import runpy
import sys
from pathlib import Path
from time import perf_counter, thread_time

_NOTED_FROM = 0.005  # seconds
_run = asyncio.Handle._run


def _timed(handle: asyncio.Handle) -> None:
    wall, cpu = perf_counter(), thread_time()
    _run(handle)
    if (wall := perf_counter() - wall) > _NOTED_FROM:
        with Path("stalls").open("a") as file:
            print(wall, thread_time() - cpu, file=file)


if __name__ == "__main__":
    sys.modules["uvloop"] = None  # type: ignore[assignment]  # it runs the same steps, but they cannot be timed
    asyncio.Handle._run = _timed  # type: ignore[method-assign,assignment]
    runpy.run_module("tests.process.launch", run_name="__main__")
