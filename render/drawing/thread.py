"""The pictures of play are all drawn on one thread.

Drawing holds the interpreter's lock, so more threads would be no faster. They would paint the same
missing sprite side by side, and each would keep a heap as large as the largest canvas it ever held.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import ParamSpec

from PIL import Image

Args = ParamSpec("Args")

_thread = ThreadPoolExecutor(1, "drawing")


def on_drawing_thread(draw: Callable[Args, Image.Image]) -> Callable[Args, Image.Image]:
    """One such function must not call another, which would wait for ever for its turn."""

    @wraps(draw)
    def in_turn(*args: Args.args, **kwargs: Args.kwargs) -> Image.Image:
        return _thread.submit(draw, *args, **kwargs).result()

    return in_turn
