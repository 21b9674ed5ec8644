import pytest

from engine.ethnos.rules.state import RULE_SETS, view_of
from engine.ethos.rules.state import BATTLEGROUND
from engine.language import ENGLISH
from render.emojis import symbols
from render.games import SUMMARISERS
from render.markdown import length
from tests.engine.ethnos.positions import position
from tests.engine.ethos.position import AWAY, Position
from tests.render.ethnos import tables as ethnos
from tests.render.ethos import tables as ethos


def test_ethnos_gives_the_scores_and_the_face_up_cards():
    game = position(hand="grey dwarf", face_up="2 red elf, blue wizard", glory=[3, 12])
    assert symbols(SUMMARISERS["ethnos"](ENGLISH).position(game.view(0), ethnos.NAMES)).splitlines() == [
        "**Glory** · Ada: **3** · Bo: **12**",
        "**Face up:** 🟥\xa0Red Elf ×2, 🟦\xa0Blue Wizard",
    ]


def test_ethnos_gives_the_glory_of_bands_until_it_is_scored():
    game = position(hand="3 red wizard, blue orc", glory=[3, 12])
    game.play("band 3 red wizard")

    def scores():
        return symbols(SUMMARISERS["ethnos"](ENGLISH).position(game.view(0), ethnos.NAMES)).splitlines()[0]

    assert scores() == "**Glory** (+ bands, at the Age's end) · Ada: **3**\xa0(+3) · Bo: **12**"
    game.board.step = "over"
    assert "+" not in scores()


def test_ethos_gives_each_emperor_the_points_the_stock_and_who_is_away_from_home():
    game = Position(gold=2, ore=1)
    game.put("Soldier", at=AWAY)
    game.put("Soldier", 1, at=BATTLEGROUND)
    health = game[1].health
    assert symbols(SUMMARISERS["ethos"](ENGLISH).position(game.view, ethos.NAMES)).splitlines() == [
        f"**Ada**: Emperor 💙{health} · 0 points · 🪙2 🪨1",
        f"**Bo**: Emperor 💙{health} · 0 points · 🪙2 🪨1",
        "**The Battleground:** Bo has 1 unit",
        "**Bo's Empire:** Ada has 1 unit, Bo has 1 unit",
    ]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_fullest_ethnos_table_fits_with_every_card_named(rules):
    view = view_of(ethnos.crowded(rules), None)
    text = SUMMARISERS["ethnos"](ENGLISH).position(view, ethnos.LONGEST_NAMES)
    assert length(text) <= 850 and length(SUMMARISERS["ethnos"](ENGLISH).welcome(view)) <= 450
    assert all(text.count(tribe.title()) == 6 for tribe in view.board.setup.tribes)


def test_the_fullest_ethos_table_fits_with_every_score():
    view = ethos.GAME.view(ethos.crowded(30, 1, cardset=ethos.awkward()), None)
    text = SUMMARISERS["ethos"](ENGLISH).position(view, ethos.LONGEST_NAMES)
    assert length(text) <= 850 and text.count("0 points") == 6
