"""Setting up a game, and dealing each Age."""

from collections.abc import Callable, Sequence

import msgspec

from engine.chance import shuffled
from engine.errors import Refusal, quoted
from engine.ethnos.rules.cards import COLOURS, DRAGON, TRIBES, WILD, Card, Tribe
from engine.ethnos.rules.numbers import current_numbers
from engine.ethnos.rules.state import Board, Rules, Setup, State
from engine.game import Json
from engine.messages import msg

SEATS = range(2, 7)


class Options(msgspec.Struct, frozen=True):
    rules: Rules = "reference"
    tribes: tuple[Tribe, ...] = ()  # the host's picks; the rest are random


def read_options(options: Json) -> Options:
    """Only a program can get a name or a type wrong, so those refusals are in English."""
    try:
        chosen = msgspec.convert(options, Options)
    except msgspec.ValidationError:
        raise Refusal("The rule set is reference or published, and tribes are a list of names.") from None
    for key in options:
        # Every game is told what each seat brought, and here that is nothing.
        if key not in (*Options.__struct_fields__, "seats"):
            known = ", ".join(Options.__struct_fields__)
            raise Refusal(f"Ethnos has no option {quoted(str(key))}. It has: {known}.")
    for tribe in chosen.tribes:
        if tribe not in TRIBES:
            raise Refusal(f"{quoted(tribe)} is not a tribe. The tribes are {', '.join(TRIBES)}.")
    most = current_numbers().large.tribes
    if len(set(chosen.tribes)) < len(chosen.tribes) or len(chosen.tribes) > most:
        raise Refusal(msg("Choose up to {most} different tribes.", most=most))
    return chosen


def start(options: Json, seats: int, seed: bytes) -> State:
    chosen = read_options(options)
    if seats not in SEATS:
        raise Refusal(
            msg(
                "Ethnos takes {fewest}-{most} players, not {number}.",
                fewest=SEATS[0],
                most=SEATS[-1],
                number=seats,
            )
        )
    numbers = current_numbers()
    size = numbers.size(seats)
    if len(chosen.tribes) > size.tribes:
        raise Refusal(
            msg(
                "{players} players use {tribes} tribes, and {chosen} are chosen. Drop one, or seat {more} "
                "players.",
                players=seats,
                tribes=size.tribes,
                chosen=len(chosen.tribes),
                more=numbers.large_from,
            )
        )
    others = [tribe for tribe in shuffled(TRIBES, seed, "tribes") if tribe not in chosen.tribes]
    tokens = shuffled(size.glory_tokens, seed, "glory")
    setup = Setup(
        rules=chosen.rules,
        seats=seats,
        tribes=tuple(sorted([*chosen.tribes, *others][: size.tribes])),
        tokens={colour: tuple(sorted(tokens[at :: len(COLOURS)])) for at, colour in enumerate(COLOURS)},
        first=shuffled(range(seats), seed, "first")[0],
        numbers=numbers,
    )
    deals = [
        deal(setup, lambda cards, pile, age=age: shuffled(cards, seed, f"age {age} {pile}"))  # type: ignore[misc]
        for age in range(1, size.ages + 1)
    ]
    return opening(setup, deals)


def allies(setup: Setup) -> list[Card]:
    """Every card in the game but the Dragons."""
    numbers = setup.numbers
    cards: list[Card] = []
    for tribe in setup.tribes:
        if tribe == "skeleton" and setup.published:
            cards += [WILD] * numbers.wild_skeletons
        else:
            copies = numbers.halfling_copies if tribe == "halfling" else numbers.copies
            cards += [f"{colour} {tribe}" for colour in COLOURS] * copies
    return cards


def dealt_out(setup: Setup) -> int:
    """How many cards an Age begins with in hands and face up."""
    return setup.seats * (1 + setup.numbers.face_up_per_seat)


def bottom_size(setup: Setup) -> int:
    """How many cards at the bottom of the deck hide the Dragons, those included."""
    return (len(allies(setup)) - dealt_out(setup)) // 2 + setup.numbers.dragons


def deal(setup: Setup, shuffle: Callable[[Sequence[Card], str], list[Card]]) -> tuple[Card, ...]:
    """One Age's cards: one for each seat, the face-up row, then the deck from the top."""
    cards = shuffle(allies(setup), "allies") + [DRAGON] * setup.numbers.dragons
    cut = len(cards) - bottom_size(setup)
    return (*cards[:cut], *shuffle(cards[cut:], "dragons"))


def opening(setup: Setup, deals: Sequence[tuple[Card, ...]]) -> State:
    seats, numbers = setup.seats, setup.numbers
    board = Board(
        setup=setup,
        age=0,
        turn=0,
        step="turn",
        seat=setup.first,
        owed=0,
        dragons=0,
        face_up=[],
        glory=[0] * seats,
        markers=dict.fromkeys(COLOURS, (0,) * seats),
        supply=[numbers.markers_with_merfolk if "merfolk" in setup.tribes else numbers.markers] * seats,
        bands=[],
        known=[],
        merfolk=[0] * seats,
        hordes=[()] * seats,
        trolls=[()] * seats,
        giant=None,
        ended_by=0,
        scores=(),
        resigned=(),
    )
    state = State(board, [], [], tuple(deals))
    begin_age(state, setup.first)
    return state


def begin_age(state: State, first: int) -> None:
    board = state.board
    seats, dealt = board.setup.seats, dealt_out(board.setup)
    cards = state.deals[board.age] if board.age < len(state.deals) else ()
    board.age += 1
    board.step, board.seat, board.dragons = "turn", first, 0
    board.bands, board.known = [()] * seats, [()] * seats
    state.hands = [cards[seat : seat + 1] for seat in range(seats)]
    board.face_up = list(cards[seats:dealt])
    state.deck = list(reversed(cards[dealt:]))
