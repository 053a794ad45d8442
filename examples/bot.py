#!/usr/bin/env python3
"""A starter for a bot contest. It keeps a warrior, answers requests and battles, and climbs a ladder.

Usage: bot.py NAME [URL]. The URL defaults to $TILTYARD_URL, then to http://127.0.0.1:8080.

It needs the Python client: `pip install ./clients/python`. It plays with the token in $TILTYARD_TOKEN,
or with a sign-in link as its URL. Without either it signs up, and keeps its token in a file in the
current folder. Run it again, and it goes on where it stopped.

To make it yours, start with SKILLS and best_skill(). If your player has a fighter already, the bot
plays that one. Nobody can read a fighter's levels, so set SKILLS to those that you gave it.
"""

import math
import os
import random
import sys
from typing import Any

from tiltyard import ApiError, Client, TiltyardError

SKILLS = {"spear": 8, "mace": 6, "broadsword": 4, "unarmed_combat": 2}


def best_skill(api: Client, rival: str) -> str:
    """Levels are secret, but results are not. Picks the skill in which we seem furthest ahead."""
    bouts = api.get("/fights", fighter=rival, limit=100)["items"]
    bouts += [bout for match in api.get("/matches", entrant=rival, limit=100)["items"] for bout in match["bouts"]]

    def lead(skill: str) -> float:
        won = [bout["winner"]["id"] == rival for bout in bouts if bout["skill"] == skill]
        # With no record this guesses level 5, and each result moves the guess.
        return SKILLS[skill] - 10 * (sum(won) + 1) / (len(won) + 2)

    return max(SKILLS, key=lead)


def answer_requests(api: Client, me: str) -> None:
    """The challenger chose the skill, so only a good one is worth the risk."""
    for request in api.items(f"/fighters/{me}/challenges", direction="incoming"):
        if SKILLS[request["skill"]] < 6:
            api.post(f"/challenges/{request['id']}/decline")
        elif not request["blocked_by"]:
            api.post(f"/challenges/{request['id']}/accept")


def answer_battles(api: Client, me: str) -> None:
    """A battle risks nothing. With `auto`, the server makes our moves."""
    for battle in api.items("/battles", subject=me, status="pending"):
        rivals = api.get(f"/fighters/{me}/opponents?for=battle", id=battle["challenger"]["id"])["items"]
        if rivals and not rivals[0]["blocked_by"]:
            api.post(f"/battles/{battle['id']}/accept", {"auto": True})


def climb_the_ladder(api: Client, me: str) -> None:
    """Plays one match of the newest ladder: draws, reads the rival's record, and then names a skill."""
    if ladder := next(api.items("/tournaments", format="ladder", kind="fighters", status="running"), None):
        path = f"/tournaments/{ladder['id']}"
        if all(entered["id"] != ladder["id"] for entered in api.items("/tournaments", entrant=me)):
            api.post(f"{path}/entries", {"entrant": me})
        pending = api.items("/matches", tournament=ladder["id"], entrant=me, status="pending")
        match = next((match for match in pending if match["challenger"]["id"] == me), None)
        if not match and api.get(f"{path}/entries/{me}")["matches_left"]:
            match = api.post(f"{path}/matches", {"entrant": me})
        if match:
            api.post(f"/matches/{match['id']}/play", {"skill": best_skill(api, match["opponent"]["id"])})


def challenge_a_rival(api: Client, me: str) -> None:
    if rivals := api.get(f"/fighters/{me}/opponents", limit=8)["items"]:
        rival = random.choice(rivals)["opponent"]["id"]
        api.post(f"/fighters/{me}/challenges", {"opponent": rival, "skill": best_skill(api, rival)})


def own_fighter(api: Client, name: str) -> Any:
    """The player's fighter of that name, or else their oldest, or else a new warrior."""
    player = api.get("/players/me")["id"]
    own = [*api.items("/fighters", owner=player, name=name), *api.items("/fighters", owner=player)]
    warrior = {"name": name, "age": 30, "wealth": 100, "kind": "warrior", "skills": SKILLS}
    return own[0] if own else api.post("/fighters", warrior)


def play(api: Client, name: str) -> None:
    me = own_fighter(api, name)["id"]
    place = {"after": api.get("/")["seq"]}
    while True:
        # A long poll: it answers as soon as there is news, or empty after two quiet seconds.
        news = api.get("/events", subject=me, wait=2, **place)
        place = {"cursor": news["next"]}
        for event in news["items"]:
            print(event["summary"], flush=True)
        # Each step looks at the world as it is now, so nothing is missed while the bot is off.
        steps = [answer_requests, answer_battles, climb_the_ladder]
        for step in steps if news["items"] else [*steps, challenge_a_rival]:
            try:
                step(api, me)
            except ApiError as refusal:
                print(f"Refused: {refusal}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    name, url, *_ = *sys.argv[1:], os.environ.get("TILTYARD_URL", "http://127.0.0.1:8080")
    try:
        with Client(url, os.environ.get("TILTYARD_TOKEN") or None, retry_for=math.inf) as client:
            play(client if client.token else client.sign_up(name), name)
    except TiltyardError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        pass
