"""What a move did, for the player who made it."""

from collections.abc import Sequence

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.state import View
from engine.game import Event
from render.ethnos.text.wording import age_name, cards_shown, cards_text, kingdom_name
from render.markdown import counted

_MOST_NAMED = 4  # cards. The panel shows the rest


def played_text(events: Sequence[Event], view: View) -> str:
    """It stays on the panel as play goes on, so it tells only of the past. `view` is from just afterwards."""
    age_ended = any(isinstance(event, saw.DragonShown) and event.ends_age for event in events)
    # Cards drawn as the Age ends have already left the hand.
    told = (event for event in events if not (age_ended and isinstance(event, saw.Drew)))
    return " ".join(filter(None, (_sentence(event, view) for event in told)))


def _sentence(event: Event, view: View) -> str:
    setup = view.board.setup
    match event:
        case saw.Drew(_, count) if count > _MOST_NAMED:
            return f"You drew {count} cards."
        case saw.Drew(_, count):
            return f"You drew {cards_shown(view.hand[-count:])}."
        case saw.Took(_, card):
            return f"You took {cards_shown([card])}."
        case saw.Banded(_, band, glory, None):
            return f"Your band of {band.size}, worth {glory} Glory at its Age's end, placed no marker."
        case saw.Banded(_, band, glory, str(kingdom)):
            return (
                f"Your band of {band.size}, worth {glory} Glory at its Age's end, "
                f"placed a marker in {kingdom_name(kingdom)}."
            )
        case saw.Placed(_, kingdom):
            return f"You placed a marker in {kingdom_name(kingdom)}."
        case saw.Swam(_, space):
            return f"You reached space {space} of the Merfolk track."
        case saw.GiantTaken(_, glory):
            return f"You took the Giant token, and {glory} Glory at once."
        case saw.TrollTaken(_, token) if setup.published:
            return f"You took Troll token {token}."
        case saw.TrollTaken(_, token):
            return f"You took a Troll token, worth {token} Glory at the game's end."
        case saw.HordeGrew(_, colour):
            return f"You added {colour} to your horde."
        case saw.Passed():
            return "You played no further band."
        case saw.Kept(_, count):
            return f"You kept {counted(count, 'card')}."
        case saw.Discarded(_, cards) if len(cards) > _MOST_NAMED:
            return f"You gave up {len(cards)} cards, face up."
        case saw.Discarded(_, cards):
            return f"You gave up {cards_text(cards)}."
        case saw.Pillaged(_, glory):
            return f"Your horde pillaged for {glory} Glory."
        case saw.Held():
            return "You held your horde for the next Age."
        case saw.DragonShown(ends_age=True):
            return "🐉 You drew the last Dragon, which ended the Age."
        case saw.DragonShown(_, number):
            return f"🐉 You drew Dragon {number} of {setup.numbers.dragons}."
        case saw.AgeScored(age, _, totals) if view.seat is not None:
            return f"You ended {age_name(age)} with {totals[view.seat]} Glory."
    return ""
