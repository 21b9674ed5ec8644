"""What makes Discord slow: the time that a request takes, and each channel's own rate limit.

Tests play far faster than people do, so the stand-in has these only when it is given a `Network`.
"""

import re
import time
from random import Random

from tests.process.stand_in.refusals import Refused

REQUEST = 0.15, 0.4  # seconds, at least and at most
UPLOAD = 0.3, 0.7  # more, for a request with a file
MESSAGES, WINDOW = 5, 5  # in a channel, so many in so many seconds. Sends and edits are counted apart


class Network:
    def __init__(self, request=REQUEST, upload=UPLOAD, window=WINDOW):
        self._request, self._upload, self._window = request, upload, window
        self._rng, self._windows = Random(0), {}

    @property
    def one_upload(self):
        """The median time of a request with a file."""
        return (sum(self._request) + sum(self._upload)) / 2

    def delays(self, has_file):
        """Before a request is counted against the limits, and from then until anyone sees its effect."""
        half = self._rng.uniform(*self._request) / 2
        return half, half + (self._rng.uniform(*self._upload) if has_file else 0)

    def count(self, route, headers):
        """Count a request against its channel's limit, and write Discord's `headers` for that."""
        if not (found := re.match(r"(POST|PATCH) /channels/(\d+)/messages", route)):
            return
        now = time.monotonic()
        ends, used = self._windows.get(found.groups(), (0, 0))
        if now >= ends:
            ends, used = now + self._window, 0
        self._windows[found.groups()] = ends, used + 1
        headers |= {
            "X-RateLimit-Bucket": found[1],
            "X-RateLimit-Limit": str(MESSAGES),
            "X-RateLimit-Remaining": str(max(0, MESSAGES - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",  # rounded up
        }
        if used >= MESSAGES:
            raise Refused(429, retry_after=ends - now)
