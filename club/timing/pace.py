"""How long players have to decide."""

from typing import Literal

from msgspec import Struct

MINUTE, HOUR, DAY = 60, 3600, 86400


class Pace(Struct, frozen=True):
    """A table keeps its own copy, so that changing the list below alters no running game."""

    kind: Literal["untimed", "live", "slow"]
    allowance: int = 0  # seconds, each time the game comes to a player
    bank: int = 0  # seconds for the whole game, spent once an allowance has run out

    @property
    def timed(self) -> bool:
        return self.kind != "untimed"


PACES: dict[str, Pace] = {
    "untimed": Pace("untimed"),
    "3m": Pace("live", 3 * MINUTE, 10 * MINUTE),
    "10m": Pace("live", 10 * MINUTE, 30 * MINUTE),
    "12h": Pace("slow", 12 * HOUR, DAY),
    "1d": Pace("slow", DAY, 3 * DAY),
    "3d": Pace("slow", 3 * DAY, 5 * DAY),
}
