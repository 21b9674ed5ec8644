"""When a table or a season that could not post tries again."""

from msgspec import Struct

from engine.messages import Message

_MOST_ATTEMPTS = 10


class CannotPost(Exception):
    """The reason is for the players. A `lasting` cause needs someone to act."""

    def __init__(self, reason: Message | str, *, lasting: bool) -> None:
        super().__init__(reason)
        self.reason, self.lasting = reason, lasting


class SendFailure(Struct, frozen=True):
    """The bot cannot post. Moves are still accepted, and the clock waits."""

    reason: Message | str
    attempts: int
    retry_at: float


def next_failure(last: SendFailure | None, cause: CannotPost, now: float) -> SendFailure:
    attempts = last.attempts + 1 if last else 1
    # Discord bans a host for too many refusals, so a lasting one is tried seldom.
    first, longest = (120, 6 * 3600) if cause.lasting else (2, 300)
    return SendFailure(cause.reason, attempts, now + min(longest, first * 2 ** min(attempts - 1, 12)))


def hopeless(failure: SendFailure, cause: CannotPost) -> bool:
    """Whether a message that nothing waits for should be dropped."""
    return cause.lasting and failure.attempts > _MOST_ATTEMPTS
