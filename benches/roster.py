"""Filling a server with owned fighters, through its API."""

import asyncio
import json
import random
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FIGHTERS_PER_PLAYER = 10
SKILLS = ["spear", "unarmed_combat", "mace", "broadsword"]


@dataclass
class Roster:
    """A file with a line for each fighter: its id, and its owner's token."""

    path: Path
    fighters: int

    def events(self) -> int:
        """How many events it took to make them."""
        return self.fighters + self.fighters // FIGHTERS_PER_PLAYER

    def first_pair(self) -> tuple[str, str, str]:
        """A challenger, an opponent, and the challenger's token."""
        with self.path.open() as lines:
            (challenger, token), (opponent, _) = next(lines).split(), next(lines).split()
        return challenger, opponent, token


def call(address: str, path: str, token: str, body: object = None, key: str = "") -> str:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    headers |= {"Idempotency-Key": key} if key else {}
    data = None if body is None else json.dumps(body).encode()
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(urllib.request.Request(f"http://{address}{path}", data, headers)) as answer:
        return str(answer.read().decode())


def populate(address: str, fighters: int, path: Path) -> Roster:
    lines: list[str] = []

    async def together() -> None:
        players = iter(range(fighters // FIGHTERS_PER_PLAYER))
        await asyncio.gather(*(sign_up(address, players, lines) for _ in range(64)))

    asyncio.run(together())
    path.write_text("".join(lines))
    return Roster(path, len(lines))


async def sign_up(address: str, players: Iterator[int], lines: list[str]) -> None:
    """On one connection, makes players and their fighters for as long as any are left."""
    reader, writer = await asyncio.open_connection(*address.split(":"))

    async def post(path: str, headers: str, body: object) -> Any:
        text = json.dumps(body)
        headers += f"Host: bench\r\nContent-Type: application/json\r\nContent-Length: {len(text)}\r\n"
        writer.write(f"POST {path} HTTP/1.1\r\n{headers}\r\n{text}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.lower().split(b"content-length:")[1].split()[0]))
        if not head.startswith(b"HTTP/1.1 201"):
            raise SystemExit(f"POST {path} was refused: {answer.decode()}")
        return json.loads(answer)

    for player in players:
        generator = random.Random(player)
        token = (await post("/players", "", {"name": f"Player {player:06}"}))["token"]
        for number in range(FIGHTERS_PER_PLAYER):
            skills = {skill: generator.randint(0, 10) for skill in SKILLS}
            # Rich enough never to go broke, so that every challenge is a fight.
            fighter = {"name": f"Fighter {player:06}{number}", "age": 30, "wealth": 10**8, "skills": skills}
            made = await post("/fighters", f"Authorization: Bearer {token}\r\n", fighter)
            lines.append(f"{made['id']} {token}\n")
    writer.close()
