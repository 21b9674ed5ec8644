"""What the triggers keep for leaderboards is always what the results and ratings themselves say."""

import sqlite3
from contextlib import closing

from club.privacy.erasure import erase
from club.store import departures

IN_FULL = {
    "SELECT * FROM latest_ratings": "SELECT guild_id, game, user_id, mu, sigma, games FROM"
    " (SELECT *, count(*) AS games, max(result) FROM ratings GROUP BY guild_id, game, user_id)",
    "SELECT * FROM result_counts": "SELECT guild_id, game, count(*) FROM results GROUP BY guild_id, game",
}


def games_rated(society):
    with closing(sqlite3.connect(society.world.path)) as connection:
        for summary, in_full in IN_FULL.items():
            assert sorted(connection.execute(summary)) == sorted(connection.execute(in_full))
        return [games for (games,) in connection.execute("SELECT games FROM latest_ratings")]


async def test_the_summaries_follow_results_rulings_erasure_and_a_servers_deletion(society):
    people = range(2**60, 2**60 + 4)
    await society.create(0, table=2, rounds=3)
    await society.sign_up(people)
    await society.publish()
    first = (await society.play_round()).season.fixtures[0]
    assert games_rated(society) == [3, 3, 3, 3]
    await society.rule(first, "voided")
    assert sorted(games_rated(society)) == [2, 2, 3, 3]
    await erase(society.club, people[0])
    assert len(games_rated(society)) == 4 and people[0] not in await society.ratings()
    async with society.club.transaction() as tx:
        assert await departures.delete_some(tx.sql, 1)
    assert games_rated(society) == []
