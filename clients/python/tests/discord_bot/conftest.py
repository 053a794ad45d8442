"""Runs the bot between the stand-in and the real server."""

import asyncio
import logging

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from tiltyard import AsyncClient
from tiltyard.discord.bot import Bot

from .chat import Guild
from .stand_in import SHARDS, TOKEN, Discord


@pytest.fixture(autouse=True)
async def discord(monkeypatch, anyio_backend):
    """No test here can reach Discord itself, because these are the only addresses that discord.py connects to."""
    stand_in = Discord()
    await stand_in.start()
    monkeypatch.setattr(Route, "BASE", stand_in.api)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(stand_in.gateway))
    yield stand_in
    await stand_in.stop()
    assert not stand_in.faults


class QuickBot(Bot):
    async def before_identify_hook(self, shard_id, *, initial=False):
        """The stand-in lets its shards connect together."""


class Game:
    def __init__(self, discord, server, admin):
        self.discord, self.server, self.admin = discord, server, admin

    async def start_bot(self):
        self.bot = QuickBot(self.admin, guild_ready_timeout=0.01)
        await self.bot.login(TOKEN)
        self.running = asyncio.create_task(self.bot.connect())
        await self.bot.wait_until_ready()
        await self.discord.until(lambda: len(self.discord.shards) == SHARDS)

    async def stop_bot(self):
        await self.bot.close()
        await self.running
        await self.discord.until(lambda: not self.discord.shards)

    async def restart_bot(self):
        await self.stop_bot()
        await self.start_bot()

    async def guild(self):
        return Guild(self.discord, await self.discord.add_guild(), self.admin)


@pytest.fixture
def flags():
    return []


@pytest.fixture
async def game(discord, serve, flags, caplog):
    server = serve("--access", "closed", *flags)
    async with AsyncClient(server.url, server.admin_token) as admin:
        game = Game(discord, server, admin)
        await game.start_bot()
        yield game
        await game.stop_bot()
    errors = [it for it in caplog.get_records("call") if it.levelno >= logging.ERROR]
    assert not errors, logging.Formatter().format(errors[0])


@pytest.fixture
async def guild(game):
    return await game.guild()


@pytest.fixture
async def ada(guild):
    return await guild.player("Ada")


@pytest.fixture
async def bo(guild):
    return await guild.player("Bo", "Dabblet")
