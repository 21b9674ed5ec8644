"""The ways in which input is turned down. Each message is a sentence for the person who gave it."""

from collections.abc import Sequence

from engine.messages import Joined, Message, msg


class Refusal(Exception):
    """Something was asked that cannot be done, and nothing changed. As a string it is English."""

    def __init__(self, message: Message | Joined | str = "") -> None:
        """A string is for what only the command line shows."""
        self.message = message
        super().__init__(message)


class IllegalAction(Refusal):
    """The move is understood, but the rules forbid it now."""


class Unreadable(Refusal):
    """The text is not in the game's notation, or names nothing that the game has."""


class Question(Refusal):
    """The text was not acted on, and one of `candidates` may be what was meant."""

    def __init__(self, message: Message | str, candidates: Sequence[str]) -> None:
        self.candidates = tuple(candidates)
        super().__init__(message)


class Ambiguous(Question):
    """The text fits more than one thing."""

    def __init__(self, typed: str, candidates: Sequence[str]) -> None:
        meanings = "; ".join(candidates)
        question = msg("{typed} could mean: {meanings}. Say which.", typed=quoted(typed), meanings=meanings)
        super().__init__(question, candidates)


class BadRecord(Refusal):
    """A record is damaged or impossible. `move` counts from 1, where a move is at fault."""

    def __init__(self, cause: Message | str, move: int | None = None) -> None:
        self.move = move
        super().__init__(cause)


class DamagedSave(Exception):
    """A stored state cannot be opened."""


def not_deciding(*, over: bool) -> IllegalAction:
    return IllegalAction(msg("The game is over.") if over else msg("It is not your decision."))


def no_such_seat(seat: int, seats: int) -> Refusal:
    return Refusal(f"This game's seats are 0 to {seats - 1}, not {seat}.")


def quoted(typed: str, limit: int = 40) -> str:
    """Someone's own words, short and printable enough to repeat in an error."""
    shown = "".join(letter if letter.isprintable() and letter != "”" else " " for letter in typed[:limit])
    return f"“{shown}{'…' if len(typed) > limit else ''}”"
