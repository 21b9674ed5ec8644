"""How fast one person may order costly work. docs/hosting.md states every limit.

Spend before the work begins, and never for a move:

    request.spend("review")                  # in cogs/
    club.spend(who.id, "hint")               # anywhere else

or list the command or control in cogs/core/costs.py. Each raises TooFast, which says when to try again.
An animation is a "review", and one step of a replay is a "picture". `Request.show` counts a panel's own.
"""

from math import ceil
from typing import Literal, NamedTuple, TypeAlias

from engine.errors import Refusal
from engine.messages import Message, msg, msg_plural

Kind: TypeAlias = Literal["picture", "hint", "review", "export", "upload", "erasure"]


class Rate(NamedTuple):
    too_many: Message
    at_once: int
    then_every: float  # seconds


RATES: dict[Kind, Rate] = {
    "picture": Rate(msg("That is a lot of pictures in a short time."), 200, 1),
    "hint": Rate(msg("That is a lot of hints in a short time."), 60, 3),
    "review": Rate(msg("That is a lot of reviews and animations in a short time."), 10, 60),
    "export": Rate(msg("That is a lot of files in a short time."), 20, 30),
    "upload": Rate(msg("That is a lot of uploads in a short time."), 30, 20),
    # Each may rewrite the database, while every table waits.
    "erasure": Rate(msg("That is a lot of erasures in a short time."), 5, 60),
}
MOST_REMEMBERED = 20_000


class TooFast(Refusal):
    """The person has used up their allowance for now."""


class Throttle:
    """For each person and kind of work, one number: when their allowance will be whole again."""

    def __init__(self) -> None:
        self._whole_at: dict[tuple[int, Kind], float] = {}  # the longest idle first

    def __len__(self) -> int:
        return len(self._whole_at)

    def wait(self, user: int, kind: Kind, now: float) -> float:
        """Seconds until they may order one more."""
        rate = RATES[kind]
        return max(0, self._owed(user, kind, now) - (rate.at_once - 1) * rate.then_every)

    def spend(self, user: int, kind: Kind, now: float) -> None:
        rate, key = RATES[kind], (user, kind)
        wait, owed = self.wait(user, kind, now), self._owed(user, kind, now)
        self._whole_at.pop(key, None)
        self._whole_at[key] = now + owed + (0 if wait else rate.then_every)
        self._forget(now)
        if wait:
            raise TooFast(
                # Translators: {too_many} is a sentence, such as "That is a lot of hints in a short time."
                msg_plural(
                    "{too_many} Try again in a second.",
                    "{too_many} Try again in {count} seconds.",
                    ceil(wait),
                    too_many=rate.too_many,
                )
            )

    def _owed(self, user: int, kind: Kind, now: float) -> float:
        # Capped, so that a clock that is set back locks nobody out.
        rate = RATES[kind]
        return min(max(0, self._whole_at.get((user, kind), now) - now), rate.at_once * rate.then_every)

    def _forget(self, now: float) -> None:
        while self._whole_at:
            key, whole_at = next(iter(self._whole_at.items()))
            if whole_at > now and len(self) <= MOST_REMEMBERED:
                return
            del self._whole_at[key]
