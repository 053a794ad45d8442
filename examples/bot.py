#!/usr/bin/env python3
"""A starter for a bot contest. It keeps a warrior, answers requests and battles, and climbs a ladder.

Usage: bot.py NAME [URL]. The URL defaults to $TILTYARD_URL, then to http://127.0.0.1:8080.

It plays with the token in $TILTYARD_TOKEN. Without one it signs up, and keeps its token in a file in
the current folder. Run it again, and it goes on where it stopped. To make it yours, start with
SKILLS and best_skill().
"""

import http.client
import json
import os
import random
import sys
import time
import uuid
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

SKILLS = {"spear": 8, "mace": 6, "broadsword": 4, "unarmed_combat": 2}


class Refused(Exception):
    """The server said no, and would say so again."""


class Api:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        self.headers: dict[str, str] = {}

    def call(self, path: str, body: dict[str, Any] | None = None) -> Any:
        """GET, or POST where there is a body. Each retry has the same key, so it acts once."""
        data = None if body is None else json.dumps(body).encode()
        headers = self.headers | {"Idempotency-Key": str(uuid.uuid4())}
        while True:
            try:
                with urlopen(Request(self.url + path, data, headers), timeout=30) as answer:
                    return json.load(answer)
            except HTTPError as error:
                if error.code < 500 and error.code != 429:
                    raise Refused(json.load(error)["detail"]) from None
                time.sleep(int(error.headers.get("Retry-After", 1)))
            except (OSError, http.client.HTTPException) as error:
                print(f"No answer from {self.url} ({error}); trying again", file=sys.stderr)
                time.sleep(1)

    def items(self, path: str) -> list[Any]:
        """The first page of a list."""
        return list(self.call(path)["items"])


def best_skill(api: Api, rival: str) -> str:
    """Levels are secret, but results are not. Picks the skill in which we seem furthest ahead."""
    bouts = api.items(f"/fights?fighter={rival}&limit=100")
    bouts += [bout for match in api.items(f"/matches?entrant={rival}&limit=100") for bout in match["bouts"]]

    def lead(skill: str) -> float:
        won = [bout["winner"]["id"] == rival for bout in bouts if bout["skill"] == skill]
        # With no record this guesses level 5, and each result moves the guess.
        return SKILLS[skill] - 10 * (sum(won) + 1) / (len(won) + 2)

    return max(SKILLS, key=lead)


def answer_requests(api: Api, me: str) -> None:
    """The challenger chose the skill, so only a good one is worth the risk."""
    for request in api.items(f"/fighters/{me}/challenges?direction=incoming"):
        if SKILLS[request["skill"]] < 6:
            api.call(f"/challenges/{request['id']}/decline", {})
        elif not request["blocked_by"]:
            api.call(f"/challenges/{request['id']}/accept", {})


def answer_battles(api: Api, me: str) -> None:
    """A battle risks nothing. With `auto`, the server makes our moves."""
    for battle in api.items(f"/battles?subject={me}&status=pending"):
        rivals = api.items(f"/fighters/{me}/opponents?for=battle&id={battle['challenger']['id']}")
        if rivals and not rivals[0]["blocked_by"]:
            api.call(f"/battles/{battle['id']}/accept", {"auto": True})


def climb_the_ladder(api: Api, me: str) -> None:
    """Plays one match of the newest ladder: draws, reads the rival's record, and then names a skill."""
    for ladder in api.items("/tournaments?format=ladder&kind=fighters&status=running&limit=1"):
        path = f"/tournaments/{ladder['id']}"
        if all(entered["id"] != ladder["id"] for entered in api.items(f"/tournaments?entrant={me}")):
            api.call(f"{path}/entries", {"entrant": me})
        pending = api.items(f"/matches?tournament={ladder['id']}&entrant={me}&status=pending")
        match = next((match for match in pending if match["challenger"]["id"] == me), None)
        if not match and api.call(f"{path}/entries/{me}")["matches_left"]:
            match = api.call(f"{path}/matches", {"entrant": me})
        if match:
            api.call(f"/matches/{match['id']}/play", {"skill": best_skill(api, match["opponent"]["id"])})


def challenge_a_rival(api: Api, me: str) -> None:
    if rivals := api.items(f"/fighters/{me}/opponents?limit=8"):
        rival = random.choice(rivals)["opponent"]["id"]
        api.call(f"/fighters/{me}/challenges", {"opponent": rival, "skill": best_skill(api, rival)})


def kept_token(api: Api, name: str) -> str:
    file = Path(f"{quote(name, safe='')}.{api.call('/').get('world_id')}.token")
    if not file.exists():
        token = api.call("/players", {"name": name})["token"]
        file.touch(mode=0o600)
        file.write_text(token)
    return file.read_text().strip()


def play(api: Api, name: str) -> None:
    api.headers["Authorization"] = "Bearer " + (os.environ.get("TILTYARD_TOKEN") or kept_token(api, name))
    own = api.items(f"/fighters?owner={api.call('/players/me')['id']}&name={quote(name)}")
    warrior = {"name": name, "age": 30, "wealth": 100, "kind": "warrior", "skills": SKILLS}
    me = (own[0] if own else api.call("/fighters", warrior))["id"]

    latest = api.items("/events?order=newest&limit=1")
    place = f"after={latest[0]['seq']}" if latest else ""
    while True:
        # A long poll: it answers as soon as there is news, or empty after two quiet seconds.
        news = api.call(f"/events?subject={me}&wait=2&{place}")
        place = f"cursor={news['next']}"
        for event in news["items"]:
            print(event["summary"], flush=True)
        # Each step looks at the world as it is now, so nothing is missed while the bot is off.
        steps = [answer_requests, answer_battles, climb_the_ladder]
        for step in steps if news["items"] else [*steps, challenge_a_rival]:
            try:
                step(api, me)
            except Refused as refusal:
                print(f"Refused: {refusal}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    urls = [*sys.argv[2:], os.environ.get("TILTYARD_URL", "http://127.0.0.1:8080")]
    try:
        play(Api(urls[0]), sys.argv[1])
    except Refused as refusal:
        sys.exit(f"error: {refusal}")
    except KeyboardInterrupt:
        pass
