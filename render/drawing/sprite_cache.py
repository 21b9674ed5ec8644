"""Sprites that have been drawn, in one store with a limit in bytes. The longest unused go first."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from render.drawing.sprites import Sprite

Args = ParamSpec("Args")

MOST_BYTES = 64_000_000
_OVERHEAD = 3000  # a sprite's palette and objects


def _weight(sprite: Sprite) -> int:
    width, height = sprite.image.size
    # A byte a pixel, for its mask too, and a pointer a row.
    return _OVERHEAD + (width + 8) * height * (1 if sprite.mask is None else 2)


class SpriteCache:
    def __init__(self, most_bytes: int) -> None:
        self._most_bytes, self.bytes = most_bytes, 0
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._lock = Lock()

    def remembered(self, draw: Callable[Args, Sprite]) -> Callable[Args, Sprite]:
        @wraps(draw)
        def recall(*args: Args.args, **kwargs: Args.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if sprite := self._sprites.get(key):
                    self._sprites.move_to_end(key)
                    return sprite
            return self._keep(key, draw(*args, **kwargs))

        return recall

    def clear(self) -> None:
        with self._lock:
            self._sprites.clear()
            self.bytes = 0

    def _keep(self, key: Hashable, sprite: Sprite) -> Sprite:
        with self._lock:
            if self._sprites.setdefault(key, sprite) is sprite:
                self.bytes += _weight(sprite)
            while self.bytes > self._most_bytes:
                self.bytes -= _weight(self._sprites.popitem(last=False)[1])
        return sprite


SPRITES = SpriteCache(MOST_BYTES)
remembered = SPRITES.remembered
