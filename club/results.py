"""What is kept of a game once it is over."""

from club.change import Change


async def game_over(change: Change) -> None:
    """Called in the transaction that finished or ended the game."""
