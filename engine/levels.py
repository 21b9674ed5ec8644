"""The computer's levels: what they are called, and how one is found. Each game has some of them."""

from collections.abc import Mapping
from typing import TypeVar

from engine.errors import Refusal, quoted
from engine.messages import Message, msg, msg_as

T = TypeVar("T")

_WHOLE = {
    # Translators: the computer's levels, weakest first: random, novice, beginner, easy, fair, normal,
    # skilled, hard. Each is one short word that stands alone, and their order should be evident.
    "random": msg_as("computer level", "random"),
    "novice": msg_as("computer level", "novice"),
    "beginner": msg_as("computer level", "beginner"),
    "easy": msg_as("computer level", "easy"),
    "fair": msg_as("computer level", "fair"),
    "normal": msg_as("computer level", "normal"),
    "skilled": msg_as("computer level", "skilled"),
    "hard": msg_as("computer level", "hard"),
}
LEVEL_NAMES: dict[str, Message] = {
    code: name
    for level, whole in _WHOLE.items()
    # Translators: the computer level that is one step above {level}.
    for code, name in ((level, whole), (f"{level}+", msg("{level}+", level=whole)))
}


def player_at(level: str, players: Mapping[str, T], title: str) -> T:
    if level not in players:
        raise Refusal(
            msg(
                "{game} has no computer player {level}. It has: {levels}.",
                game=title,
                level=quoted(level),
                levels=", ".join(players),
            )
        )
    return players[level]
