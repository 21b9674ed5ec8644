from random import Random

import pytest
from msgspec.structs import replace

from engine.coach import LOSS, WIN, Stake
from engine.players import Name
from engine.review.reasons import Reason
from render.review.history import GameHistory
from render.review.verdicts import mistake_text
from tests.engine.review.games import chronicled, costly

KINDS = {
    "ethnos": "bands, marker, collected, band now, match now, wizard, elf, given away, rival bands, "
    "rival marker, age ends, age lasts, giant, troll, horde, pillaged, held, swam",
    "ethos": "destroyed, saved, fielded, built, equipped, emperor hurt, emperor spared, damage dealt, "
    "damage spared, income, level, resources, points, battleground, garrison, raiders, invaders",
}


def told(name, *reasons):
    timeline = chronicled(name, 2, 90)
    mistake = replace(costly(timeline, 9, timeline.choice(9)[1]), reasons=reasons)
    return mistake_text(GameHistory(timeline, [Name("Ada"), Name("*@everyone")]), mistake)


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_stake_has_a_sentence_of_its_own(name):
    kinds, timeline = KINDS[name].split(", "), chronicled(name, 2, 90)
    texts = {told(name, Reason(Stake(kind, 1, "red", 1), 0, 1)) for kind in kinds}
    assert len(texts) == len(kinds) and not any("@everyone" in text for text in texts)
    for position in range(10, 90, 10):
        view, move = timeline.choice(position)
        ((line,),) = timeline.game.coach.forecast(view, [move], Random(0), 1)
        assert {stake.kind for stake in line.stakes()} <= set(kinds)


def test_a_verdict_gives_both_chances_and_lists_like_cards_together():
    lost = (Reason(Stake("saved", -3, card), count, 0) for card, count in (("Knight", 2), ("Serf", 0.7)))
    text = told("ethos", Reason(LOSS, 1, 0.25), *lost)
    assert "Winning chance fell from 50% to 38%" in text
    assert "a quick defeat from 100% to 25%. It would have saved Knight ×2 and Serf." in text


def test_a_win_is_promised_only_if_every_line_wins():
    assert "would have won the game" in told("ethos", Reason(WIN, 0, 1))
    assert "a quick win from 0% to 75%" in told("ethos", Reason(WIN, 0, 0.75))
