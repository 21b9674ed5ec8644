"""The real process against the stand-in, and people who play through it."""

import asyncio
import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from tests.patience import PATIENCE, until
from tests.process.forked import Forked
from tests.process.stand_in import TOKEN, StandIn

ROOT = Path(__file__).parents[2]
_OPTION_TYPES = {str: 3, int: 4, bool: 5, bytes: 11}


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def control(message, label):
    return next(
        (c for row in message["components"] for c in row["components"] if c.get("label") == label), None
    )


class Host:
    def __init__(self, folder, shards=1, launcher="tests.process.launch"):
        self.database, self.log = folder / "bot.db", folder / "bot.log"
        self.discord, self.process = StandIn(shards), None
        self._launcher = launcher

    async def __aenter__(self):
        await self.discord.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()
        await self.discord.stop()

    def _environment(self, token):
        settings = {"DISCORD_TOKEN": token, "ETHNOS_BOT_DB": str(self.database), "PYTHONPATH": str(ROOT)}
        # Or each start would compile the whole bot again, and load certificates that loopback has no use for.
        return os.environ | settings | {"PYTHONDONTWRITEBYTECODE": "", "SSL_CERT_FILE": os.devnull}

    async def spawn(self, token=TOKEN):
        with self.log.open("ab") as log:
            command = sys.executable, "-m", self._launcher, str(self.discord.port), "run"
            return await asyncio.create_subprocess_exec(
                *command, env=self._environment(token), cwd=self.log.parent, stdout=log, stderr=log
            )

    async def boot(self, cold=False):
        """A `cold` one is a whole new program. That matters only to its start, its end and its memory."""
        logins, arguments = self.discord.logins, [str(self.discord.port), "run"]
        if cold:
            self.process = await self.spawn()
        else:
            self.process = Forked(self._launcher, arguments, self._environment(TOKEN), self.log)
        await until(
            lambda: self.discord.logins == logins + self.discord.shards or self.process.returncode is not None
        )
        assert self.process.returncode is None, self.log.read_text()

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    def workers(self, lane):
        """The ids of that lane's processes. It needs Linux."""
        found = []
        for thread in Path(f"/proc/{self.process.pid}/task").iterdir():
            with suppress(OSError):  # it has just ended
                children = (thread / "children").read_text().split()
                found += [
                    int(c) for c in children if lane in Path(f"/proc/{c}/cmdline").read_text().split("\0")
                ]
        return [worker for worker in found if is_running(worker)]

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.database, timeout=10)) as connection:
            return connection.execute(sql, values).fetchall()

    def moves_by_hand(self, channel):
        query = (
            "SELECT count(*) FROM log JOIN tables ON id = table_id WHERE channel_id = ? AND mover = 'player'"
        )
        return self.query(query, channel.id)[0][0]

    async def _outcome(self, interaction):
        """Raises ConnectionError if the process dies before it answers."""
        died = asyncio.ensure_future(self.process.wait())
        await asyncio.wait([died, interaction.outcome], timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        died.cancel()
        if not interaction.outcome.done():
            assert self.process.returncode is not None, f"no answer\n{self.log.read_text()[-3000:]}"
            raise ConnectionError
        return interaction.outcome.result()

    async def slash(self, user, channel, name, /, typing=False, **options):
        """An option in bytes is an attached file. With `typing`, the answer is autocomplete's choices."""
        given, files = [], {}
        for key, value in options.items():
            option = {"name": key, "type": _OPTION_TYPES[type(value)], "value": value, "focused": typing}
            if isinstance(value, bytes):
                file = self.discord.upload(value)
                option["value"], files[file["id"]] = file["id"], file
            given.append(option)
        name, *within = name.split()
        for kind, word in enumerate(reversed(within), 1):  # a subcommand, and then its group
            given = [{"name": word, "type": kind, "options": given}]
        data = {"id": "1", "type": 1, "name": name, "options": given, "resolved": {"attachments": files}}
        return await self._outcome(await self.discord.interact(user, channel, 4 if typing else 2, data))

    async def press(self, user, channel, message, label):
        data = {"component_type": 2, "custom_id": control(message, label)["custom_id"]}
        return await self.discord.interact(user, channel, 3, data, message)

    async def click(self, user, channel, message, label):
        return await self._outcome(await self.press(user, channel, message, label))

    async def start(self, user, channel, game, **options):
        """A game against the computer, once it is waiting for that user."""
        await self.slash(user, channel, f"{game} new", computers=1, **options)
        await self.press(user, channel, await until(lambda: self.latest(channel, "Start")), "Start")
        return await until(lambda: self.latest(channel, "My hand"))

    def latest(self, channel, label):
        return next(
            (message for message in reversed(channel.messages.values()) if control(message, label)), None
        )

    async def moves(self, user, channel):
        return await self.slash(user, channel, "move", typing=True, text="")

    async def move(self, user, channel, text):
        """True if the move was acknowledged."""
        return not (await self.slash(user, channel, "move", text=text))["content"].startswith("⚠️")

    async def all_sent(self):
        await until(lambda: not self.query("SELECT 1 FROM outbox LIMIT 1"))

    async def settled(self):
        """Wait until all mail is sent and no automatic move is due."""
        query = (
            "SELECT 1 FROM outbox UNION ALL SELECT 1 FROM tables WHERE json_extract(details, '$.automatic')"
        )
        await until(lambda: not self.query(query))
