"""The websocket: logging in, resuming, and events, by shard."""

import json
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.process.stand_in.application import BOT


@dataclass
class Session:
    shard: int
    socket: web.WebSocketResponse | None
    events: list = field(default_factory=list)


class Gateway:
    port = None

    def __init__(self, shards):
        self.shards, self.sessions = shards, {}
        self.guilds = [(1000 + shard) << 22 for shard in range(shards)]
        self.logins = self.resumes = 0

    @property
    def gateway_url(self):
        return f"ws://127.0.0.1:{self.port}/gateway"

    def shard_of(self, guild_id):
        return (guild_id >> 22) % self.shards

    async def dispatch(self, guild_id, name, data):
        await self._dispatch(self.sessions[self.shard_of(guild_id)], name, data)

    async def ask_to_reconnect(self):
        for session in self.sessions.values():
            socket, session.socket = session.socket, None
            await socket.send_json({"op": 7, "d": None})

    async def _connection(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is WSMsgType.TEXT:
                await self._on_frame(socket, **json.loads(frame.data))
        return socket

    async def _on_frame(self, socket, op, d):
        if op == 1:
            await socket.send_json({"op": 11})
        elif op == 2:
            await self._log_in(socket, d["shard"])
        elif op == 6:
            session = self.sessions[int(d["session_id"])]
            self.resumes += 1
            for event in session.events[d["seq"] :]:
                await socket.send_json(event)
            session.socket = socket
            await self._dispatch(session, "RESUMED", {})

    async def _log_in(self, socket, shard_and_count):
        shard = shard_and_count[0]
        self.logins += 1
        self.sessions[shard] = Session(shard, socket)
        guilds = [guild for guild in self.guilds if self.shard_of(guild) == shard]
        ready = {
            "user": BOT,
            "session_id": str(shard),
            "shard": shard_and_count,
            "application": {"id": "1", "flags": 0},
            "resume_gateway_url": self.gateway_url,
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
        }
        await self._dispatch(self.sessions[shard], "READY", ready)
        for guild in guilds:
            await self.dispatch(
                guild, "GUILD_CREATE", {"id": str(guild), "name": "Server", "unavailable": False}
            )

    async def _dispatch(self, session, name, data):
        session.events.append({"op": 0, "t": name, "s": len(session.events) + 1, "d": data})
        if session.socket is not None and not session.socket.closed:
            try:
                await session.socket.send_json(session.events[-1])
            except ConnectionError:
                session.socket = None
