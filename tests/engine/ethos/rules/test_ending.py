"""Conquest, Point Match, the round limit and resigning."""

import pytest
from msgspec.structs import replace

from engine.ethos.rules.state import NO_LIMIT
from tests.engine.ethos.position import AWAY, GAME, HOME, Position, duel


def idle(game):
    while not game.board.ending:
        game.play("discard Mine" if game.board.step == "discard" else "end")


def wound(game, id, health):
    game.board.pieces[id] = replace(game[id], damage=game[id].stats.vitality - health)


def topple(game, seat):
    wound(game, seat + 1, 1)
    game.play(f"attack #{seat + 1} with #{game.put('Brute', at=game[seat + 1].at)}", "endure")


def test_the_last_emperor_standing_wins():
    game = Position()
    topple(game, 1)
    result = GAME.result(game.state)
    assert (result.places, result.scores, result.decided_by) == ((1, 2), (10, 0), ("conquest",) * 2)


def test_a_defeated_players_cards_leave_and_their_empire_stays_open():
    game = Position(players=3, hand="Hex")
    soldier, blocker = game.put("Soldier"), game.put("Soldier", 1)
    game.play(f"play Hex on #{blocker}")
    topple(game, 1)
    assert (game.board.owned(1), game.graveyard()) == ([], {"Hex": 1})
    game.play(f"move #{soldier} to {AWAY}", "end")
    assert game.board.active == 2


def test_those_who_fall_later_place_higher():
    game = Position(players=3)
    topple(game, 2)
    game.next_round()
    topple(game, 1)
    assert GAME.result(game.state).places == (1, 2, 3)


def test_emperors_that_fall_together_share_a_place():
    game = Position(players=3)
    game.board.pieces[1] = replace(game[1], at=AWAY)
    wound(game, 1, 1)
    wound(game, 2, 1)
    game.state.hands[0] = ("Zap",)
    game.play("play Zap on #1", "attack #2 with #1 using Zap", "retaliate")
    assert GAME.result(game.state).places == (2, 2, 1)


def test_a_player_who_falls_in_their_own_turn_passes_it_on():
    game = Position(players=3)
    wound(game, 1, 1)
    game.play(f"attack #{game.put('Brute', 1, HOME)} with #1", "retaliate")
    assert (game.board.active, game.board.step) == (1, "turn")


def test_rounds_are_still_counted_once_the_first_player_has_fallen():
    game = Position(players=3, round_limit=3)
    wound(game, 1, 1)
    game.play(f"attack #{game.put('Brute', 1, HOME)} with #1", "retaliate", *["end"] * 6)
    assert (game.board.ending, GAME.result(game.state).places) == ("round limit", (3, 1, 2))


def test_a_retaliation_earns_points_too_and_in_conquest_they_win_nothing():
    game = duel("Mage", "Brute")
    game.board.setup = replace(game.board.setup, rules=replace(game.board.setup.rules, points=1))
    game.play("attack #6 with #5", "retaliate")
    assert ([player.points for player in game.board.players], game.board.ending) == ([0, 2], None)


def test_the_first_to_the_total_wins_a_point_match():
    game = Position(mode="points", points=3)
    for points in (2, 4):
        assert GAME.result(game.state) is None
        target, brute = game.put("Soldier", 1, position="action"), game.put("Brute")
        game.put("Serf", 1)
        game.put("Brute")
        game.play(f"attack #{target} with #{brute}")
        assert game.board.players[0].points == points
    assert (game.board.ending, GAME.result(game.state).places) == ("points", (1, 2))


def test_if_two_reach_the_total_at_once_the_higher_wins():
    game = Position(mode="points", points=2)
    mage, brute = game.put("Mage"), game.put("Brute", 1, damage=7)
    game.play(f"attack #{brute} with #{mage} using Bolt", "retaliate")
    result = GAME.result(game.state)
    assert (result.scores, result.places, result.decided_by) == ((3, 2), (1, 2), (None, None))


def test_a_point_match_can_be_won_by_conquest():
    game = Position(mode="points", points=99)
    game.board.players[1] = replace(game.board.players[1], points=50)
    topple(game, 1)
    assert GAME.result(game.state).places == (1, 2)


def test_at_the_round_limit_points_and_then_damage_dealt_rank_the_players():
    game = Position(players=4, round_limit=2)
    game.board.players[3] = replace(game.board.players[3], points=1)
    for seat in (1, 2):
        game.board.players[seat] = replace(game.board.players[seat], deeds={"damage": 3})
    wound(game, 2, 1)
    game.next_round()
    assert GAME.result(game.state) is None
    game.next_round()
    result = GAME.result(game.state)
    assert (result.places, result.decided_by) == ((4, 2, 2, 1), ("damage", "damage", "damage", None))


def test_with_no_round_limit_a_game_goes_on_while_points_are_scored():
    game = Position(round_limit=NO_LIMIT)
    game.board.round = game.board.scored = 200
    game.next_round()
    assert (game.board.round, game.board.ending) == (201, None)
    GAME.check_options({"round_limit": NO_LIMIT, "cease_fire": 3})


@pytest.mark.parametrize(("options", "last"), [({}, 15), ({"cease_fire": 3, "round_limit": NO_LIMIT}, 18)])
def test_fifteen_rounds_without_a_point_are_a_stalemate_which_no_emperors_vitality_wins(options, last):
    game = Position(**options)
    wound(game, 1, 5)
    idle(game)
    assert (game.board.ending, game.board.round) == ("stalemate", last)
    assert GAME.result(game.state).places == (1, 1)


def test_a_point_puts_off_the_stalemate_and_wins_it():
    game = Position()
    game.next_round()
    game.play(f"attack #{game.put('Serf', 1, HOME)} with #1")
    idle(game)
    assert (game.board.ending, game.board.round) == ("stalemate", 17)
    assert GAME.result(game.state).places == (1, 2)


def test_the_game_ends_when_all_but_one_have_fallen_or_resigned_in_either_order():
    early, late = Position(players=3), Position(players=3)
    GAME.resign(early.state, 2)
    topple(early, 1)
    topple(late, 1)
    GAME.resign(late.state, 2)
    assert GAME.result(early.state) == GAME.result(late.state)
    assert GAME.result(early.state).places == (1, 2, 3)


def test_a_defeated_players_burn_earns_them_nothing():
    game = Position(3, mode="points", points=12)
    game.board.players[2] = replace(game.board.players[2], points=11)
    burning = game.put("Soldier", 1, burn=4, burner=2)
    topple(game, 2)
    game.play("end")
    assert burning not in game.board.pieces
    assert (game.board.ending, game.board.players[2].points) == (None, 11)


def test_no_effect_harms_an_opposing_card_in_a_cease_fire():
    game = Position(cease_fire=3)
    blast = {"when": "enters", "effects": [{"do": "blast", "amount": 10, "to": "enemies"}]}
    hero = game.define(type="hero", rarity="rare", triggers=[blast])
    game.state.hands[0] = (hero,)
    game.play(f"play {hero} at {AWAY}")
    assert game[2].damage == 0
