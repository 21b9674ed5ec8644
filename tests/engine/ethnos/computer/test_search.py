from io import BytesIO
from random import Random

import numpy as np
import pytest

from benchmarks.computer_players import play
from data import asset
from engine.ethnos.computer import lines, search
from engine.ethnos.computer.endings import PLENTY, endings
from engine.ethnos.computer.judge import Judge, trained
from engine.ethnos.computer.outlook import Outlook
from engine.ethnos.rules.cards import COLOURS, DRAGON
from engine.ethnos.rules.deal import bottom_size
from engine.games import GAMES
from engine.review.review import chances_in
from tests.engine.ethnos.positions import ETHNOS, both_rule_sets, of_tribe, position

COACH = GAMES["ethnos"].coach


def hard(game):
    return ETHNOS.format(ETHNOS.choose(game.view(), "hard", Random(0)))


def chances(game):
    return chances_in(COACH, game.view(), Random(0))


def views(rules, seats, every):
    state, rng = ETHNOS.start({"rules": rules}, seats, b"views"), Random(0)
    while decision := ETHNOS.decision(state):
        view = ETHNOS.view(state, decision.seat)
        if decision.kind != "horde" and (decision.turn % every == 0 or decision.kind != "turn"):
            yield view
        ETHNOS.apply(state, decision.seat, ETHNOS.choose(view, "normal", rng))


def test_hard_grows_a_band_unless_the_last_dragon_is_at_hand():
    given = {"hand": of_tribe("dwarf", 4), "face_up": "grey dwarf"}
    assert hard(position(4, **given)) == "take grey dwarf"
    late = position(4, dragons=2, **given)
    late.state.deck = late.state.deck[:2]
    assert hard(late).startswith("band")


def test_hard_contests_a_close_kingdom_rather_than_one_it_has_won():
    tokens = dict.fromkeys(COLOURS, (0, 2)) | {"red": (4, 10), "blue": (4, 8)}
    markers = {"red": [6, 1, 1], "blue": [2, 2, 2]}
    assert hard(position(3, tokens=tokens, markers=markers, age=2, step="place", owed=1)) == "place blue"


def test_guesses_keep_the_cards_that_a_rival_took_face_up():
    held = of_tribe("dwarf", 3)
    game = position(2, hands={1: held}, face_up="grey dwarf, blue elf")
    take, leave = (ETHNOS.parse(text, game.view()) for text in ("take grey dwarf", "take blue elf"))

    def gain_from_denying():
        denied, left = COACH.weigh(game.view(), [take, leave], Random(0), 8)
        return np.mean(denied) - np.mean(left)

    unaware = gain_from_denying()
    game.board.known[1] = game.state.hands[1]
    assert gain_from_denying() > unaware + 0.5


def test_the_budget_is_a_count_of_simulations(monkeypatch):
    spent = []

    def dead_heat(view, actions, rng, samples, aim):
        spent.append(len(actions) * samples)
        return [[0.0] * samples for _ in actions]

    monkeypatch.setattr(search, "weigh", dead_heat)
    hard(
        position(
            4, face_up="red elf, blue elf, red dwarf, blue dwarf", tokens=dict.fromkeys(COLOURS, (2, 4, 6))
        )
    )
    assert search.BUDGET / 2 < sum(spent) <= search.BUDGET


def test_a_hand_of_centaurs_is_not_tried_in_every_order():
    view = position(4, hand=of_tribe("centaur", 10)).view()
    assert PLENTY <= len(endings(view, Outlook(view).gains)) < 2 * PLENTY
    assert next(iter(trained().moves(view))) in ETHNOS.legal(view)


def test_a_guessed_draw_never_meets_a_dragon_too_early():
    game = position(4)
    bottom = bottom_size(game.board.setup)
    for above in range(1, 6):
        state = game.state.copy()
        state.deck = [DRAGON] * bottom + ["red elf"] * above
        lines._draw_from_below(state)
        assert state.deck[-1] != DRAGON


@both_rule_sets
def test_the_judges_sums_do_not_depend_on_their_order(rules):
    # Another processor adds them up in another order, as does this one for another batch or layout.
    weights = dict(np.load(BytesIO(asset("ethnos-judge.npz").read_bytes())))
    for name in ("head_in.weight", "head_in.bias"):
        weights[name] = weights[name][::-1]
    weights["head_out.weight"] = weights["head_out.weight"][:, ::-1]
    for view in views(rules, 4, 25):
        outlook = Outlook(view)
        ends = endings(view, outlook.gains)
        together = trained().values(outlook.prospects(ends)).tolist()
        assert Judge(weights).values(outlook.prospects(ends)).tolist() == together
        assert trained().values(outlook.prospects(ends[-1:])).tolist() == together[-1:]


@both_rule_sets
@pytest.mark.parametrize("seats", [2, 6])
def test_the_shortlist_is_legal(rules, seats):
    for view in views(rules, seats, 7):
        moves = COACH.shortlist(view, Random(0))
        assert moves and set(moves) <= set(ETHNOS.legal(view))


def test_the_judge_alone_outscores_normal(monkeypatch):
    # The weights still fit the columns that describe a position.
    monkeypatch.setattr(search, "BUDGET", 0)
    rules = ["reference", "published"] * 4
    games = [play(["hard", "normal", "normal"], 0, rule, bytes([seed])) for seed, rule in enumerate(rules)]
    assert np.mean([game.lead for game in games]) > 5


def test_chances_follow_the_lead_and_harden_towards_the_end():
    early, late = position(4, glory=[20, 0, 0, 0]), position(4, glory=[20, 0, 0, 0], age=3, dragons=2)
    late.state.deck = late.state.deck[:3]
    assert 0.4 < chances(early)[0] < 0.95 < chances(late)[0]


def test_a_seat_that_resigned_has_no_chance():
    assert chances(position(3, glory=[90, 0, 0], resigned=(0,)))[0] == 0


def to_win(game):
    return ETHNOS.format(search.choose(game.view(), Random(0)))


def last_cards(glory, **given):
    game = position(len(glory), glory=glory, age=3 if len(glory) > 3 else 2, dragons=2, **given)
    game.state.deck = game.state.deck[:2]
    return game


def test_at_the_end_hard_takes_from_the_leader_rather_than_more_from_a_straggler():
    tokens = dict.fromkeys(COLOURS, (0, 0, 0)) | {"red": (0, 0, 8), "blue": (0, 0, 10)}
    markers = {"red": [2, 2, 0, 0], "blue": [2, 0, 2, 0]}
    game = last_cards([50, 61, 0, 0], tokens=tokens, markers=markers, step="place", owed=1)
    assert ETHNOS.format(search.for_lead(game.view(), Random(0))) == "place blue"
    assert to_win(game) == "place red"


def test_hard_ends_a_game_that_it_leads_and_prolongs_one_that_it_trails():
    def move(glory):
        game = last_cards(glory, hand="red elf", face_up="blue elf, grey elf, green elf", supply=[0, 0])
        game.state.deck = game.state.deck[:1]
        return to_win(game)

    assert move([2, 0]) == "draw" and move([0, 2]).startswith("take")
