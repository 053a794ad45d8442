"""A stand-in for Discord's REST API and gateway, on loopback. It was written from Discord's documentation.

It refuses what Discord documents that it refuses, and lists that in `faults`. The clock for the 3 s and 15 minute
limits moves only when a test moves it, so that a busy machine fails no test.
"""

import asyncio
import itertools
import json
import time
from dataclasses import dataclass, field

from aiohttp import web

from . import limits

TOKEN = "the-bot-token"
APPLICATION = "900000000000000001"
BOT = {"id": APPLICATION, "username": "Tiltyard", "discriminator": "0", "avatar": None, "bot": True}
EPHEMERAL = 64
SHARDS = 2
COMMAND, COMPONENT = 2, 3
REPLY, DEFERRED_REPLY, DEFERRED_UPDATE = 4, 5, 6

new_id = itertools.count(1_400_000_000_000_000_000, 1 << 22).__next__


@dataclass(eq=False)
class Message:
    channel: int
    viewer: int | None
    """The only user who can see it, if it is ephemeral."""
    content: str = ""
    rows: list = field(default_factory=list)
    pings: set = field(default_factory=set)
    id: int = field(default_factory=new_id)

    def json(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel),
            "type": 0,
            "author": BOT,
            "content": self.content,
            "components": self.rows,
            "flags": EPHEMERAL if self.viewer else 0,
            "timestamp": "2026-01-01T00:00:00+00:00",
            "edited_timestamp": None,
            **{name: [] for name in ["attachments", "embeds", "mentions", "mention_roles"]},
            **dict.fromkeys(["tts", "pinned", "mention_everyone"], False),
        }


@dataclass
class Interaction:
    user: int
    channel: int
    pressed: Message | None
    created: float
    id: int = field(default_factory=new_id)
    original: Message | None = None
    loading: bool = False
    answers: list = field(default_factory=list)
    """The messages that it has sent or edited."""


def answer(body, status=200, headers=None):
    # discord.py takes a body for JSON only if the type has no charset.
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers, content_type="application/json")


class Refused(Exception):
    def __init__(self, status, code, message):
        self.response = answer({"code": code, "message": message}, status)


class Discord:
    def __init__(self):
        self.now = 0.0
        self.faults, self.messages, self.contents = [], [], []
        self.commands, self.guilds, self.shards, self.interactions = {}, set(), {}, {}
        self.channel_errors = {}
        """The status with which a channel refuses messages."""
        self.refusals = 0
        self._nonces, self._windows = {}, {}
        self._changed = asyncio.Event()

    async def start(self):
        app = web.Application(middlewares=[self._middleware])
        webhook = f"/api/v10/webhooks/{APPLICATION}/{{token}}"
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/v10/users/@me", self._user),
                web.get("/api/v10/oauth2/applications/@me", self._application),
                web.get("/api/v10/gateway/bot", self._gateway_url),
                web.put(f"/api/v10/applications/{APPLICATION}/commands", self._set_commands),
                web.post("/api/v10/channels/{channel}/messages", self._create_message),
                web.post("/api/v10/interactions/{id}/{token}/callback", self._callback),
                web.post(webhook, self._follow_up),
                web.patch(webhook + "/messages/{message}", self._edit),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        port = self._runner.addresses[0][1]
        self.api, self.gateway = f"http://127.0.0.1:{port}/api/v10", f"ws://127.0.0.1:{port}/gateway"

    async def stop(self):
        await self._runner.cleanup()

    async def until(self, condition):
        """Waits for something that a request or a connection makes true, and returns it."""
        async with asyncio.timeout(60):
            while not (result := condition()):
                assert not self.faults
                await self._changed.wait()
        return result

    def _announce(self):
        self._changed.set()
        self._changed = asyncio.Event()

    # The gateway

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        count, shard = itertools.count(1), None

        async def dispatch(name, data):
            await socket.send_json({"op": 0, "t": name, "s": next(count), "d": data})

        async for frame in socket:
            packet = frame.json()
            if packet["op"] == 1:
                await socket.send_json({"op": 11})
            elif packet["op"] == 2:
                identity = packet["d"]
                members, presences, content = 1 << 1, 1 << 8, 1 << 15
                if identity["token"] != TOKEN or identity["intents"] & (members | presences | content):
                    self.faults.append("a wrong token, or a privileged intent")
                    await socket.close(code=4014)
                    break
                shard = identity["shard"][0]
                guilds = [it for it in self.guilds if self.shard_of(it) == shard]
                ready = {
                    "user": BOT,
                    "session_id": f"session-{new_id()}",
                    "resume_gateway_url": self.gateway,
                    "shard": identity["shard"],
                    "application": {"id": APPLICATION, "flags": 0},
                    "guilds": [{"id": str(it), "unavailable": True} for it in guilds],
                }
                await dispatch("READY", ready)
                for guild in guilds:
                    await dispatch("GUILD_CREATE", {"id": str(guild), "name": "A guild", "unavailable": False})
                self.shards[shard] = dispatch
                self._announce()
        if self.shards.get(shard) is dispatch:
            del self.shards[shard]
        return socket

    @staticmethod
    def shard_of(guild):
        return (guild >> 22) % SHARDS

    async def dispatch(self, guild, name, data):
        await self.shards[self.shard_of(guild)](name, data)

    async def add_guild(self):
        self.guilds.add(guild := new_id())
        await self.dispatch(guild, "GUILD_CREATE", {"id": str(guild), "name": "A guild"})
        return guild

    async def interact(self, guild, channel, member, data, pressed=None, app_permissions=0):
        interaction = Interaction(int(member["user"]["id"]), channel, pressed, self.now)
        self.interactions[token := f"token-{interaction.id}"] = interaction
        event = {
            "id": str(interaction.id),
            "application_id": APPLICATION,
            "type": COMPONENT if pressed else COMMAND,
            "token": token,
            "version": 1,
            "guild_id": str(guild),
            "channel": {"id": str(channel), "type": 0, "name": "general", "position": 0},
            "member": member,
            "data": data,
            "app_permissions": str(app_permissions),
            "attachment_size_limit": 10 << 20,
        }
        await self.dispatch(guild, "INTERACTION_CREATE", event | ({"message": pressed.json()} if pressed else {}))
        return interaction

    # The REST API

    @web.middleware
    async def _middleware(self, request, handler):
        try:
            if "token" in request.match_info or request.path == "/gateway":
                return await handler(request)
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refused(401, 0, "401: Unauthorized")
            return await self._rate_limited(request, handler)
        except Refused as refusal:
            self.refusals += 1
            return refusal.response
        except web.HTTPException:
            self.faults.append(f"there is no {request.method} {request.path}")
            raise
        finally:
            self._announce()

    async def _rate_limited(self, request, handler):
        """50 requests a second in all. Discord leaves each route's limit to its headers, and here it is 5 a second."""
        now = time.monotonic()
        for bucket, most in [("global", 50), (request.path, 5)]:
            start, used = self._windows.get(bucket, (now, 0))
            start, used = (now, 0) if now - start >= 1 else (start, used)
            wait = round(start + 1.001 - now, 3)
            if used == most:
                body = {"message": "You are being rate limited.", "retry_after": wait, "global": bucket == "global"}
                return answer(body, 429, {"Via": "1.1 stand-in", "Retry-After": "1"})
            self._windows[bucket] = (start, used + 1)
        response = await handler(request)
        headers = {"Limit": most, "Remaining": most - used - 1, "Reset-After": wait, "Bucket": handler.__name__}
        response.headers.update({f"X-RateLimit-{name}": str(value) for name, value in headers.items()})
        return response

    def _fault(self, status, code, message):
        self.faults.append(message)
        return Refused(status, code, message)

    def _check(self, faults):
        if faults := list(faults):
            raise self._fault(400, 50035, f"Invalid Form Body: {faults}")

    async def _user(self, request):
        return answer(BOT)

    async def _application(self, request):
        details = {"name": "Tiltyard", "description": "", "icon": None, "verify_key": "", "owner": BOT}
        return answer({"id": APPLICATION, "bot_public": True, "bot_require_code_grant": False} | details)

    async def _gateway_url(self, request):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": SHARDS}
        return answer({"url": self.gateway, "shards": SHARDS, "session_start_limit": starts})

    async def _set_commands(self, request):
        commands = await request.json()
        self._check(limits.command_faults(commands))
        self.commands = {it["name"]: it | {"id": str(new_id()), "application_id": APPLICATION} for it in commands}
        return answer(list(self.commands.values()))

    def _write(self, message, body):
        self._check(limits.message_faults({"content": message.content, "components": message.rows} | body))
        message.content, message.rows = body.get("content", message.content), body.get("components", message.rows)
        self.contents.append(message.content)

    def _create(self, channel, body, user=None):
        message = Message(channel, user if body.get("flags", 0) & EPHEMERAL else None)
        self._write(message, body)
        message.pings = limits.pings(body, ["users"] if user else ["users", "roles", "everyone"])
        self.messages.append(message)
        return message

    async def _create_message(self, request):
        channel, body = int(request.match_info["channel"]), await request.json()
        if status := self.channel_errors.get(channel):
            raise Refused(status, 0, "This channel refuses messages")
        nonce = body["nonce"] if body.get("enforce_nonce") else new_id()
        if nonce not in self._nonces or self.now - self._nonces[nonce][0] > 120:
            self._nonces[nonce] = (self.now, self._create(channel, body))
        return answer(self._nonces[nonce][1].json())

    async def _callback(self, request):
        interaction, body = self.interactions[request.match_info["token"]], await request.json()
        data = body.get("data") or {}
        if interaction.original:
            raise self._fault(400, 40060, "Interaction has already been acknowledged")
        if self.now - interaction.created > 3:
            raise self._fault(404, 10062, "Unknown interaction")
        if body["type"] == REPLY:
            interaction.original = self._create(interaction.channel, data, interaction.user)
            interaction.answers.append(interaction.original)
        elif body["type"] == DEFERRED_REPLY:
            interaction.original = self._create(interaction.channel, data | {"content": "…"}, interaction.user)
            interaction.loading = True
        elif body["type"] == DEFERRED_UPDATE and interaction.pressed:
            interaction.original = interaction.pressed
        else:
            raise self._fault(400, 50035, f"a callback of type {body['type']}")
        return answer({"interaction": {"id": str(interaction.id), "type": COMMAND}})

    def _answered(self, request):
        interaction = self.interactions[request.match_info["token"]]
        if not interaction.original:
            raise self._fault(404, 10015, "Unknown Webhook")
        if self.now - interaction.created > 15 * 60:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return interaction

    async def _follow_up(self, request):
        interaction, body = self._answered(request), await request.json()
        if interaction.loading:
            raise self._fault(400, 0, "a follow-up before the deferred response would edit it, and keep its privacy")
        interaction.answers.append(self._create(interaction.channel, body, interaction.user))
        return answer(interaction.answers[-1].json())

    async def _edit(self, request):
        interaction, body = self._answered(request), await request.json()
        own = {"@original": interaction.original} | {str(it.id): it for it in interaction.answers}
        if not (message := own.get(request.match_info["message"])):
            raise self._fault(404, 10008, "Unknown Message")
        self._write(message, body)
        interaction.loading = False
        interaction.answers.append(message)
        return answer(message.json())
