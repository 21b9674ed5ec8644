"""Reading what standing orders should recruit: a ranked list of colours, tribes and cards."""

import re
from itertools import islice, product

from engine.errors import Ambiguous, Unreadable, quoted
from engine.ethnos.notation.words import Phrase, read_phrases, refuse_minus, tidy, with_example
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBES, WILD
from engine.ethnos.rules.state import Setup, View

MAX_WANTS = 12
_LONGEST = 500  # characters
_MOST_READINGS = 10
_NEXT_BEST = r"\b(?:or else|otherwise|else|failing that|if not)\b"
# Everyday words that also begin a name: "it" is not Ithys.
_NOT_NAMES = ("a", "i", "it", "me", "to", "win", "half", "min")


@with_example("Wants are a ranked list, such as: red elf, elves, red.")
def read_wants(text: str, view: View) -> tuple[str, ...]:
    """The candidates of an Ambiguous are whole lists, which can be given back."""
    if len(text) > _LONGEST:
        raise Unreadable(f"List at most {MAX_WANTS} wants.")
    setup = view.board.setup
    refuse_minus(text)
    # "red and blue elves" may share its tribe, as "red or blue elves" may.
    items = re.sub(_NEXT_BEST, ",", tidy(re.sub(r"(?i)\band\b|[&/]", " or ", text))).split(",")
    options = [choice for item in items for choice in _item_options(item, setup)]
    if len(options) > MAX_WANTS:
        raise Unreadable(f"List at most {MAX_WANTS} wants.")
    lists = list(
        dict.fromkeys(tuple(dict.fromkeys(one)) for one in islice(product(*options), _MOST_READINGS))
    )
    if len(lists) > 1:
        raise Ambiguous(text, [", ".join(wants) for wants in lists])
    return lists[0]


def _item_options(item: str, setup: Setup) -> list[list[str]]:
    """For each want between two commas, what it could mean."""
    parts = [read_phrases(part) for part in re.split(r"\bor\b", item)]
    options = [_meanings(phrase, setup) for part in parts for phrase in part]
    if len(parts) == 1:
        return options
    # "red or blue elves" may want red elves, and "red elves or orcs" red orcs.
    cards = [wants[0].split() for wants in options if wants[0] in COLOUR_OF]
    for wants in options if cards else ():
        if wants[0] in COLOURS and options[-1][0] in COLOUR_OF:
            wants.insert(0, f"{wants[0]} {cards[-1][1]}")
        elif wants[0] in TRIBES and options[0][0] in COLOUR_OF and not _is_wild(wants[0], setup):
            wants += [f"{cards[0][0]} {wants[0]}"] if wants[0] != cards[0][1] else []
    return options


def _meanings(phrase: Phrase, setup: Setup) -> list[str]:
    if phrase.counted:
        raise Unreadable("Wants take no numbers. To stop at a band of some size, set the band size.")
    if word := next((word for word in phrase.text.split() if word in _NOT_NAMES), None):
        raise Unreadable(f"I do not know {quoted(word)}.")
    in_play = {*COLOURS, *setup.tribes}
    if absent := next((kinds for kinds in phrase.words if not kinds & in_play), None):
        raise Unreadable(f"This game has no {min(absent)} cards. Its tribes are {', '.join(setup.tribes)}.")
    readings = product(*(sorted(kinds & in_play) for kinds in phrase.words))
    return [WILD if _is_wild(kinds[-1], setup) else " ".join(kinds) for kinds in readings]


def _is_wild(tribe: str, setup: Setup) -> bool:
    return setup.published and tribe == WILD
