"""The numbers in the rules, which data/ethnos.toml holds."""

from functools import cache
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from data import asset

# Records carry their numbers, so these bounds are what keeps a hostile one small and playable.
Count = Annotated[int, Meta(ge=1, le=12)]
Amount = Annotated[int, Meta(ge=0, le=100)]
Amounts = Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=18)]


class Size(Struct, frozen=True):
    """What differs between games of 2-3 and of 4-6 players."""

    tribes: Count
    ages: Annotated[int, Meta(ge=1, le=3)]
    glory_tokens: Amounts
    giant_token: Amounts
    merfolk_prizes: Amounts

    def __post_init__(self) -> None:
        if not len(self.glory_tokens) / 6 == len(self.giant_token) == len(self.merfolk_prizes) == self.ages:
            raise ValueError("each Age needs six Glory tokens, a Giant token value and a Merfolk prize")


class Numbers(Struct, frozen=True):
    hand_limit: Count
    dragons: Count
    face_up_per_seat: Count
    copies: Count
    halfling_copies: Count
    wild_skeletons: Amount
    markers: Amount
    markers_with_merfolk: Amount
    band_glory: Amounts
    horde_glory: Annotated[tuple[Amount, ...], Meta(min_length=6, max_length=6)]
    giant_glory: Amount
    merfolk_end: Amount
    merfolk_symbols: Amounts
    troll_tokens: Count
    troll_sizes: tuple[Count, Count, Count]
    troll_glory: Amount
    large_from: Count
    small: Size
    large: Size

    def size(self, seats: int) -> Size:
        return self.large if seats >= self.large_from else self.small


@cache
def current_numbers() -> Numbers:
    """The numbers that a new game begins with."""
    return msgspec.toml.decode(asset("ethnos.toml").read_bytes(), type=Numbers)
