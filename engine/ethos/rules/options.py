"""A lobby's options, and the game that starts from them."""

from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from engine.chance import shuffled
from engine.errors import Refusal, Unreadable, quoted
from engine.ethos.cards.cardset import built_in, read_cardset
from engine.ethos.cards.model import Amounts, CardSet, Deck, decoded
from engine.ethos.decks.legality import deck_problems, spread
from engine.ethos.notation.words import fold
from engine.ethos.rules.resolver import Resolver
from engine.ethos.rules.state import EMPIRES, HAND_SIZE, NO_LIMIT, Board, Dealt, Player, Rules, Setup, State
from engine.ethos.rules.turn import prepare
from engine.ethos.rules.versions import LATEST, Version
from engine.game import Json
from engine.messages import msg

SEATS = range(2, 7)
_KNOWN = (*(name for name in Rules.__struct_fields__ if name != "version"), "cardset", "seats")
RANGES = {
    "points": range(1, 1000),
    "cease_fire": range(21),
    "round_limit": range(201),
    "starting_resources": range(21),
}


class Options(NamedTuple):
    rules: Rules
    cardset: CardSet
    decks: list[Deck | None]  # by seat; None for a random starter


def read_options(options: Json) -> Options:
    """Raises Refusal. An option that is None takes its default."""
    # An unknown key stays, whatever its value, and is refused below.
    given = {key: value for key, value in options.items() if value is not None or key not in _KNOWN}
    chosen_set, seats = given.pop("cardset", None), given.pop("seats", [])
    cardset = _cardset(chosen_set)
    if not isinstance(seats, list | tuple) or len(seats) > SEATS[-1]:
        raise Refusal(
            msg("The decks must be a list, with one for each of up to {most} seats.", most=SEATS[-1])
        )
    return Options(
        read_rules(given), cardset, [_deck(cardset, chosen_deck, n) for n, chosen_deck in enumerate(seats, 1)]
    )


def _cardset(chosen: object) -> CardSet:
    """From its text, or from the `encoded` form of a set that has been read before."""
    if chosen is None:
        return built_in()
    if isinstance(chosen, str):
        return read_cardset(chosen.encode(errors="replace").decode())  # without lone surrogates
    if isinstance(chosen, bytes):
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            return decoded(chosen)
    raise Refusal(msg("The card set must be the text of a TOML file."))


def read_rules(given: Json, version: Version = LATEST) -> Rules:
    for key, value in given.items():
        if key not in Rules.__struct_fields__ or key not in _KNOWN:
            raise Refusal(
                msg(
                    "Ethos has no option {option}. It has: {options}.",
                    option=quoted(str(key)),
                    options=", ".join(_KNOWN),
                )
            )
        if key in RANGES and (type(value) is not int or value not in RANGES[key]):
            low, high = RANGES[key][0], RANGES[key][-1]
            raise Refusal(
                msg(
                    "The option {option} must be a whole number from {low} to {high}.",
                    option=key.replace("_", " "),
                    low=low,
                    high=high,
                )
            )
    rules = Rules(**given, version=version)
    if rules.mode not in ("conquest", "points"):
        raise Refusal(msg("The mode is conquest or points, not {typed}.", typed=quoted(str(rules.mode))))
    if not isinstance(rules.mulligan, bool):
        raise Refusal(msg("The option mulligan is true or false."))
    if rules.round_limit != NO_LIMIT and rules.cease_fire >= rules.round_limit:
        raise Refusal(msg("The Cease Fire must end before the round limit, or nobody could fight."))
    return rules


def starter_named(name: str, cardset: CardSet) -> Deck:
    """Raises Refusal."""
    for deck in cardset.starters.values():
        if fold(deck.name) == fold(name[:100]):
            return deck
    raise Unreadable(
        msg(
            "No starter deck is called {typed}. There are: {decks}.",
            typed=quoted(name),
            decks=", ".join(cardset.starters),
        )
    )


def _deck(cardset: CardSet, chosen_deck: Any, number: int) -> Deck | None:
    if chosen_deck is None:
        return None
    if isinstance(chosen_deck, str):
        return starter_named(chosen_deck, cardset)
    try:
        deck = chosen_deck if isinstance(chosen_deck, Deck) else msgspec.convert(chosen_deck, Deck)
    except msgspec.ValidationError:
        raise Refusal(msg("Player {number}'s deck cannot be read. Choose it again.", number=number)) from None
    # A lobby may show this to everyone, and a deck is secret, so no card is named.
    if problems := deck_problems(deck, cardset):
        raise Refusal(
            msg(
                "Player {number}'s deck breaks {broken} of the deck rules with this card set. "
                "Check it, or choose another.",
                number=number,
                broken=len(problems),
            )
        )
    return deck


def start(options: Json, seats: int, seed: bytes) -> State:
    rules, cardset, chosen_deck = read_options(options)
    if seats not in SEATS:
        raise Refusal(
            msg(
                "Ethos takes {least}-{most} players, not {seats}.",
                least=SEATS[0],
                most=SEATS[-1],
                seats=seats,
            )
        )
    if len(chosen_deck) > seats:
        raise Refusal(
            msg("There are {decks} decks for {seats} players.", decks=len(chosen_deck), seats=seats)
        )
    decks = [*chosen_deck, *[None] * (seats - len(chosen_deck))]
    starters = shuffled(list(cardset.starters.values()), seed, "starters")
    dealt = []
    for seat in range(seats):
        # A random starter is one that is least in use, so that cultures differ where they can.
        deck = decks[seat] = decks[seat] or min(starters, key=decks.count)
        index = tuple(shuffled(spread(deck.index), seed, f"index {seat}"))
        starter = deck.name if deck is cardset.starters.get(deck.name) else None
        dealt.append(Dealt(deck.emperor, index, spread(deck.architecture), starter))
    return opening(rules, cardset, shuffled(range(seats), seed, "first")[0], tuple(dealt))


def opening(rules: Rules, cardset: CardSet, first: int, dealt: tuple[Dealt, ...]) -> State:
    emperors, starters = tuple(cards.emperor for cards in dealt), tuple(cards.starter for cards in dealt)
    setup = Setup(rules, len(dealt), first, emperors, starters, cardset)
    state = State(
        Board(setup, [Player() for _ in dealt], {}, first, first),
        [cards.index[:HAND_SIZE] for cards in dealt],
        [cards.index[HAND_SIZE:] for cards in dealt],
        [tuple(sorted(cards.architecture)) for cards in dealt],
        dealt,
    )
    resolver = Resolver(state)
    for seat, emperor in enumerate(emperors):
        resolver.enter(seat, cardset.cards[emperor], EMPIRES[seat])
        resolver.receive(seat, dict.fromkeys(cardset.resources, rules.starting_resources))
        if seat != first:
            resolver.receive(seat, head_start(rules, cardset))
    resolver.refresh()
    prepare(resolver)
    return state


def head_start(rules: Rules, cardset: CardSet) -> Amounts:
    """For all but the first player. In a Point Match it would outweigh moving first."""
    return cardset.head_start if rules.mode == "conquest" else {}
