import asyncio
import pickle
from random import Random

import pytest

from club.background.workers import Unavailable
from club.tables import seats, undo
from club.tables.hints import Hints
from club.tables.play import Stale, play
from engine.advice import Advice
from engine.errors import Refusal
from engine.ethnos.rules.actions import Take
from tests.club.world import ADA, BO, CY
from tests.engine.ethnos.positions import position


@pytest.fixture
def asked(world):
    """What the worker is sent. In its place, the advice is a number from the generator that it was given."""
    calls = []

    async def think(function, game, view, rng):
        calls.append(pickle.dumps((game, view, rng)))
        return Advice(rng.random())

    world.club.workers.think = think
    return calls


async def hint(world, who, hints=None):
    return await (hints or Hints(world.club)).ask(world.id, who, (await world.table()).version)


@pytest.mark.parametrize("terms", [{"rated": True}, {"season": 1}])
async def test_rated_and_league_games_have_no_hints(world, asked, terms, monkeypatch):
    await world.start(ADA, computers=1)
    assert await hint(world, ADA)
    stored = await world.stored()
    for name, value in terms.items():
        setattr(stored.table, name, value)

    async def load(sql, table_id):
        return stored

    monkeypatch.setattr("club.store.tables.load", load)
    with pytest.raises(Refusal, match="casual games"):
        await hint(world, ADA)


async def test_a_game_with_another_person_has_no_hints_even_once_the_computer_plays_for_them(world, asked):
    first, second = await world.start(ADA, BO, computers=1)
    for leave in (None, lambda change, who: seats.caretake(change, who.id - 1), seats.resign):
        if leave:
            await world.do(leave, second)
        with pytest.raises(Refusal, match="casual games"):
            await hint(world, first)
    assert not asked


async def test_only_the_player_gets_a_hint_and_only_for_the_present_position(world, asked):
    await world.start(ADA, computers=1)
    with pytest.raises(Refusal, match="not playing"):
        await hint(world, CY)
    with pytest.raises(Stale):
        await Hints(world.club).ask(world.id, ADA, (await world.table()).version - 1)
    assert not asked


async def test_asking_again_gives_the_same_hint_after_a_restart_or_an_undo_and_thinks_once(world, asked):
    await world.start(ADA, computers=1)
    await world.arrange(position(players=2, hand="red elf", face_up="blue orc"))
    hints = Hints(world.club)
    (first,) = set(await asyncio.gather(*(hint(world, ADA, hints) for _ in range(20))))
    assert len(asked) == 1
    async with world.club.change(world.id, ADA) as change:
        play(change, ADA, lambda view: Take("blue orc"))
    async with world.club.change(world.id, ADA) as change:
        await undo.undo(change, 0)
    assert await hint(world, ADA) == first


async def test_what_the_seat_cannot_see_never_reaches_the_coach(world, asked):
    await world.start(ADA, computers=2)
    await hint(world, ADA)
    async with world.club.change(world.id) as change:
        guess = change.game.sample(change.game.view(change.state, 0), Random(1))
        assert guess.deck != change.state.deck
        change.state = guess
        change.position_changed()
    await hint(world, ADA)
    first, second = (pickle.loads(call) for call in asked)
    assert first[1] == second[1] and first[2].getstate() == second[2].getstate()


async def test_a_hint_that_no_worker_could_give_can_be_asked_for_again(world, asked):
    await world.start(ADA, computers=1)
    hints, working = Hints(world.club), world.club.workers.think

    async def swamped(*_):
        raise Unavailable("swamped")

    world.club.workers.think = swamped
    with pytest.raises(Unavailable):
        await hint(world, ADA, hints)
    world.club.workers.think = working
    assert await hint(world, ADA, hints)
