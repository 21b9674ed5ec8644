"""What happens around the rules: tables, clocks, orders and the outbox, for any game."""

__all__: list[str] = []
