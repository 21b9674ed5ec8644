"""The errors that Discord answers with."""


class Refused(Exception):
    def __init__(self, status, code=0, *, retry_after=0.2, everywhere=False):
        """The last two are for a 429: how long to wait, and whether that holds for every route."""
        self.status, self.code, self.retry_after, self.everywhere = status, code, retry_after, everywhere

    @property
    def body(self):
        wait = {"retry_after": self.retry_after, "global": self.everywhere}
        return {"code": self.code, "message": "Refused", **wait}


class Violation(Refused):
    """A request that a correct bot never makes. The tests fail on any."""

    def __init__(self, what, status=400, code=50035):
        super().__init__(status, code)
        self.what = what


def require(kept, limit):
    if not kept:
        raise Violation(limit)
