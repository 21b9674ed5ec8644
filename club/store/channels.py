"""Which table a channel is about."""

from club.store.database import Sql
from club.tables.table import Table


async def is_last_in_channel(sql: Sql, table: Table) -> bool:
    """Whether no table there is open, or ended after this one."""
    query = "SELECT 1 FROM tables WHERE channel_id = ? AND (ended_at IS NULL OR (ended_at, id) > (?, ?))"
    return not await sql.row(query, table.channel_id, table.ended_at, table.id)
