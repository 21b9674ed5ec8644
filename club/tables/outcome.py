"""A game's stored result, from which standings, ratings and profiles are worked out."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct


class Placing(Struct, omit_defaults=True):
    """One seat. It belongs to whoever was dealt it, whoever finished it."""

    user: int | None  # None for a computer
    place: int  # as played, with anyone who left last
    score: int = 0
    left: bool = False
    substitute: int | None = None  # who finished the seat
    seat_place: int = 0  # where the game itself placed the seat
    favourites: dict[str, int] = {}
    resigned: bool = False
    beat: str | None = None  # the computer's level, for a win that counts on their profile


class Outcome(Struct, kw_only=True, omit_defaults=True):
    table: int
    guild_id: int
    game: str
    season: int | None = None
    at: float
    rated: bool = False
    placings: list[Placing]  # by seat
    played_out: bool = True  # False if it was stopped, so that only a ruling can give it places
    amended: tuple[int, ...] | None = None  # an organiser's places, by seat
    void: bool = False

    @property
    def places(self) -> tuple[int, ...]:
        """Those that count."""
        return self.amended or tuple(placing.place for placing in self.placings)

    def seat_of(self, user: int) -> int | None:
        return next((seat for seat, placing in enumerate(self.placings) if placing.user == user), None)


def ranked(keys: Sequence[Any]) -> tuple[int, ...]:
    """Places for these, the lowest first. Shared places are 1, 1, 3."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)
