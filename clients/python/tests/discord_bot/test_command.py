"""`tiltyard-discord` as a program."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager

import pytest
from tiltyard import AsyncClient

from .chat import Guild
from .stand_in import TOKEN, new_id

pytestmark = pytest.mark.anyio

# The installed command, once discord.py has been pointed at the stand-in.
LAUNCHER = """
import importlib.metadata, sys, discord, yarl
discord.http.Route.BASE = sys.argv.pop(1)
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv.pop(1))
importlib.metadata.entry_points(group="console_scripts")["tiltyard-discord"].load()()
"""


@asynccontextmanager
async def launch(discord, url, **variables):
    # Without cached bytecode, each launch would compile discord.py again.
    left_out = ("DISCORD_TOKEN", "PYTHONDONTWRITEBYTECODE")
    environment = {name: value for name, value in os.environ.items() if name not in left_out} | variables
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", LAUNCHER, discord.api, discord.gateway, url, env=environment, stderr=PIPE
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def test_two_tokens_as_an_editor_saves_them_are_enough(discord, serve):
    server = serve()
    discord.guilds.add(guild_id := next(it for it in iter(new_id, None) if discord.shard_of(it) == 0))
    tokens = {"TILTYARD_ADMIN_TOKEN": f"\ufeff{server.admin_token}\r\n", "DISCORD_TOKEN": f"\ufeff{TOKEN} \r\n"}
    async with launch(discord, server.url + "/", **tokens) as bot, AsyncClient(server.url, server.admin_token) as admin:
        await discord.until(lambda: 0 in discord.shards)
        ada = await Guild(discord, guild_id, admin).player("Ada")
        assert "A wild" in (await ada.run("explore")).content
        bot.send_signal(signal.SIGTERM)
        log = (await bot.communicate())[1].decode()
    assert bot.returncode == 0
    assert "To add the bot" in log
    assert "Traceback" not in log and TOKEN not in log and server.admin_token not in log
    assert all(it["contexts"] == [0] for it in discord.commands.values())


async def test_a_wrong_setting_is_named(discord, serve):
    server = serve()
    async with AsyncClient(server.url, server.admin_token) as admin:
        await admin.post("/worlds", {"name": "north", "rules": "wilds"})
    for url, admin_token, others, expected in [
        (server.url, server.admin_token, {}, "DISCORD_TOKEN is not set"),
        (server.url, "x" * 20, {"DISCORD_TOKEN": TOKEN}, "not the admin token"),
        (server.url + "/worlds/north", server.admin_token, {"DISCORD_TOKEN": TOKEN}, "root URL"),
        (server.url, server.admin_token, {"DISCORD_TOKEN": "wrong"}, "Discord refused DISCORD_TOKEN"),
    ]:
        async with launch(discord, url, TILTYARD_ADMIN_TOKEN=admin_token, **others) as bot:
            log = (await bot.communicate())[1].decode()
        assert bot.returncode == 1
        assert expected in log.splitlines()[-1] and "Traceback" not in log
