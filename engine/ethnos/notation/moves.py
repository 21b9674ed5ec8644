"""Moves as text: written one way, read generously."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, product

from engine.errors import Ambiguous, IllegalAction, Unreadable, quoted
from engine.ethnos.notation.words import CODES, Phrase, read_colours, read_phrases, tidy, unreadable
from engine.ethnos.rules.actions import Action, Band, Discard, Draw, Hold, Keep, Pass, Pillage, Place, Take
from engine.ethnos.rules.bands import band_of, leaders, names_kingdom
from engine.ethnos.rules.cards import COLOUR_OF, WILD, Card, in_order, without
from engine.ethnos.rules.legal import ANSWERS
from engine.ethnos.rules.state import Setup, View
from engine.messages import Argument, Message, msg

LIMIT = 100  # characters, in a Discord choice
LONGEST = 500  # characters that are read
_MOST_READINGS = 25

VERBS: dict[str, type[Action]] = {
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
_THE_DECK = re.compile(r"(draw )?(card )?(from )?(top )?(card )?(of )?(deck|top|draw)|card")
# Translators: here and wherever a move is an example, write it with the words of your "typed" entries.
_EXAMPLES = msg("Moves look like: draw; take red elf; band red elf, red orc (leader first).")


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


def parse(text: str, view: View, counts_follow: bool = False) -> Action:
    """The candidates of an Ambiguous are whole moves, which may not all be legal."""
    word, rest = split_verb(text)
    verbs = verbs_meant(word, view)
    if not verbs:
        raise unreadable(msg("{word} is not a move.", word=quoted(word)), _EXAMPLES)
    if len(verbs) > 1:
        raise Ambiguous(word, [f"{verb} {rest}".strip() for verb in sorted(verbs)])
    actions = list(dict.fromkeys(islice(_actions(verbs[0], rest, view, counts_follow), _MOST_READINGS)))
    if len(actions) > 1:
        raise Ambiguous(text, [format_short(action) for action in actions])
    return actions[0]


def split_verb(text: str) -> tuple[str, str]:
    """The first word and the rest, both tidied."""
    if len(text) > LONGEST:
        raise unreadable(msg("That is too long for a move."), _EXAMPLES)
    word, _, rest = tidy(text).strip(" ,").partition(" ")
    return word.rstrip(","), rest.strip(" ,")


def verbs_meant(word: str, view: View) -> list[str]:
    if word in VERBS or word in SYNONYMS:
        return [SYNONYMS.get(word, word)]
    # "d" is always a draw: a discard is too rare to take the letter from it.
    if word == "d":
        return ["draw"]
    verbs = [verb for verb in VERBS if word and verb.startswith(word)]
    return [verb for verb in verbs if VERBS[verb] in ANSWERS[view.board.step]] or verbs


def _actions(verb: str, rest: str, view: View, counts_follow: bool) -> Iterator[Action]:
    if verb in ("draw", "take") and _THE_DECK.fullmatch(rest):
        yield Draw()
    elif verb in _BARE:
        if rest:
            raise unreadable(msg("That move is a single word: nothing follows it."), _EXAMPLES)
        yield _BARE[verb]
    elif not rest and verb == "place":
        raise unreadable(msg("That move needs a kingdom after it."), _EXAMPLES)
    elif not rest:
        raise unreadable(msg("That move needs cards after it."), _EXAMPLES)
    elif verb == "place":
        yield from map(Place, read_colours(rest.removeprefix("in ").removeprefix("to ")))
    elif verb == "band":
        yield from _bands(rest, view.hand, view.board.setup, counts_follow)
    elif verb == "keep" and rest in ("none", "nothing", "0"):
        yield Keep(())
    elif verb == "keep":
        for found in _card_lists(_phrases(rest, counts_follow), view.hand, _not_held):
            yield Keep(in_order(chain(*found)))
    else:
        for found in _card_lists(_phrases(rest, counts_follow), view.board.face_up, _not_face_up):
            if sum(map(len, found)) != 1:
                raise Unreadable(msg("Take one card at a time, as in: take red elf."))
            yield Take(found[0][0])


def read_bands(tidied: str, hand: Sequence[Card], setup: Setup) -> list[Band]:
    """Each that the words could mean."""
    return list(islice(_bands(tidied, hand, setup, False), _MOST_READINGS))


def _bands(tidied: str, hand: Sequence[Card], setup: Setup, counts_follow: bool) -> Iterator[Band]:
    listed, named, kingdom = tidied.partition(" to ")
    phrases = _phrases(listed, counts_follow)
    lists = _whole_set(phrases, hand) or (
        cards
        for found in _card_lists(phrases, hand, _not_held, whole_band=True)
        for cards in _with_uncounted(phrases, found, hand)
    )
    for cards in lists:
        band = band_of(cards, cards[0])
        if not named:
            yield band
        elif names_kingdom(setup, band.leader):
            yield from (band_of(cards, band.leader, colour) for colour in read_colours(kingdom.strip(" ,")))
        else:
            yield from (Band(band.leader, band.followers, to) for to in read_colours(kingdom.strip(" ,")))


def _phrases(tidied: str, counts_follow: bool) -> list[Phrase]:
    if phrases := read_phrases(tidied, counts_follow):
        return phrases
    raise unreadable(msg("Name at least one card."), _EXAMPLES)


def _not_held(name: Argument) -> Message:
    # Translators: {name} is a colour, a tribe or a card.
    return msg("There is no “{name}” in your hand.", name=name)


def _not_face_up(name: Argument) -> Message:
    # Translators: {name} is a colour, a tribe or a card.
    return msg("There is no “{name}” face up.", name=name)


def _card_lists(
    phrases: Sequence[Phrase],
    pool: Sequence[Card],
    missing: Callable[[Argument], Message],
    whole_band: bool = False,
) -> Iterator[list[list[Card]]]:
    """Each way to give every phrase its cards. One that is only half named takes them from `pool`."""

    def completed(found: list[list[Card]]) -> Iterator[list[list[Card]]]:
        if all(found):
            yield found
            return
        at = found.index([])
        phrase = phrases[at]
        fitting = list(filter(phrase.fits, without(pool, chain(*found))))
        if len(fitting) == phrase.copies and not (whole_band and at == 0):
            options = [fitting]
        else:
            options = [[card] * phrase.copies for card in sorted(set(fitting or filter(phrase.fits, pool)))]
        if not options:
            raise IllegalAction(missing(phrase.name))
        for cards in options:
            yield from completed([*found[:at], cards, *found[at + 1 :]])

    return completed([[card] * phrase.copies if (card := named_card(phrase)) else [] for phrase in phrases])


def named_card(phrase: Phrase) -> Card | None:
    """The card, if the phrase gives one colour and one tribe."""
    card = " ".join(kind for kinds in phrase.words for kind in kinds)
    return card if len(phrase.words) == 2 and card in COLOUR_OF else None


def _whole_set(phrases: Sequence[Phrase], hand: Sequence[Card]) -> list[list[Card]]:
    """ "band elves" may mean all of them, with any leader. Guessing at one would throw the others away."""
    fitting = [card for card in hand if phrases[0].fits(card)]
    if len(phrases) > 1 or len(set(fitting)) < 2 or phrases[0].copies not in (1, len(fitting)):
        return []
    return [[leader, *without(fitting, [leader])] for leader in leaders(in_order(fitting))]


def _with_uncounted(
    phrases: Sequence[Phrase], found: Sequence[list[Card]], hand: Sequence[Card]
) -> list[list[Card]]:
    """Likewise "red elves" or "red", with no count, while another such card would stay out of the band."""
    cards = list(chain(*found))
    left = without(hand, cards)
    unsure = [
        card
        for phrase, (card, *_) in zip(phrases, found, strict=True)
        if (phrase.plural or (len(phrases) == 1 and not named_card(phrase)))
        and not phrase.counted
        and cards[0] != WILD
    ]
    extras = ([[card] * more for more in range(left.count(card), -1, -1)] for card in dict.fromkeys(unsure))
    return [[*cards, *chain(*extra)] for extra in islice(product(*extras), _MOST_READINGS)]
