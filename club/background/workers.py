"""Work that would hold up the event loop is done in other processes, which start when first needed.

A function, its arguments and its result are pickled, so the function must be one that can be imported.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from threading import Event, Lock, Thread
from time import perf_counter
from typing import Any, Literal, TypeAlias, TypeVar, TypeVarTuple, cast

from club.background.worker_main import receive, send
from engine.errors import Refusal
from engine.messages import Message, msg

logger = logging.getLogger(__name__)

Args = TypeVarTuple("Args")
Answer = TypeVar("Answer")
Cause: TypeAlias = Literal["dead", "swamped", "slow"]

# All that a worker is told of the environment, which holds the token.
_PASSED_ON = ("PATH", "LANG", "LC_", "LD_", "DYLD_", "PYTHON", "SYSTEMROOT", "TMP", "TEMP", "TZ")
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
BUSY_DRAWING = 8  # pictures, or boards, that wait to be drawn
_WATCH_EVERY = 0.5  # seconds between checks for a call that is overdue

_APOLOGIES: dict[Cause, Message] = {
    "dead": msg("I lost my train of thought. Try again."),
    "swamped": msg("I have too much to think about just now. Try again in a minute."),
    "slow": msg("That took me too long, so I stopped. Try again in a minute."),
}


class Unavailable(Refusal):
    """No worker gave an answer. Asking again may succeed."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(_APOLOGIES[cause])
        self.cause = cause


class CallFailed(Exception):
    """The function raised something other than a Refusal. The message is its kind and traceback."""


class _Process:
    def __init__(self, pool: str, niceness: int) -> None:
        environment = {name: value for name, value in os.environ.items() if name.startswith(_PASSED_ON)}
        environment |= dict.fromkeys(_ONE_THREAD, "1") | {"PYTHONPATH": os.pathsep.join(sys.path)}
        # A new program, not a fork: it has none of our memory or open files, such as the database's lock.
        self._child = subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-m",
                "club.background.worker_main",
                str(niceness),
                pool,
            ],  # the name is for `ps`
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            process_group=0,  # out of reach of Ctrl-C, even while it starts
        )
        self._overdue, self._deadline, self._ended = False, inf, Event()
        # One for the process's life: starting a thread for each call costs more than the call itself.
        Thread(target=self._watch, name=f"{pool} watchdog", daemon=True).start()

    @property
    def alive(self) -> bool:
        return not self._overdue and self._child.poll() is None

    def ask(self, call: bytes, seconds: float) -> bytes:
        assert self._child.stdin and self._child.stdout
        self._deadline = perf_counter() + seconds
        try:
            send(self._child.stdin, call)
            return receive(self._child.stdout)
        except (EOFError, OSError):
            self.end()
            raise Unavailable("slow" if self._overdue else "dead") from None
        finally:
            self._deadline = inf

    def _watch(self) -> None:
        while not self._ended.wait(_WATCH_EVERY):
            if perf_counter() > self._deadline:
                self._overdue = True
                self.kill()

    def kill(self) -> None:
        self._child.kill()

    def end(self) -> None:
        self._ended.set()
        with suppress(OSError), self._child:  # which closes its pipes and waits for it
            self.kill()


@dataclass
class Limits:
    processes: int
    niceness: int
    queue: int  # calls at once, those running included
    patience: float  # seconds that a call may wait for its turn
    seconds: float  # that it may then take
    respite: float = 0  # seconds for which calls are refused, those waiting too, once one has failed


class WorkerPool:
    """A queue of calls and its processes. A thread waits on each, so limits are in real seconds."""

    def __init__(self, name: str, limits: Limits) -> None:
        self.name, self.limits = name, limits
        self.pending = 0
        self.failures: Counter[Cause] = Counter()
        self._threads = ThreadPoolExecutor(limits.processes, name)
        self._lock = Lock()
        self._idle: list[_Process] = []
        self._busy: set[_Process] = set()
        self._closed = False
        self._failed_at = -inf

    @property
    def resting(self) -> bool:
        return perf_counter() < self._failed_at + self.limits.respite

    async def run(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        if self._closed:
            raise Unavailable("dead")
        self.pending += 1
        try:
            if self.pending > self.limits.queue:
                raise Unavailable("swamped")
            call, loop = pickle.dumps((function, args)), asyncio.get_running_loop()
            reply = await loop.run_in_executor(self._threads, self._call, call, perf_counter())
            if isinstance(reply, str):
                raise Unavailable(reply)
        except Unavailable as error:
            self.failures[error.cause] += 1
            if error.cause != "swamped" and not self._closed:
                logger.warning("A %s worker was %s, and is replaced", self.name, error.cause)
            raise
        finally:
            self.pending -= 1
        outcome, answer = pickle.loads(reply)
        if outcome == "done":
            return answer
        raise Refusal(answer) if outcome == "refused" else CallFailed(answer)

    def _call(self, call: bytes, asked_at: float) -> bytes | Cause:
        """A failure is returned, not raised: the caller may have been cancelled, and never look."""
        if self.resting or perf_counter() - asked_at > self.limits.patience:
            return "swamped"
        try:
            return self._ask(call)
        except (OSError, Unavailable) as error:
            self._failed_at = perf_counter()  # on this thread, so before the next call can start a process
            return error.cause if isinstance(error, Unavailable) else "dead"

    def _ask(self, call: bytes) -> bytes:
        process = self._take()
        try:
            return process.ask(call, self.limits.seconds)
        finally:
            with self._lock:
                self._busy.remove(process)
                self._idle.append(process)

    def _take(self) -> _Process:
        with self._lock:
            if self._closed:
                raise Unavailable("dead")
            while self._idle and not self._idle[-1].alive:
                self._idle.pop().end()
            process = self._idle.pop() if self._idle else _Process(self.name, self.limits.niceness)
            self._busy.add(process)
            return process

    def close(self) -> None:
        """Waits only for killed processes to go."""
        with self._lock:
            self._closed = True
            for process in self._busy:
                process.kill()
        self._threads.shutdown()
        while self._idle:
            self._idle.pop().end()


class Workers:
    """A call raises Unavailable, CallFailed, or a plain Refusal in the words of the function's own."""

    def __init__(self, *, draw_apart: bool = False) -> None:
        """Without `draw_apart`, pictures are drawn on a thread, which does for a few tables."""
        spare_cores = min(4, max(1, (os.cpu_count() or 1) - 1))
        self.thinking = WorkerPool(
            "thinking", Limits(spare_cores, niceness=5, queue=32 * spare_cores, patience=15, seconds=20)
        )
        self.studying = WorkerPool("studying", Limits(1, niceness=12, queue=64, patience=300, seconds=120))
        # One process, since each would paint and keep its own sprites.
        # It is given up only if it hangs: on a starved machine, a new one or a thread would be slower still.
        self.drawing = WorkerPool(
            "drawing", Limits(1, niceness=0, queue=1000, patience=inf, seconds=60, respite=60)
        )
        self.pools = self.thinking, self.studying, self.drawing
        self._draw_apart = draw_apart
        # Or after a restart, a player's hand would be drawn only after every table's board.
        self._boards_at_once, self._boards_waiting = asyncio.Semaphore(2), 0
        self.fallbacks = 0  # moves that `normal` made because `hard` could not

    async def think(self, function: Callable[[*Args], Answer], *args: *Args) -> Answer:
        """For a move or a hint, which someone is waiting for."""
        return cast(Answer, await self.thinking.run(function, args))

    async def study(self, function: Callable[[*Args], Answer], *args: *Args) -> Answer:
        """For one piece of long work. It has its own queue and process, at a lower priority."""
        return cast(Answer, await self.studying.run(function, args))

    async def draw(self, function: Callable[[*Args], Answer], *args: *Args) -> Answer:
        """For a picture. It is never Unavailable: no table may wait on a worker that cannot run."""
        if self._draw_apart and not self.drawing.resting:
            with suppress(Unavailable):
                return cast(Answer, await self.drawing.run(function, args))
        return await asyncio.to_thread(function, *args)

    async def draw_board(self, function: Callable[[*Args], Answer], *args: *Args) -> Answer:
        """For a picture that a table posts. These take turns, so that a reply's is never far back."""
        self._boards_waiting += 1
        try:
            async with self._boards_at_once:
                return await self.draw(function, *args)
        finally:
            self._boards_waiting -= 1

    @property
    def busy_drawing(self) -> bool:
        return max(self.drawing.pending, self._boards_waiting) >= BUSY_DRAWING

    async def close(self) -> None:
        for pool in self.pools:
            await asyncio.to_thread(pool.close)
