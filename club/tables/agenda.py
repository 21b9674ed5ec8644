"""What is due at a table at one moment, and whether its outbox or its next move goes first."""

from dataclasses import dataclass

from club.delivery.notifications import Board, OutboxRow, Redraw
from club.tables.table import Table

BACKLOG = 120  # log entries; a longer run of automatic moves posts a board on the way
# Seconds that the outbox waits while the computer thinks, so that a short run of its moves shares one board.
PERSON_WAITS, COMPUTER_WAITS = 2, 10


@dataclass
class Agenda:
    table: Table
    rows: list[OutboxRow]
    now: float

    @property
    def due(self) -> list[OutboxRow]:
        return [row for row in self.rows if self._send_time(row) <= self.now]

    @property
    def moving(self) -> bool:
        """Whether a timer or an automatic move is due."""
        return self.table.wake_at is not None and self.table.wake_at <= self.now

    @property
    def next_time(self) -> float | None:
        times = [self.table.wake_at, *map(self._send_time, self.rows)]
        return min((at for at in times if at is not None), default=None)

    def posts_first(self, thinking: bool) -> bool:
        backlog = self.table.entries - self.table.entries_posted >= BACKLOG
        return bool(self.due) and (not self.moving or backlog or (thinking and self._waited_enough()))

    def _send_time(self, row: OutboxRow) -> float:
        return max(row.due_at, self.table.send_failure.retry_at if self.table.send_failure else 0)

    def _waited_enough(self) -> bool:
        since = min(row.due_at for row in self.due)
        personal = (
            not self.table.entries_posted  # someone has just pressed Start
            or any(seat.last_active >= since for seat in self.table.seats)
            or any(not isinstance(row.notification, Board | Redraw) for row in self.due)
        )
        return self.now >= since + (PERSON_WAITS if personal else COMPUTER_WAITS)
