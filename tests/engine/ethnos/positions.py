"""Positions for tests, written the way a player would describe them."""

from itertools import chain

import pytest

from engine.ethnos.game import Ethnos
from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.cards import COLOURS, DRAGON, TRIBE_OF, in_order, without
from engine.ethnos.rules.deal import allies, deal, opening
from engine.ethnos.rules.numbers import current_numbers
from engine.ethnos.rules.state import RULE_SETS, Setup

ETHNOS = Ethnos()

both_rule_sets = pytest.mark.parametrize("rules", RULE_SETS)

# Those that add no line to an Age's scoring come first.
_FILLERS = ("dwarf", "wizard", "elf", "centaur", "wingfolk", "minotaur")


def cards(listed):
    """The cards of "red elf, 2 red orc"."""
    found = []
    for item in filter(None, map(str.strip, listed.split(","))):
        count, _, card = item.partition(" ")
        found += [card] * int(count) if count.isdigit() else [item]
    return tuple(found)


def of_tribe(tribe, count):
    """So many cards of one tribe, a red one first, as a list for `position` or a move."""
    return ", ".join(f"{colour} {tribe}" for colour in (COLOURS * 2)[:count])


class Position:
    def __init__(self, state):
        self.state = state
        self.events = []  # of the latest `play`

    @property
    def board(self):
        return self.state.board

    @property
    def decision(self):
        """The deciding seat and the kind of decision, or None."""
        decision = ETHNOS.decision(self.state)
        return decision and (decision.seat, decision.kind)

    @property
    def result(self):
        return ETHNOS.result(self.state)

    def play(self, *moves):
        """Make each move for whoever is deciding, and return their events."""
        self.events = []
        for text in moves:
            seat = self.board.seat
            self.events += ETHNOS.apply(self.state, seat, ETHNOS.parse(text, self.view(seat)))
        return self.events

    def end_age(self):
        """The deciding seat draws the last Dragon. Returns each line of the scoring, as far as it has got."""
        self.board.dragons = 2
        self.state.deck = [*(card for card in self.state.deck if card != DRAGON), DRAGON]
        self.play("draw")
        return self.scores()

    def scores(self):
        scored = [event for event in self.events if hasattr(event, "scores")]
        return {line.source: list(line.glory) for line in (scored[0] if scored else self.board).scores}

    def view(self, seat=0):
        return ETHNOS.view(self.state, seat)

    def legal(self):
        return [ETHNOS.format(action) for action in ETHNOS.legal(self.view(self.board.seat))]

    def hand(self, seat=0):
        return list(in_order(self.state.hands[seat]))

    def markers(self, colour):
        return list(self.board.markers[colour])


def position(
    players=2,
    rules="reference",
    *,
    hand="",
    hands=None,
    face_up="",
    deck="",
    markers=None,
    bands=None,
    tokens=None,
    tribes="",
    **board_fields,
):
    """Seat 0 to move in Age I, with nothing in hands or face up but what is given.

    `hand` is seat 0's; `hands` maps seats to theirs. `deck` is its top cards, top first: the other allies
    follow, then the remaining Dragons. `markers` and `tokens` are by colour. `bands` maps a seat to a list
    of this Age's bands, leader first. The tribes are those mentioned, topped up. Any other keyword sets
    that field of the board, such as `age=2`, `seat=1`, `glory=[3, 0]` or `hordes=[("red",), ()]`.
    """
    held = [cards({0: hand, **(hands or {})}.get(seat, "")) for seat in range(players)]
    played = [[cards(band) for band in (bands or {}).get(seat, ())] for seat in range(players)]
    placed = [*chain(*held), *chain(*chain(*played)), *cards(face_up), *cards(deck)]

    numbers = current_numbers()
    size = numbers.size(players)
    named = [*cards(tribes), *(TRIBE_OF[card] for card in placed if card != DRAGON)]
    in_play = list(dict.fromkeys([*named, *_FILLERS]))[: max(size.tribes, len(set(named)))]
    dealt = {colour: size.glory_tokens[at :: len(COLOURS)] for at, colour in enumerate(COLOURS)}
    dealt |= {colour: tuple(values) for colour, values in (tokens or {}).items()}
    setup = Setup(rules, players, tuple(sorted(in_play)), dealt, 0, numbers)
    state = opening(setup, [deal(setup, lambda pile, _: list(pile))] * size.ages)

    board = state.board
    board.face_up = list(cards(face_up))
    board.bands = [tuple(Band(band[0], in_order(band[1:])) for band in own) for own in played]
    board.markers |= {colour: tuple(counts) for colour, counts in (markers or {}).items()}
    for field, value in board_fields.items():
        setattr(board, field, value)
    if "supply" not in board_fields:
        for seat in range(players):
            board.supply[seat] -= len(board.hordes[seat]) + sum(row[seat] for row in board.markers.values())
    state.hands = held
    rest = without(allies(setup) + [DRAGON] * (numbers.dragons - board.dragons), placed)
    state.deck = [*cards(deck), *rest][::-1]
    return Position(state)
