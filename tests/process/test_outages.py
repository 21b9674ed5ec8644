"""Discord, or the bot, is away for longer than a player's time."""

import asyncio
import sqlite3
import time
from collections import defaultdict
from contextlib import closing

from engine.ethos.cards.cardset import built_in
from engine.ethos.decks.decklist import write_deck
from engine.games import GAMES
from tests.patience import PATIENCE
from tests.process.host import until
from tests.process.kills import PLAYER
from tests.process.playing import SeasonChange, both_games, refused
from tests.process.stand_in import Refused

WEEK = 7 * 86400


async def test_through_a_long_outage_moves_count_retries_slow_down_and_nobody_runs_out_of_time(host):
    await host.boot()
    discord, sittings = host.discord, await both_games(host, pace="3m")
    await host.settled()
    attempts = defaultdict(list)

    def down(request):
        attempts[request.path].append(time.monotonic())
        raise Refused(503)

    # First nothing can be posted.
    discord.sabotage = down
    for sitting in sittings:
        await sitting.end_turn()
    await until(lambda: all(each.table.get("trouble", {}).get("attempts", 0) >= 2 for each in sittings))
    for sitting in sittings:
        table = sitting.table
        assert table["trouble"]["retry_at"] > time.time() + 2, "the first wait was 2 s"
        assert not sitting.clock_runs, "the clock is parked"
    assert all(len(times) <= 3 for times in attempts.values())
    discord.sabotage = None
    await host.settled()
    for sitting in sittings:
        assert len(sitting.boards()) == 1 and "trouble" not in sitting.table
        assert sitting.table["entries_posted"] == sitting.table["entries"]

    # Then the gateway is gone, for longer than the players have.
    on_frame, back = discord._on_frame, asyncio.Event()

    async def unanswered(socket, **frame):
        await back.wait()
        await on_frame(socket, **frame)

    await asyncio.gather(*(sitting.allow(3) for sitting in sittings))
    discord._on_frame = unanswered
    await discord.ask_to_reconnect()
    await asyncio.sleep(4)
    assert not any("missed" in sitting.log() for sitting in sittings)
    back.set()
    await until(lambda: all("missed" in sitting.log() for sitting in sittings))
    assert "ERROR" not in host.log.read_text()


async def test_after_a_week_switched_off_no_time_is_lost_and_forms_opened_before_are_answered(host):
    await host.boot()
    ethnos, ethos = sittings = await both_games(host, pace="3m")
    orders_form = await ethnos.click(await ethnos.say("orders"), "Name cards or a band")
    command = {"name": "deck", "type": 2, "options": [{"name": "import", "type": 1, "options": []}]}
    opening = {"id": "1", "type": 1, "name": "ethos", "options": [command]}
    deck_form = await (await host.discord.interact(PLAYER, ethos.channel, 2, opening)).outcome
    await host.settled()
    await host.kill()
    with closing(sqlite3.connect(host.database)) as connection, connection:
        connection.execute("UPDATE tables SET wake_at = wake_at - ?", (WEEK,))
        connection.execute("UPDATE outages SET began = began - ?1, ended = ended - ?1", (WEEK,))
        for moment in ("$.wake_at", "$.handover.since", "$.handover.began"):
            earlier = "json_set(details, ?1, json_extract(details, ?1) - ?2)"
            connection.execute(f"UPDATE tables SET details = {earlier}", (moment, WEEK))
    await host.boot()
    await until(lambda: all(sitting.column("wake_at") > time.time() for sitting in sittings))
    assert not any("missed" in sitting.log() for sitting in sittings)

    async def submit(sitting, form, *texts):
        fields = [
            {
                "type": 18,
                "component": {"type": 4, "custom_id": field["component"]["custom_id"], "value": text},
            }
            for field, text in zip(form["components"], texts, strict=True)
        ]
        answer = {"custom_id": form["custom_id"], "components": fields}
        interaction = await host.discord.interact(PLAYER, sitting.channel, 5, answer)
        return await asyncio.wait_for(interaction.outcome, PATIENCE)

    draft = await submit(ethnos, orders_form, "purple", "")
    assert "Take Purple" in draft["content"]
    assert "Your orders are in" in (await ethnos.click(draft, "Give these orders"))["content"]
    starter = next(iter(built_in().starters.values()))
    assert "Saved" in (await submit(ethos, deck_form, "Mine", write_deck(starter)))["content"]
    await ethos.end_turn()
    assert "ERROR" not in host.log.read_text()


async def test_a_click_that_races_the_timer_is_either_played_or_refused_and_never_both(host):
    await host.boot()
    offsets = (-0.7, -0.02, 0, 0.02)

    async def race(sitting, offset):
        panel, label = await sitting.move_button()
        await sitting.allow(1)
        before = sitting.table["entries"]
        if offset is None:
            await until(lambda: "missed" in sitting.log())
        else:
            await asyncio.sleep(sitting.column("wake_at") + offset - time.time())
        reply = await sitting.click(panel, label)
        await sitting.say("game pause")
        log = sitting.log(before)
        if refused(reply):
            assert "player" not in log and log[:2] == ["missed", "computer"]
        else:
            assert log[0] == "player" and log.count("player") == 1
        return refused(reply)

    for game in GAMES:
        sittings = [await SeasonChange(host, game).start(pace="3m") for _ in range(len(offsets) + 1)]
        *_, too_late = await asyncio.gather(*map(race, sittings, (*offsets, None)))
        assert too_late
    assert "ERROR" not in host.log.read_text()


async def test_games_outlast_a_deleted_channel_and_the_bots_removal_and_return(host):
    await host.boot()
    discord, sittings = host.discord, await both_games(host, pace="3m")
    guild = discord.guilds[0]
    await host.settled()
    await discord.dispatch(guild, "GUILD_DELETE", {"id": str(guild)})
    await until(lambda: all("trouble" in each.table and not each.clock_runs for each in sittings))
    channels = [
        {"id": str(each.channel.id), "guild_id": str(guild), "type": 0, "name": "games", "position": 0}
        for each in sittings
    ]
    await discord.dispatch(guild, "GUILD_CREATE", {"id": str(guild), "name": "Server", "channels": channels})
    await until(lambda: all("trouble" not in each.table and each.clock_runs for each in sittings))
    for sitting, channel in zip(sittings, channels, strict=True):
        await host.settled()
        del discord.channels[sitting.channel.id]
        await discord.dispatch(guild, "CHANNEL_DELETE", channel)
        assert "gone" in str(await until(lambda: sitting.table.get("trouble")))  # noqa: B023
        sitting.channel = discord.add_channel()
        await sitting.say("game relocate")
        await until(sitting.boards)
        await sitting.end_turn()
    assert "ERROR" not in host.log.read_text()
