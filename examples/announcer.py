#!/usr/bin/env python3
"""A chat bot that plays for its members, and announces every fight, evolution and tournament.

Usage: TILTYARD_ADMIN_TOKEN=... announcer.py [URL]
The URL defaults to $TILTYARD_URL, then to http://127.0.0.1:8080.

Standard input and output stand in for the chat. A line has a member's id in the chat, the name
that they show there, and a command:
    1001 Ada: join
    1002 Bo: join
    1001 Ada: fight 1002
    1001 Ada: enter
    1001 Ada: hatch Newt Dragon
    1001 Ada: train

The bot holds one token, the admin's. With Act-As, each member gets a player's rights and
limits, and no more. docs/guides/chat-bot.md explains the calls.
"""

import http.client
import json
import os
import random
import re
import sys
import threading
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

SKILLS = ["spear", "unarmed_combat", "mace", "broadsword"]
ADMIN = "00000000-0000-0000-0000-000000000000"


class Refused(Exception):
    """Why a member cannot have what they asked for."""

    def __init__(self, detail: str, code: str = "") -> None:
        super().__init__(detail)
        self.code = code


class Bot:
    def __init__(self, url: str, admin_token: str) -> None:
        self.url = url.rstrip("/")
        # Like the server, ignore the byte order mark and line end of a token that came from a file.
        token = admin_token.lstrip("\ufeff").strip()
        self.headers = {"Authorization": f"Bearer {token}".encode().decode("latin-1")}

    def call(self, path: str, body: dict[str, Any] | None = None, player: str = "") -> Any:
        """GET, or POST where there is a body; as `player`, where there is one."""
        data = None if body is None else json.dumps(body).encode()
        headers = self.headers | ({"Act-As": player} if player else {})
        try:
            with urlopen(Request(self.url + path, data, headers), timeout=30) as answer:
                return json.load(answer)
        except HTTPError as error:
            problem = json.load(error)
            raise Refused(problem["detail"], problem["code"]) from None

    def create(self, things: str, name: str, body: dict[str, Any], player: str = "") -> Any:
        """Creates something under `name`, or under another if that is taken or unfit."""
        try:
            return self.call(things, body | {"name": name}, player)
        except Refused as refusal:
            if refusal.code not in ("duplicate_player", "duplicate_person", "invalid_field"):
                raise
        return self.call(things, body | {"name": f"Squire {random.randrange(10**6)}"}, player)

    def find(self, member: str) -> Any:
        """The member's player, or None. Anyone can take a name, but only the admin sets an external id."""
        return next(iter(self.call(f"/players?external_id={quote(f'chat:{member}')}")["items"]), None)

    def first_of(self, player: Any, things: str) -> str:
        if owned := self.call(f"/{things}?owner={player['id']}&limit=1")["items"]:
            return str(owned[0]["id"])
        raise Refused(f"{player['name']} has no {things} yet.")

    def obey(self, member: str, name: str, words: list[str]) -> str:
        """Does what a member asks, and gives the reply. Fights are left to `announce`."""
        player = self.find(member) or self.create("/players", name, {"external_id": f"chat:{member}"})["player"]
        match words:
            case ["join"]:
                skills = dict(zip(SKILLS, random.sample([8, 6, 4, 2], 4), strict=True))
                fighter = {"age": 30, "wealth": 100, "skills": skills}
                return str(self.create("/fighters", player["name"], fighter, player["id"])["summary"])
            case ["fight", other]:
                if not (rival := self.find(other)):
                    return "That member has not joined."
                mine, theirs = self.first_of(player, "fighters"), self.first_of(rival, "fighters")
                challenge = {"opponent": theirs, "skill": random.choice(SKILLS)}
                self.call(f"/fighters/{mine}/challenges", challenge, player["id"])
                return "En garde!"
            case ["enter"]:
                # Only the admin's own, since any player may host a tournament.
                cups = self.call(f"/tournaments?status=open&kind=fighters&format=knockout&host={ADMIN}")["items"]
                if not cups:
                    return "No cup is open."
                entry = {"entrant": self.first_of(player, "fighters")}
                self.call(f"/tournaments/{cups[0]['id']}/entries", entry, player["id"])
                return f"You are in {cups[0]['name']}."
            case ["hatch", species, evolved]:
                figures = {"max_hit_points": 40, "attack": 12, "defense": 8}
                nature = {"species": species, "evolution": {"level": 4, "species": evolved}}
                creature = figures | nature | {"experience_value": 100}
                return str(self.call("/creatures", creature, player["id"])["summary"])
            case ["train"]:
                path = f"/creatures/{self.first_of(player, 'creatures')}/experience"
                return str(self.call(path, {"amount": 500}, player["id"])["summary"])
        return "I know: join, fight MEMBER_ID, enter, hatch SPECIES EVOLVED_SPECIES, train."

    def listen(self) -> None:
        for line in sys.stdin:
            sender, _, command = line.partition(":")
            member, _, name = sender.strip().partition(" ")
            try:
                reply = self.obey(member, name, command.split())
            except (Refused, OSError) as reason:
                reply = str(reason)
            say(f"@{member} {plain(reply)}")

    def announce(self, last_seq: int) -> None:
        """Follows the stream for ever. Last-Event-ID makes up for what a lost connection missed."""
        url = f"{self.url}/events/stream?type=fight.finished,creature.evolved,tournament.finished"
        while True:
            try:
                # The server sends a comment every 15 s, so a longer silence is a dead connection.
                request = Request(url, headers=self.headers | {"Last-Event-ID": str(last_seq)})
                with urlopen(request, timeout=40) as stream:
                    for line in stream:
                        if line.startswith(b"data:") and line.endswith(b"\n"):
                            event = json.loads(line.removeprefix(b"data:"))
                            last_seq = event["seq"]
                            say("*** " + plain(event.get("summary", "Some news was lost.")))
            except (OSError, http.client.HTTPException) as error:
                print(f"Lost the stream ({error}); reconnecting", file=sys.stderr)
            time.sleep(1)


def plain(text: str) -> str:
    """The server's words hold names as they were typed. This keeps them from pinging, linking or formatting."""
    escaped = re.sub(r"[\\`*_~|#>\[\]]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"[@<]|:(?=//)", "\\g<0>\N{ZERO WIDTH SPACE}", escaped)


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
