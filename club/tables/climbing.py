"""Playing the computer alone: which level a game was against, whether it was beaten, and which comes next."""

from collections.abc import Iterable

from club.tables.log import Entry
from club.tables.table import PublicTable, Table
from engine.games import GAMES


def level_faced(table: PublicTable) -> str | None:
    """The weakest computer's, if one person's seat had only computers for rivals."""
    levels = [seat.level for seat in table.seats if seat.user is None]
    if table.season is not None or len(levels) != len(table.seats) - 1:
        return None
    return min(levels, key=GAMES[table.game].levels.index, default=None)


def won_alone(table: PublicTable) -> bool:
    """Whether a person's seat took first place, and did not share it."""
    places = table.result.places if table.result else ()
    return places.count(1) == 1 and table.seats[places.index(1)].user is not None


def level_beaten(table: Table, entries: Iterable[Entry]) -> str | None:
    """Only by a winner who chose every move, by hand or by standing orders, with no hint and no undo."""
    helped = table.hinted or any(
        entry.undone or (entry.mover == "computer" and entry.user is not None) for entry in entries
    )
    handed_on = any(len(seat.holders) > 1 or seat.caretaken for seat in table.seats)
    return level_faced(table) if won_alone(table) and not (helped or handed_on) else None


def next_level(table: PublicTable) -> str | None:
    """One up after a win, and one down after a loss, but never down to `random`."""
    levels, faced = GAMES[table.game].levels, level_faced(table)
    if faced is None or table.result is None:
        return None
    step = levels.index(faced) + (1 if won_alone(table) else -1)
    return levels[step] if 0 < step < len(levels) else None
