"""Moves as text: written one way, read generously."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from engine.errors import Ambiguous, IllegalAction, Unreadable, quoted
from engine.ethnos.notation.words import CODES, Phrase, one_of, read_colour, read_phrases, tidy
from engine.ethnos.rules.actions import Action, Band, Discard, Draw, Hold, Keep, Pass, Pillage, Place, Take
from engine.ethnos.rules.bands import band_of, leaders, names_kingdom
from engine.ethnos.rules.cards import COLOUR_OF, WILD, Card, in_order, without
from engine.ethnos.rules.legal import ANSWERS
from engine.ethnos.rules.state import Setup, View

LIMIT = 100  # characters, in a Discord choice

_VERBS: dict[str, type[Action]] = {
    kind.__name__.lower(): kind for kind in (Draw, Take, Band, Pass, Keep, Place, Pillage, Hold, Discard)
}
_BARE: dict[str, Action] = {
    "draw": Draw(),
    "pass": Pass(),
    "pillage": Pillage(),
    "hold": Hold(),
    "discard": Discard(),
}
SYNONYMS = {"play": "band", "recruit": "take", "deck": "draw", "skip": "pass"}
_THE_DECK = re.compile(r"(card )?(from )?(top )?(card )?(of )?(deck|top|draw)|card")
_EXAMPLES = "Moves look like: draw; take red elf; band red elf, red orc (leader first)."


def format_action(action: Action) -> str:
    match action:
        case Take(card):
            return f"take {card}"
        case Band():
            return f"band {', '.join(action.cards)}{_to(action)}"
        case Keep(cards):
            return f"keep {', '.join(cards) or 'none'}"
        case Place(kingdom):
            return f"place {kingdom}"
    return type(action).__name__.lower()


def format_short(action: Action) -> str:
    """The move in at most 100 characters. Only a large band needs counts, and then three-letter names."""
    text = format_action(action)
    if len(text) <= LIMIT or not isinstance(action, Band):
        return text
    counted = (card if copies == 1 else f"{copies} {card}" for card, copies in Counter(action.cards).items())
    cards = ", ".join(counted)
    text = f"band {cards}{_to(action)}"
    if len(text) <= LIMIT:
        return text
    return f"band {re.sub('[a-z]+', lambda word: CODES.get(word[0], word[0][:3]), cards)}{_to(action)}"


def _to(band: Band) -> str:
    return f" to {band.to}" if band.to else ""


def parse(text: str, view: View) -> Action:
    if len(text) > 5 * LIMIT:
        raise Unreadable(f"That is too long for a move. {_EXAMPLES}")
    word, _, rest = tidy(text).strip(" ,").partition(" ")
    verb, rest = _verb(word.rstrip(","), view), rest.strip(" ,")
    if verb in ("draw", "take") and _THE_DECK.fullmatch(rest):
        return Draw()
    if verb in _BARE:
        if rest:
            raise Unreadable(f"Nothing follows “{verb}”. {_EXAMPLES}")
        return _BARE[verb]
    if not rest:
        raise Unreadable(
            f"“{verb}” needs {'a kingdom' if verb == 'place' else 'cards'} after it. {_EXAMPLES}"
        )
    if verb == "place":
        return Place(read_colour(rest.removeprefix("in ").removeprefix("to ")))
    if verb == "band":
        return read_band(rest, view.hand, view.board.setup)
    if verb == "keep":
        return Keep(
            () if rest in ("none", "nothing", "0") else in_order(_cards(rest, view.hand, "in your hand"))
        )
    cards = _cards(rest, view.board.face_up, "face up")
    if len(cards) != 1:
        raise Unreadable("Take one card at a time, as in: take red elf.")
    return Take(cards[0])


def _verb(word: str, view: View) -> str:
    if word in _VERBS or word in SYNONYMS:
        return SYNONYMS.get(word, word)
    verbs = [verb for verb in _VERBS if word and verb.startswith(word)]
    if not verbs:
        raise Unreadable(f"{quoted(word)} is not a move. {_EXAMPLES}")
    # "d" is always a draw: a discard is too rare to take the letter from it.
    if word == "d":
        return "draw"
    return one_of(word, [verb for verb in verbs if _VERBS[verb] in ANSWERS[view.board.step]] or verbs)


def read_band(tidied: str, hand: Sequence[Card], setup: Setup) -> Band:
    listed, named, kingdom = tidied.partition(" to ")
    cards = _cards(listed, hand, "in your hand", whole_band=True)
    band = band_of(cards, cards[0])
    if not named:
        return band
    colour = read_colour(kingdom.strip(" ,"))
    if names_kingdom(setup, band.leader):
        return band_of(cards, band.leader, colour)
    return Band(band.leader, band.followers, colour)


def _cards(tidied: str, pool: Sequence[Card], where: str, whole_band: bool = False) -> list[Card]:
    """The cards listed. One that is only half named must be the only one in `pool` that fits."""
    phrases = read_phrases(tidied)
    if not phrases:
        raise Unreadable(f"Name at least one card. {_EXAMPLES}")
    if whole_band and len(phrases) == 1:
        _refuse_if_a_set(phrases[0], pool)
    found = [[card] * phrase.copies if (card := _named(phrase)) else [] for phrase in phrases]
    for at, phrase in enumerate(phrases):
        if not found[at]:
            fitting = list(filter(phrase.fits, without(pool, chain(*found))))
            if len(fitting) == phrase.copies and not (whole_band and at == 0):
                found[at] = fitting
            elif kinds := set(fitting) or set(filter(phrase.fits, pool)):
                found[at] = [one_of(phrase.text, kinds)] * phrase.copies
            else:
                raise IllegalAction(f"There is no {quoted(phrase.text)} {where}.")
    cards = list(chain(*found))
    if whole_band:
        _refuse_if_uncounted(phrases, found, without(pool, cards))
    return cards


def _named(phrase: Phrase) -> Card | None:
    """The card, if the phrase gives one colour and one tribe."""
    card = " ".join(kind for kinds in phrase.words for kind in kinds)
    return card if len(phrase.words) == 2 and card in COLOUR_OF else None


def _refuse_if_a_set(phrase: Phrase, hand: Sequence[Card]) -> None:
    """ "band elves" may mean all of them, and guessing at one would throw the others away."""
    fitting = [card for card in hand if phrase.fits(card)]
    if len(set(fitting)) > 1 and phrase.copies in (1, len(fitting)):
        options = [band_of(fitting, leader) for leader in leaders(in_order(fitting))]
        raise Ambiguous(f"band {phrase.text}", [format_short(band) for band in options])


def _refuse_if_uncounted(phrases: Sequence[Phrase], found: Sequence[list[Card]], left: list[Card]) -> None:
    """Likewise "red elves" or "red", with no count, while another such card would stay out of the band."""
    cards = list(chain(*found))
    for phrase, (card, *_) in zip(phrases, found, strict=True):
        vague = phrase.plural or (len(phrases) == 1 and not _named(phrase))
        if vague and not phrase.counted and card in left and cards[0] != WILD:
            options = [cards + [card] * more for more in range(left.count(card), -1, -1)]
            raise Ambiguous(phrase.text, [format_short(band_of(some, cards[0])) for some in options])
