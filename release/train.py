#!/usr/bin/env python3
"""The load from which `build.py --pgo` takes its profile.

The compiler optimizes for size whatever this leaves out, so it covers the usual work of a busy server.
"""

import argparse
import http.client
import itertools
import random
import tempfile
import threading
import time
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from play import Client, Request, best_choice, serve

SKILLS = ["spear", "unarmed_combat", "mace", "broadsword"]

# What one player does: it yields each request, and is sent the answer.
Script = Generator[Request, Any, None]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    train(parser.parse_args().binary.resolve())


def train(binary: Path) -> None:
    fighters: list[str] = []
    # The rules, the script, the connections and the seconds. `wilds` lets one address sign up only 40 players.
    games: list[tuple[str, Callable[[], Script], int, int]] = [
        ("classic", lambda: fight_and_read(fighters), 64, 40),
        ("wilds", spar, 32, 15),
    ]
    for rules, script, connections, seconds in games:
        with tempfile.TemporaryDirectory() as folder:
            flags = ["--rules", rules, "--rate-limit", "0", "--store", str(Path(folder, "training.db"))]
            with serve(binary, *flags) as address:
                follow_events(address)
                sent = together(address, script, connections, seconds)
                print(f"Trained on {sent:,} requests under {rules}", flush=True)
            # A second start, so that loading a world is in the profile too.
            with serve(binary, *flags) as address, closing(Client(address)) as client:
                client.call("/")


def together(address: str, script: Callable[[], Script], connections: int, seconds: int) -> int:
    """Sends on every connection before reading any, so that writes are batched as they are under load."""
    with ExitStack() as stack:
        clients = [stack.enter_context(closing(Client(address))) for _ in range(connections)]
        for number, client in enumerate(clients):
            client.sign_up(f"Player {number}")
        scripts = [script() for _ in clients]
        answers: list[Any] = [None] * connections
        sent, deadline = 0, time.monotonic() + seconds
        while time.monotonic() < deadline:
            for client, player, answer in zip(clients, scripts, answers, strict=True):
                client.send(player.send(answer))
            answers = [client.receive() for client in clients]
            sent += connections
        return sent


def follow_events(address: str) -> None:
    """Reads the stream of every event in the background, until the server stops."""

    def drain() -> None:
        with closing(http.client.HTTPConnection(address)) as connection, suppress(OSError, http.client.IncompleteRead):
            connection.request("GET", "/events/stream")
            stream = connection.getresponse()
            while stream.read(1 << 16):
                pass

    threading.Thread(target=drain, daemon=True).start()


def fight_and_read(everyone: list[str]) -> Script:
    """Each lap makes 16 fighters, has them fight other players', reads as a page would, and holds a cup."""
    while True:
        own = []
        for _ in range(16):
            skills = {skill: random.randint(0, 10) for skill in SKILLS}
            # Rich enough never to go broke, so that every challenge is a fight.
            body = {"name": f"Fighter {random.getrandbits(48)}", "age": 30, "wealth": 10**8, "skills": skills}
            own.append((yield Request("/fighters", body))["id"])
        everyone += own
        for _ in range(150):
            ours = random.choice(own)
            theirs = next(it for it in random.sample(everyone, 2) if it != ours)
            challenge = {"opponent": theirs, "skill": random.choice(SKILLS)}
            yield Request(f"/fighters/{ours}/challenges", challenge, keyed=random.random() < 0.6)
            if random.random() < 0.4:
                yield Request(f"/fighters/{theirs}")
            if random.random() < 0.04:
                yield Request(random.choice(lists_about(ours)), gzip=random.random() < 0.5)
        settings = {"name": "Cup", "format": "knockout", "entrants": own, "entries_per_player": 0}
        cup = yield Request("/tournaments", settings, keyed=True)
        yield Request(f"/tournaments/{cup['id']}/start", {}, keyed=True)


def lists_about(fighter: str) -> list[str]:
    return [
        "/fighters?limit=10",
        f"/fights?fighter={fighter}&limit=10",
        f"/events?subject={fighter}&limit=10",
        f"/fighters/{fighter}/opponents?limit=10",
        *(f"/leaderboards/{board}?around={fighter}" for board in ["rating", "wealth", "wins"]),
    ]


def spar() -> Script:
    """Plays the house turn by turn, and has the server play every fourth battle."""
    team = (yield Request("/teams", {"name": "Reds"}))["id"]
    for number in itertools.count(1):
        battle = (yield Request(f"/teams/{team}/spar", {}, keyed=True))["id"]
        [turn] = (yield Request(f"/teams/{team}/turns"))["items"]
        while turn["options"]:
            turn = yield Request(f"/battles/{battle}/choices", best_choice(turn), keyed=True)
        if number % 3 == 0:
            yield Request(f"/teams/{team}/spar", {"auto": True}, keyed=True)


if __name__ == "__main__":
    main()
