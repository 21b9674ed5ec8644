"""What controls are given: grouped actions, costs, previews and the retaliation policy."""

import pytest
from msgspec.structs import replace

from engine.errors import IllegalAction
from engine.ethos.computer.candidates import alternatives
from engine.ethos.menu import Actor, Cost, cost, menu, offered
from engine.ethos.preview import preview
from engine.ethos.rules import actions as do
from engine.ethos.rules.resolver import Resolver
from tests.engine.ethos.position import FIELD, GAME, HOME, Position, duel


def test_the_menu_groups_actions_by_the_card_that_acts_with_one_card_for_each_stack():
    game = Position(hand="Mine, Mine", gold=1)
    for seat in (0, 0, 1, 1):
        game.put("Soldier", seat)
    groups = menu(game.view)
    assert [(actor.kind, actor.card) for actor in groups] == [
        ("hand", "Mine"), ("piece", "King"), ("piece", "Shrine"), ("piece", "Soldier"),
        ("troops", None), ("turn", None),
    ]  # fmt: skip
    assert groups[Actor("piece", "Soldier", 5, FIELD)] == [
        do.Move(5, HOME),
        do.Move(5, HOME, 2),
        do.Attack(5, 7),
    ]
    assert groups[Actor("troops", at=FIELD)] == [do.March(FIELD, HOME), do.Assault(7)]


def test_a_unit_is_offered_help_for_its_twin_but_no_attack_on_it():
    game = duel("Mage", "Serf")
    twin = game.put("Mage")
    assert do.Use(5, "Mend", twin) in offered(game.view)
    assert do.Attack(5, twin) in GAME.legal(game.view)
    assert do.Attack(5, twin) not in offered(game.view)


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (do.Make(3, "Soldier"), Cost({"gold": 2}, use="action")),
        (do.Build("Chapel", HOME), Cost({"gold": 5})),
        (do.Build("Chapel", HOME, 7), Cost({"ore": 1})),
        (do.Attack(5, 6, "Nova"), Cost(verve=5, use="ultimate")),
        (do.Attack(5, 6, "Zap"), Cost(use="action", scroll="Zap")),
        (do.Sell(5, "Sword"), Cost(refund={"gold": 1, "ore": 1})),
        (do.End(), Cost()),
    ],
)
def test_an_action_has_its_cost(action, expected):
    assert cost(duel("Mage", "Serf", "Zap, Sword").view, action) == expected


def test_a_preview_is_what_then_happens():
    game = duel("Soldier", "Brute", "Helm")
    before = GAME.dump(game.state)
    seen = preview(game.view, do.Attack(5, 6))
    assert GAME.dump(game.state) == before
    assert (seen.likely.answer, seen.unanswered.board.pieces[6].health) == (do.Retaliate(), 6)
    game.play("attack #6 with #5", "retaliate")
    assert (list(seen.likely.events), seen.likely.board.pieces) == (game.events, game.board.pieces)


def test_an_assault_is_previewed_to_its_end():
    game = duel("Soldier", "Soldier")
    game.put("Soldier")
    seen = preview(game.view, do.Assault(6))
    assert (seen.likely.board.pieces[6].health, 6 in seen.unanswered.board.pieces) == (2, False)


def test_an_illegal_action_has_no_preview():
    with pytest.raises(IllegalAction):
        preview(duel("Serf", "Serf").view, do.Attack(5, 6))


@pytest.mark.parametrize(
    ("orders", "answer"),
    [
        ({"retaliate": "best"}, do.Retaliate("Snap")),
        ({"retaliate": "never"}, do.Endure()),
        ({"retaliate": "ask"}, None),
        ({}, None),
    ],
)
def test_a_standing_policy_answers_attacks_and_nothing_else(orders, answer):
    game = duel("Archer", "Archer")
    assert GAME.follow(orders, game.view) is None
    game.play("attack #6 with #5")
    assert GAME.follow(orders, game.view) == answer
    assert GAME.follow(orders, GAME.view(game.state, 0)) is None


def test_the_best_answer_can_be_to_keep_barring_the_way():
    for waiting, answer in ((0, do.Retaliate()), (5, do.Endure())):
        game = duel("Brute", "Soldier", "Zap")
        for _ in range(waiting):
            game.put("Soldier")
        game.play("attack #6 with #5 using Zap")
        assert GAME.follow({"retaliate": "best"}, game.view) == answer


def test_a_second_copy_is_legal_but_offered_only_for_worn_armor():
    game = Position(gold=9, ore=9)
    forge = game.put("Forge", at=HOME)
    unit = game.put("Soldier", at=HOME, wearing="Sword, Helm")
    again = {do.Buy(forge, "Sword", unit), do.Buy(forge, "Helm", unit)}
    assert again <= set(GAME.legal(game.view))
    assert again.isdisjoint([*offered(game.view), *alternatives(game.view, do.End())])
    sword, helm = game[unit].items
    Resolver(game.state).change(game[unit], items=(sword, replace(helm, uses=1)))
    assert again & set(offered(game.view)) == {do.Buy(forge, "Helm", unit)}
