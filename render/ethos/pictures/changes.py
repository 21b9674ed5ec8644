"""What recent events changed, so that the board can pick it out."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ethos.rules import events as saw
from engine.game import Event


class Changes(NamedTuple):
    pieces: set[int]
    fallen: list[saw.Destroyed]
    scored: set[int]  # seats
    levelled: set[int]


def changes_in(recent: Sequence[Event]) -> Changes:
    changes = Changes(set(), [], set(), set())
    for event in recent:
        match event:
            case saw.Built(piece) | saw.Made(piece) | saw.Damaged(piece) | saw.Weakened(piece):
                changes.pieces.add(piece.id)
            case saw.Equipped(unit) | saw.Housed(unit) | saw.Left(unit) | saw.Used(unit) | saw.Attacked(unit):
                changes.pieces.add(unit.id)
            case saw.Passed(to=unit):
                changes.pieces.add(unit.id)
            case saw.Played(piece=new, on=host):
                changes.pieces.update(each.id for each in (new, host) if each)
            case saw.Moved(units):
                changes.pieces.update(unit.id for unit in units)
            case saw.Destroyed(by=seat, points=points):
                changes.fallen.append(event)
                if seat is not None and points:
                    changes.scored.add(seat)
            case saw.Held(seat):
                changes.scored.add(seat)
            case saw.Levelled(seat):
                changes.levelled.add(seat)
    return changes
