"""A table's options as its game reads them. A card set is stored apart, and the table keeps a reference."""

from typing import Any

from club.store import decks
from club.store.database import Sql
from club.tables.table import Table
from engine.errors import Refusal
from engine.game import Json
from engine.messages import msg

SET_DELETED = msg("That card set has been deleted. `/ethos cardset list` shows what is left.")


async def resolved(sql: Sql, guild_id: int, options: Json) -> dict[str, Any]:
    """With each reference replaced by what it refers to."""
    found = dict(options)
    for name in _references(options):
        found[name] = await decks.set_for_play(sql, guild_id, options[name]["stored"])
        if found[name] is None:
            raise Refusal(SET_DELETED)
    return found


async def of_table(sql: Sql, table: Table) -> dict[str, Any]:
    """Once it is dealt, a game holds its own set, so only a lobby's is fetched."""
    if table.status == "lobby":
        return await resolved(sql, table.guild_id, table.options)
    stored = _references(table.options)
    return {name: value for name, value in table.options.items() if name not in stored}


def _references(options: Json) -> list[str]:
    return [name for name, value in options.items() if isinstance(value, dict) and "stored" in value]
