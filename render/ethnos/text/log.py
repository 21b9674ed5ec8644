"""The log: a line for each move, and one of its own for each Dragon and Age."""

from collections.abc import Sequence

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.state import Setup
from engine.game import Event
from engine.language import Language
from engine.messages import msg
from engine.players import Name
from render.ethnos.text.wording import (
    band_text,
    card_emoji,
    card_name,
    cards_text,
    colour_emoji,
    colour_word,
    kingdom_name,
    numeral,
)
from render.players import bold, called

_MOST_DISCARDS_NAMED = 3  # the board picks out the rest


def lines(events: Sequence[Event], setup: Setup, names: Sequence[Name], lang: Language) -> list[str]:
    written: list[str] = []
    actor, deeds = None, list[str]()
    for event in events:
        if deed := _deed(event, setup, lang):
            seat, text = deed
            if seat == actor:
                written.pop()
            else:
                actor, deeds = seat, []
            deeds.append(text)
            # Translators: a line of Ethnos's log. {deeds} lists, with semicolons, the messages that have the
            # context "deed". If they cannot follow a name in your language, write "{player}: {deeds}."
            written.append(lang.say("{player} {deeds}.", player=bold(names, seat), deeds="; ".join(deeds)))
        elif news := _news(event, setup, names, lang):
            actor = None
            written.append(news)
    return written


def _deed(event: Event, setup: Setup, lang: Language) -> tuple[int, str] | None:
    """Who did it, and an item for the list that follows their name."""
    match event:
        case saw.Drew(seat, 1):
            # Translators: each "deed" follows a player's name or another deed, and must suit any gender.
            return seat, lang.say_as("deed", "drew a card")
        case saw.Drew(seat, count):
            # Translators: a deed, after a player's name.
            return seat, lang.plural("drew {count} card", "drew {count} cards", count)
        case saw.Took(seat, card):
            taken = f"{card_emoji(card)} {card_name(card, lang)}"
            return seat, lang.say_as("deed", "took {card}", card=taken)
        case saw.Banded(seat):
            return seat, _band_deed(event, lang)
        case saw.Placed(seat, colour):
            kingdom = f"{colour_emoji(colour)} {kingdom_name(colour, lang)}"
            return seat, lang.say_as("deed", "placed a Merfolk marker in {kingdom}", kingdom=kingdom)
        case saw.Swam(seat, space):
            return seat, lang.say_as("deed", "reached space {space} of the Merfolk track", space=space)
        case saw.GiantTaken(seat, glory):
            return seat, lang.say_as("deed", "took the Giant token (+{glory} Glory)", glory=glory)
        case saw.TrollTaken(seat, token) if setup.published:
            return seat, lang.say_as("deed", "took Troll token {number}", number=token)
        case saw.TrollTaken(seat):
            return seat, lang.say_as("deed", "took a Troll token")
        case saw.HordeGrew(seat, colour):
            return seat, lang.say_as(
                "deed", "added {colour} to their horde", colour=colour_word(colour, lang)
            )
        case saw.Passed(seat):
            return seat, lang.say_as("deed", "played no further band")
        case saw.Kept(seat, count):
            # Translators: a deed, after a player's name.
            return seat, lang.plural("kept {count} card", "kept {count} cards", count)
        case saw.Discarded(seat, cards) if len(set(cards)) <= _MOST_DISCARDS_NAMED:
            return seat, lang.say_as("deed", "discarded {cards}", cards=cards_text(cards, lang))
        case saw.Discarded(seat, cards):
            # Translators: a deed, after a player's name.
            return seat, lang.plural("discarded {count} card", "discarded {count} cards", len(cards))
        case saw.Pillaged(seat, glory):
            return seat, lang.say_as("deed", "pillaged with their horde (+{glory} Glory)", glory=glory)
        case saw.Held(seat):
            return seat, lang.say_as("deed", "held their horde for the next Age")
    return None


def _band_deed(played: saw.Banded, lang: Language) -> str:
    band = f"{card_emoji(played.band.leader)} {band_text(played.band, lang)}"
    if not played.marker:
        # Translators: {band} is such as "3 Elves led by Red Elf".
        return lang.say_as(
            "deed", "played {band}: {glory} Glory at the Age's end, no marker", band=band, glory=played.glory
        )
    return lang.say_as(
        "deed",
        "played {band}: {glory} Glory at the Age's end, marker in {kingdom}",
        band=band,
        glory=played.glory,
        kingdom=kingdom_name(played.marker, lang),
    )


def _news(event: Event, setup: Setup, names: Sequence[Name], lang: Language) -> str | None:
    match event:
        case saw.DragonShown(seat, number, ends_age):
            dragons = setup.numbers.dragons
            sentences = [
                "🐉" * number,
                lang.say(
                    "**Dragon {number} of {total}!** {player} drew it.",
                    number=number,
                    total=dragons,
                    player=bold(names, seat),
                ),
            ]
            if ends_age:
                sentences.append(lang.say("**The Age is over.**"))
            elif number == dragons - 1:
                # Translators: the next Dragon.
                sentences.append(lang.say("The next one ends the Age."))
            return " ".join(sentences)
        case saw.AgeScored(age, _, totals):
            order = sorted(range(len(totals)), key=lambda seat: -totals[seat])
            scores = ", ".join(
                lang.say("{player} has {number}", player=called(names, seat), number=totals[seat])
                for seat in order
            )
            return "🏆 " + lang.say(
                "**Age {age} is scored.** Glory: {scores}.", age=numeral(age), scores=scores
            )
        case saw.AgeBegan(age, seat):
            if age == setup.size.ages:
                began = msg("**Age {age}, the last, begins.** Hands are dealt afresh, and {player} starts.")
            else:
                began = msg("**Age {age} begins.** Hands are dealt afresh, and {player} starts.")
            return "🌅 " + lang.show(began.given(age=numeral(age), player=bold(names, seat)))
    return None
