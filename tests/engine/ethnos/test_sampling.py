from random import Random

import pytest

from engine.errors import IllegalAction
from engine.ethnos.rules import events as saw
from engine.ethnos.sampling import preview
from tests.engine.ethnos.positions import ETHNOS, of_tribe, position


def samples(game, seat=0):
    return [ETHNOS.sample(game.view(seat), Random(seed)) for seed in range(100)]


def dragon_places(game):
    return {at for state in samples(game) for at, card in enumerate(state.deck) if card == "dragon"}


def test_sampled_dragons_are_anywhere_in_the_bottom_half_and_never_above():
    # 60 allies, less 6 dealt, leave 54: the bottom 27 and three Dragons.
    assert dragon_places(position()) == set(range(30))


def test_late_in_an_age_the_last_dragon_may_be_any_card():
    game = position(dragons=2)
    game.state.hands[1], game.state.deck = tuple(game.state.deck[5:]), game.state.deck[:5]
    assert dragon_places(game) == set(range(5))
    assert {state.deck.count("dragon") for state in samples(game)} == {1}


def test_a_sample_remembers_what_a_rival_took_face_up_and_guesses_the_rest():
    game = position(hands={1: "blue orc"}, face_up="red elf", seat=1)
    game.play("take red elf")
    hands = [state.hands[1] for state in samples(game)]
    assert all("red elf" in hand and len(hand) == 2 for hand in hands)
    assert len(set(hands)) > 10


def test_a_card_that_was_seen_to_leave_is_forgotten():
    game = position(hands={1: "blue elf, grey orc"}, face_up="red orc", seat=1)
    game.play("take red orc", "draw", "band blue elf", "keep grey orc")
    assert game.view().board.known[1] == ()


def test_views_do_not_depend_on_hidden_cards():
    one = position(hand="red elf", hands={1: "2 blue orc"}, deck="grey orc", seat=1)
    other = position(hand="red elf", hands={1: "red orc, grey elf"}, deck="blue elf", seat=1)
    other.state.deals = tuple(deal[::-1] for deal in other.state.deals)
    assert one.play("draw") == other.play("draw")
    assert (one.view(0), one.view(None)) == (other.view(0), other.view(None))
    assert one.view(1) != other.view(1)


def previewed(game, text):
    return preview(game.view(), ETHNOS.parse(text, game.view()))


@pytest.mark.parametrize(
    ("tribe", "step"),
    [
        ("giant", None),
        ("orc", None),
        ("troll", None),
        ("centaur", "centaur"),
        ("elf", "keep"),
        ("merfolk", "place"),
    ],
)
def test_a_preview_shows_what_the_band_then_does(tribe, step):
    game = position(hand=f"{of_tribe(tribe, 4)}, {of_tribe('dwarf', 5)}")
    before = game.state.copy()
    shown = previewed(game, f"band {of_tribe(tribe, 4)}")
    assert game.state == before
    assert list(shown.events) == game.play(f"band {of_tribe(tribe, 4)}")
    assert (shown.board, shown.next_step) == (game.board, step)
    assert ", ".join(sorted(shown.left)) == ", ".join(sorted(of_tribe("dwarf", 5).split(", ")))


def test_a_wizards_preview_gives_no_hint_of_a_dragon():
    shown = previewed(position(hand="2 red wizard", deck="dragon", dragons=2), "band 2 red wizard")
    assert (shown.events[1:], shown.board.age) == ((saw.Drew(0, 2),), 1)


def test_an_illegal_band_has_no_preview():
    with pytest.raises(IllegalAction, match="one tribe"):
        previewed(position(hand="red elf, blue orc"), "band red elf, blue orc")
