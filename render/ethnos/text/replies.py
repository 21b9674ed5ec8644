"""What a move did, for the player who made it."""

from collections.abc import Sequence

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.state import View
from engine.game import Event
from engine.language import Language
from render.ethnos.text.wording import cards_shown, cards_text, colour_word, kingdom_name, numeral

_MOST_NAMED = 4  # cards. The panel shows the rest


def played_text(events: Sequence[Event], view: View, lang: Language) -> str:
    """It stays on the panel as play goes on, so it tells only of the past. `view` is from just afterwards."""
    age_ended = any(isinstance(event, saw.DragonShown) and event.ends_age for event in events)
    # Cards drawn as the Age ends have already left the hand.
    told = (event for event in events if not (age_ended and isinstance(event, saw.Drew)))
    return " ".join(filter(None, (_sentence(event, view, lang) for event in told)))


def _sentence(event: Event, view: View, lang: Language) -> str:
    setup = view.board.setup
    match event:
        case saw.Drew(_, count) if count > _MOST_NAMED:
            return lang.plural("You drew {count} card.", "You drew {count} cards.", count)
        case saw.Drew(_, count):
            return lang.say("You drew {cards}.", cards=cards_shown(view.hand[-count:], lang))
        case saw.Took(_, card):
            return lang.say("You took {card}.", card=cards_shown([card], lang))
        case saw.Banded(_, band, glory, None):
            return lang.say(
                "Your band of {size}, worth {glory} Glory at its Age's end, placed no marker.",
                size=band.size,
                glory=glory,
            )
        case saw.Banded(_, band, glory, str(kingdom)):
            return lang.say(
                "Your band of {size}, worth {glory} Glory at its Age's end, placed a marker in {kingdom}.",
                size=band.size,
                glory=glory,
                kingdom=kingdom_name(kingdom, lang),
            )
        case saw.Placed(_, kingdom):
            return lang.say("You placed a marker in {kingdom}.", kingdom=kingdom_name(kingdom, lang))
        case saw.Swam(_, space):
            return lang.say("You reached space {space} of the Merfolk track.", space=space)
        case saw.GiantTaken(_, glory):
            return lang.say("You took the Giant token, and {glory} Glory at once.", glory=glory)
        case saw.TrollTaken(_, token) if setup.published:
            return lang.say("You took Troll token {number}.", number=token)
        case saw.TrollTaken(_, token):
            return lang.say("You took a Troll token, worth {glory} Glory at the game's end.", glory=token)
        case saw.HordeGrew(_, colour):
            return lang.say("You added {colour} to your horde.", colour=colour_word(colour, lang))
        case saw.Passed():
            return lang.say("You played no further band.")
        case saw.Kept(_, count):
            return lang.plural("You kept {count} card.", "You kept {count} cards.", count)
        case saw.Discarded(_, cards) if len(cards) > _MOST_NAMED:
            return lang.plural(
                "You gave up {count} card, face up.", "You gave up {count} cards, face up.", len(cards)
            )
        case saw.Discarded(_, cards):
            return lang.say("You gave up {cards}.", cards=cards_text(cards, lang))
        case saw.Pillaged(_, glory):
            return lang.say("Your horde pillaged for {glory} Glory.", glory=glory)
        case saw.Held():
            return lang.say("You held your horde for the next Age.")
        case saw.DragonShown(ends_age=True):
            return "🐉 " + lang.say("You drew the last Dragon, which ended the Age.")
        case saw.DragonShown(_, number):
            return "🐉 " + lang.say(
                "You drew Dragon {number} of {total}, which gave way to the next card.",
                number=number,
                total=setup.numbers.dragons,
            )
        case saw.AgeScored(age, _, totals) if view.seat is not None:
            return lang.say(
                "You ended Age {age} with {glory} Glory.", age=numeral(age), glory=totals[view.seat]
            )
    return ""
