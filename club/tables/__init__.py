"""One table: its lobby, seats, moves, votes and result."""
