"""What the last moves changed, for the board to pick out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.cards import Card, Colour
from engine.game import Event


@dataclass
class Changes:
    markers: set[tuple[Colour, int]] = field(default_factory=set)  # kingdom and seat
    swimmers: set[int] = field(default_factory=set)
    bands: Counter[int] = field(default_factory=Counter)  # how many of each seat's are new
    recruits: dict[int, Card | int] = field(default_factory=dict)  # a seat's last take, or how many it drew
    discards: set[Card] = field(default_factory=set)
    tokens: set[tuple[str, int]] = field(default_factory=set)  # tribe and seat
    dragons: set[int] = field(default_factory=set)


def changes_in(recent: Sequence[Event]) -> Changes:
    changes = Changes()
    for event in recent:
        match event:
            case saw.Drew(seat, count):
                changes.recruits[seat] = count
            case saw.Took(seat, card):
                changes.recruits[seat] = card
            case saw.Banded(seat, _, _, marker):
                changes.bands[seat] += 1
                changes.recruits.pop(seat, None)
                if marker:
                    changes.markers.add((marker, seat))
            case saw.Placed(seat, kingdom):
                changes.markers.add((kingdom, seat))
            case saw.Swam(seat):
                changes.swimmers.add(seat)
            case saw.Discarded(_, cards):
                changes.discards.update(cards)
            case saw.GiantTaken(seat):
                changes.tokens.add(("giant", seat))
            case saw.TrollTaken(seat):
                changes.tokens.add(("troll", seat))
            case saw.HordeGrew(seat):
                changes.tokens.add(("orc", seat))
            case saw.DragonShown(_, number):
                changes.dragons.add(number)
            case saw.AgeBegan():
                changes = Changes(changes.markers, changes.swimmers)  # the rest has left the table
    return changes
