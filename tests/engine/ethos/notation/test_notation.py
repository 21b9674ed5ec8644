"""Moves as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Ambiguous, IllegalAction, Refusal, Unreadable
from engine.ethos.notation.moves import VERBS
from engine.ethos.rules import actions as do
from tests.engine.ethos.position import FIELD, GAME, HOME, Position
from tests.fuzzing import examples, with_unknown_word


def busy():
    game = Position(hand="Mine, Forge, Captain, Attack on Dawn, Zap, Hex", gold=9, ore=3)
    game.put("Mage")  # 5
    game.put("Brute", 1)  # 6
    game.put("Serf", at=HOME)  # 7
    game.put("Soldier", at=HOME)  # 8
    game.put("Soldier", at=HOME)  # 9
    game.put("Forge", at=HOME)  # 10
    game.put("Archer", wearing="Sword")  # 11
    return game.view


VIEW = busy()
LEGAL = GAME.legal(VIEW)


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("  PLAY mine. ", do.Play("Mine")),
        ("play forge", do.Play("Forge", HOME)),
        ("play attack on dawn", do.Play("Attack on Dawn", HOME)),
        ("play attack on dawn at e2", do.Play("Attack on Dawn", "Empire 2")),
        ("play capt on soldier", do.Play("Captain", on=8)),
        ("play zap on Mage #5", do.Play("Zap", on=5)),
        ("make sol", do.Make(3, "Soldier")),
        ("buy helm for serf", do.Buy(10, "Helm", 7)),
        ("build chapel razing forge", do.Build("Chapel", HOME, 10)),
        ("move soldier ×2 to bg", do.Move(8, FIELD, 2)),
        ("move 9", do.Move(9, FIELD)),
        ("march from home to bg", do.March(HOME, FIELD)),
        ("att brute with mage using bolt", do.Attack(5, 6, "Bolt")),
        ("attack 6 using snap", do.Attack(11, 6, "Snap")),
        ("use mend on archer", do.Use(5, "Mend", 11)),
        ("pass sword to mage", do.Pass(11, "Sword", 5)),
        ("end turn", do.End()),
    ],
)
def test_people_may_shorten_names_and_leave_out_the_obvious(text, action):
    assert GAME.parse(text, VIEW) == action


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("", Unreadable, "begins with"),
        ("paly mine", Unreadable, "Did you mean play"),
        ("play froge", Unreadable, "Did you mean Forge"),
        ("play", Unreadable, "play CARD"),
        ("end it all", Unreadable, "Write it as: end"),
        ("m serf", Ambiguous, "make; move; march"),
        ("attack brute", Ambiguous, "attack #6 with #5; attack #6 with #11"),
        ("play lance on 5", IllegalAction, "not in your hand"),
        ("move 99 to bg", IllegalAction, "No card in play is #99"),
        ("move 8 x0 to bg", IllegalAction, "From 1 to 2"),
        ("retaliate", IllegalAction, "Nothing asks"),
    ],
)
def test_a_refusal_says_what_is_wrong(text, error, cause):
    with pytest.raises(error, match=cause):
        GAME.parse(text, VIEW)


IN_FULL = {
    "Play a mine": do.Play("Mine"),
    "play the forge": do.Play("Forge", HOME),
    "Move 2 soldiers to battleground": do.Move(8, FIELD, 2),
    "move two soldiers to the Battleground": do.Move(8, FIELD, 2),
    "attack the Brute #6 with my mage": do.Attack(5, 6),
    "end turn": do.End(),
}
LOOSE = {
    "play capt on soldier": do.Play("Captain", on=8),
    "move 9": do.Move(9, FIELD),
    "play mines": do.Play("Mine"),
    "att brute with mage": do.Attack(5, 6),
    "attack 6 using snap": do.Attack(11, 6, "Snap"),
    "m serf to bg": do.Move(7, FIELD),
}


@pytest.mark.parametrize(("text", "action"), [*IN_FULL.items(), *LOOSE.items()])
def test_a_move_is_loose_if_anything_had_to_be_worked_out(text, action):
    assert GAME.read(text, VIEW) == (action, text in LOOSE)


def test_a_plural_with_no_count_is_a_question():
    with pytest.raises(Ambiguous) as caught:
        GAME.read("move soldiers to bg", VIEW)
    assert caught.value.candidates == ("move #8 x2 to Battleground", "move #8 to Battleground")


def test_a_name_beside_a_number_must_be_that_cards():
    with pytest.raises(Unreadable, match="#11 is Archer, not “mage”"):
        GAME.read("attack #6 with Mage #11", VIEW)


@examples(60)
@given(with_unknown_word([*IN_FULL, *LOOSE]))
def test_an_unknown_word_is_never_dropped(text):
    with pytest.raises(Refusal):
        GAME.read(text, VIEW)


def test_a_vague_attack_never_falls_on_your_own_card():
    with pytest.raises(Refusal):
        GAME.parse("attack emperor with soldier", VIEW)
    assert GAME.parse("attack #1 with #8", VIEW) == do.Attack(8, 1)


def test_every_legal_move_reads_back_from_its_notation():
    assert [GAME.parse(GAME.format(action), VIEW) for action in LEGAL] == LEGAL
    assert [GAME.read(GAME.format(action), VIEW) for action in LEGAL] == [(each, False) for each in LEGAL]


def test_the_longest_names_fit_a_hundred_characters():
    card, word, id = "c" * 32, "w" * 24, 9_999_999
    longest = [do.Build(card, word, id), do.Buy(id, card, id), do.March(word, word), do.Attack(id, id, word)]
    assert max(len(GAME.format(action)) for action in longest) <= 100


def test_suggestions_match_the_names_of_cards_in_play():
    assert GAME.suggest("attack brute snap", VIEW) == ["attack #6 with #11 using Snap"]
    assert GAME.suggest("make", VIEW) == ["make Serf from #3", "make Soldier from #3"]


WORDS = [
    *VERBS,
    "at",
    "on",
    "to",
    "with",
    "using",
    "from",
    "for",
    "in",
    "by",
    "razing",
    "x2",
    "#",
    "s",
    "home",
]
WORDS += ["#1", "#3", "5", "6", "8", "٣", "²", "9" * 30, "forge", "sword", "mend", "emperor", "bg"]


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(list(VERBS)), st.lists(st.sampled_from(WORDS) | st.text(max_size=8), max_size=7))
def test_any_text_is_a_legal_move_or_a_refusal(verb, words):
    text = " ".join([verb, *words])
    with suppress(Refusal):
        assert GAME.parse(text, VIEW) in LEGAL
    assert all(GAME.parse(move, VIEW) in LEGAL for move in GAME.suggest(text, VIEW)[:2])


def test_two_cards_numbers_are_not_a_count_and_a_card():
    with pytest.raises(Unreadable):
        GAME.read("move 2, 9 to bg", VIEW)


def test_an_arrow_means_to_and_a_question_mark_asks_for_the_preview():
    assert GAME.read("move 8 -> bg", VIEW) == (do.Move(8, FIELD), False)
    assert GAME.read("end turn?", VIEW) == (do.End(), True)
