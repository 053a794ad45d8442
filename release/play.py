"""Plays against a server's binary: a little to check an installation, and a lot to profile a build."""

import http.client
import json
import os
import subprocess
import tempfile
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any


class Client:
    def __init__(self, address: str) -> None:
        self.connection = http.client.HTTPConnection(address, timeout=60)
        self.headers: dict[str, str] = {}

    def call(self, path: str, body: object = None, *, keyed: bool = True) -> Any:
        """A GET, or a POST if there is a body."""
        if body is None:
            self.connection.request("GET", path, headers=self.headers)
        else:
            key = {"Idempotency-Key": str(uuid.uuid4())} if keyed else {}
            self.connection.request("POST", path, json.dumps(body).encode(), self.headers | key)
        response = self.connection.getresponse()
        answer = json.load(response)
        if response.status >= 300:
            raise RuntimeError(f"{path} answered {response.status}: {answer}")
        return answer

    def sign_up(self, name: str) -> None:
        self.headers["Authorization"] = f"Bearer {self.call('/players', {'name': name}, keyed=False)['token']}"

    def close(self) -> None:
        self.connection.close()


@contextmanager
def serve(binary: Path, *flags: str) -> Iterator[str]:
    """Starts a server with a new store in an empty folder, and yields its address."""
    # The caller's own settings must not point it at their world.
    env = {name: value for name, value in os.environ.items() if not name.startswith(("TILTYARD_", "DATABASE_URL"))}
    command = [str(binary), "--listen", "127.0.0.1:0", "--log-level", "error", *flags]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            line = server.stdout.readline() if server.stdout else ""
            if not line.startswith("Tiltyard is listening on http://"):
                raise RuntimeError(f"{binary} did not start")
            yield line.strip().partition("//")[2]
        finally:
            server.terminate()


def new_fighter(client: Client, name: str, spear: int) -> str:
    return str(client.call("/fighters", {"name": name, "age": 30, "wealth": 100, "skills": {"spear": spear}})["id"])


def first_fight(client: Client) -> str:
    """The README's, under the default rules. Returns its summary."""
    ada, bors = new_fighter(client, "Ada", 7), new_fighter(client, "Bors", 4)
    return str(client.call(f"/fighters/{ada}/challenges", {"opponent": bors, "skill": "spear"})["summary"])


def team_battle(client: Client, team: str) -> Any:
    """Plays every turn of a battle against the house, and returns the battle."""
    battle = client.call(f"/teams/{team}/spar", {})["id"]
    turn = client.call(f"/battles/{battle}/turn?team={team}")
    while turn["options"]:
        best = max(turn["options"], key=lambda option: option.get("damage") or 0)
        turn = client.call(f"/battles/{battle}/choices", {"team": team, "turn": turn["turn"], "choice": best["choice"]})
    return turn["battle"]


def train(binary: Path) -> None:
    """The compiler optimizes for size whatever this leaves out, so it covers the usual work of a busy server."""
    for rules, play in [("classic", fight_and_read), ("wilds", spar)]:
        with serve(binary, "--rules", rules, "--rate-limit", "0") as address, ThreadPoolExecutor(16) as pool:
            for player in [pool.submit(play, address, f"Player {number}") for number in range(16)]:
                player.result()


def fight_and_read(address: str, name: str) -> None:
    with closing(Client(address)) as client:
        client.sign_up(name)
        for _ in range(10):
            fighters = [new_fighter(client, f"Fighter {number}", number % 11) for number in range(16)]
            for number in range(150):
                one, other = fighters[number % 16], fighters[(number + 1 + number % 7) % 16]
                client.call(f"/fighters/{one}/challenges", {"opponent": other, "skill": "spear"}, keyed=number % 4 > 0)
                client.call(f"/fighters/{one}")
            cup = client.call("/tournaments", {"name": "Cup", "format": "knockout", "entrants": fighters})["id"]
            client.call(f"/tournaments/{cup}/start", {})
            for path in ["/fighters", f"/fights?fighter={fighters[0]}", "/events", "/leaderboards/fighters"]:
                client.call(path)


def spar(address: str, name: str) -> None:
    with closing(Client(address)) as client:
        client.sign_up(name)
        team = client.call("/teams", {"name": name})["id"]
        for _ in range(10):
            team_battle(client, team)
            client.call(f"/teams/{team}/spar", {"auto": True})
