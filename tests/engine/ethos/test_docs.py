"""The Ethos pages say what the engine does."""

import re
from typing import get_args

import pytest
from msgspec.structs import fields

from engine.ethos.cards import model
from engine.ethos.cards.cardset import read_cardset
from engine.ethos.notation.moves import VERBS
from engine.language import ENGLISH
from render.ethos.text.cards import card_text
from tests.engine.ethos.catalogue import DOCS, MARKER, PAGE, generated
from tests.engine.ethos.games import played

FORMAT = (DOCS / "card-sets.md").read_text("utf-8")


def fenced(language):
    return re.search(f"```{language}\n(.*?)```", FORMAT, re.DOTALL)[1]


def test_the_card_list_and_mechanics_list_are_current():
    assert PAGE.read_text("utf-8").partition(MARKER)[2] == generated(), MARKER


def test_the_example_set_reads_as_shown_and_plays_to_a_conquest():
    assert card_text(read_cardset(fenced("toml")).cards["Slinger"], ENGLISH) == fenced("text").splitlines()
    assert played({"cardset": fenced("toml")}, ["normal", "random"]).state.board.ending == "conquest"


@pytest.mark.parametrize(
    "kind", [model.Card, model.Ability, model.Effect, model.Trigger, model.Bonus, model.Level]
)
def test_every_field_is_documented(kind):
    assert [field.encode_name for field in fields(kind) if f"`{field.encode_name}`" not in FORMAT] == []


def test_every_term_and_verb_is_documented():
    terms = (model.CardType, model.Trait, model.Verb, model.Whom, model.Moment, model.Deed, model.BodyPart)
    assert [word for kind in terms for word in get_args(kind) if f"`{word}`" not in FORMAT] == []
    rules = (DOCS / "ethos-rules.md").read_text("utf-8")
    assert [verb for verb in VERBS if f"`{verb}" not in rules] == []
