"""All that a run of events did to each card's Vitality. Previews, replies and the log tell it from here."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.ethos.rules import events as saw
from engine.game import Event


@dataclass
class Wounds:
    taken: int = 0
    prevented: int = 0
    healed: int = 0
    left: int = 0  # after everything, a lost bonus included
    causes: set[str | None] = field(default_factory=set)

    @property
    def cause(self) -> str | None:
        """The keyword that did it all, if one did."""
        return next(iter(self.causes)) if len(self.causes) == 1 else None


def wounds_in(events: Sequence[Event]) -> dict[saw.Ref, Wounds]:
    """For each card that was hit, in the order in which they were."""
    found: dict[saw.Ref, Wounds] = {}
    for event in events:
        if isinstance(event, saw.Damaged | saw.Recounted):
            wounds = found.setdefault(event.piece, Wounds())
            wounds.left = event.health
            if isinstance(event, saw.Damaged):
                wounds.taken += event.amount
                wounds.prevented += event.prevented
                wounds.causes.add(event.cause)
    for event in events:
        if isinstance(event, saw.Affected) and event.keyword == "heal" and event.piece in found:
            found[event.piece].healed += event.amount
    return found


def marks_merged(events: Sequence[Event]) -> list[Event]:
    """One event for each keyword on each card. A card keeps only its highest Burn, and the rest add up."""
    merged: dict[object, Event] = {}
    for at, event in enumerate(events):
        if not isinstance(event, saw.Affected):
            merged[at] = event
        elif isinstance(before := merged.get(key := (event.piece, event.keyword)), saw.Affected):
            amounts = before.amount, event.amount
            total = max(amounts) if event.keyword == "burn" else sum(amounts)
            merged[key] = saw.Affected(event.piece, event.keyword, total)
        else:
            merged[key] = event
    return list(merged.values())
