"""Cards' names as people type them."""

import pytest
from hypothesis import given

from cogs.ethos.library import name_meant
from engine.errors import Refusal
from tests.fuzzing import examples, with_unknown_word

NAMES = ["Gold Mine", "Gold Mine Warden", "Korr the Unbent"]
MEANT = {"gold mine": "Gold Mine", "gold warden": "Gold Mine Warden", "Korr": "Korr the Unbent"}


def test_a_whole_name_beats_a_longer_one_and_part_of_one_will_do():
    assert {typed: name_meant(typed, NAMES) for typed in MEANT} == MEANT


@examples(30)
@given(with_unknown_word(list(MEANT)))
def test_an_unknown_word_is_never_dropped(typed):
    with pytest.raises(Refusal, match="No card is called"):
        name_meant(typed, NAMES)


def test_a_name_may_have_an_article_a_plural_or_other_spaces():
    names = ["Gold Mine", "Fireball", "Gold Miner"]
    typed = {"the gold mine": "Gold Mine", "Gold mines": "Gold Mine", "fire ball": "Fireball"}
    assert {text: name_meant(text, names) for text in typed} == typed
