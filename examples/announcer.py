#!/usr/bin/env python3
"""A chat bot that plays for its members, and announces every fight and evolution.

Usage: TILTYARD_ADMIN_TOKEN=... announcer.py [URL]
The URL defaults to $TILTYARD_URL, then to http://127.0.0.1:8080.

Standard input and output stand in for the chat. Type lines such as:
    ada: join
    bo: join
    ada: fight bo
    ada: hatch Newt Dragon
    ada: train

The bot holds one token, the admin's. With Act-As, each member gets a player's rights and
limits, and no more.
"""

import http.client
import json
import os
import random
import sys
import threading
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

SKILLS = ["spear", "unarmed_combat", "mace", "broadsword"]


class Refused(Exception):
    """Why a member cannot have what they asked for."""


class Bot:
    def __init__(self, url: str, admin_token: str) -> None:
        self.url = url.rstrip("/")
        self.headers = {"Authorization": f"Bearer {admin_token}"}

    def call(self, path: str, body: dict[str, Any] | None = None, player: str = "") -> Any:
        """GET, or POST where there is a body; as `player`, where there is one."""
        data = None if body is None else json.dumps(body).encode()
        headers = self.headers | ({"Act-As": player} if player else {})
        try:
            with urlopen(Request(self.url + path, data, headers), timeout=30) as answer:
                return json.load(answer)
        except HTTPError as error:
            raise Refused(json.load(error)["detail"]) from None

    def player(self, member: str) -> str:
        """The member's player, who is signed up on first sight."""
        # The prefix keeps a member called "admin" from becoming the admin.
        name = f"chat/{member}"
        known = self.call(f"/players?name={quote(name)}")["items"]
        return str((known[0] if known else self.call("/players", {"name": name})["player"])["id"])

    def first_of(self, member: str, things: str) -> str:
        if owned := self.call(f"/{things}?owner={self.player(member)}&limit=1")["items"]:
            return str(owned[0]["id"])
        raise Refused(f"{member} has no {things} yet.")

    def obey(self, member: str, words: list[str]) -> str:
        """Does what a member asks, and gives the reply. Fights are left to `announce`."""
        player = self.player(member)
        match words:
            case ["join"]:
                skills = dict(zip(SKILLS, random.sample([8, 6, 4, 2], 4), strict=True))
                fighter = {"name": member, "age": 30, "wealth": 100, "skills": skills}
                return str(self.call("/fighters", fighter, player)["summary"])
            case ["fight", rival]:
                mine, theirs = self.first_of(member, "fighters"), self.first_of(rival, "fighters")
                challenge = {"opponent": theirs, "skill": random.choice(SKILLS)}
                self.call(f"/fighters/{mine}/challenges", challenge, player)
                return "En garde!"
            case ["hatch", species, evolved]:
                figures = {"max_hit_points": 40, "attack": 12, "defense": 8}
                nature = {"species": species, "evolution": {"level": 4, "species": evolved}}
                creature = figures | nature | {"experience_value": 100}
                return str(self.call("/creatures", creature, player)["summary"])
            case ["train"]:
                path = f"/creatures/{self.first_of(member, 'creatures')}/experience"
                return str(self.call(path, {"amount": 500}, player)["summary"])
        return "I know: join, fight MEMBER, hatch SPECIES EVOLVED_SPECIES, train."

    def listen(self) -> None:
        for line in sys.stdin:
            member, _, command = line.partition(":")
            try:
                reply = self.obey(member.strip(), command.split())
            except (Refused, OSError) as reason:
                reply = str(reason)
            say(f"@{member.strip()} {reply}")

    def announce(self, last_seq: int) -> None:
        """Follows the stream for ever. Last-Event-ID makes up for what a lost connection missed."""
        url = f"{self.url}/events/stream?type=fight.finished,creature.evolved"
        while True:
            try:
                # The server sends a comment every 15 s, so a longer silence is a dead connection.
                request = Request(url, headers={"Last-Event-ID": str(last_seq)})
                with urlopen(request, timeout=40) as stream:
                    for line in stream:
                        if line.startswith(b"data:") and line.endswith(b"\n"):
                            event = json.loads(line.removeprefix(b"data:"))
                            last_seq = event["seq"]
                            say("*** " + event.get("summary", "Some news was lost."))
            except (OSError, http.client.HTTPException) as error:
                print(f"Lost the stream ({error}); reconnecting", file=sys.stderr)
            time.sleep(1)


def say(line: str) -> None:
    # One write, so that the two threads' lines never mix.
    print(line + "\n", end="", flush=True)


def main(url: str, admin_token: str) -> None:
    bot = Bot(url, admin_token)
    newest = bot.call("/events?order=newest&limit=1")["items"]
    threading.Thread(target=bot.listen, daemon=True).start()
    bot.announce(newest[0]["seq"] if newest else 0)


if __name__ == "__main__":
    if len(sys.argv) > 2 or "TILTYARD_ADMIN_TOKEN" not in os.environ:
        sys.exit(__doc__)
    urls = [*sys.argv[1:], os.environ.get("TILTYARD_URL", "http://127.0.0.1:8080")]
    try:
        main(urls[0], os.environ["TILTYARD_ADMIN_TOKEN"])
    except (Refused, OSError) as reason:
        sys.exit(f"error: {urls[0]}: {reason}")
    except KeyboardInterrupt:
        pass
