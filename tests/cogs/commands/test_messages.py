"""What the commands, the first board and the standings say."""

import pytest
from discord import app_commands

from tests.engine.ethnos.positions import position


async def test_every_command_and_option_has_a_description(server):
    commands = [each for each in server.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    described = {command.qualified_name: command.description for command in commands}
    described |= {f"{c.qualified_name} {p.name}": p.description for c in commands for p in c.parameters}
    assert len(described) > 100
    assert [name for name, text in described.items() if text.endswith("…")] == []


@pytest.mark.parametrize("game", ["ethnos", "ethos"])
async def test_the_first_board_opens_with_the_goal_and_ends_with_the_hash(server, game):
    await server.start(server.ada, server.bo, game=game)
    lines = [line for line in server.board().content.splitlines() if "<@" not in line]
    assert lines[1].startswith("**Goal:**") and any("**My hand**" in line for line in lines[3:5])
    assert lines[-1].startswith("-# Shuffle hash")
    assert any("Ada" in line and ("Glory" in line or "0 points" in line) for line in lines)
    panel = await server.say(await server.decider(server.ada, server.bo), "hand")
    assert "hash" not in panel.content


async def test_the_standings_and_their_picture_place_an_absent_player_last(server):
    await server.start(server.ada, server.bo)
    await server.arrange(position(age=2, dragons=2, deck="dragon", glory=[5, 50]))
    await server.say(server.manager, "game replace", player=server.bo)
    await server.click(server.ada, server.board(), "Draw")
    standings = server.latest("Rematch")
    assert "Ada wins!" in standings.content and "Ada wins!" in server.panel(server.ada).content
    assert "1st Ada with 5 Glory" in standings.attachments[0].description
