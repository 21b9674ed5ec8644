"""Deck building."""

import pytest

from engine.ethos.cards.model import Deck
from engine.ethos.decks.legality import deck_from, deck_problems
from tests.engine.ethos.position import CARDS


def rules(index=None, architecture=None, emperor="King"):
    deck = Deck("", emperor, {"Mine": 45} | (index or {}), architecture or {"Shrine": 1})
    return [str(problem.rule) for problem in deck_problems(deck, CARDS)]


@pytest.mark.parametrize(
    ("card", "limit"), [("Forge", 5), ("Inn", 4), ("Captain", 3), ("Lode", 2), ("Champion", 1)]
)
def test_rarity_limits_the_copies_in_the_index(card, limit):
    assert rules({card: limit}) == []
    assert rules({card: limit + 1})[0].endswith(f"may hold {limit}, not {limit + 1}.")


@pytest.mark.parametrize(("size", "legal"), [(44, False), (45, True), (300, True), (301, False)])
def test_an_index_holds_45_to_300_cards_and_any_number_of_common_resources(size, legal):
    assert (rules({"Mine": size}) == []) == legal


def test_an_architecture_deck_holds_up_to_ten_temples_of_any_cultures_in_any_numbers():
    assert rules(architecture={"Hut": 9, "Palace": 1}) == []
    assert "at most 10" in rules(architecture={"Hut": 11})[0]
    assert "Tier 1" in rules(architecture={"Palace": 1})[0]


def test_every_problem_comes_at_once_with_its_card():
    deck = Deck("", "Captain", {"Soldier": 1, "Shrine": 1, "King": 1, "Froge": 1, "Mine": -1}, {"Forge": 1})
    problems = deck_problems(deck, CARDS)
    assert [problem.card for problem in problems] == ["Captain", *deck.index, "Forge", None, None]
    assert "Expendable" in str(problems[1].rule)
    assert "Did you mean Forge?" in str(problems[4].rule)


def test_a_deck_needs_exactly_one_emperor():
    assert rules(emperor="") == ["A deck needs one Emperor."]
    deck, problems = deck_from("Two", {"Shrine": 1, "King": 1, "Queen": 1, "Mine": 45}, CARDS)
    assert deck == Deck("Two", "King", {"Mine": 45}, {"Shrine": 1})
    assert [problem.card for problem in problems] == ["Queen"]
