"""The part of a record that is Ethnos's own: the rule set, tribes, Glory tokens and deals."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from engine.chance import shuffled
from engine.errors import BadRecord, Refusal, quoted
from engine.ethnos.notation.words import read_colour, read_phrases, read_tribes, tidy
from engine.ethnos.rules.cards import COLOURS, DRAGON, TRIBE_OF, TRIBES, Card
from engine.ethnos.rules.deal import allies, bottom_size, deal, dealt_out, opening, read_options
from engine.ethnos.rules.numbers import Numbers, current_numbers
from engine.ethnos.rules.state import RULE_SETS, Setup, State
from engine.game import Json
from engine.keys import read_keys
from engine.seeds import read_seed, require_seeded


class _Setup(msgspec.Struct):
    tribes: list[str]
    glory: dict[str, tuple[int, ...]]
    first: int
    deals: list[list[str]]


class _Record(msgspec.Struct):
    setup: _Setup
    rules: str = "reference"
    numbers: Numbers | None = None


class _Picks(msgspec.Struct):
    picks: list[str] = []


def picks(options: Json, state: State) -> Sequence[str]:
    """The tribes that the host chose."""
    return read_options(options).tribes


def record_setup(state: State) -> Json:
    setup = state.board.setup
    return {
        "rules": setup.rules,
        # So that the record still replays after a number is corrected.
        "numbers": setup.numbers,
        "setup": {"tribes": setup.tribes, "glory": setup.tokens, "first": setup.first, "deals": state.deals},
    }


def start_from_record(record: Json, seats: int) -> State:
    read = read_keys(record, _Record)
    rules = next((rules for rules in RULE_SETS if rules == read.rules.strip().lower()), None)
    if rules is None:
        raise BadRecord(f"The record's rules are {quoted(read.rules)}, not {' or '.join(RULE_SETS)}.")
    try:
        tribes = tuple(read_tribes(", ".join(read.setup.tribes)))
        tokens = {read_colour(tidy(name)): values for name, values in read.setup.glory.items()}
    except Refusal as refusal:
        raise BadRecord(f"The set-up cannot be read: {refusal}") from None
    setup = Setup(rules, seats, tribes, tokens, read.setup.first, read.numbers or current_numbers())
    _check_setup(setup, len(read.setup.tribes), len(read.setup.glory))
    if not 1 <= len(read.setup.deals) <= setup.size.ages:
        raise BadRecord(
            f"{seats} players play {setup.size.ages} Ages, but there are {len(read.setup.deals)} deals."
        )
    deals = [_read_deal(setup, age, cards) for age, cards in enumerate(read.setup.deals, 1)]
    if seed := read_seed(record):
        _check_seed(seed, read_keys(record, _Picks).picks, setup, deals)
    return opening(setup, deals)


def _check_seed(seed: bytes, picked: list[str], setup: Setup, deals: Sequence[tuple[Card, ...]]) -> None:
    """With the record's own numbers, where a new game would take today's."""
    if len(set(picked) & set(setup.tribes)) != len(picked):
        raise BadRecord("`picks` must list different tribes that are in the game.")
    others = [tribe for tribe in shuffled(TRIBES, seed, "tribes") if tribe not in picked]
    tribes = tuple(sorted([*picked, *others][: setup.size.tribes]))
    require_seeded("its tribes", tuple(sorted(setup.tribes)), tribes)
    tokens = shuffled(setup.size.glory_tokens, seed, "glory")
    for at, colour in enumerate(COLOURS):
        drawn = tuple(sorted(tokens[at :: len(COLOURS)]))
        require_seeded(f"the {colour} kingdom's Glory tokens", setup.tokens[colour], drawn)
    require_seeded("its first player", setup.first, shuffled(range(setup.seats), seed, "first")[0])
    # In one order only, or listing the tribes another way would give another deal.
    setup = msgspec.structs.replace(setup, tribes=tribes)
    for age, cards in enumerate(deals, 1):
        require_seeded(f"its deal for Age {age}", cards, _seeded_deal(setup, seed, age))


def _seeded_deal(setup: Setup, seed: bytes, age: int) -> tuple[Card, ...]:
    return deal(setup, lambda cards, pile: shuffled(cards, seed, f"age {age} {pile}"))


def _check_setup(setup: Setup, tribes_listed: int, kingdoms_listed: int) -> None:
    size = setup.size
    if not len(setup.tribes) == tribes_listed == size.tribes:
        raise BadRecord(f"{setup.seats} players use {size.tribes} different tribes.")
    if not 0 <= setup.first < setup.seats:
        raise BadRecord(f"`first` must be a seat from 0 to {setup.seats - 1}.")
    if not len(setup.tokens) == kingdoms_listed == len(COLOURS):
        raise BadRecord(f"`glory` must list each kingdom once: {', '.join(COLOURS)}.")
    for colour, tokens in setup.tokens.items():
        if len(tokens) != size.ages or list(tokens) != sorted(tokens):
            raise BadRecord(f"The {colour} kingdom needs {size.ages} Glory tokens, lowest first.")
    if sorted(token for tokens in setup.tokens.values() for token in tokens) != sorted(size.glory_tokens):
        raise BadRecord(f"The Glory tokens for {setup.seats} players are {list(size.glory_tokens)}.")
    if len(allies(setup)) < dealt_out(setup):
        raise BadRecord("The record's `numbers` leave too few cards to deal.")


def _read_deal(setup: Setup, age: int, names: Sequence[str]) -> tuple[Card, ...]:
    expected = Counter(allies(setup) + [DRAGON] * setup.numbers.dragons)
    if len(names) > 2 * expected.total():
        raise BadRecord(f"The deal for Age {age} has {len(names)} cards, not {expected.total()}.")
    cards = tuple(_read_card(name, age) for name in names)
    found = Counter(cards)
    for card in expected | found:
        if found[card] != expected[card]:
            raise BadRecord(f"The deal for Age {age} has {found[card]} of {card}, not {expected[card]}.")
    if DRAGON in cards[: -bottom_size(setup)]:
        raise BadRecord(f"The deal for Age {age} has a Dragon above the bottom half of the deck.")
    return cards


def _read_card(name: str, age: int) -> Card:
    card = tidy(name[:100])
    if card not in TRIBE_OF and card != DRAGON:
        try:
            card = " ".join(kind for phrase in read_phrases(card) for kinds in phrase.words for kind in kinds)
        except Refusal:
            card = ""
        if card not in TRIBE_OF:
            raise BadRecord(f"The deal for Age {age} lists {quoted(name)}, which is not a card.")
    return card
