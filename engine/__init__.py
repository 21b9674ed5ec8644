"""The rules of every game. No I/O, clock or global randomness."""

__all__: list[str] = []
