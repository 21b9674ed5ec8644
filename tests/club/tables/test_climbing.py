import json

import pytest

from club.people.person import Member
from club.privacy.erasure import erase
from club.privacy.export import export
from club.ratings.profiles import profile
from club.tables import seats, undo
from club.tables.climbing import next_level
from club.tables.hints import Hints
from club.tables.rematch import rematch
from engine.advice import Advice
from engine.ethnos.rules.cards import DRAGON
from engine.games import GAMES
from engine.language import ENGLISH
from engine.players import Name
from tests.club.world import BO
from tests.engine.ethnos.positions import position

ADA = Member(10**17, BO.guild_id, Name("Ada"))  # an erasure needs a real id


async def finish(world, glory):
    """Seat 0 draws the last Dragon of the game."""
    game = position(len(glory), glory=glory, age=2, dragons=2)
    game.state.deck = [DRAGON]
    await world.arrange(game)
    await world.play(ADA, "draw")
    return await world.table()


async def beaten(world):
    return (await profile(world.club, ADA.guild_id, "ethnos", ADA.id, ADA.id, ENGLISH)).beaten


async def test_a_profile_keeps_the_highest_level_beaten_until_it_is_erased(world):
    for level, glory in (("easy", [50, 0]), ("fair", [0, 50]), ("novice", [50, 0])):
        await world.start(ADA, computers=1, level=level)
        await finish(world, glory)
        assert await beaten(world) == "easy"
    (content,) = (await export(world.club, ADA)).values()
    assert [game.get("computer_level_beaten") for game in json.loads(content)["games"]] == [
        "easy",
        None,
        "novice",
    ]
    await erase(world.club, ADA.id)
    assert await beaten(world) is None


async def hinted(world):
    async def think(*_):
        return Advice("draw")

    world.club.workers.think = think
    await Hints(world.club).ask(world.id, ADA, (await world.table()).version)


async def undone(world):
    await world.arrange(position(2, hand="red elf", step="place", owed=2))
    await world.play(ADA, "place red")
    await world.do(lambda change, who: undo.undo(change, 0), ADA)


async def played_for(world):
    async with world.club.change(world.id) as change:
        change.move(0, change.game.parse("draw", change.game.view(change.state, 0)), "computer")


async def taken_over(world):
    async with world.club.change(world.id) as change:
        seat = change.table.seats[0]
        seat.holders = (type(seat.holders[0])(BO.id, 0), *seat.holders)


@pytest.mark.parametrize("help_", [hinted, undone, played_for, taken_over])
async def test_a_win_with_help_counts_for_nobody_but_still_leads_up(world, help_):
    await world.start(ADA, computers=1, level="easy")
    await help_(world)
    assert next_level(await finish(world, [50, 0])) == "easy+"
    assert not any(placing.beat for placing in (await world.view_table()).outcome.placings)


@pytest.mark.parametrize(
    ("level", "glory", "offered"),
    [("easy", [0, 50], "beginner+"), ("easy", [0, 0], "beginner+"), ("novice", [0, 50], None)],
)
async def test_anything_but_a_win_leads_down_and_never_to_random(world, level, glory, offered):
    await world.start(ADA, computers=1, level=level)
    assert next_level(await finish(world, glory)) == offered
    assert await beaten(world) is None


async def test_a_game_with_another_person_is_not_against_the_computer(world):
    await world.start(ADA, BO, computers=1, level="easy")
    await world.do(seats.resign, BO)
    assert next_level(await finish(world, [50, 0, 0])) is None and await beaten(world) is None


async def test_the_offer_changes_a_rematch_that_is_already_open(world):
    await world.start(ADA, computers=2, level="easy")
    await finish(world, [50, 0, 0])
    for level in (None, "easy+"):
        async with world.club.transaction() as tx:
            await rematch(tx, world.id, ADA, level)
    lobby = (await world.club.view_table((await world.table()).rematch)).table
    assert [seat.level for seat in lobby.seats[1:]] == ["easy+", "easy+"]


@pytest.mark.parametrize(
    ("options", "standard"),
    [
        ({}, True),
        ({"mode": "points"}, True),
        ({"mode": "points", "points": 1}, False),
        ({"round_limit": 2}, False),
    ],
)
def test_a_shortened_game_of_ethos_proves_nothing(options, standard):
    game = GAMES["ethos"]
    assert game.coach.is_standard(game.view(game.start(options, 2, b""), None)) == standard
