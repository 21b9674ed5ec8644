"""Reading what standing orders should recruit: a ranked list of colours, tribes and cards."""

import re
from itertools import islice, product

from engine.errors import Ambiguous, Unreadable
from engine.ethnos.notation.languages import in_english, tribe_first
from engine.ethnos.notation.moves import LONGEST
from engine.ethnos.notation.words import (
    NOT_NAMES,
    Phrase,
    read_phrases,
    refuse_minus,
    tidy,
    unknown,
    with_example,
)
from engine.ethnos.rules.cards import COLOUR_OF, COLOURS, TRIBES, WILD
from engine.ethnos.rules.names import all_as_typed, as_typed
from engine.ethnos.rules.state import Setup, View
from engine.language import ENGLISH, Language
from engine.messages import msg
from engine.typed_words import each_reading

MAX_WANTS = 12
_MOST_READINGS = 10
_NEXT_BEST = r"\b(?:or else|otherwise|else|failing that|if not)\b"
_TOO_MANY = msg("List at most {most} wants.", most=MAX_WANTS)


@with_example(msg("Wants are a ranked list, such as: red elf, elves, red."))
def read_wants(text: str, view: View, lang: Language = ENGLISH) -> tuple[str, ...]:
    """The candidates of an Ambiguous are whole lists in English."""
    if len(text) > LONGEST:
        raise Unreadable(_TOO_MANY)
    refuse_minus(text)
    found = each_reading(
        in_english(text, lang, move=False), lambda version: _lists(version, view.board.setup, lang)
    )
    if len(found) > 1:
        raise Ambiguous(text, [", ".join(wants) for wants in found])
    return found[0]


def _lists(text: str, setup: Setup, lang: Language) -> list[tuple[str, ...]]:
    # "red and blue elves" may share its tribe, as "red or blue elves" may.
    items = re.sub(_NEXT_BEST, ",", tidy(re.sub(r"(?i)\band\b|[&/]", " or ", text))).split(",")
    options = [choice for item in items for choice in _item_options(item, setup, lang)]
    if len(options) > MAX_WANTS:
        raise Unreadable(_TOO_MANY)
    return [tuple(dict.fromkeys(one)) for one in islice(product(*options), _MOST_READINGS)]


def _item_options(item: str, setup: Setup, lang: Language) -> list[list[str]]:
    """For each want between two commas, what it could mean."""
    parts = [read_phrases(part) for part in re.split(r"\bor\b", item)]
    options = [_meanings(phrase, setup) for part in parts for phrase in part]
    if len(parts) > 1:
        _share_words(options, setup)
        if tribe_first(lang):  # "elfos rojos o azules"
            _share_words(options[::-1], setup)
    return options


def _share_words(options: list[list[str]], setup: Setup) -> None:
    """ "red or blue elves" may want red elves, and "red elves or orcs" red orcs."""
    cards = [wants[0].split() for wants in options if wants[0] in COLOUR_OF]
    for wants in options if cards else ():
        if wants[0] in COLOURS and options[-1][0] in COLOUR_OF:
            wants.insert(0, f"{wants[0]} {cards[-1][1]}")
        elif wants[0] in TRIBES and options[0][0] in COLOUR_OF and not _is_wild(wants[0], setup):
            wants += [f"{cards[0][0]} {wants[0]}"] if wants[0] != cards[0][1] else []


def _meanings(phrase: Phrase, setup: Setup) -> list[str]:
    if phrase.counted:
        raise Unreadable(msg("Wants take no numbers. To stop at a band of some size, set the band size."))
    if word := next((word for word in phrase.text.split() if word in NOT_NAMES), None):
        raise unknown(word, None)
    in_play = {*COLOURS, *setup.tribes}
    if absent := next((kinds for kinds in phrase.words if not kinds & in_play), None):
        tribe, tribes = as_typed(min(absent)), all_as_typed(setup.tribes)
        raise Unreadable(
            msg("This game has no {tribe} cards. Its tribes are {tribes}.", tribe=tribe, tribes=tribes)
        )
    readings = product(*(sorted(kinds & in_play) for kinds in phrase.words))
    return [WILD if _is_wild(kinds[-1], setup) else " ".join(kinds) for kinds in readings]


def _is_wild(tribe: str, setup: Setup) -> bool:
    return setup.published and tribe == WILD
