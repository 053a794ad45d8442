"""Starts a server's binary and plays against it, with only the standard library."""

import gzip
import http.client
import json
import os
import subprocess
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple


class Request(NamedTuple):
    """A GET, or a POST if there is a body."""

    path: str
    body: object = None
    keyed: bool = False
    gzip: bool = False


class Client:
    def __init__(self, address: str) -> None:
        self.connection = http.client.HTTPConnection(address, timeout=60)
        self.headers: dict[str, str] = {}

    def send(self, request: Request) -> None:
        headers = self.headers | ({"Accept-Encoding": "gzip"} if request.gzip else {})
        headers |= {"Idempotency-Key": str(uuid.uuid4())} if request.keyed else {}
        if request.body is None:
            self.connection.request("GET", request.path, headers=headers)
        else:
            headers["Content-Type"] = "application/json"
            self.connection.request("POST", request.path, json.dumps(request.body).encode(), headers)

    def receive(self) -> Any:
        response = self.connection.getresponse()
        body = response.read()
        answer = json.loads(gzip.decompress(body) if response.getheader("Content-Encoding") else body)
        if response.status >= 300:
            raise RuntimeError(f"the server answered {response.status}: {answer}")
        return answer

    def call(self, path: str, body: object = None) -> Any:
        self.send(Request(path, body))
        return self.receive()

    def sign_up(self, name: str) -> None:
        self.headers["Authorization"] = f"Bearer {self.call('/players', {'name': name})['token']}"

    def close(self) -> None:
        self.connection.close()


@contextmanager
def serve(binary: Path, *flags: str) -> Iterator[str]:
    """Starts a server in an empty folder, and yields its address."""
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
    # A server that does not stop cleanly writes no profile. On Windows, `terminate` kills it.
    if server.returncode != 0 and os.name != "nt":
        raise RuntimeError(f"{binary} exited with status {server.returncode}")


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
        turn = client.call(f"/battles/{battle}/choices", best_choice(turn))
    return turn["battle"]


def best_choice(turn: Any) -> object:
    best = max(turn["options"], key=lambda option: option.get("damage") or 0)
    return {"team": turn["team"]["id"], "turn": turn["turn"], "choice": best["choice"]}
