from threading import get_ident

from club.tables.play import play, play_automatic
from engine.games import GAMES
from tests.club.world import ADA
from tests.render.ethos.tables import crowded, position


def test_an_ethos_position_is_large_once_it_is_crowded():
    game = GAMES["ethos"]
    assert not game.is_large(game.view(position(6), 0)) and game.is_large(game.view(crowded(10, 5), 0))


async def test_a_large_position_is_worked_on_off_the_loop_and_moves_once_at_a_time(world, monkeypatch):
    await world.start(ADA, computers=3)
    seen = await world.club.view_table(world.id, ADA)
    assert await seen.work_out(get_ident) == get_ident()
    monkeypatch.setattr(type(seen.game), "is_large", lambda game, view: True)
    assert await seen.work_out(get_ident) != get_ident()
    async with world.club.change(world.id, ADA) as change:
        played = play(change, ADA, lambda view: change.game.parse("draw", view))
        play_automatic(change, most=10)
    assert change.table.entries == played.entry + 1 and change.table.automatic
