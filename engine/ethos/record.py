"""The part of a record that is Ethos's own: the rules, the card set and each seat's shuffled cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeAlias

import msgspec

from engine.chance import shuffled
from engine.errors import BadRecord, Refusal
from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import CardSet, Deck
from engine.ethos.cards.validation import set_problems
from engine.ethos.decks.legality import deck_problems
from engine.ethos.rules.options import opening, read_rules
from engine.ethos.rules.state import Dealt, Rules, State
from engine.ethos.rules.versions import FIRST
from engine.game import Json
from engine.keys import read_keys
from engine.seeds import read_seed, require_seeded

# A starter's name, True for a deck of one's own, or None to let the seed draw a starter.
Pick: TypeAlias = str | bool | None


class _Setup(msgspec.Struct):
    first: int
    seats: tuple[Dealt, ...]


class _Record(msgspec.Struct):
    setup: _Setup
    rules: dict[str, Any] = {}
    cardset: CardSet | None = None


class _Picks(msgspec.Struct):
    picks: list[Pick] = []


def picks(options: Json, state: State) -> Sequence[Pick]:
    """What each seat chose. Nothing in it is secret."""

    def pick(chosen_deck: Any, dealt: Dealt) -> Pick:
        if chosen_deck is None:
            return None
        if dealt.starter:
            return dealt.starter
        # An exact copy of a starter counts as that starter when the other seats draw theirs.
        deck = chosen_deck if isinstance(chosen_deck, Deck) else msgspec.convert(chosen_deck, Deck)
        return deck.name if deck == state.board.setup.cardset.starters.get(deck.name) else True

    return list(map(pick, options.get("seats") or (), state.dealt))


def record_setup(state: State) -> Json:
    setup = state.board.setup
    # The set goes in too, so that the record still replays after a card is changed.
    parts = {"rules": setup.rules, "setup": _Setup(setup.first, state.dealt), "cardset": setup.cardset}
    return {key: msgspec.to_builtins(part) for key, part in parts.items()}


def start_from_record(record: Json, seats: int) -> State:
    try:
        read = msgspec.convert(record, _Record)
        version = msgspec.convert({"version": read.rules.pop("version", FIRST)}, Rules).version
        rules = read_rules(read.rules, version)
    except msgspec.ValidationError as error:
        raise BadRecord(f"The record is damaged: {str(error)[:200]}.") from None
    except Refusal as refusal:
        raise BadRecord(f"The record's rules are wrong. {refusal}") from None
    cardset, dealt = read.cardset or built_in(), read.setup.seats
    if cardset != built_in() and (faults := set_problems(cardset)):
        raise BadRecord(f"The record's card set is wrong. {faults[0]}")
    if len(dealt) != seats or not 0 <= read.setup.first < seats:
        raise BadRecord(f"The set-up needs cards for {seats} seats, and `first` from 0 to {seats - 1}.")
    for seat, cards in enumerate(dealt):
        deck = Deck("", cards.emperor, Counter(cards.index), Counter(cards.architecture))
        if problems := deck_problems(deck, cardset):
            raise BadRecord(f"The deck of seat {seat} is illegal. {problems[0].rule}")
        if cards.starter is not None and cards.starter not in cardset.starters:
            raise BadRecord(f"The starter of seat {seat} is not in the card set.")
    if seed := read_seed(record):
        _check_seed(seed, read_keys(record, _Picks).picks, cardset, read.setup)
    return opening(rules, cardset, read.setup.first, dealt)


def _check_seed(seed: bytes, picked: list[Pick], cardset: CardSet, setup: _Setup) -> None:
    seats = len(setup.seats)
    if len(picked) > seats or not set(picked) <= {None, True, *cardset.starters}:
        raise BadRecord("`picks` must give each seat a starter's name, true for its own deck, or null.")
    picked += [None] * (seats - len(picked))
    starters = shuffled(list(cardset.starters), seed, "starters")
    for seat, cards in enumerate(setup.seats):
        if picked[seat] is None:
            picked[seat] = min(starters, key=picked.count, default=None)
            require_seeded(f"the starter of seat {seat}", cards.starter or "", picked[seat])
        if isinstance(name := picked[seat], str) and not _is_deck(cards, cardset.starters[name]):
            raise BadRecord(f"The cards of seat {seat} are not those of its starter.")
        drawn = shuffled(sorted(cards.index), seed, f"index {seat}")
        require_seeded(f"the shuffle of seat {seat}", list(cards.index), drawn)
    require_seeded("its first player", setup.first, shuffled(range(seats), seed, "first")[0])


def _is_deck(cards: Dealt, deck: Deck) -> bool:
    dealt = cards.emperor, Counter(cards.index), Counter(cards.architecture)
    return dealt == (deck.emperor, Counter(deck.index), Counter(deck.architecture))
