import pytest

from club.tables import seats
from club.tables.substitutes import accept_offer
from engine.errors import Refusal
from tests.club.leagues.society import player


async def test_a_league_seat_on_offer_goes_to_an_outsider_and_not_to_a_rival_in_the_season(society):
    first, second = (await society.start(8, rounds=1)).season.fixtures
    async with society.club.change(first.table) as change:
        seats.offer(change, 0, None)
    rival, outsider = player(second.players[0]), player(50)
    with pytest.raises(Refusal, match="playing in this season"):
        async with society.club.change(first.table, rival) as change:
            await accept_offer(change, rival, 0)
    async with society.club.change(first.table, outsider) as change:
        await accept_offer(change, outsider, 0)
    assert (await society.club.table(first.table)).seats[0].user == outsider.id
