"""What each tribe does, in brief and in full."""

from engine.ethnos.rules.cards import Tribe
from engine.ethnos.rules.numbers import Numbers
from engine.ethnos.rules.state import Rules
from engine.language import Language
from engine.messages import Listed, Message, msg

_ANY_KINGDOM = msg("Place the marker in any kingdom")
_HINTS = {
    # Translators: each tribe's ability in brief, with no full stop. Up to 55 letters fit a line of a picture.
    "centaur": msg("Place a marker, then you may play another band"),
    "dwarf": msg("The band scores as one card larger"),
    "elf": msg("Keep as many cards as the band has"),
    "giant": msg("The largest Giant band wins Glory and the token"),
    "halfling": msg("Twice as common, but places no marker"),
    "merfolk": msg("Advance on the Merfolk track for extra markers"),
    "minotaur": _ANY_KINGDOM,
    "orc": msg("Add to your horde, which scores each Age"),
    "skeleton": msg("Counts double for band Glory, in any band"),
    "troll": msg("A large band takes a token worth Glory"),
    "wingfolk": _ANY_KINGDOM,
    "wizard": msg("Draw as many cards as the band has"),
}
_PUBLISHED_HINTS = _HINTS | {
    "elf": msg("Keep up to as many cards as the band has"),
    "minotaur": msg("Needs one card fewer to place a marker"),
    "orc": msg("Add to your horde, to pillage for Glory"),
    "skeleton": msg("Wild: joins any band, but never leads or scores"),
    "troll": msg("Take a token that breaks ties in kingdoms"),
}


def tribe_hint(tribe: Tribe, rules: Rules, lang: Language) -> str:
    return lang.show((_PUBLISHED_HINTS if rules == "published" else _HINTS)[tribe])


def tribe_text(tribe: Tribe, rules: Rules, numbers: Numbers, lang: Language) -> str:
    """The whole of a tribe's rule, for whoever leads a band with it."""
    texts = _reference(numbers) | (_published(numbers) if rules == "published" else {})
    return lang.show(texts[tribe])


def _reference(numbers: Numbers) -> dict[Tribe, Message]:
    anywhere = msg("Choose any kingdom for the marker. The band must still be large enough there.")
    return {
        "centaur": msg("If the band places a marker, you may play another band before you discard."),
        "dwarf": msg("At the Age's end, the band scores as if it had one more card."),
        "elf": msg("Keep as many of your other cards as the band has, instead of discarding them."),
        "giant": msg(
            "If this is larger than every Giant-led band so far this Age, gain {glory} Glory and take the "
            "Giant token, which scores at the Age's end.",
            glory=numbers.giant_glory,
        ),
        "halfling": msg(
            "The band places no marker, but Halflings are plentiful: {copies} of each colour, not {usual}.",
            copies=numbers.halfling_copies,
            usual=numbers.copies,
        ),
        "merfolk": msg(
            "Advance one space a card on the Merfolk track, which scores like a kingdom. Reaching or "
            "passing {spaces} gives you a marker in any kingdom.",
            spaces=Listed(numbers.merfolk_symbols, "or"),
        ),
        "minotaur": anywhere,
        "orc": msg(
            "If your horde has no marker of the leader's colour, add one from your supply. At each Age's "
            "end the horde scores {glory} Glory for 1-{most} markers, and is cleared.",
            glory=Listed(numbers.horde_glory, "or"),
            most=len(numbers.horde_glory),
        ),
        "skeleton": msg("Each Skeleton in a band counts as two cards for band Glory, whoever leads."),
        "troll": msg(
            "A band of at least {sizes} in Age I, II or III takes one of the {tokens} Troll tokens. Each is "
            "{glory} Glory at the game's end.",
            sizes=Listed(numbers.troll_sizes, "or"),
            tokens=numbers.troll_tokens,
            glory=numbers.troll_glory,
        ),
        "wingfolk": anywhere,
        "wizard": msg("After discarding, draw as many cards from the deck as the band has."),
    }


def _published(numbers: Numbers) -> dict[Tribe, Message]:
    return {
        "elf": msg("Keep up to as many of your other cards as the band has, instead of discarding them."),
        "minotaur": msg("The band counts as one card larger when it tries to place a marker."),
        "orc": msg(
            "If your horde has no marker of the leader's colour, add one from your supply. At an Age's end, "
            "hold the horde, or pillage: clear it for {glory} Glory for 1-{most} markers.",
            glory=Listed(numbers.horde_glory, "or"),
            most=len(numbers.horde_glory),
        ),
        "skeleton": msg(
            "Wild cards with no colour. They join any band and count for its marker and ability, but never "
            "lead, and earn no band Glory."
        ),
        "troll": msg(
            "Take the highest free Troll token (1-{most}) that is no more than the band's size. The higher "
            "total wins ties in kingdoms and on the Merfolk track, for this Age.",
            most=numbers.troll_tokens,
        ),
    }
