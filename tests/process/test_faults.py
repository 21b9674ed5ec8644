"""What Discord and the machine can do to the real process, in both games."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from engine.games import GAMES
from tests.process.host import control, until
from tests.process.kills import OPTIONS, PLAYER, play_through_kills
from tests.process.stand_in import Refused

both_games = pytest.mark.parametrize("game", GAMES)


async def end_turn(host, channel):
    """Play until the board is owed again."""
    turn = "SELECT json_extract(details, '$.turn') FROM tables WHERE channel_id = ?"
    before = host.query(turn, channel.id)
    while host.query(turn, channel.id) == before:
        moves = await until_offered(host, channel)
        assert await host.move(PLAYER, channel, next((m for m in moves if m in ("draw", "end")), moves[0]))


async def until_offered(host, channel):
    for _ in range(500):
        if moves := await host.moves(PLAYER, channel):
            return moves
    raise AssertionError("the game never came back to the player")


def send_failure(host, channel):
    query = "SELECT json_extract(details, '$.trouble.reason') FROM tables WHERE channel_id = ?"
    return host.query(query, channel.id)[0][0]


def boards(channel):
    return [message for message in channel.messages.values() if control(message, "My hand")]


@both_games
async def test_a_game_finishes_through_kills_with_each_acknowledged_move_made_once(host, game):
    await host.boot()
    assert len(await play_through_kills(host, game, Random(1), kills=3, chance=0.5)) == 3
    assert "ERROR" not in host.log.read_text()


@both_games
async def test_a_board_gets_through_passing_faults_once(host, game):
    await host.boot()
    discord, channel = host.discord, host.discord.add_channel()
    await host.start(PLAYER, channel, game, **OPTIONS[game])

    def fail_once(hook, error):
        def fail(*_):
            setattr(discord, hook, None)
            raise error

        setattr(discord, hook, fail)

    async def survives():
        before = host.latest(channel, "My hand")
        await end_turn(host, channel)
        await host.settled()
        assert len(boards(channel)) == 1 and boards(channel)[0] is not before

    for hook, error in (
        ("sabotage", Refused(429)),
        ("sabotage", Refused(503)),
        ("after_post", ConnectionError()),
    ):
        fail_once(hook, error)
        await survives()
    del channel.messages[int(boards(channel)[0]["id"])]
    await host.slash(PLAYER, channel, "board")
    await until(lambda: boards(channel))
    channel.archived = True
    await survives()
    await discord.ask_to_reconnect()
    await survives()
    assert (discord.logins, discord.resumes) == (1, 1)
    assert "ERROR" not in host.log.read_text()


@both_games
async def test_a_table_that_cannot_post_is_parked_and_holds_up_no_other(host, game):
    await host.boot()
    discord = host.discord
    channel, other = discord.add_channel(thread=True), discord.add_channel()
    for where in (channel, other):
        await host.start(PLAYER, where, game, pace="3m", **OPTIONS[game])
    clock = "SELECT json_extract(details, '$.handover.since') FROM tables WHERE channel_id = ?"
    for refusal, words in (
        ((403, 50013), "not allowed"),
        ((403, 160005), "locked"),
        ((403, 50001), "not allowed"),
    ):
        channel.refusal = refusal
        discord.refusals.clear()
        await end_turn(host, channel)
        assert words in await until(lambda: send_failure(host, channel))
        await end_turn(host, other)
        assert host.query(clock, channel.id) == [(None,)], "its clock is parked"
        assert 0 < len(discord.refusals) <= 3, "and it does not hammer"
        channel.refusal = None
        await host.slash(PLAYER, channel, "board")
        await host.settled()
        assert len(boards(channel)) == 1 and host.query(clock, channel.id) != [(None,)]

    del discord.channels[channel.id]
    deleted = {
        "id": str(channel.id),
        "guild_id": str(channel.guild_id),
        "parent_id": str(other.id),
        "type": 11,
    }
    await discord.dispatch(channel.guild_id, "THREAD_DELETE", deleted)
    assert "gone" in await until(lambda: send_failure(host, channel))
    new = discord.add_channel()
    await host.slash(PLAYER, new, "game relocate")
    await until(lambda: boards(new))
    await end_turn(host, new)


@both_games
async def test_fifty_clicks_a_locked_database_and_a_damaged_neighbour(host, game):
    await host.boot()
    channel, damaged = host.discord.add_channel(), host.discord.add_channel()
    for where in (channel, damaged):
        await host.start(PLAYER, where, game, **OPTIONS[game])
    await end_turn(host, channel)
    await host.settled()
    with closing(sqlite3.connect(host.database)) as connection, connection:
        connection.execute("UPDATE tables SET state = x'00', wake_at = 0 WHERE channel_id = ?", (damaged.id,))
    assert "damaged" in (await host.slash(PLAYER, damaged, "hand"))["content"]

    before, panel = host.moves_by_hand(channel), await host.slash(PLAYER, channel, "hand")
    if game == "ethos" and not control(panel, "End turn")["custom_id"].startswith("move"):
        panel = await host.click(PLAYER, channel, panel, "End turn")  # which asks first
    label = next(label for label in ("Draw", "End turn", "End turn anyway") if control(panel, label))
    with closing(sqlite3.connect(host.database)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        assert "nothing changed" in (await host.click(PLAYER, channel, panel, label))["content"]
    assert host.moves_by_hand(channel) == before
    replies = await asyncio.gather(*(host.click(PLAYER, channel, panel, label) for _ in range(50)))
    (said,) = {reply["content"].splitlines()[0] for reply in replies}
    assert not said.startswith("⚠️"), "each says what the one move did"
    assert host.moves_by_hand(channel) == before + 1
