"""The panel leaves out what would gain nothing."""

from msgspec.structs import replace

from benchmarks.ethos_taps import ways
from engine.ethos.menu import offered
from engine.ethos.rules import actions as do
from engine.language import ENGLISH
from engine.players import Name
from render.ethos.text.actions import Words
from tests.engine.ethos.position import CARDS, HOME, Position

MEND = {"name": "Mend", "target": "ally", "effects": [{"do": "heal", "amount": 2}]}


async def on_the_panel(position, *actions):
    assert set(actions) <= set(offered(position.view))
    found = await ways(position.state, [(action,) for action in actions])
    return [(action,) in found for action in actions]


async def test_healing_is_offered_for_the_hurt_alone():
    position = Position()
    healer = position.put(position.define(abilities=[MEND]))
    hurt, whole = position.put("Soldier", damage=1), position.put("Brute")
    uses = do.Use(healer, "Mend", hurt), do.Use(healer, "Mend", whole)
    assert await on_the_panel(position, *uses) == [True, False]


def test_a_summons_with_no_room_says_that_it_has_no_effect_and_a_draw_does_not():
    position = Position(cardset=replace(CARDS, unit_limit=1))
    study = {"name": "Study", "effects": [{"do": "draw"}]}
    call = {"name": "Call", "effects": [{"do": "summon", "name": "Serf"}]}
    sage = position.put(position.define(abilities=[study, call]))
    words = Words(position.view, [Name("Ann"), Name("Bo")], ENGLISH)
    assert [words.hint(do.Use(sage, name)) for name in ("Study", "Call")] == ["Draw 1.", "No effect."]


async def test_any_ability_is_offered_while_using_it_earns_a_level():
    position = Position()
    levels = [{"needs": {"abilities": 2}, "bonuses": [{"vigor": 1}]}]
    position.define(name="King", type="emperor", vitality=10, levels=levels)
    first, second, third = (position.put(position.define(abilities=[MEND])) for _ in range(3))
    position.play(f"use Mend by #{first} on #{first}")
    assert await on_the_panel(position, do.Use(third, "Mend", third)) == [True]
    position.play(f"use Mend by #{second} on #{second}")
    assert await on_the_panel(position, do.Use(third, "Mend", third)) == [False]


async def test_a_sale_is_offered_only_if_it_pays():
    position = Position()
    position.define(name="Pike", type="weapon", cost={"gold": 2})
    position.define(name="Cap", type="armor", covers="head", cost={"gold": 1})
    unit = position.put("Soldier", at=HOME, wearing="Pike, Cap")
    assert await on_the_panel(position, do.Sell(unit, "Pike"), do.Sell(unit, "Cap")) == [True, False]
