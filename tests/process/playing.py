"""A table of each game in one real process, for faults that strike both at once."""

import json
import sqlite3
from contextlib import closing

from engine.games import GAMES
from tests.process.host import control, until
from tests.process.kills import OPTIONS, PLAYER


class SeasonChange:
    """The player against one computer, in a channel of its own."""

    def __init__(self, host, game):
        self.host, self.game, self.channel = host, game, host.discord.add_channel()

    async def start(self, **options):
        await self.host.start(PLAYER, self.channel, self.game, **OPTIONS[self.game], **options)
        await self.my_turn()
        return self

    def column(self, name):
        return self.host.query(f"SELECT {name} FROM tables WHERE channel_id = ?", self.channel.id)[0][0]

    @property
    def table(self):
        return json.loads(self.column("details"))

    @property
    def by_hand(self):
        return self.host.moves_by_hand(self.channel)

    def log(self, after=0):
        """What befell the player's seat: who made each move, or the kind of each note."""
        query = "SELECT mover, note FROM log WHERE table_id = ? AND number > ? AND seat = 0 ORDER BY number"
        rows = self.host.query(query, self.column("id"), after)
        return [mover or ("missed" if "missed" in note else "note") for mover, note in rows]

    def boards(self):
        return [message for message in self.channel.messages.values() if control(message, "My hand")]

    async def say(self, command, **options):
        return await self.host.slash(PLAYER, self.channel, command, **options)

    async def click(self, message, label):
        return await self.host.click(PLAYER, self.channel, message, label)

    async def my_turn(self):
        await until(lambda: not self.table.get("automatic"))

    async def end_turn(self):
        """It does not wait for the computer's reply."""
        await self.my_turn()
        turn = self.table.get("turn")
        while self.table.get("turn") == turn:
            moves = await self.host.moves(PLAYER, self.channel)
            move = next((move for move in moves if move in ("draw", "end")), moves[0])
            assert await self.host.move(PLAYER, self.channel, move)

    async def move_button(self):
        """A panel, and the label of a button on it that makes a move."""
        await self.my_turn()
        panel = await self.say("hand")
        if self.game == "ethnos":
            return panel, "Draw"
        if control(panel, "End turn")["custom_id"].startswith("ethos-end"):  # which asks first
            return await self.click(panel, "End turn"), "End turn anyway"
        return panel, "End turn"

    async def allow(self, seconds):
        """Restart the clock with so little time on it. No pace on offer is short enough to wait for."""
        await self.say("game pause")
        await until(lambda: not self.host.query("SELECT 1 FROM outbox WHERE table_id = ?", self.column("id")))
        pace = json.dumps({"kind": "live", "allowance": seconds, "bank": 0})
        change = "json_set(details, '$.pace', json(?), '$.seats[0].bank', 0)"
        with closing(sqlite3.connect(self.host.database, timeout=10)) as connection, connection:
            connection.execute(
                f"UPDATE tables SET details = {change} WHERE channel_id = ?", (pace, self.channel.id)
            )
        await self.say("game resume")
        await until(lambda: self.clock_runs)

    @property
    def clock_runs(self):
        return "since" in self.table.get("handover", {})


async def both_games(host, **options):
    return [await SeasonChange(host, game).start(**options) for game in GAMES]


def refused(reply):
    return reply["content"].startswith("⚠️")
