import csv

import pytest

from club.leagues import export
from club.leagues.league import League
from club.leagues.season import Entrant, Fixture, Season
from club.leagues.standings import standings
from club.leagues.terms import Terms
from club.leagues.typed_terms import read_points, read_tie_breaks
from club.tables.outcome import Outcome, Placing, ranked
from club.timing.pace import PACES
from engine.errors import Refusal
from engine.language import ENGLISH
from engine.players import Name


def terms(**more):
    return Terms(game="ethnos", options={}, pace=PACES["1d"], **more)


def played(*games, seed=b"seed", **more):
    """Each game is every player's score."""
    season = Season(
        guild_id=1, channel_id=1, organiser=9, name="S", terms=terms(**more), seed=seed, released=1
    )
    season.entrants = [Entrant(user) for user in sorted({user for game in games for user in game})]
    outcomes = {}
    for table, game in enumerate(games, 1):
        season.add(Fixture(round=1, number=table, players=list(game), table=table))
        places = ranked([-score for score in game.values()])
        placings = [Placing(user, place, game[user]) for user, place in zip(game, places, strict=True)]
        outcomes[table] = Outcome(table=table, guild_id=1, game="ethnos", at=0, placings=placings)
    return season, outcomes


def order(*games, **more):
    return [(row.user, row.ahead_on) for row in standings(*played(*games, **more), 1)]


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2), [60, 0]),
        ((1, 2, 3), [60, 30, 0]),
        ((2, 1, 4, 3), [40, 60, 0, 20]),
        ((1, 2, 3, 4, 5), [60, 45, 30, 15, 0]),
        ((1, 2, 3, 4, 5, 6), [60, 48, 36, 24, 12, 0]),
        ((1, 1, 3, 4), [50, 50, 20, 0]),
        ((1, 2, 2, 2, 5), [60, 30, 30, 30, 0]),
    ],
)
def test_every_table_size_is_worth_thirty_points_a_player(places, points):
    assert terms().earned(places) == points and sum(points) == 30 * len(places)


def test_a_seasons_own_points_stretch_to_fit_other_tables():
    own = terms(points=read_points("5-3-2-1"))
    assert own.earned((1, 2, 3, 4)) == [5, 3, 2, 1]
    assert own.earned((1, 2, 3, 4, 5)) == [5, 3.5, 2.5, 1.75, 1]


@pytest.mark.parametrize("text", ["", "5", "1, 2", "3, 3", "5, x", "5, -1", "1000, 0", "7 6 5 4 3 2 1"])
def test_points_must_fall_from_first_place_to_last(text):
    with pytest.raises(Refusal, match="as points"):
        read_points(text)


def test_tie_breaks_are_known_rules_each_named_once():
    assert read_tie_breaks("Share, wins, lot") == ("share", "wins")
    for text in ("wins, wins", "height"):
        with pytest.raises(Refusal):
            read_tie_breaks(text)


def test_wins_part_equal_points():
    assert order({1: 9, 2: 5, 3: 1}, {3: 9, 2: 5, 1: 2}) == [(1, "share"), (3, "wins"), (2, None)]


def test_then_the_stronger_opponents():
    rows = order({1: 9, 2: 1}, {3: 9, 4: 1}, {4: 9, 5: 8}, {4: 9, 5: 8})
    assert rows[:3] == [(4, None), (3, "opponents"), (1, None)]


def test_then_the_share_of_the_score_unless_the_season_puts_it_first():
    assert order({1: 6, 2: 4}, {3: 9, 4: 1}) == [(3, "share"), (1, None), (2, "share"), (4, None)]
    games = {1: 9, 2: 8, 3: 1}, {3: 9, 2: 8, 1: 2}
    assert order(*games, tie_breaks=("share", "wins"))[0] == (2, "share")


def test_then_a_lot_that_follows_from_the_seed():
    winners = [order({1: 5, 2: 5}, seed=bytes([seed]))[0] for seed in range(12)]
    assert set(winners) == {(1, "lot"), (2, "lot")}
    assert winners == [order({2: 5, 1: 5}, seed=bytes([seed]))[0] for seed in range(12)]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "\uff1d1+1"])
def test_a_name_that_looks_like_a_formula_stays_text(name):
    league = League(*played({1: 9, 2: 1}), {1: Name(name, name), 2: Name('Zoë, "Z"')}, None, {}, lang=ENGLISH)
    for file in ("standings.csv", "games.csv"):
        first, second = csv.DictReader(export.files(league)[file].decode("utf-8-sig").splitlines())
        assert first["name"][0] == first["account"][0] == "'" and first["name"].endswith(name.strip())
        assert (first["points"], second["name"]) == ("60", 'Zoë, "Z"')
