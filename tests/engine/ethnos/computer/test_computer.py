from random import Random

import pytest

from benchmarks.computer_players import play, yardstick
from benchmarks.figures import interval
from engine.ethnos.rules.cards import COLOURS
from engine.ethnos.rules.events import Score
from engine.levels import LEVEL_NAMES
from tests.engine.ethnos.positions import ETHNOS, both_rule_sets, of_tribe, position

FULL = "red elf, red orc, blue orc, blue dwarf, green dwarf, green giant, 2 grey giant, 2 purple wingfolk"


def normal(game):
    return ETHNOS.format(ETHNOS.choose(game.view(), "normal", Random(0)))


def test_the_levels_run_from_weakest_to_strongest():
    assert list(ETHNOS.levels) == [level for level in LEVEL_NAMES if level in ETHNOS.levels]


@pytest.mark.parametrize("level", [*ETHNOS.levels, "yardstick"])
@pytest.mark.parametrize(
    "given",
    [
        {},
        {"hand": FULL},
        {"hand": FULL, "supply": [0, 0]},
        {"hand": "10 skeleton"},
        {"hand": "9 skeleton", "face_up": "3 skeleton"},
        {"hand": "9 skeleton, red halfling"},
        {"hand": "red orc, skeleton", "step": "centaur"},
        {"hand": "red orc, 3 skeleton, blue elf", "step": "keep", "owed": 4},
        {"hand": "3 skeleton", "step": "keep", "owed": 2},
        {"step": "place", "owed": 1},
        {"step": "horde", "hordes": [("red",), ()], "scores": (Score("horde", (0, 0)),)},
    ],
)
def test_every_level_answers_every_decision_legally(level, given):
    view = position(2, "published", **given).view()
    for rng in map(Random, range(1 if level == "hard" else 3)):
        action = yardstick(view, rng) if level == "yardstick" else ETHNOS.choose(view, level, rng)
        assert action in ETHNOS.legal(view)


@pytest.mark.parametrize("level", ETHNOS.levels[1:])
def test_nobody_hoards_wild_skeletons_without_a_leader(level):
    # Taking ten and discarding them is the only way for an Age to go on for ever.
    view = position(2, "published", hand="9 skeleton", face_up="3 skeleton").view()
    assert ETHNOS.format(ETHNOS.choose(view, level, Random(0))) == "draw"


@both_rule_sets
@pytest.mark.parametrize(("player", "rival"), [("easy", "random"), ("normal", "easy")])
def test_each_level_beats_the_one_below(rules, player, rival):
    games = [play([player, rival, rival], 0, rules, bytes([seed])) for seed in range(6)]
    assert sum(game.win for game in games) >= 4


def test_normal_sends_a_marker_where_the_prizes_are():
    tokens = dict.fromkeys(COLOURS, (0, 2)) | {"green": (8, 10)}
    assert normal(position(3, tokens=tokens, step="place", owed=1)) == "place green"
    assert normal(position(3, tokens=tokens, hand=of_tribe("wingfolk", 6))).endswith("to green")


def test_normal_contests_a_close_kingdom_rather_than_one_it_has_won():
    tokens = dict.fromkeys(COLOURS, (0, 0)) | {"red": (4, 10), "blue": (4, 8)}
    markers = {"red": [6, 1, 1], "blue": [2, 2, 2]}
    assert normal(position(3, tokens=tokens, markers=markers, step="place", owed=1)) == "place blue"


def test_normal_grows_a_band_unless_the_last_dragon_is_at_hand():
    given = {"hand": of_tribe("halfling", 4), "face_up": "grey halfling"}
    assert normal(position(4, **given)) == "take grey halfling"
    late = position(4, dragons=2, **given)
    late.state.deck = late.state.deck[:2]
    assert normal(late).startswith("band")


def test_normal_leads_with_the_better_ability():
    game = position(
        hand="2 red halfling, 2 red wingfolk, 2 red giant", markers={"red": [9, 0]}, supply=[0, 25]
    )
    assert normal(game).startswith("band red giant")


def test_an_elf_keeps_cards_that_go_together():
    game = position(hand="red elf, blue orc, grey dwarf, green orc", step="keep", owed=2)
    assert normal(game) == "keep green orc, blue orc"


def test_the_benchmarks_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
