"""What the board, the log and a game's last messages say."""

import pytest

from club.people.settings import changing_person, set_away
from club.tables import seats, votes
from club.timing.pace import DAY
from cogs.core.phrases import turn_line
from cogs.core.result_text import counted_result, result_text
from cogs.delivery.board_text import board_text
from engine.language import ENGLISH
from render.markdown import length
from tests.club.leagues.society import Society
from tests.club.world import ADA, BO, CY, MANAGER
from tests.engine.ethnos.positions import position
from tests.render.ethnos.tables import LONGEST_NAMES, crowded


async def test_the_fullest_board_fits_and_loses_only_its_oldest_history(world):
    await world.start(ADA, computers=5, pace="1d")
    seen = await world.view_table()
    seen.view, seen.names = seen.game.view(crowded(), None), LONGEST_NAMES
    history = "\n".join(f"Move {number} {'🐉' * 40}" for number in range(30))
    text = board_text(seen, f"-# hash\n{history}", "T" * 300, "O" * 150)
    assert length(text) <= 1850 and "Move 29" in text and "Move 0 " not in text
    assert text.startswith("O" * 150) and text.endswith("T\n-# hash") and "Grey: " in text


async def test_the_log_credits_the_computer_with_its_moves_for_a_person(world):
    first, second, third = await world.start(ADA, BO, CY, pace="1d")
    await world.play(first, "draw")
    await world.do(seats.resign, second)
    await world.wait(4 * DAY)
    log = await world.log()
    assert f"**{first.name.shown}** drew" in log
    assert all(f"**Computer for {who.name.shown}** " in log for who in (second, third))


async def test_a_deadline_says_when_time_away_has_put_it_off(world):
    first, _ = await world.start(ADA, BO, pace="1d")
    assert "away" not in turn_line(await world.view_table())
    async with changing_person(world.club, first.id) as person:
        set_away(person, "10 days", world.now, ENGLISH)
    assert f"away stops the clock until <t:{int(world.now + 10 * DAY)}:f>" in turn_line(
        await world.view_table()
    )


async def test_an_absent_player_does_not_win_by_the_computers_play(world):
    await world.start(ADA, BO)
    async with world.club.change(world.id) as change:
        change.state = position(age=2, dragons=2, deck="dragon", glory=[5, 50]).state
        seats.caretake(change, 1)
        change.position_changed()
    await world.play(ADA, "draw")
    seen = await world.view_table()
    assert seen.table.result.places == (2, 1) and counted_result(seen).places == seen.outcome.places == (1, 2)
    assert result_text(seen).splitlines()[:3] == [
        "## 🏆 Ada wins!",
        "🥇 1st **Ada**: 5 Glory",
        "🥈 2nd **Bo**: 50 Glory (absent)",
    ]


@pytest.mark.parametrize("game", ["ethnos", "ethos"])
async def test_a_resignation_is_named_as_how_the_game_ended(world, game):
    await world.start(ADA, BO, game=game)
    await world.do(seats.resign, BO)
    text = result_text(await world.view_table())
    assert "Ada wins!" in text and "The game ends by resignation." in text


async def test_a_game_that_was_only_stopped_has_no_result(world):
    await world.start(ADA, BO)
    await world.do(votes.end, MANAGER)
    assert "no result" in result_text(await world.view_table()) and "no result" in await world.log()


async def test_a_game_that_a_ruling_placed_does_not_say_that_it_has_no_result(world):
    society = Society(world)
    (game,) = (await society.start(4, rounds=1)).season.fixtures
    await society.rule(game, "amended", [4, 3, 2, 1])
    world.id = game.table
    seen = await world.view_table()
    text = result_text(seen)
    assert f"{seen.names[3].shown} wins!" in text and "ruling" in text
    assert "no result" not in text + await world.log()
