"""The log: a line for each move, and one of its own for each Dragon and Age."""

from collections.abc import Sequence

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.state import Setup
from engine.game import Event
from engine.players import Name
from render.ethnos.text.wording import (
    age_name,
    band_text,
    card_emoji,
    card_name,
    cards_text,
    colour_emoji,
    kingdom_name,
)
from render.markdown import counted
from render.players import bold, called

_MOST_DISCARDS_NAMED = 3  # the board picks out the rest


def lines(events: Sequence[Event], setup: Setup, names: Sequence[Name]) -> list[str]:
    written: list[str] = []
    actor, deeds = None, list[str]()
    for event in events:
        if deed := _deed(event, setup):
            seat, text = deed
            if seat == actor:
                written.pop()
            else:
                actor, deeds = seat, []
            deeds.append(text)
            written.append(f"{bold(names, seat)} {'; '.join(deeds)}.")
        elif news := _news(event, setup, names):
            actor = None
            written.append(news)
    return written


def _deed(event: Event, setup: Setup) -> tuple[int, str] | None:
    """Who did it, and the words that follow their name."""
    match event:
        case saw.Drew(seat, count):
            return seat, "drew a card" if count == 1 else f"drew {count} cards"
        case saw.Took(seat, card):
            return seat, f"took {card_emoji(card)} {card_name(card)}"
        case saw.Banded(seat, band, glory, marker):
            where = f"marker in {kingdom_name(marker)}" if marker else "no marker"
            played = f"{card_emoji(band.leader)} {band_text(band)}"
            return seat, f"played {played}: {glory} Glory at the Age's end, {where}"
        case saw.Placed(seat, kingdom):
            return seat, f"placed a Merfolk marker in {colour_emoji(kingdom)} {kingdom_name(kingdom)}"
        case saw.Swam(seat, space):
            return seat, f"reached space {space} of the Merfolk track"
        case saw.GiantTaken(seat, glory):
            return seat, f"took the Giant token (+{glory} Glory)"
        case saw.TrollTaken(seat, token):
            return seat, f"took Troll token {token}" if setup.published else "took a Troll token"
        case saw.HordeGrew(seat, colour):
            return seat, f"added {colour} to their horde"
        case saw.Passed(seat):
            return seat, "played no further band"
        case saw.Kept(seat, count):
            return seat, f"kept {counted(count, 'card')}"
        case saw.Discarded(seat, cards):
            few = len(set(cards)) <= _MOST_DISCARDS_NAMED
            return seat, f"discarded {cards_text(cards) if few else counted(len(cards), 'card')}"
        case saw.Pillaged(seat, glory):
            return seat, f"pillaged with their horde (+{glory} Glory)"
        case saw.Held(seat):
            return seat, "held their horde for the next Age"
    return None


def _news(event: Event, setup: Setup, names: Sequence[Name]) -> str | None:
    match event:
        case saw.DragonShown(seat, number, ends_age):
            dragons = setup.numbers.dragons
            then = " The next one ends the Age." if number == dragons - 1 else ""
            then = " **The Age is over.**" if ends_age else then
            return f"{'🐉' * number} **Dragon {number} of {dragons}!** {bold(names, seat)} drew it.{then}"
        case saw.AgeScored(age, _, totals):
            order = sorted(range(len(totals)), key=lambda seat: -totals[seat])
            glory = ", ".join(f"{called(names, seat)} has {totals[seat]}" for seat in order)
            return f"🏆 **{age_name(age)} is scored.** Glory: {glory}."
        case saw.AgeBegan(age, seat):
            last = ", the last," if age == setup.size.ages else ""
            return f"🌅 **{age_name(age)}{last} begins.** {bold(names, seat)} starts."
    return None
