"""A bad neighbour: one address does its worst to a server with default flags, beside one ordinary client."""

import asyncio
import json
import multiprocessing
import os
import resource
import statistics
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Any

from load import Plan
from report import table
from servers import Server, Yard

ADMIN = "the-admin-token-of-the-benchmark"
# Both are loopback. The ordinary client calls from 127.0.0.1.
NEIGHBOUR = "127.0.0.2"
LONG_NAME = "\ufdfa" * 64
MEGABYTE = 1_000_000
# The kernel refuses the server more data than this, so a leak ends it and not the machine.
MEMORY_CAP = 2_000 * MEGABYTE
OPEN_FILES = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 21_000)
FAILURES = (OSError, ValueError, IndexError, asyncio.IncompleteReadError)


class Caller:
    """One connection of a client who waits for each answer."""

    def __init__(self, address: str, token: str | None = None) -> None:
        self.connection = HTTPConnection(address, timeout=10)
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def call(self, path: str, body: object = None) -> Any:
        method, sent = ("GET", None) if body is None else ("POST", json.dumps(body))
        try:
            self.connection.request(method, path, sent, self.headers)
            answer = self.connection.getresponse()
            text = answer.read()
        except (OSError, HTTPException):
            self.connection.close()
            raise
        if answer.status >= 300:
            raise HTTPException(f"{path}: {answer.status}")
        return json.loads(text)


@dataclass
class Stage:
    """What the world holds before the neighbour comes."""

    address: str
    fight: str
    busy_creature: str
    owner: str
    token: str
    proposals: list[str]


def creature(species: str) -> dict[str, object]:
    """Two of these fight until the turns run out."""
    return {"species": species, "max_hit_points": 10**6, "attack": 1, "defense": 1, "experience_value": 0}


class Neighbour:
    """Sends without waiting, from one address, and counts its answers by status."""

    def __init__(self, stage: Stage, scale: int) -> None:
        self.stage, self.scale = stage, scale
        self.statuses: Counter[str] = Counter()
        self.writers: list[asyncio.StreamWriter] = []
        self.connecting = asyncio.Semaphore(200)

    async def open(self, sent: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        host, port = self.stage.address.split(":")
        async with self.connecting:
            reader, writer = await asyncio.open_connection(host, port, local_addr=(NEIGHBOUR, 0), limit=4096)
        writer.write(sent.encode())
        self.writers.append(writer)
        return reader, writer

    async def status(self, reader: asyncio.StreamReader) -> str:
        status = (await reader.readline()).split()[1].decode()
        self.statuses[status] += 1
        return status

    async def stall(self, path: str, token: str = "") -> None:
        """Reads the status, and no more."""
        reader, writer = await self.open(request(path, token))
        if await self.status(reader) != "200":
            writer.close()

    async def ask(self, path: str, token: str = "", body: object = None, gzip: bool = False, more: str = "") -> None:
        more += "Connection: close\r\n" + "Accept-Encoding: gzip\r\n" * gzip
        reader, writer = await self.open(request(path, token, body, more))
        await self.status(reader)
        while await reader.read(1 << 20):
            pass
        writer.close()

    async def times(self, count: int, act: Callable[[int], Awaitable[object]], seconds: float = 0) -> None:
        """Acts `count` times the scale: at once, or spread over `seconds`."""
        count = count * self.scale

        async def one(number: int) -> None:
            await asyncio.sleep(seconds * number / count)
            try:
                await act(number)
            except FAILURES:
                self.statuses["cut"] += 1

        await asyncio.gather(*map(one, range(count)))

    def sign_up(self, count: int) -> list[str]:
        """Tokens, made by the admin so that the row spends its allowance on using them."""
        admin = Caller(self.stage.address, ADMIN)
        return [admin.call("/players", {"name": os.urandom(8).hex()})["token"] for _ in range(count)]


def request(path: str, token: str = "", body: object = None, more: str = "") -> str:
    method, text = ("GET", "") if body is None else ("POST", json.dumps(body))
    more += f"Authorization: Bearer {token}\r\n" * bool(token)
    return f"{method} {path} HTTP/1.1\r\nHost: bench\r\nContent-Length: {len(text)}\r\n{more}\r\n{text}"


async def take_every_seat(it: Neighbour) -> None:
    tokens = it.sign_up(60)
    # Until the other client is forgotten, and this one has the rate of all its accounts.
    await asyncio.sleep(3)
    await it.times(15_100, lambda n: it.stall("/events/stream", tokens[n % 60]))
    await it.times(5_000, lambda _: it.open(""))


async def idle_on_every_connection(it: Neighbour) -> None:
    async def ask_once(_: int) -> None:
        await it.status((await it.open(request("/healthz")))[0])

    await it.times(20_100, ask_once)


async def repeat_keys(it: Neighbour) -> None:
    person = {"name": "Again"}
    await it.times(
        400, lambda n: it.ask("/people", body=person | {"age": n % 100}, more=f"Idempotency-Key: {n % 100}\r\n")
    )


async def use_many_tokens(it: Neighbour) -> None:
    tokens = it.sign_up(5 * it.scale)
    await it.times(4_000, lambda n: it.ask("/fighters", tokens[n % len(tokens)]), 4)


async def play_long_battles(it: Neighbour) -> None:
    proposals = it.stage.proposals
    await it.times(40, lambda n: it.ask(f"/battles/{proposals[n]}/accept", it.stage.token, {"auto": True}))


UNFINISHED = "POST /people HTTP/1.1\r\nContent-Length: 65000\r\n\r\n" + " " * 64_000
ROWS: dict[str, Callable[[Neighbour], Awaitable[None]]] = {
    "pages that are never read": lambda it: it.times(300, lambda _: it.stall("/events?limit=500&order=newest")),
    "searches of history": lambda it: it.times(600, lambda _: it.ask("/battles?status=declined")),
    "streams from event 0": lambda it: it.times(500, lambda _: it.stall("/events/stream?after=0")),
    "a creature's id as a fight's": lambda it: it.times(200, lambda _: it.ask(f"/fights/{it.stage.busy_creature}")),
    "pages of battles": lambda it: it.times(200, lambda _: it.ask("/battles?limit=500")),
    "scans of unusual names": lambda it: it.times(
        40, lambda _: it.ask(f"/creatures?owner={it.stage.owner}&species=x"), 4
    ),
    "the docs' script, gzipped": lambda it: it.times(148, lambda _: it.ask("/docs/swagger-ui-bundle.js", gzip=True), 4),
    "the largest lists, gzipped": lambda it: it.times(400, lambda _: it.ask("/creatures?limit=500", gzip=True)),
    "bodies that never end": lambda it: it.times(1_000, lambda _: it.open(UNFINISHED)),
    "many tokens": use_many_tokens,
    "every seat, then every connection": take_every_seat,
    "every connection, idle after a request": idle_on_every_connection,
    "the same keys, again and again": repeat_keys,
    "200-turn auto battles": play_long_battles,
}
# These are measured once the neighbour has taken all that it can, which is the same at any scale.
SETTLED = ["every seat, then every connection", "every connection, idle after a request"]


def misbehave(
    row: str, stage: Stage, scale: int, done: Event, stop: Event, answers: "multiprocessing.Queue[str]"
) -> None:
    """In a process of its own, and behind the others for the processor, as if on another machine."""
    os.nice(10)
    resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, OPEN_FILES))

    async def run() -> None:
        neighbour = Neighbour(stage, scale)
        acting = asyncio.ensure_future(ROWS[row](neighbour))
        acting.add_done_callback(lambda _: done.set())
        await asyncio.to_thread(stop.wait, 90)
        if acting.done():
            acting.result()
        counts = sorted(neighbour.statuses.items())
        answers.put(", ".join(f"{count:,} × {status}" for status, count in counts) or "none")
        await asyncio.sleep(60)

    asyncio.run(run())


def behave(stage: Stage, server: Server, seconds: float) -> tuple[float, int, int, int]:
    """Gives the ordinary client's p99 in ms, its errors, failed health checks, and the most memory seen."""
    client, times, errors, unhealthy, memory = Caller(stage.address), [], 0, 0, 0
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        person = {"name": os.urandom(8).hex()}
        for path, body in [(f"/fights/{stage.fight}", None), ("/fighters", None), ("/people", person)]:
            started = time.monotonic()
            try:
                client.call(path, body)
            except (OSError, HTTPException):
                errors += 1
            times.append((time.monotonic() - started) * 1000)
            time.sleep(0.008)
        try:
            Caller(stage.address).call("/healthz")
        except (OSError, HTTPException):
            unhealthy += 1
        memory = max(memory, server.memory())
    return statistics.quantiles(times, n=100, method="inclusive")[98], errors, unhealthy, memory


def populate(address: str, events: int) -> Stage:
    admin = Caller(address, ADMIN)
    ada, bo = (admin.call("/fighters", {"name": name, "age": 30, "wealth": 99})["id"] for name in ["Ada", "Bo"])
    fight = admin.call(f"/fighters/{ada}/challenges", {"opponent": bo, "skill": "mace"})["fight"]["id"]
    signed_up = admin.call("/players", {"name": "Breeder"})
    owner = signed_up["player"]["id"]
    breeder = Caller(address, ADMIN)
    breeder.headers["Act-As"] = owner
    herd = [breeder.call("/creatures", creature(LONG_NAME))["id"] for _ in range(max(events // 20, 802))]

    def propose(one: str, other: str) -> str:
        return str(breeder.call("/battles", {"challenger": one, "opponent": other, "auto": True})["id"])

    proposals = [propose(herd[n], herd[n + 1]) for n in range(2, 802, 2)]
    for _ in range(events // 100):
        admin.call(f"/battles/{propose(herd[0], herd[1])}/cancel", {})
    for _ in range(events // 200):
        admin.call(f"/battles/{propose(herd[0], herd[1])}/accept", {"auto": True})
    return Stage(address, fight, herd[0], owner, signed_up["token"], proposals)


@contextmanager
def serving(yard: Yard, *store: str | Path) -> Iterator[Server]:
    token = yard.folder / "admin.token"
    token.write_text(ADMIN)
    quiet = ["--listen", "127.0.0.1:0", "--log-level", "error"]
    server = yard.start(yard.binary, "--store", *store, "--admin-token-file", token, *quiet)
    resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    yield server
    server.process.terminate()
    server.process.wait()


def measure(row: str, scale: int, stage: Stage, server: Server, seconds: float) -> list[str]:
    stage.address = server.address
    *_, before = behave(stage, server, 0.2)
    done, stop = multiprocessing.Event(), multiprocessing.Event()
    answers: multiprocessing.Queue[str] = multiprocessing.Queue()
    process = multiprocessing.Process(target=misbehave, args=(row, stage, scale, done, stop, answers))
    process.start()
    try:
        if row in SETTLED:
            done.wait(40)
        p99, errors, unhealthy, most = behave(stage, server, seconds)
        stop.set()
        got = answers.get(timeout=30)
    finally:
        process.kill()
        process.join()
    grown = (most - before) / MEGABYTE
    verdict = "met" if p99 < 50 and not errors and not unhealthy and grown < 256 else "**missed**"
    return [row, f"{scale}×", got, f"{p99:.1f}", str(errors), str(unhealthy), f"{grown:.0f}", verdict]


def neighbour(yard: Yard, plan: Plan) -> None:
    events, rows = min(plan.history, 200_000), []

    def run(names: list[str], events: int, store: str | Path, note: str = "") -> None:
        with serving(yard, store) as server:
            stage = populate(server.address, events)
        for name in names:
            for scale in [1] if name in SETTLED else [1, 10]:
                with serving(yard, store) as server:
                    first, *rest = measure(name, scale, stage, server, plan.seconds)
                rows.append([first + note, *rest])

    run(list(ROWS), events, yard.folder / "world.db")
    run(["pages of battles"], events // 10, yard.postgres(), ", on PostgreSQL")
    headings = ["the neighbour", "size", "its answers", "the other's p99, ms", "errors", "failed /healthz", "MB more"]
    table([*headings, "under 50 ms, none, none, under 256 MB"], rows)
