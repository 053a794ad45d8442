"""A bad neighbour: one address overloads a server with default flags, while an ordinary client is timed."""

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
from multiprocessing.synchronize import Event
from pathlib import Path

from client import NEIGHBOUR_ADDRESS, REQUEST_ERRORS, Client
from load import Plan
from report import table, verdict
from servers import ADMIN, MB, Sandbox, Server, max_streams

LONG_NAME = "\ufdfa" * 64
# The server's memory is capped, so that a leak stops the server before it exhausts the machine.
MEMORY_CAP = 2_000 * MB
OPEN_FILES = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 21_000)
FAILURES = (OSError, ValueError, IndexError, asyncio.IncompleteReadError)


@dataclass
class Fixture:
    """What the world holds before the neighbour comes."""

    address: str
    max_connections: int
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

    def __init__(self, fixture: Fixture, scale: int) -> None:
        self.fixture, self.scale = fixture, scale
        self.statuses: Counter[str] = Counter()
        self.writers: list[asyncio.StreamWriter] = []
        self.connecting = asyncio.Semaphore(200)

    async def open(self, sent: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        host, port = self.fixture.address.split(":")
        async with self.connecting:
            reader, writer = await asyncio.open_connection(host, port, local_addr=(NEIGHBOUR_ADDRESS, 0), limit=4096)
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

    async def repeat(self, count: int, act: Callable[[int], Awaitable[object]], seconds: float = 0) -> None:
        """Calls `act` `count` × `scale` times: all at once, or spread over `seconds`."""
        count = count * self.scale

        async def one(number: int) -> None:
            await asyncio.sleep(seconds * number / count)
            try:
                await act(number)
            except FAILURES:
                self.statuses["cut"] += 1

        await asyncio.gather(*map(one, range(count)))

    def sign_up(self, count: int) -> list[str]:
        """Returns new players' tokens. The admin creates them, which spends none of the neighbour's rate limit."""
        admin = Client(self.fixture.address, ADMIN)
        return [admin.post("/players", {"name": os.urandom(8).hex()})["token"] for _ in range(count)]


def request(path: str, token: str = "", body: object = None, more: str = "") -> str:
    method, text = ("GET", "") if body is None else ("POST", json.dumps(body))
    more += f"Authorization: Bearer {token}\r\n" * bool(token)
    return f"{method} {path} HTTP/1.1\r\nHost: bench\r\nContent-Length: {len(text)}\r\n{more}\r\n{text}"


async def take_every_connection(it: Neighbour) -> None:
    tokens = it.sign_up(60)
    # Once the server has seen no other address for a while, this one may use the rate limits of all its players.
    await asyncio.sleep(3)
    streams = max_streams(it.fixture.max_connections)
    await it.repeat(streams + 100, lambda n: it.stall("/events/stream", tokens[n % 60]))
    await it.repeat(it.fixture.max_connections - streams, lambda _: it.open(""))


async def idle_on_every_connection(it: Neighbour) -> None:
    async def ask_once(_: int) -> None:
        await it.status((await it.open(request("/healthz")))[0])

    await it.repeat(it.fixture.max_connections + 100, ask_once)


async def repeat_keys(it: Neighbour) -> None:
    person = {"name": "Again"}
    await it.repeat(
        400, lambda n: it.ask("/people", body=person | {"age": n % 100}, more=f"Idempotency-Key: {n % 100}\r\n")
    )


async def use_many_tokens(it: Neighbour) -> None:
    tokens = it.sign_up(5 * it.scale)
    await it.repeat(4_000, lambda n: it.ask("/fighters", tokens[n % len(tokens)]), 4)


async def play_long_battles(it: Neighbour) -> None:
    proposals = it.fixture.proposals
    await it.repeat(40, lambda n: it.ask(f"/battles/{proposals[n]}/accept", it.fixture.token, {"auto": True}))


UNFINISHED = "POST /people HTTP/1.1\r\nContent-Length: 65000\r\n\r\n" + " " * 64_000
ROWS: dict[str, Callable[[Neighbour], Awaitable[None]]] = {
    "pages that are never read": lambda it: it.repeat(300, lambda _: it.stall("/events?limit=500&order=newest")),
    "searches of history": lambda it: it.repeat(600, lambda _: it.ask("/battles?status=declined")),
    "streams from event 0": lambda it: it.repeat(500, lambda _: it.stall("/events/stream?after=0")),
    "a creature's id as a fight's": lambda it: it.repeat(200, lambda _: it.ask(f"/fights/{it.fixture.busy_creature}")),
    "pages of battles": lambda it: it.repeat(200, lambda _: it.ask("/battles?limit=500")),
    "scans of unusual names": lambda it: it.repeat(
        40, lambda _: it.ask(f"/creatures?owner={it.fixture.owner}&species=x"), 4
    ),
    "the docs' script, gzipped": lambda it: it.repeat(
        148, lambda _: it.ask("/docs/swagger-ui-bundle.js", gzip=True), 4
    ),
    "the largest lists, gzipped": lambda it: it.repeat(400, lambda _: it.ask("/creatures?limit=500", gzip=True)),
    "bodies that never end": lambda it: it.repeat(1_000, lambda _: it.open(UNFINISHED)),
    "many tokens": use_many_tokens,
    "every stream slot, then every connection": take_every_connection,
    "every connection, idle after a request": idle_on_every_connection,
    "the same keys, again and again": repeat_keys,
    "200-turn auto battles": play_long_battles,
}
# These rows fill a limit, so they have one scale, and are measured once it is full.
SATURATING = ["every stream slot, then every connection", "every connection, idle after a request"]


def run_neighbour(
    row: str, fixture: Fixture, scale: int, done: Event, stop: Event, answers: "multiprocessing.Queue[str]"
) -> None:
    """Runs in its own process at a low priority, since a real neighbour would not use the server's processor."""
    os.nice(10)
    resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, OPEN_FILES))

    async def run() -> None:
        neighbour = Neighbour(fixture, scale)
        acting = asyncio.ensure_future(ROWS[row](neighbour))
        acting.add_done_callback(lambda _: done.set())
        await asyncio.to_thread(stop.wait, 90)
        if acting.done():
            acting.result()
        counts = sorted(neighbour.statuses.items())
        answers.put(", ".join(f"{count:,} × {status}" for status, count in counts) or "none")
        await asyncio.sleep(60)

    asyncio.run(run())


def run_ordinary_client(fixture: Fixture, server: Server, seconds: float) -> tuple[float, int, int, int]:
    """Returns the ordinary client's p99 in ms, its errors, failed health checks, and the most memory seen."""
    client, times, errors, unhealthy, memory = Client(fixture.address, timeout=10), [], 0, 0, 0
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        person = {"name": os.urandom(8).hex()}
        for path, body in [(f"/fights/{fixture.fight}", None), ("/fighters", None), ("/people", person)]:
            started = time.monotonic()
            try:
                client.send("GET" if body is None else "POST", path, body)
            except REQUEST_ERRORS:
                errors += 1
            times.append((time.monotonic() - started) * 1000)
            time.sleep(0.008)
        try:
            Client(fixture.address, timeout=10).get("/healthz")
        except REQUEST_ERRORS:
            unhealthy += 1
        memory = max(memory, server.memory())
    return statistics.quantiles(times, n=100, method="inclusive")[98], errors, unhealthy, memory


def populate(address: str, max_connections: int, events: int) -> Fixture:
    admin = Client(address, ADMIN)
    ada, bo = (admin.post("/fighters", {"name": name, "age": 30, "wealth": 99})["id"] for name in ["Ada", "Bo"])
    fight = admin.post(f"/fighters/{ada}/challenges", {"opponent": bo, "skill": "mace"})["fight"]["id"]
    signed_up = admin.post("/players", {"name": "Breeder"})
    owner = signed_up["player"]["id"]
    breeder = Client(address, ADMIN)
    breeder.headers["Act-As"] = owner
    herd = [breeder.post("/creatures", creature(LONG_NAME))["id"] for _ in range(max(events // 20, 802))]

    def propose(one: str, other: str) -> str:
        return str(breeder.post("/battles", {"challenger": one, "opponent": other, "auto": True})["id"])

    proposals = [propose(herd[n], herd[n + 1]) for n in range(2, 802, 2)]
    for _ in range(events // 100):
        admin.post(f"/battles/{propose(herd[0], herd[1])}/cancel", {})
    for _ in range(events // 200):
        admin.post(f"/battles/{propose(herd[0], herd[1])}/accept", {"auto": True})
    return Fixture(address, max_connections, fight, herd[0], owner, signed_up["token"], proposals)


@contextmanager
def serving(sandbox: Sandbox, store: str | Path) -> Iterator[Server]:
    server = sandbox.with_defaults(store)
    resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    yield server
    server.stop()


def measure(row: str, scale: int, fixture: Fixture, server: Server, seconds: float) -> list[str]:
    fixture.address = server.address
    *_, before = run_ordinary_client(fixture, server, 0.2)
    done, stop = multiprocessing.Event(), multiprocessing.Event()
    answers: multiprocessing.Queue[str] = multiprocessing.Queue()
    process = multiprocessing.Process(target=run_neighbour, args=(row, fixture, scale, done, stop, answers))
    process.start()
    try:
        if row in SATURATING:
            done.wait(40)
        p99, errors, unhealthy, most = run_ordinary_client(fixture, server, seconds)
        stop.set()
        got = answers.get(timeout=30)
    finally:
        process.kill()
        process.join()
    grown = (most - before) / MB
    is_met = p99 < 50 and not errors and not unhealthy and grown < 256
    return [row, f"{scale}×", got, f"{p99:.1f}", str(errors), str(unhealthy), f"{grown:.0f}", verdict(is_met)]


def neighbour(sandbox: Sandbox, plan: Plan) -> None:
    events, rows = min(plan.history, 200_000), []

    def run(names: list[str], events: int, store: str | Path, note: str = "") -> None:
        with serving(sandbox, store) as server:
            fixture = populate(server.address, sandbox.default_max_connections(), events)
        for name in names:
            for scale in [1] if name in SATURATING else [1, 10]:
                with serving(sandbox, store) as server:
                    first, *rest = measure(name, scale, fixture, server, plan.seconds)
                rows.append([first + note, *rest])

    if names := plan.chosen(ROWS):
        run(names, events, sandbox.folder / "world.db")
    if names := plan.chosen(["pages of battles"]):
        run(names, events // 10, sandbox.postgres(), ", on PostgreSQL")
    headings = ["the neighbour", "size", "its answers", "the other's p99, ms", "errors", "failed /healthz", "MB more"]
    table([*headings, "under 50 ms, none, none, under 256 MB"], rows)
