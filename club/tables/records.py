"""A table's record, once nothing in it is secret any more."""

from club.club import NO_TABLE, Club
from club.store import log, people, seasons, tables
from club.store.database import Sql
from club.tables.table import Table
from club.tables.view import seat_names
from engine.errors import Refusal
from engine.games import GAMES
from engine.language import ENGLISH
from engine.messages import msg
from engine.record import write_record


async def require_released(sql: Sql, table: Table) -> None:
    """For whatever shows a finished game's hidden cards: its record, or a review of it."""
    going = table.season is not None and await seasons.is_open(sql, table.season)
    if going and any(seat.chosen_deck for seat in table.seats):
        raise Refusal(
            msg(
                "That game's record and review would show decks that are locked for the season, "
                "so they are withheld until it ends."
            )
        )


async def record_of(club: Club, table_id: int) -> bytes:
    async with club.database.read() as sql:
        stored = await tables.load(sql, table_id)
        if stored is None:
            raise Refusal(NO_TABLE)
        table = stored.table
        if table.open or stored.saved is None:
            raise Refusal(
                msg("A record shows every hand and the deck, so it is available once the game is over.")
            )
        await require_released(sql, table)
        names = seat_names(table, await people.load_names(sql, table.guild_id, table.everyone), ENGLISH)
        entries = await log.entries(sql, table_id)
    game, players = GAMES[table.game], [name.shown for name in names]
    moves = [entry.move for entry in entries if entry.move and not entry.undone]
    # A seed proves something only if its hash was shown first.
    start = next((entry.note for entry in entries if entry.note and entry.note.seed_hash), None)
    seed, picks = (stored.seed, start.picks) if start else (None, ())
    return write_record(game, game.load(stored.saved), players, moves, table.resigned, seed=seed, picks=picks)
