"""How much one person or server may have open or stored. docs/hosting.md states every limit.

A league's tables are never counted or refused: its own terms bound them, and a season must not stall.
"""

from club.people.person import Member
from club.store import counts
from club.store.database import Sql
from engine.errors import Refusal
from engine.messages import msg

TABLES_A_PERSON = 100
TABLES_A_SERVER = 1000
SEASONS_A_SERVER = 20
CARD_SET_BYTES = 100_000_000  # a server's, with the earlier versions that its games were played with


async def require_seat_to_spare(sql: Sql, who: Member, table_id: int = 0) -> None:
    if await counts.own_tables_of(sql, who.id, table_id) >= TABLES_A_PERSON:
        raise Refusal(
            msg(
                "You are at {most} tables, which is the most. Finish or leave one from `/games`.",
                most=TABLES_A_PERSON,
            )
        )


async def require_table_to_spare(sql: Sql, who: Member) -> None:
    await require_seat_to_spare(sql, who)
    if await counts.own_tables_in(sql, who.guild_id) >= TABLES_A_SERVER:
        raise Refusal(
            msg(
                "This server has {most} open tables, which is the most. "
                "Join one, or try again when one has ended.",
                most=TABLES_A_SERVER,
            )
        )


async def require_season_to_spare(sql: Sql, guild_id: int) -> None:
    if await counts.open_seasons_in(sql, guild_id) >= SEASONS_A_SERVER:
        raise Refusal(
            msg(
                "This server has {most} open seasons, which is the most. "
                "`/league finish` or `/league cancel` makes room.",
                most=SEASONS_A_SERVER,
            )
        )


async def require_card_sets_fit(sql: Sql, guild_id: int) -> None:
    """Call it after saving one, in the same transaction."""
    if await counts.card_set_bytes(sql, guild_id) > CARD_SET_BYTES:
        raise Refusal(
            msg(
                "That would take this server's card sets past {most} MB, which is the "
                "most. Earlier versions count, if a table was opened with them. `/ethos cardset delete` "
                "makes room if a set has never been used.",
                most=CARD_SET_BYTES // 1_000_000,
            )
        )
