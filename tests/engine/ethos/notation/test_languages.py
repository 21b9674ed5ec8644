"""Moves that are typed in another language."""

import pytest
from hypothesis import given
from msgspec.structs import astuple

from engine.errors import Refusal
from engine.ethos.notation.moves import VERBS
from engine.ethos.notation.vocabulary import LINK_WORDS, NOUN_WORDS, other_words, verbs
from engine.language import LANGUAGES
from engine.typed_words import NUMBERS
from tests.engine.ethos.notation.test_notation import LEGAL, VIEW
from tests.engine.ethos.position import GAME
from tests.engine.typed_languages import GERMAN, SPANISH
from tests.fuzzing import examples, with_unknown_word

every_language = pytest.mark.parametrize(
    "lang", [*LANGUAGES.values(), GERMAN, SPANISH], ids=lambda lang: lang.name
)


@every_language
def test_no_typed_word_has_two_meanings(lang):
    """Links and articles may share words, since a move's other parts tell them apart."""
    clashes = {}
    for words, english in ((verbs(lang), VERBS), (other_words(lang), LINK_WORDS | NOUN_WORDS | NUMBERS)):
        for word, own in words.meanings.items():
            meanings = {*own, word if word in english else own[0]}
            if len(meanings) > 1 and not meanings <= {*LINK_WORDS, "the"}:
                clashes[word] = meanings
    assert clashes == {}


@every_language
def test_every_kind_of_move_can_be_typed_as_it_is_offered_and_in_english(lang):
    shapes = {(type(move), *(bool(value) for value in astuple(move))): move for move in LEGAL}
    for move in shapes.values():
        assert GAME.read(GAME.written(move, lang), VIEW, lang) == (move, False)
        assert GAME.read(GAME.format(move), VIEW, lang) == (move, False)


TYPED = [
    (GERMAN, "Spiele Mine", "play Mine", False),
    (GERMAN, "spiele Attack on Dawn in Reich 2", "play Attack on Dawn at Empire 2", False),
    (GERMAN, "spiele Zap auf den Mage", "play Zap on #5", False),
    (GERMAN, "bewege zwei Soldiers zum Schlachtfeld", "move #8 x2 to Battleground", False),
    (GERMAN, "greife an #6 mit #5 mit Bolt", "attack #6 with #5 using Bolt", False),
    (GERMAN, "meinen Zug beenden", "end", False),
    (GERMAN, "bew 9 nach bg", "move #9 to Battleground", True),
    (SPANISH, "mover #9 al campo de batalla", "move #9 to Battleground", False),
    (SPANISH, "jugar Zap en Mage", "play Zap on #5", False),
]


@pytest.mark.parametrize(("lang", "typed", "move", "loose"), TYPED)
def test_a_move_is_read_in_the_players_language(lang, typed, move, loose):
    reading = GAME.read(typed, VIEW, lang)
    assert (GAME.format(reading.action), reading.loose) == (move, loose)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("bewgee 9", "Did you mean bewege"), ("xyz", "one of: spiele, "), ("bewege zwei nach bg", "“two”")],
)
def test_a_refusal_offers_the_languages_own_verbs(typed, cause):
    with pytest.raises(Refusal, match=cause):
        GAME.read(typed, VIEW, GERMAN)


@examples(30)
@given(with_unknown_word([typed for lang, typed, *_ in TYPED if lang is GERMAN]))
def test_an_unknown_word_is_never_dropped(typed):
    with pytest.raises(Refusal):
        GAME.read(typed, VIEW, GERMAN)


def test_suggestions_are_in_the_players_language():
    assert GAME.suggest("bewegen serf zum schl", VIEW, GERMAN) == ["bewege #7 nach Schlachtfeld"]
