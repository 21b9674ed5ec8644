import asyncio

from club.leagues import publishing, threads
from club.leagues.league import view_league
from club.leagues.notices import GameOver
from tests.club.leagues.society import ORGANISER


async def test_a_servers_seasons_together_open_threads_more_slowly_than_discord_allows(society):
    first = await society.start(16, table=2, rounds=4)
    second = await society.start(10, table=2, rounds=4)
    assert (len(threads.unopened(first)), len(threads.unopened(second))) == (0, 12)
    society.world.now = await society.run_due()
    assert not threads.unopened(await society.league()) and not society.rate_limited.is_set()
    assert len(society.threads) == 52


async def test_a_result_is_posted_while_discord_keeps_the_next_thread_waiting(society):
    await society.create(4, table=2, rounds=1)
    society.opened_at = [society.world.now] * 49  # by other bots and people
    await society.season_runner.start()
    revision = (await publishing.preview(society.club, society.id, ORGANISER)).season.revision
    async with society.season_change() as season_change:
        await publishing.publish(season_change, ORGANISER, revision)
    try:
        async with asyncio.timeout(20):
            await society.rate_limited.wait()
            started, waiting = (await view_league(society.club, society.id)).season.fixtures
            await society.finish(started)
            while GameOver(started.id) not in society.notices:
                society.posted.clear()
                await society.posted.wait()
    finally:
        await society.season_runner.close()
    assert waiting.table is None
