"""Moves and orders that are typed in another language."""

import pytest
from hypothesis import given

from engine.errors import Ambiguous, Refusal
from engine.ethnos.notation.languages import ENGLISH_WORDS, typed_tribes, wants_written, writes_moves
from engine.ethnos.notation.moves import format_short
from engine.ethnos.notation.vocabulary import SMALL_WORDS, vocabulary
from engine.ethnos.notation.wants import read_wants
from engine.ethnos.orders import read_queued_band
from engine.ethnos.rules.cards import COLOURS, TRIBE_OF, TRIBES
from engine.ethnos.rules.names import CARD_NAMES
from engine.language import ENGLISH, LANGUAGES
from tests.engine.ethnos.notation.test_typed import IN_FULL, LOOSE
from tests.engine.ethnos.positions import ETHNOS, position
from tests.engine.typed_languages import GERMAN, SPANISH, german
from tests.fuzzing import examples, with_unknown_word

VIEW = position(
    hand="2 red elf, blue elf, 2 red orc, blue wingfolk, 2 green wizard", face_up="grey dwarf, red orc"
).view()
EVERY = [*LANGUAGES.values(), GERMAN, SPANISH]
every_language = pytest.mark.parametrize("lang", EVERY, ids=lambda lang: lang.name)


def read(text, lang, view=VIEW):
    action, loose = ETHNOS.read(text, view, lang)
    return ETHNOS.format(action), loose


def question(read, *args):
    with pytest.raises(Ambiguous) as caught:
        read(*args)
    return set(caught.value.candidates)


@every_language
def test_no_typed_word_has_two_meanings(lang):
    """Small words, such as Spanish "a", may share theirs with each other."""
    clashes = {}
    for word, own in vocabulary(lang).meanings.items():
        meanings = {*own, ENGLISH_WORDS.get(word, own[0])}
        if len(meanings) > 1 and not meanings <= {*SMALL_WORDS, "one", "i", "me"}:
            clashes[word] = meanings
    assert clashes == {}


@every_language
def test_every_card_can_be_typed_as_it_is_shown(lang):
    for card in TRIBE_OF:
        view = position(rules="published", hand=f"2 {card}", face_up=card, step="keep", owed=1).view()
        name = lang.show(CARD_NAMES[card])
        assert read(f"keep {name}", lang, view) == (f"keep {card}", False)
    assert writes_moves(lang) == (lang.show(CARD_NAMES["red elf"]) != "Red Elf")


@every_language
def test_every_move_can_be_typed_as_it_is_offered_and_in_english(lang):
    hand = "2 red wizard, red wingfolk, skeleton"
    steps = [{"step": step, "owed": 2} for step in ("turn", "centaur", "keep", "place", "horde")]
    views = [position(2, "published", hand=hand, face_up="grey giant", **step).view() for step in steps]
    for view in [*views, position(2, "published", hand="10 skeleton").view()]:
        for action in ETHNOS.legal(view):
            assert ETHNOS.read(ETHNOS.written(action, lang), view, lang) == (action, False)
            assert ETHNOS.read(format_short(action), view, lang) == (action, False)


@every_language
def test_every_want_can_be_typed_as_it_is_shown(lang):
    view = position(tribes=", ".join(TRIBES)).view()
    for wants in (COLOURS, TRIBES, ("red elf", "wizard", "grey", "blue wingfolk")):
        assert read_wants(wants_written(wants, lang), view, lang) == wants
    assert typed_tribes(wants_written(TRIBES, lang), lang) == list(TRIBES)


@pytest.mark.parametrize("lang", [GERMAN, SPANISH], ids=["de", "es"])
def test_english_still_works(lang):
    for typed in [*IN_FULL, *LOOSE, "take a grey dwarf"]:
        if typed != "b r e, r o":  # Spanish "e" and "o" are whole words
            assert read(typed, lang) == read(typed, ENGLISH)


TYPED = [
    (GERMAN, "Zieh eine Karte vom Stapel", "draw", False),
    (GERMAN, "nimm den grauen Zwerg", "take grey dwarf", False),
    (GERMAN, "zwei rote Elfen und einen roten Ork spielen", "band red elf, red elf, red orc", False),
    (GERMAN, "BANDE GRUENER ZAUBERER", "band green wizard", False),
    (GERMAN, "bande 2 grune zauberer", "band green wizard, green wizard", False),
    (GERMAN, "spiele blue Flieger ×1 nach Rot", "band blue wingfolk to red", False),
    (GERMAN, "ni grau zw", "take grey dwarf", True),
    (GERMAN, "grauer Zwerg", "take grey dwarf", True),
    (SPANISH, "banda elfo rojo orco rojo", "band red elf, red orc", False),
    (SPANISH, "banda de dos elfos rojos y un elfo azul", "band red elf, red elf, blue elf", False),
    (SPANISH, "jugar hombre alado azul a rojo", "band blue wingfolk to red", False),
    (SPANISH, "tomar ena", "take grey dwarf", True),
]


@pytest.mark.parametrize(("lang", "typed", "move", "loose"), TYPED)
def test_a_move_is_read_in_the_players_language(lang, typed, move, loose):
    assert read(typed, lang) == (move, loose)


def test_a_last_letter_is_not_dropped_as_a_small_word():
    assert question(read, "banda elfo rojo, e", SPANISH) == {
        "band red elf, red elf",
        "band red elf, blue elf",
    }


def test_a_word_that_may_be_plural_asks_how_many():
    moves = {"band green wizard", "band green wizard, green wizard"}
    assert question(read, "spiele grüne Zauberer", GERMAN) == moves


def test_a_word_that_is_english_for_another_move_is_asked_about_or_shown_first():
    horde = position(2, "published", step="horde").view()
    assert question(read, "hold", german(pillage="hold"), horde) == {"hold", "pillage"}
    assert read("hold", german(draw="hold"), horde) == ("hold", True)
    assert not writes_moves(german(pillage="hold"))


@pytest.mark.parametrize(
    ("lang", "typed", "cause"),
    [
        (GERMAN, "nimm grauen Zwreg", "Did you mean Zwerg"),
        (GERMAN, "nimm blauen Ork", "no Blauer Ork face up"),
        (GERMAN, "spiele roten Elf oder roten Ork", "cannot choose"),
        (GERMAN, "spiele roten Elf ohne Ork", "“ohne”"),
        (SPANISH, "banda " + "m, " * 9, "too many ways"),
    ],
)
def test_a_refusal_names_things_in_the_players_language(lang, typed, cause):
    with pytest.raises(Refusal) as caught:
        read(typed, lang)
    assert cause in lang.show(caught.value.message)


@examples(30)
@given(with_unknown_word([typed for lang, typed, *_ in TYPED if lang is GERMAN]))
def test_an_unknown_word_is_never_dropped(typed):
    with pytest.raises(Refusal):
        read(typed, GERMAN)


def test_suggestions_are_in_the_players_language():
    assert ETHNOS.suggest("nimm gra", VIEW, GERMAN) == ["nimm Grauer Zwerg"]
    assert ETHNOS.suggest("take dw", VIEW, GERMAN) == ["nimm Grauer Zwerg"]
    assert ETHNOS.suggest("banda hombre alado a ve", VIEW, SPANISH)[0] == "banda Hombre alado azul → Verde"


def test_orders_are_read_in_the_players_language():
    assert read_wants("rote Elfen, sonst Zauberer, blau", VIEW, GERMAN) == ("red elf", "wizard", "blue")
    assert read_wants("elfos rojos orcos azules", VIEW, SPANISH) == ("red elf", "blue orc")
    assert question(read_wants, "elfos rojos o azules", VIEW, SPANISH) == {
        "red elf, blue",
        "red elf, blue elf",
    }
    assert question(read_wants, "elfos u orcos rojos", VIEW, SPANISH) == {"elf, red orc", "red elf, red orc"}
    with pytest.raises(Refusal, match="“es”"):
        read_wants("elfos, es", VIEW, SPANISH)
    assert ETHNOS.format(read_queued_band("grauer Ork, 2 blaue Orks", VIEW, GERMAN)) == (
        "band grey orc, blue orc, blue orc"
    )
