#!/usr/bin/env python3
"""A bot that signs up, enlists a warrior, answers its requests and challenges its rivals.

Usage: bot.py NAME [URL]. The URL defaults to $TILTYARD_URL, then to http://127.0.0.1:8080.
"""

import http.client
import json
import os
import random
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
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

    def attempt(self, path: str, body: dict[str, Any]) -> None:
        """Acts, in a world where someone else may have acted first."""
        try:
            self.call(path, body)
        except Refused as refusal:
            print(f"Refused: {refusal}", flush=True)


def answer_request(api: Api, challenge: dict[str, Any]) -> None:
    """The challenger chose the skill, so only a good one is worth the risk."""
    verdict = "accept" if SKILLS[challenge["skill"]] >= 6 else "decline"
    api.attempt(f"/challenges/{challenge['id']}/{verdict}", {})


def challenge_a_rival(api: Api, me: str) -> None:
    neighbors = api.call(f"/leaderboards/rating?around={me}&limit=9")["items"]
    if rivals := [place["id"] for place in neighbors if place["id"] != me]:
        challenge = {"opponent": random.choice(rivals), "skill": "spear"}
        api.attempt(f"/fighters/{me}/challenges", challenge)


def play(api: Api, name: str) -> None:
    api.headers["Authorization"] = "Bearer " + api.call("/players", {"name": name})["token"]
    warrior = {"name": name, "age": 30, "wealth": 100, "kind": "warrior", "skills": SKILLS}
    me = api.call("/fighters", warrior)["id"]

    cursor = ""
    while True:
        # A long poll: it answers as soon as there is news, or empty after two quiet seconds.
        page = api.call(f"/events?subject={me}&wait=2{cursor}")
        cursor = f"&cursor={page['next']}"
        for event in page["items"]:
            print(event["summary"], flush=True)
            if event["type"] == "challenge.issued" and event["data"]["opponent"]["id"] == me:
                answer_request(api, event["data"]["challenge"])
        if not page["items"]:
            challenge_a_rival(api, me)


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
