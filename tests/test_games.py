"""Each layer registers the games once, and the layers agree."""

from collections import Counter

import pytest

from cli.games import COMMAND_LINES
from cogs.games import DISCORD_GAMES
from engine.games import GAMES
from render.games import COMMENTATORS, PRESENTERS


@pytest.mark.parametrize("registry", [PRESENTERS, COMMENTATORS, DISCORD_GAMES, COMMAND_LINES])
def test_every_layer_has_the_engines_games_in_its_order(registry):
    assert list(registry) == list(GAMES)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_names_its_controls_and_commands_after_itself(name):
    """So no game replaces another's, and routing can tell whose table a form is for."""
    game = DISCORD_GAMES[name]
    assert set(game.forms) <= set(game.handlers)
    for route in (*game.handlers, *game.costs):
        assert route.startswith((f"{name}-", f"/{name} "))


def test_no_two_games_share_a_choice_of_league_rules():
    assert max(Counter(rules for game in DISCORD_GAMES.values() for rules in game.league.rules).values()) == 1


@pytest.mark.parametrize("name", GAMES)
def test_the_engine_accepts_what_a_league_offers(name):
    game = GAMES[name]
    assert game.usual_seats in game.seats
    for options in DISCORD_GAMES[name].league.rules.values():
        game.check_options(options)
