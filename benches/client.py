"""HTTP clients for setting a benchmark up, and for timing single requests."""

import json
import random
import re
import socket
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from typing import Any, Self

from roster import SKILLS
from servers import ADMIN, Server

# Both are loopback. The server tells clients apart by their addresses.
USUAL_ADDRESS, NEIGHBOUR_ADDRESS = "127.0.0.1", "127.0.0.2"
CONNECTIONS = 64
PIPELINED = 50
TIMEOUT_SECONDS = 120
REQUEST_ERRORS = (OSError, HTTPException)

# A path, a body, and the player to act as, if any.
Write = tuple[str, object, str]


class Refused(HTTPException):
    """An error response. `code` is its problem code, such as `rate_limited`."""

    def __init__(self, request: str, status: int, text: str) -> None:
        super().__init__(f"{request} got {status}: {text}")
        self.status = status
        self.code = json.loads(text).get("code") if text.startswith("{") else None


class Client:
    """One connection, which waits for each response."""

    def __init__(
        self, address: str, token: str = "", source: str = USUAL_ADDRESS, timeout: float = TIMEOUT_SECONDS
    ) -> None:
        self.connection = HTTPConnection(address, timeout=timeout, source_address=(source, 0))
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.connection.close()

    def fetch(self, method: str, path: str, body: object = None) -> bytes:
        """Returns the response's body, unparsed."""
        try:
            self.connection.request(method, path, None if body is None else json.dumps(body).encode(), self.headers)
            response = self.connection.getresponse()
            text = response.read()
        except REQUEST_ERRORS:
            # The next request then opens a new connection.
            self.close()
            raise
        if response.status >= 300:
            raise Refused(f"{method} {path}", response.status, text.decode())
        return text

    def send(self, method: str, path: str, body: object = None) -> Any:
        return json.loads(self.fetch(method, path, body) or "null")

    def get(self, path: str) -> Any:
        return self.send("GET", path)

    def post(self, path: str, body: object = None) -> Any:
        return self.send("POST", path, body)

    def status(self, method: str, path: str, body: object = None) -> int:
        """The status of an error response, or 200 for any success."""
        try:
            self.fetch(method, path, body)
        except Refused as refusal:
            return refusal.status
        return 200

    def metric(self, series: str, world: str = "") -> float:
        return float(self.fetch("GET", f"{world}/metrics").decode().split(f"\ntiltyard_{series} ")[1].split()[0])


def wait_until(what: str, is_true: Callable[[], object], seconds: float = TIMEOUT_SECONDS, pause: float = 0.1) -> float:
    """Returns the seconds that it waited."""
    started = time.monotonic()
    while not is_true():
        if time.monotonic() - started > seconds:
            raise TimeoutError(f"waited {seconds} s until {what}")
        time.sleep(pause)
    return time.monotonic() - started


def p99(times: list[float]) -> float:
    return sorted(times)[len(times) * 99 // 100]


def create_all(server: Server, writes: list[Write]) -> list[str]:
    """Sends the writes as the admin, pipelined so that Python keeps up. Returns the id of what each created."""

    def request(path: str, body: object, player: str) -> str:
        text, acting = json.dumps(body), f"Act-As: {player}\r\n" if player else ""
        head = f"Host: bench\r\nAuthorization: Bearer {ADMIN}\r\n{acting}Content-Length: {len(text)}\r\n"
        return f"POST {path} HTTP/1.1\r\n{head}\r\n{text}"

    def send(share: list[Write]) -> list[str]:
        ids = []
        with socket.create_connection(server.host_and_port(), TIMEOUT_SECONDS) as connection:
            for start in range(0, len(share), PIPELINED):
                batch, responses = share[start : start + PIPELINED], b""
                connection.sendall("".join(request(*write) for write in batch).encode())
                while responses.count(b"HTTP/1.1 ") < len(batch) or not responses.endswith(b"}"):
                    # Lets responses gather, so that they are not read one at a time.
                    time.sleep(0.02)
                    responses += connection.recv(1 << 20) or sys.exit("the server closed the connection")
                created = re.findall(rb"\nlocation: \S*/(\S+)", responses)
                if len(created) != len(batch):
                    raise HTTPException(f"POST {batch[0][0]} was refused: {responses[-500:].decode()}")
                ids += [it.decode() for it in created]
        return ids

    size = len(writes) // CONNECTIONS + 1
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        shares = pool.map(send, (writes[start : start + size] for start in range(0, len(writes), size)))
        return [it for share in shares for it in share]


def create_fighters(server: Server, owners: list[str], kind: str = "fighter", world: str = "") -> list[str]:
    """One fighter for each owner, where "" is the admin. They are too rich to go broke."""
    print(f"creating {len(owners):,} fighters", file=sys.stderr)
    builds = [{skill: random.randint(0, 10) for skill in SKILLS} for _ in range(1_000)]

    def body(number: int) -> object:
        skills = builds[number % len(builds)]
        return {"name": f"Fighter {number:07}", "kind": kind, "age": 30, "wealth": 10**8, "skills": skills}

    return create_all(server, [(f"{world}/fighters", body(number), owner) for number, owner in enumerate(owners)])
