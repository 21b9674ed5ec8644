"""The part of a record that is Ethos's own: the rules, the card set and each seat's shuffled cards."""

from collections import Counter
from typing import Any

import msgspec

from engine.errors import BadRecord, Refusal
from engine.ethos.cards import CardSet, Deck
from engine.ethos.cardset import built_in
from engine.ethos.decks import deck_problems
from engine.ethos.options import opening, read_rules
from engine.ethos.state import Dealt, State
from engine.ethos.validation import set_problems
from engine.game import Json


class _Setup(msgspec.Struct):
    first: int
    seats: tuple[Dealt, ...]


class _Record(msgspec.Struct):
    setup: _Setup
    rules: dict[str, Any] = {}
    cardset: CardSet | None = None


def record_setup(state: State) -> Json:
    setup = state.board.setup
    # The set goes in too, so that the record still replays after a card is changed.
    parts = {"rules": setup.rules, "setup": _Setup(setup.first, state.dealt), "cardset": setup.cardset}
    return {key: msgspec.to_builtins(part) for key, part in parts.items()}


def start_from_record(record: Json, seats: int) -> State:
    try:
        read = msgspec.convert(record, _Record)
        rules = read_rules(read.rules)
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
    return opening(rules, cardset, read.setup.first, dealt)
