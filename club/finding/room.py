"""How many seats a lobby has, and who may take one."""

from club.tables.table import PublicTable
from engine.errors import Refusal
from engine.games import GAMES
from engine.messages import msg


def require_size(game: str, size: int) -> None:
    rules = GAMES[game]
    if size not in rules.seats:
        raise Refusal(
            msg(
                "{game} takes {least} to {most} players.",
                game=rules.title,
                least=rules.seats[0],
                most=rules.seats[-1],
            )
        )


def capacity(table: PublicTable) -> int:
    return table.size or GAMES[table.game].seats[-1]


def free_seats(table: PublicTable) -> int:
    """Those that are neither taken nor held."""
    return capacity(table) - len(table.seats) - len(table.invited)


def has_enough(table: PublicTable) -> bool:
    return len(table.seats) >= GAMES[table.game].seats[0]


def starts_by_itself(table: PublicTable) -> bool:
    return table.size is not None or (table.private and not table.start_refused)


def is_complete(table: PublicTable) -> bool:
    """Whether a lobby that starts by itself has everyone that it was waiting for."""
    everyone = len(table.seats) == table.size if table.size else not table.invited
    return starts_by_itself(table) and everyone and has_enough(table)


def is_open_to(table: PublicTable, user: int) -> bool:
    if table.status != "lobby" or user in (*table.players, *table.removed):
        return False
    return user in table.invited or (not table.private and free_seats(table) > 0)
