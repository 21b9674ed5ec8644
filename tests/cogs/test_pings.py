"""Pings as a phone shows them, which is by the start of the message. `TAPS=9999` plays the games out."""

import os
import re
from random import Random

import pytest

from club.background.workers import Workers
from tests.cogs.server import DAY, HOUR

TAPS = int(os.environ.get("TAPS", "8"))
SHOWN = 100  # characters


@pytest.fixture(autouse=True)
def each_picture_drawn_once(monkeypatch):
    drawn, draw = {}, Workers.draw

    async def again(workers, function, *args):
        if function not in drawn:
            drawn[function] = await draw(workers, function, *args)
        return drawn[function]

    monkeypatch.setattr(Workers, "draw", again)


class Phones:
    """Each notification so far: whom it reached, its text, and whose tap caused it."""

    def __init__(self, server):
        self.server, self.pings, self._read = server, [], 0

    def look(self, tapper=None):
        requests = self.server.env.http_requests
        for request in requests[self._read :]:
            if request.method == "POST" and re.fullmatch(r"/channels/\d+/messages", request.path):
                direct = self.server.env.backend.get_channel(int(request.path.split("/")[2])).recipient_ids
                for user in direct or request.json["allowed_mentions"].get("users", []):
                    self.pings.append((int(user), request.json["content"], tapper and tapper.id))
        self._read = len(requests)

    async def say(self, who, command, **options):
        self.look()
        await self.server.say(who, command, **options)
        self.look(who)


async def play(phones, players, rng):
    server = phones.server
    for _ in range(TAPS):
        if (player := await server.decider(*players)) is None:
            return
        await server.env.advance_time(HOUR)
        seen = await server.club.view_table((await server.view_table()).table.id, server.as_member(player))
        if seen.table.game == "ethnos" and rng.random() < 0.3:
            await phones.say(player, "orders", turns=2)
        else:
            await phones.say(player, "move", text=seen.game.format(seen.game.choose(seen.view, "easy", rng)))


@pytest.mark.parametrize(
    ("game", "people", "computers"), [("ethnos", 3, 0), ("ethnos", 1, 2), ("ethos", 2, 0)]
)
async def test_in_a_slow_game_each_ping_opens_with_player_and_table_and_none_is_for_ones_own_tap(
    server, game, people, computers
):
    phones, players = Phones(server), [server.ada, server.bo, server.cy][:people]
    await server.say(server.bo, "settings", dm="turn")
    await server.start(*players, game=game, computers=computers, pace="12h")
    name = (await server.view_table()).table.name
    await server.env.advance_time(DAY)  # a reminder
    await phones.say(players[-1], "game replace", substitute=server.di)
    if people > 1:
        await phones.say(players[0], "game pause")
    await play(phones, players, Random(0))
    for player in players:
        if (await server.view_table()).table.open:
            await server.click(player, await server.say(player, "game resign"), "Resign")
            phones.look(player)

    late = [text for user, text, _ in phones.pings if f"<@{user}>" not in text[:SHOWN] or text[0] != "<"]
    unnamed = [text for _, text, _ in phones.pings if name not in text[:SHOWN]]
    own = [text for user, text, tapper in phones.pings if user == tapper]
    print(f"{len(phones.pings)} pings: {len(late)} late, {len(unnamed)} unnamed, {len(own)} from an own tap")
    assert (late, unnamed, own) == ([], [], [])
    told = "\n".join(text for _, text, _ in phones.pings)
    assert "still your move" in told and "on offer" in told
    assert people == 1 or ("It is your move" in told and "asks to pause" in told)
