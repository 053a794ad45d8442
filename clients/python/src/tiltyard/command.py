"""The command line of a battle bot."""

import argparse
import asyncio
import logging
import math
import os
import sys
from collections import Counter

from .arguments import add_url
from .bot import Bot, Choose
from .client import AsyncClient
from .errors import TiltyardError


def run(choose: Choose) -> None:
    """Makes a program of a function from a Turn to a choice. Run it with --help to see its arguments."""
    parser = argparse.ArgumentParser(description="Plays every turn that your teams are given, until you press Ctrl-C.")
    add_url(parser, "your sign-in link, or a world's address with your token in $TILTYARD_TOKEN")
    parser.add_argument("--name", help="with no token: sign up under this name, and keep the token in this folder")
    parser.add_argument("--spar", type=int, metavar="N", help="play N battles against the house, and stop")
    parser.add_argument("--style", help="how the house spars: random, greedy or careful (the default)")
    arguments = parser.parse_args()
    if arguments.spar is not None and arguments.spar < 1:
        parser.error("--spar must be 1 or more")
    if arguments.style and not arguments.spar:
        parser.error("--style needs --spar")

    logging.basicConfig(format="%(message)s")
    logging.getLogger("tiltyard").setLevel(logging.INFO)
    try:
        asyncio.run(_run(choose, arguments))
    except (TiltyardError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        pass


async def _run(choose: Choose, arguments: argparse.Namespace) -> None:
    async with AsyncClient(arguments.url, os.environ.get("TILTYARD_TOKEN") or None, retry_for=math.inf) as client:
        if not client.token and not arguments.name:
            raise TiltyardError("Give your sign-in link, or set TILTYARD_TOKEN, or sign up with --name NAME.")
        player = client if client.token else await client.sign_up(arguments.name)
        bot = Bot(player, choose)
        if not arguments.spar:
            await bot.play()
        results: Counter[str] = Counter()
        for _ in range(arguments.spar):
            battle = await bot.spar(arguments.style)
            print(battle["summary"], flush=True)
            if battle["status"] == "finished":
                results[
                    "drew" if not battle["winner"] else "won" if battle["winner"] == battle["challenger"] else "lost"
                ] += 1
        print(f"Won {results['won']}, lost {results['lost']}, drew {results['drew']}.")
