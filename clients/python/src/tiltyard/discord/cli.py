"""The `tiltyard-discord` command."""

import argparse
import asyncio
import logging
import os
import signal
import sys
from importlib.util import find_spec

from ..arguments import add_url
from ..client import AsyncClient
from ..credentials import read_token
from ..errors import ApiError, TiltyardError

DESCRIPTION = """Runs a game of the wilds in each Discord server that the bot is added to.

Set DISCORD_TOKEN to the bot's token, and TILTYARD_ADMIN_TOKEN to the Tiltyard server's admin token."""


def main() -> None:
    parser = argparse.ArgumentParser(
        "tiltyard-discord", description=DESCRIPTION, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_url(parser, "the Tiltyard server")
    url = parser.parse_args().url
    if not find_spec("discord"):
        sys.exit("error: discord.py is missing. Install this package with its extra, as tiltyard[discord].")
    try:
        asyncio.run(_run(url, _token("TILTYARD_ADMIN_TOKEN"), _token("DISCORD_TOKEN")))
    except TiltyardError as error:
        sys.exit(f"error: {error}")
    except (KeyboardInterrupt, asyncio.CancelledError):
        pass


def _token(variable: str) -> str:
    try:
        return read_token(os.environ[variable])
    except KeyError:
        raise TiltyardError(f"{variable} is not set.") from None
    except TiltyardError as error:
        raise TiltyardError(f"{variable}: {error}") from None


async def _check(server: AsyncClient) -> None:
    try:
        await server.get("/world-changes")
    except ApiError as error:
        if error.status in (401, 403):
            raise TiltyardError(f"TILTYARD_ADMIN_TOKEN is not the admin token of the server at {server.url}.") from None
        if error.status == 404:
            raise TiltyardError(f"{server.url} lists no worlds. Give the server's root URL, not a world's.") from None
        raise


async def _run(url: str, admin_token: str, discord_token: str) -> None:
    # These come with the extra, which `main` has checked for.
    import aiohttp
    import discord

    from .bot import Bot

    async with AsyncClient(url, admin_token, retry_for=10) as server:
        await _check(server)
        discord.utils.setup_logging()
        logging.getLogger("httpx").setLevel(logging.WARNING)
        # A service manager's stop is as orderly as Ctrl-C.
        loop, running = asyncio.get_running_loop(), asyncio.current_task()
        assert running
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(running.cancel))
        try:
            async with Bot(server) as bot:
                await bot.start(discord_token)
        except discord.LoginFailure:
            raise TiltyardError("Discord refused DISCORD_TOKEN. Copy it from your application's Bot page.") from None
        except (discord.DiscordException, aiohttp.ClientError) as error:
            raise TiltyardError(f"Cannot connect to Discord: {error}") from None
