import pytest

from tests.engine.ethnos.positions import ETHNOS, of_tribe, position


def suggest(text, seat=0, **given):
    given = {"hand": "red elf, red orc, blue wingfolk", "face_up": "grey dwarf, red giant"} | given
    return ETHNOS.suggest(text, position(**given).view(seat))


def test_no_kind_of_move_is_crowded_out():
    face_up = ", ".join(of_tribe(tribe, 12) for tribe in ("elf", "orc", "giant", "dwarf"))
    offered = suggest("", hand=of_tribe("wingfolk", 9), face_up=face_up)
    assert len(set(offered)) == 25
    assert {move.split()[0] for move in offered} == {"draw", "take", "band"}
    assert max(map(len, offered)) <= 100


@pytest.mark.parametrize(
    ("step", "verbs"),
    [("centaur", {"pass", "band"}), ("keep", {"keep"}), ("place", {"place"}), ("horde", {"pillage", "hold"})],
)
def test_a_question_is_offered_its_answers(step, verbs):
    assert {move.split()[0] for move in suggest("", step=step, owed=1)} == verbs


def test_the_best_of_each_kind_comes_first():
    assert suggest("")[:3] == ["draw", "take red giant", "band red elf, red orc"]


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("text", ["", "draw", "band red"])
def test_others_are_offered_nothing(seat, text):
    assert suggest(text, seat) == []


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("dr", ["draw"]),
        ("T", ["take red giant", "take grey dwarf"]),
        ("recruit", ["draw", "take red giant", "take grey dwarf"]),
        ("take gray", ["take grey dwarf"]),
        ("giant", ["take red giant"]),
        ("band red orc", ["band red orc", "band red orc, red elf", "band red elf, red orc"]),
        ("play orc", ["band red orc", "band red orc, red elf", "band red elf, red orc"]),
        ("band red orc, 1", ["band red orc, red elf", "band red orc", "band red elf, red orc"]),
        ("band red orc, e", ["band red orc, red elf", "band red elf, red orc"]),
        ("band wing to g", ["band blue wingfolk to green", "band blue wingfolk to grey"]),
        ("band to blue", ["band blue wingfolk"]),
        ("band troll", []),
        ("xyzzy", []),
    ],
)
def test_typing_narrows_the_offer_to_complete_moves(typed, offered):
    assert suggest(typed) == offered
