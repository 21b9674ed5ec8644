"""Previews, replies and the log, held to the position that follows."""

import re
from random import Random

import pytest

from engine.ethos.cards.model import BODY_PARTS
from engine.ethos.menu import offered
from engine.ethos.preview import best_answer
from engine.ethos.rules import actions as do
from engine.ethos.rules import events as saw
from engine.ethos.rules.resolver import Resolver
from engine.ethos.rules.turn import act
from engine.language import ENGLISH
from render.emojis import symbols
from render.ethos.text.actions import Words
from render.ethos.text.outcomes import outcome_text, played_text
from render.markdown import length
from tests.engine.ethos.position import AWAY, Position, duel
from tests.fuzzing import TIMES
from tests.render.ethos.tables import GAME, NAMES, SHOW, position

PRESENT_TENSE = re.compile(r"\b(is|are|has|have|can|must|now|takes|falls|gets|gains|heals|opens|ends)\b")
FIGHTING = do.Attack | do.Assault | do.Retaliate | do.Endure | do.Use


def figures(text):
    return {int(left) for left in re.findall(r"💙(\d+) left", symbols(text))}


def survivors(events, board):
    hit = {event.piece.id for event in events if isinstance(event, saw.Damaged)}
    return [board.pieces[id] for id in hit if id in board.pieces]


def played_out(state, action, answering):
    """As far as the end of the action, before any next turn."""
    resolver, seat = Resolver(GAME.copy(state)), state.board.seat
    act(resolver, action)
    while answering and resolver.board.encounter and resolver.board.seat != seat:
        act(resolver, best_answer(resolver.board))
    return resolver.events, resolver.board


def check_preview(state, action):
    before, seat = state.board, state.board.seat
    words = Words(GAME.view(state, seat), NAMES, ENGLISH)
    text, (events, after) = words.hint(action), played_out(state, action, answering=True)
    assert figures(text) == {piece.health for piece in survivors(events, after)}, text
    assert all(event.piece.card in text for event in events if isinstance(event, saw.Damaged)), text
    assert ("(+" in text) == (after.players[seat].points > before.players[seat].points), text
    assert ("plunder" in text) == any(getattr(event, "plundered", None) is not None for event in events), text
    if figures(text) or "falls" in text:
        first = re.split(r"[;)]|\. ", text.removeprefix("Likely: "))[0].rstrip(".")
        assert first in words.hint(action, 100)


def check_reply_and_log(state, action):
    seat, fought = state.board.seat, isinstance(action, FIGHTING)
    own, midway = played_out(state, action, answering=False) if fought else ([], None)
    events = GAME.apply(state, seat, action)
    view = GAME.view(state, seat)
    reply, log = played_text(events, view, ENGLISH), " ".join(SHOW.lines(events, view, NAMES))
    told = reply.partition("👑")[0]  # a Ruler Level's card text follows, which stays true
    assert length(reply) <= 400 and not PRESENT_TENSE.search(told), reply
    if not fought:
        return
    at_the_end = {piece.health for piece in survivors(events, state.board)}
    true = at_the_end | {piece.health for piece in survivors(own, midway)}
    assert figures(reply) <= true and figures(log) <= true, (reply, log)
    for piece in survivors(own, state.board):
        assert piece.health in figures(reply) or "more effect" in reply, reply
        if any(
            isinstance(e, saw.Damaged) and e.piece.id == piece.id and e.amount and not e.cause for e in own
        ):
            assert piece.health in figures(log), log


@pytest.mark.parametrize("seats", [2, 4])
def test_every_preview_reply_and_log_line_agrees_with_the_position_that_follows(seats):
    previews = 0
    for game in range(TIMES):
        state, rng = position(seats, starting_resources=6, round_limit=12), Random(game)
        while decision := GAME.decision(state):
            view = GAME.view(state, decision.seat)
            fights = [action for action in offered(view) if isinstance(action, FIGHTING)]
            for action in rng.sample(fights, min(len(fights), 3)):
                check_preview(state, action)
                previews += 1
            check_reply_and_log(state, GAME.choose(view, rng.choice(["easy", "normal"]), rng))
    assert previews > 100


def told(game, move):
    """The preview, the reply and the log."""
    preview = Words(game.view, NAMES, ENGLISH).hint(GAME.parse(move, game.view))
    game.play(move)
    view = GAME.view(game.state, 0)
    return [
        symbols(text)
        for text in (preview, played_text(game.events, view, ENGLISH), *SHOW.lines(game.events, view, NAMES))
    ]


def test_armor_that_wears_out_takes_its_bonus_off_what_is_left():
    game = Position(gold=1)
    bonus = {"to": "self", "vitality": 2}
    cloak = game.define(
        name="Cloak", type="armor", covers=BODY_PARTS[0], vigor=1, vitality=1, verve=0, bonuses=[bonus]
    )
    game.put(game.define(vigor=3))
    game.put(game.define(name="Ox", vitality=10), 1, wearing=cloak, position="ultimate")
    preview, reply, log = told(game, "attack #6 with #5")
    assert game[6].health == 8
    assert preview == "Ox takes 2 (💙8 left). Cloak wears out."
    assert "Ox took 2 (💙8 left)" in reply and "💙8 left" in log


def test_healing_after_a_blow_counts_in_what_is_left():
    game = duel(
        {"name": "Leech", "vigor": 3, "keywords": {"drain": 1}}, {"name": "Briar", "keywords": {"thorns": 1}}
    )
    Resolver(game.state).change(game[6], position="ultimate")
    Resolver(game.state).change(game[5], damage=1)
    preview, reply, log = told(game, "attack #6 with #5")
    assert game[5].health == 3
    assert "Your Leech takes 1 and heals 1 (💙3 left)" in preview
    assert "took 1 and healed 1 (💙3 left)" in reply and "took 1 from Thorns and healed 1 (💙3 left)" in log


def test_a_preview_gives_the_points_and_the_plunder():
    game = Position(gold=3)
    plunder = {"when": "hits", "effects": [{"do": "plunder", "amount": 2}]}
    game.put(game.define(vigor=9, triggers=[plunder]), at=AWAY)
    game.put(game.define(name="Ox", points=1), 1, at=AWAY, position="ultimate")
    assert told(game, "attack #6 with #5")[0] == "Ox falls (+1 point to you). You plunder 2 gold."


def test_a_card_keeps_its_highest_burn_and_other_marks_add_up():
    ox = saw.Ref(6, "Ox", 1)
    marks = [saw.Affected(ox, *mark) for mark in (("burn", 1), ("burn", 2), ("shield", 1), ("shield", 1))]
    assert outcome_text(marks, 0, ENGLISH) == "Ox gets Burn 2. Ox gets Shield 2."


def test_a_hint_tells_an_abilitys_outcome_once():
    game = duel("Mage", "Serf")
    Resolver(game.state).change(game[5], damage=2)
    assert SHOW.move_reason(game.view, do.Use(5, "Mend", 5), NAMES).count("Mage heals 2") == 1


def test_a_reply_says_what_earned_a_ruler_level_and_what_it_gives():
    game = Position(emperor="Queen", hand="Mine", gold=3)
    game.play("play Mine")
    assert "👑" not in played_text(game.events, game.view, ENGLISH)
    game.play("make Serf from #3")
    assert played_text(game.events, GAME.view(game.state, 0), ENGLISH).endswith(
        "👑 Level 1, field 1 unit and play 1 resource card: Your Red units have +1 Vigor."
    )


def test_the_log_says_that_a_level_clash_hurt_nobody():
    game = Position()
    ours, theirs = game.put("Soldier"), game.put("Soldier", 1)
    game.play(f"attack #{theirs} with #{ours}", "retaliate")
    assert not game[ours].damage and not game[theirs].damage
    assert "Clash, 2 against 2, so neither lands." in " ".join(SHOW.lines(game.events, game.view, NAMES))


def test_ending_a_turn_tells_the_player_that_their_emperor_was_worn_down():
    game = Position()
    game.put("Soldier", 1)
    game.play("end")
    reply = symbols(played_text(game.events, GAME.view(game.state, 0), ENGLISH))
    assert reply.endswith("Your King lost 1 Vitality for good (💙9 left).") and game[1].health == 9
