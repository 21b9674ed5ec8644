"""Saying what is wrong with a file that someone wrote: a deck list or a card set."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from engine.errors import Refusal
from engine.ethos.notation.words import nearest
from engine.messages import Joined, Message, msg

Remark: TypeAlias = Message | Joined


class BadFile(Refusal):
    """The message has every problem, one a line."""

    def __init__(self, problems: Sequence[Remark]) -> None:
        self.problems = tuple(problems)
        super().__init__(Joined(self.problems, "\n"))


def found_at(place: Sequence[Remark | str], remark: Remark) -> Joined:
    """Such as "Card “Axe”, cost: it is missing."."""
    return Joined((Joined(tuple(place)), remark), ": ")


def did_you_mean(name: str) -> Message:
    return msg("Did you mean {name}?", name=name)


def with_suggestion(remark: Message, typed: str, names: Iterable[str]) -> Remark:
    near = nearest(typed, names)
    return Joined((remark, did_you_mean(near)), " ") if near else remark
