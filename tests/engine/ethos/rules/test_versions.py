"""A game keeps the version of the rules that it began with."""

import json

import pytest
from msgspec.structs import replace

from engine.errors import BadRecord, DamagedSave, Refusal
from engine.ethos.rules.versions import FIRST, LATEST
from tests.engine.ethos.position import AWAY, GAME, HOME, Position

both = pytest.mark.parametrize("version", [FIRST, LATEST])


def version_of(state):
    return state.board.setup.rules.version


def stored(state, change):
    saved = GAME.dump(state)
    snapshot = json.loads(saved.state)
    change(snapshot["state"]["board"]["setup"]["rules"])
    return saved._replace(state=json.dumps(snapshot).encode())


def test_a_new_game_has_the_latest_and_no_lobby_can_choose():
    assert version_of(GAME.start({}, 2, b"")) == LATEST
    with pytest.raises(Refusal, match="no option"):
        GAME.check_options({"version": FIRST})


@both
def test_a_save_and_a_record_keep_it(version):
    state = GAME.start({}, 2, b"")
    state.board.setup = replace(state.board.setup, rules=replace(state.board.setup.rules, version=version))
    assert version_of(GAME.load(GAME.dump(state))) == version
    assert version_of(GAME.start_from_record(GAME.record_setup(state), 2)) == version


def test_a_save_or_record_that_names_none_has_the_first():
    state = GAME.start({}, 2, b"")
    old = stored(state, lambda rules: rules.pop("version"))
    record = GAME.record_setup(state)
    del record["rules"]["version"]
    assert version_of(GAME.load(old)) == version_of(GAME.start_from_record(record, 2)) == FIRST


def test_an_unknown_one_is_refused():
    state = GAME.start({}, 2, b"")
    with pytest.raises(DamagedSave):
        GAME.load(stored(state, lambda rules: rules.update(version=9)))
    for version in (9, "2", True, []):
        with pytest.raises(BadRecord, match="version"):
            GAME.start_from_record(GAME.record_setup(state) | {"rules": {"version": version}}, 2)


def test_at_first_nothing_rewarded_the_battleground_or_ended_a_quiet_game_and_vitality_broke_ties():
    game = Position(version=FIRST, round_limit=20)
    game.put("Soldier")
    game.board.pieces[1] = replace(game[1], damage=1)
    while not game.board.ending:
        game.play("discard Mine" if game.board.step == "discard" else "end")
    result = GAME.result(game.state)
    assert (game.board.round, result.scores, result.places) == (20, (0, 0), (2, 1))
    assert result.decided_by == ("vitality", "vitality")


def test_at_first_a_hero_waited_in_an_opposing_empire_and_kept_its_destined_units_position():
    game = Position(version=FIRST, hand="Attack on Dawn, Champion")
    game.play(f"play Attack on Dawn at {AWAY}", f"play Champion on #{game.put('Soldier', position='action')}")
    game.refuses("attack #4 with #6", "next turn")
    assert game.newest().position == "action"


def test_at_first_a_fallen_temple_waited_a_turn():
    game = Position(version=FIRST, ore=1)
    game.put("Serf", at=HOME)
    game.play(f"build Chapel razing #{game.put('Hut')}")
    game.refuses("build Hut", "fell in this turn")


def test_at_first_housed_units_stayed_turned_and_left_a_fallen_temple_in_ultimate():
    game = Position(version=FIRST)
    housed = game.put("Soldier", 1, AWAY, inside=4, position="action")
    game.next_round()
    assert game[housed].position == "action"
    game.play(f"attack #4 with #{game.put('Brute', at=AWAY)}")
    assert game[housed].position == "ultimate"


def test_at_first_a_sale_halved_each_resource_and_salvage_sold_for_nothing():
    game = Position(version=FIRST)
    axe = game.define(name="Axe", type="weapon", cost={"gold": 3, "ore": 1})
    bought, found = (game.put("Soldier", at=HOME, wearing=axe) for _ in range(2))
    game.board.pieces[found] = replace(game[found], items=(replace(game[found].items[0], paid=False),))
    game.play(f"sell Axe from #{bought}", f"sell Axe from #{found}")
    assert game.stock() == {"gold": 1}


@both
def test_a_cease_fire_now_stops_enhancements_on_opposing_cards(version):
    game = Position(version=version, hand="Hex", cease_fire=1)
    if version == FIRST:
        game.play("play Hex on #2")
    else:
        game.refuses("play Hex on #2", "Cease Fire")
    assert game[2].stats.vigor == (0 if version == FIRST else 2)


@both
def test_an_ability_for_a_structure_now_retaliates_on_the_most_damaged_one_there(version):
    game = Position(version=version)
    repair = {"name": "Repair", "target": "structure", "effects": [{"do": "heal", "amount": 2}]}
    mason = game.put(game.define(abilities=[repair]), 1, AWAY)
    forge = game.put("Forge", 1, AWAY, damage=2)
    game.play(f"attack #{mason} with #{game.put('Soldier', at=AWAY)}")
    if version == FIRST:
        game.refuses("retaliate using Repair", "for a structure")
    else:
        game.play("retaliate using Repair")
    assert game[forge].damage == (2 if version == FIRST else 0)


@pytest.mark.parametrize(("version", "turns"), [(FIRST, 0), (LATEST, 3)])
def test_a_stun_in_every_turn_now_leaves_a_unit_every_other(version, turns):
    game = Position(version=version)
    snare = {"name": "Snare", "effects": [{"do": "stun", "to": "enemies"}]}
    caster, wall = game.put(game.define(abilities=[snare])), game.put("Forge", damage=-20)
    victim, acted = game.put("Soldier", 1, position="action"), 0
    for _ in range(6):
        game.play(f"use Snare by #{caster}", "end")
        if game[victim].position == "rested":
            game.play(f"attack #{wall} with #{victim}")
            acted += 1
        game.play("end")
    assert acted == turns
