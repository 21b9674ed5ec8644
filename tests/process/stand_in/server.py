"""The HTTP server, and what a test holds to drive it."""

import asyncio
import itertools
import json
import re
import time
from collections import deque

from aiohttp import web

from tests.process.stand_in import application, channels, interactions, threads
from tests.process.stand_in.gateway import Gateway
from tests.process.stand_in.refusals import Refused, Violation, require

TOKEN = "stand-in-token"
REQUESTS_A_SECOND = 50
# Each is called with the stand-in, the request's body and the ids in its path. None is an empty answer.
ROUTES = interactions.ROUTES | channels.ROUTES | threads.ROUTES | application.ROUTES


def _reply(body, status, headers):
    # discord.py reads JSON only with exactly this content type.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json", headers=headers
    )


async def _body(request):
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else {}
    # Split here, since aiohttp's reader would take a good part of the processor that a benchmark measures.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"')
    parts = [part.partition(b"\r\n\r\n") for part in (await request.read()).split(f"--{boundary}".encode())]
    (payload,) = (content for head, _, content in parts if b'name="payload_json"' in head)
    sizes = [len(content) - len(b"\r\n") for head, _, content in parts if b"filename=" in head]
    require(len(sizes) <= 10 and max(sizes) <= 10 * 2**20, "files")
    return json.loads(payload)


class StandIn(Gateway):
    def __init__(self, shards=1):
        super().__init__(shards)
        self.channels, self.interactions, self.commands = {}, {}, []
        self.managers = set()  # the users who have every permission
        self._uploads = {}
        self.refusals = []  # each status of 401, 403 or 429, which count towards a ban
        self.violations = []  # of Discord's limits
        self.network = None  # with one, requests take time and each channel has a rate limit
        self.sabotage = None  # called with each request to a channel; may raise Refused or ConnectionError
        self.after_post = None  # called once a message is stored, before the bot hears so
        self.after_reply = None  # called with an interaction, and each message that its token sends or edits
        self._serial, self._recent = itertools.count(), deque()

    async def start(self):
        app = web.Application(client_max_size=2**27)
        app.router.add_get("/gateway", self._connection)
        app.router.add_get("/uploads/{id}", self._download)
        app.router.add_route("*", "/api/{path:.*}", self._api)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    def snowflake(self):
        return (int(time.time() * 1000) - 1420070400000) << 22 | next(self._serial) % 2**22

    def add_channel(self, guild=0, thread=False):
        channel = channels.Channel(self.snowflake(), self.guilds[guild])
        channel.kind = channels.PUBLIC_THREAD if thread else channels.TEXT
        self.channels[channel.id] = channel
        return channel

    async def interact(self, user, channel, kind, data, message=None):
        """Send an interaction. Its `outcome` is the reply's message, a form, or autocomplete's choices."""
        interaction = interactions.Interaction(self.snowflake(), user, channel, message and dict(message))
        self.interactions[interaction.id] = interaction
        await self.dispatch(
            channel.guild_id, "INTERACTION_CREATE", interaction.payload(kind, data, user in self.managers)
        )
        return interaction

    def upload(self, content):
        """A file as a user attaches it to a command."""
        number = str(self.snowflake())
        self._uploads[number], url = content, f"http://127.0.0.1:{self.port}/uploads/{number}"
        return {"id": number, "filename": "file.txt", "size": len(content), "url": url, "proxy_url": url}

    async def _download(self, request):
        return web.Response(body=self._uploads[request.match_info["id"]])

    async def _api(self, request):
        headers = {"Via": "stand-in"}  # without which discord.py takes a 429 for a ban
        try:
            answer = await self._serve(request, headers)
            return web.Response(status=204) if answer is None else _reply(answer, 200, headers)
        except Refused as refusal:
            if isinstance(refusal, Violation):
                self.violations.append(refusal.what)
            if refusal.status in (401, 403, 429):
                self.refusals.append(refusal.status)
            return _reply(refusal.body, refusal.status, headers)
        except ConnectionError:
            if request.transport:
                request.transport.abort()
            return web.Response(status=502)

    async def _serve(self, request, headers):
        route, body = f"{request.method} /{request.match_info['path']}", await _body(request)
        network = self.network
        if network:
            arriving, working = network.delays(has_file=request.content_type == "multipart/form-data")
            await asyncio.sleep(arriving)
        if not re.match(r"\w+ /(interactions|webhooks)/", route):
            self._admit(request)
        if network:
            network.count(route, headers)
            await asyncio.sleep(working)
        for pattern, handler in ROUTES.items():
            if found := re.fullmatch(pattern, route):
                return handler(self, body, *(int(each) for each in found.groups() if each))
        raise Violation(f"unknown route {route}", 404, 0)

    def _admit(self, request):
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Refused(401)
        now = time.monotonic()
        while self._recent and self._recent[0] < now - 1:
            self._recent.popleft()
        if len(self._recent) >= REQUESTS_A_SECOND:
            raise Refused(429, everywhere=True)
        self._recent.append(now)
        if self.sabotage and "/channels/" in request.path:
            self.sabotage(request)
