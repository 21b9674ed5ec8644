"""A worker process: it answers the calls that arrive on its standard input, until that closes."""

import os
import pickle
import signal
import sys
import traceback
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

import numpy  # noqa: F401 (on Windows, importing it hangs once a thread is reading standard input)

from engine.errors import Refusal


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(8) + message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """Raises EOFError once the other end has gone."""
    size = int.from_bytes(pipe.read(8))
    message = pipe.read(size)
    if not size or len(message) < size:
        raise EOFError
    return message


def _answer(call: bytes) -> bytes:
    outcome: tuple[str, Any]
    try:
        function, args = pickle.loads(call)
        return pickle.dumps(("done", function(*args)))
    except Refusal as refusal:
        outcome = "refused", refusal.message
    except Exception as error:
        # This is logged, and the error's own message may quote a hand.
        outcome = "failed", f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
    return pickle.dumps(outcome)


def _listen(calls: SimpleQueue[bytes]) -> None:
    """However the bot ends, its end of the pipe closes. That is heard even in the middle of a call."""
    try:
        while True:
            calls.put(receive(sys.stdin.buffer))
    finally:
        os._exit(0)


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):  # Windows has none
        os.nice(niceness)
    # Whatever a call prints must not be taken for its answer.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    calls: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(calls,), daemon=True).start()
    try:
        while True:
            send(answers, _answer(calls.get()))
    finally:
        os._exit(1)


if __name__ == "__main__":
    main(int(sys.argv[1]))
