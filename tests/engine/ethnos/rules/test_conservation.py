from collections import Counter
from itertools import chain
from random import Random

import pytest

from engine.ethnos.rules import events as saw
from tests.engine.ethnos.positions import ETHNOS
from tests.engine.playouts import TABLES, playout, some_steps

pytestmark = pytest.mark.parametrize("table", [table for table in TABLES if table.name == "ethnos"], ids=str)


def every_card(state):
    board = state.board
    played = (band.cards for band in chain(*board.bands))
    return Counter(chain(state.deck, board.face_up, *state.hands, *played, ["dragon"] * board.dragons))


def test_cards_are_conserved_and_no_hand_passes_ten(table):
    for step in playout(table)[0]:
        state = step.state
        if state.board.step != "horde":  # the hands have been thrown in
            assert every_card(state) == Counter(state.deals[0])
        assert max(map(len, state.hands)) <= 10


def test_a_sample_holds_the_same_cards(table):
    for step in some_steps(table, 10):
        if step.decision.kind != "horde":
            assert every_card(ETHNOS.sample(step.view, Random(0))) == every_card(step.state)


def test_cards_known_to_be_in_a_hand_are_there(table):
    for step in playout(table)[0]:
        for known, hand in zip(step.state.board.known, step.state.hands, strict=True):
            assert Counter(known) <= Counter(hand)


def test_markers_and_troll_tokens_are_conserved(table):
    for step in playout(table)[0]:
        board = step.state.board
        for seat, supply in enumerate(board.supply):
            placed = sum(row[seat] for row in board.markers.values()) + len(set(board.hordes[seat]))
            assert supply >= 0
            assert supply + placed == 25 - ("merfolk" in board.setup.tribes)
        assert Counter(chain(*board.trolls)) <= Counter(range(1, 7))


def test_the_events_account_for_all_glory(table):
    steps, final = playout(table)
    glory = [0] * table.seats
    for event in chain(*(step.events for step in steps)):
        if isinstance(event, saw.GiantTaken):
            glory[event.seat] += event.glory
        elif isinstance(event, saw.AgeScored):
            glory = [had + sum(line.glory[seat] for line in event.scores) for seat, had in enumerate(glory)]
            assert tuple(glory) == event.totals
    assert tuple(glory) == ETHNOS.result(final).scores
