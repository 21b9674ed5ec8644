"""Every autocomplete accepts the labels that it shows."""

from discord import app_commands

from cogs.core import cog
from cogs.core.labels import with_values
from engine.errors import Refusal
from tests.cogs.ethos.player import SKIRMISH
from tests.cogs.server import text_of

# What else a command needs. None of them runs, so the values need only be of the right type.
FILLERS = {"string": "x", "integer": 1, "boolean": True}


def completed_options(bot):
    for command in bot.tree.walk_commands():
        for parameter in command.parameters if isinstance(command, app_commands.Command) else ():
            if parameter.autocomplete:
                yield command, parameter.name


def required(server, command):
    fillers = FILLERS | {"user": server.bo}
    needed = (parameter for parameter in command.parameters if parameter.required)
    return {one.name: one.choices[0].value if one.choices else fillers[one.type.name] for one in needed}


async def test_every_label_reaches_its_command_as_its_value(server, monkeypatch):
    boss, ada, bo = server.manager, server.ada, server.bo
    await server.say(boss, "ethos cardset upload", file=("set.toml", SKIRMISH))
    await server.say(boss, "ethos deck copy", starter="Band", cardset="Skirmish", name="Mine: best (old)")
    await server.say(boss, "league create", game="ethnos", table_size=2, rounds=1, name="Cup (open): one")
    for member in (ada, bo):
        await server.say(member, "league join")
    await server.click(boss, await server.say(boss, "league seating"), "Publish")
    await server.start(boss, ada)
    for _ in range(2):
        if await server.decider(boss) is None:
            await server.say(ada, "move", text="draw")

    received = {}

    async def stop_short(interaction, options):
        received.update(await with_values(interaction, options))
        raise Refusal("Far enough.")

    monkeypatch.setattr(cog, "with_values", stop_short)
    for command, option in completed_options(server.bot):
        name = command.qualified_name
        offered = await boss.autocomplete(server.channel, name, option, "")
        assert offered, f"Give /{name} something to offer for {option}."
        unlike = [
            choice for choice in offered if choice["name"] not in (choice["value"], "Draw from the deck")
        ]
        for choice in unlike[:1] + unlike[1:][-1:]:
            await server.say(boss, name, **required(server, command) | {option: choice["name"]})
            assert received.pop(option) == choice["value"], (name, option)


async def test_a_label_does_what_its_value_does(server):
    reply = await server.say(server.ada, "ethos card", name="Gold Mine · Common Neutral Resource")
    assert "**Gold Mine**" in reply.content
    await server.start(server.ada, server.bo)
    player = await server.decider(server.ada, server.bo)
    assert "⚠️" not in text_of(await server.say(player, "ethnos recruit", card="Draw from the deck"))
    assert await server.decider(server.ada, server.bo) is not player
