import pytest

from club.ratings.profiles import leaderboard, profile
from club.ratings.skill import Skill, skills_after
from club.tables import lobby, lobby_options, seats
from club.tables.outcome import Outcome, Placing
from club.timing.pace import PACES
from engine.language import ENGLISH
from tests.club.world import ADA, BO, CY


def rate(placings, before=None):
    outcome = Outcome(table=1, guild_id=1, game="ethnos", at=0, rated=True, placings=placings)
    return skills_after(outcome, before or {})


def test_shared_winners_gain_alike_and_third_place_does_not_get_their_gain():
    after = rate([Placing(user, place) for user, place in enumerate((1, 1, 3, 4), 1)])
    first, second, third, fourth = (after[user].rating for user in range(1, 5))
    assert first == second > 1500 > third > fourth


def test_an_upset_moves_ratings_further_than_the_expected_result():
    before = {1: Skill(32, 3), 2: Skill(20, 3)}
    expected, upset = (rate([Placing(1, a), Placing(2, b)], before)[1].mu - 32 for a, b in ((1, 2), (2, 1)))
    assert 0 < expected < -upset


@pytest.mark.parametrize("seat_place", [1, 2, 3, 4])
@pytest.mark.parametrize("mu", [5, 25, 45])
def test_a_substitute_cannot_lose_rating(seat_place, mu):
    others = [place for place in range(1, 5) if place != seat_place]
    placings = [Placing(user, user, seat_place=place) for user, place in enumerate(others, 1)]
    placings.append(Placing(4, 4, left=True, substitute=9, seat_place=seat_place))
    own = Skill(mu, 4)
    after = rate(placings, {9: own})
    assert after.get(9, own).mu >= mu and after[4].rating < 1500
    assert seat_place > 1 or after[9].mu > mu


async def duel(world, rated=True, computers=()):
    async with world.club.transaction() as tx:
        change = await lobby.open_lobby(tx, ADA, 1, "ethnos", {}, PACES["untimed"], computers)
        world.id = change.table.id
        lobby.join(await tx.open(world.id, BO), BO)
        lobby_options.set_rated(change, ADA, rated)
        lobby.start(change, ADA)


async def ratings(world, guild=1, game="ethnos"):
    return {
        user: rated.rating for user, rated in (await leaderboard(world.club, guild, game, ENGLISH)).items()
    }


async def test_a_rated_lobby_counts_in_its_own_server_and_game_alone(world):
    await duel(world)
    await world.do(seats.resign, BO)
    assert await ratings(world) == {ADA.id: 1579, BO.id: 1421}
    assert await ratings(world, guild=2) == await ratings(world, game="ethos") == {}
    assert not (await profile(world.club, 2, "ethnos", ADA.id, ADA.id, ENGLISH)).places


@pytest.mark.parametrize(("rated", "computers"), [(False, []), (True, ["random"])])
async def test_a_casual_game_or_one_with_a_computer_is_in_the_record_but_not_rated(world, rated, computers):
    await duel(world, rated, computers)
    await world.do(seats.resign, BO)
    if computers:
        await world.do(seats.resign, ADA)
    own = await profile(world.club, 1, "ethnos", ADA.id, ADA.id, ENGLISH)
    assert await ratings(world) == {} and (len(own.places), own.rated_games) == (1, 0)
    assert [(rival.name.shown, *rival[1:]) for rival in own.rivals] == [("Bo", 1, 0, 0)]


async def test_handing_a_seat_on_does_not_dodge_the_loss(world):
    await duel(world)
    await world.do(lambda change, who: seats.offer(change, 1, None), BO)
    await world.do(seats.take_seat, CY, 1)
    await world.do(seats.resign, CY)
    assert await ratings(world) == {ADA.id: 1579, BO.id: 1421}
    stand_in = await profile(world.club, 1, "ethnos", CY.id, CY.id, ENGLISH)
    assert (stand_in.stood_in, stand_in.places) == (1, [])


async def test_favourites_are_the_tribes_that_led_bands(world):
    await duel(world)
    await world.wait(0)
    first, second = (ADA, BO) if (await world.table()).waiting.user == ADA.id else (BO, ADA)
    (card,) = (await world.view_table(first)).view.hand
    await world.play(first, f"band {card}")
    await world.do(seats.resign, second)
    ((tribe, bands),) = (await profile(world.club, 1, "ethnos", first.id, first.id, ENGLISH)).favourites
    assert (tribe.lower()[:2], bands) == (card.split()[-1][:2], 1)
    assert (await profile(world.club, 1, "ethnos", second.id, first.id, ENGLISH)).favourites == []
