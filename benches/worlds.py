"""Many worlds in one server: idle, waking, all due at once, busy, and on three nodes of PostgreSQL."""

import json
import os
import random
import re
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

import report
from client import Client
from load import Plan
from servers import ADMIN, BENCHES, MB, Sandbox, Server, sql

T = TypeVar("T")

# There is one world for every 1,000 of --fighters: 1,000 for a million.
WORLDS_SHARE = 1_000
PLAYERS = 30
ENTRANTS = 8
CLIENTS = 16
TIMEOUT_SECONDS = 120
MANY_WORLDS = ["--max-worlds", "100000"]


def for_each_world(server: Server, paths: Sequence[str], work: Callable[[Client, str], T]) -> list[T]:
    def one(path: str) -> T:
        with Client(server.address, ADMIN) as client:
            return work(client, path)

    with ThreadPoolExecutor(CLIENTS) as pool:
        return list(pool.map(one, paths))


def post_all(server: Server, path: str, bodies: Sequence[object]) -> list[str]:
    """Pipelines the requests on one connection, and returns the id of what each created."""
    requests = [
        f"POST {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {ADMIN}\r\nContent-Length: {len(text)}\r\n"
        + ("Connection: close\r\n" if number == len(bodies) else "")
        + f"\r\n{text}"
        for number, text in enumerate(map(json.dumps, bodies), start=1)
    ]
    with socket.create_connection(server.host_and_port()) as connection, connection.makefile("rb") as reader:
        connection.sendall("".join(requests).encode())
        answers = reader.read().decode()
    ids: list[str] = re.findall(r"\nlocation: \S*/(\S+)", answers)
    if len(ids) != len(bodies):
        raise SystemExit(f"POST {path} was refused: {answers[-500:]}")
    return ids


def create_worlds(server: Server, prefix: str, count: int, players: int, fighters: int) -> dict[str, list[str]]:
    """Returns each new world's path, with the ids of its fighters."""
    print(f"creating {count:,} worlds", file=sys.stderr)
    # Rich enough never to go broke, so that every challenge is a fight.
    bodies = [
        {"name": f"Fighter {n}", "age": 30, "wealth": 10**8, "skills": {"spear": n % 11}} for n in range(fighters)
    ]

    def fill(client: Client, path: str) -> list[str]:
        client.send("POST", "/worlds", {"name": path.removeprefix("/worlds/"), "rules": "classic"})
        if players:
            post_all(server, f"{path}/players", [{"name": f"Player {n}"} for n in range(players)])
        return post_all(server, f"{path}/fighters", bodies)

    paths = [f"/worlds/{prefix}{number}" for number in range(count)]
    return dict(zip(paths, for_each_world(server, paths, fill), strict=True))


def processor_seconds(server: Server) -> float:
    user, system = Path(f"/proc/{server.process.pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def metric(server: Server, series: str) -> float:
    with Client(server.address, ADMIN) as admin:
        return admin.metric(series)


def idle(server: Server, plan: Plan) -> tuple[float, float]:
    """Peak megabytes, and percent of a core, once it has read each world's next deadline."""
    time.sleep(plan.seconds / 2)
    before, started = processor_seconds(server), time.monotonic()
    time.sleep(plan.seconds)
    return server.memory("VmHWM") / MB, 100 * (processor_seconds(server) - before) / (time.monotonic() - started)


def first_answers(server: Server, paths: list[str]) -> list[float]:
    if metric(server, 'worlds{state="awake"}'):
        raise SystemExit("a world is awake before any request")
    times = []
    with Client(server.address, ADMIN) as client:
        for path in random.sample(paths, min(100, len(paths))):
            started = time.perf_counter()
            players = client.send("GET", f"{path}/players")["items"]
            times.append(1000 * (time.perf_counter() - started))
            if len(players) != PLAYERS:
                raise SystemExit(f"{path} woke with {len(players)} players")
    return sorted(times)


def cups(sandbox: Sandbox, server: Server, store: Path, fields: dict[str, list[str]], waking_ms: float) -> float:
    """Schedules a cup in each world for one moment. Returns the seconds from then until the last has finished."""
    due = time.time() + 5 + 2 * len(fields) * waking_ms / 1000
    cup = {"name": "Cup", "format": "knockout", "starts_at": datetime.fromtimestamp(due, UTC).isoformat()}
    for_each_world(
        server, list(fields), lambda it, path: it.send("POST", f"{path}/tournaments", cup | {"entrants": fields[path]})
    )
    server.stop()
    server = sandbox.tiltyard(store, *MANY_WORLDS)
    if time.time() > due:
        raise SystemExit("the cups were due before the server had started")
    time.sleep(due - time.time())
    # A request would wake a world, so this waits until the server stops committing.
    commits = -1.0
    while commits != (commits := metric(server, "commit_seconds_count")) or commits < len(fields):
        if time.time() - due > TIMEOUT_SECONDS:
            raise SystemExit(f"the cups have not finished after {TIMEOUT_SECONDS} s")
        time.sleep(1)

    def finished_at(client: Client, path: str) -> float:
        events = client.send("GET", f"{path}/events?type=match.finished,tournament.finished")["items"]
        if [event["type"] for event in events] != ["match.finished"] * (ENTRANTS - 1) + ["tournament.finished"]:
            raise SystemExit(f"the cup of {path} was not played exactly once")
        return datetime.fromisoformat(events[-1]["at"]).timestamp()

    seconds = max(for_each_world(server, list(fields), finished_at)) - due
    server.stop()
    return seconds


def busy(sandbox: Sandbox, plan: Plan, count: int) -> float:
    """The rate of fights in `count` worlds together, over that in one."""
    server = sandbox.tiltyard(sandbox.folder / "busy.db", *MANY_WORLDS)
    rosters = [create_worlds(server, "one", 1, 0, PLAYERS), create_worlds(server, "many", count, 0, PLAYERS)]

    def rate(roster: dict[str, list[str]]) -> float:
        pairs = sandbox.folder / "pairs"
        lines = (f"{path} {a} {b}\n" for path, ids in roster.items() for a in ids for b in ids if a != b)
        pairs.write_text("".join(lines))
        wrk = [
            "wrk",
            "-t1",
            "-c256",
            f"-d{max(1, plan.seconds // 2)}s",
            "--timeout=10s",
            "-s",
            str(BENCHES / "worlds.lua"),
        ]
        output = subprocess.check_output([*wrk, f"http://{server.address}", "--", str(pairs), ADMIN], text=True)
        result: dict[str, Any] = json.loads(output.splitlines()[-1])
        if result["errors"]:
            raise SystemExit(f"{result['errors']} fights failed")
        return float(result["rate"])

    runs = [[rate(roster) for roster in rosters] for _ in range(min(plan.rounds, 3))]
    server.stop()
    one, many = (statistics.median(rates) for rates in zip(*runs, strict=True))
    print(f"- One world has {one:,.0f} fights a second, and {count} together have {many:,.0f}")
    return statistics.median(many / one for one, many in runs)


class Cluster:
    """Three nodes on PostgreSQL, each of which has served every world."""

    def __init__(self, sandbox: Sandbox, count: int) -> None:
        self.url = sandbox.postgres()
        self.log = Path(sql(self.url, "SHOW data_directory")).with_name("log")
        self.nodes = [
            sandbox.tiltyard(f"{self.url}?application_name=node{number}", *MANY_WORLDS) for number in range(3)
        ]
        paths = list(create_worlds(self.nodes[0], "w", count, 0, 1))
        for node in self.nodes:
            for_each_world(node, paths, lambda it, path: it.send("POST", f"{path}/people", {"name": str(uuid4())}))
        # A node keeps the connections that it has opened, so this is their peak.
        each = "SELECT count(*) AS open FROM pg_stat_activity WHERE datname IS NOT NULL GROUP BY application_name"
        self.connections = int(sql(self.url, f"SELECT max(open) FROM ({each}) AS nodes"))

    def log_statements(self) -> None:
        sql(self.url, "ALTER SYSTEM SET log_statement = 'all'")
        sql(self.url, "SELECT pg_reload_conf()")
        self.logging_since = time.monotonic()

    def stop_after(self, seconds: float) -> float:
        """Stops the nodes once statements have been logged for that long. Returns one node's statements a second."""
        time.sleep(max(0, self.logging_since + seconds - time.monotonic()))
        for node in self.nodes:
            node.kill()
        # This statement proves that logging works, even if the nodes sent none.
        sql(self.url, "SELECT 1")
        statements = len(re.findall(r"LOG:  (?:statement|execute)", self.log.read_text())) - 1
        if statements < 0:
            raise SystemExit("the database has logged no statement")
        return statements / (time.monotonic() - self.logging_since) / len(self.nodes)


def worlds(sandbox: Sandbox, plan: Plan) -> None:
    count, store = max(2, plan.fighters // WORLDS_SHARE), sandbox.folder / "home.db"
    busy_count, shared_count = max(2, count // 20), max(2, count // 5)
    cluster = Cluster(sandbox, shared_count)
    cluster.log_statements()
    server = sandbox.tiltyard(store, *MANY_WORLDS)
    fields = create_worlds(server, "w", count, PLAYERS, ENTRANTS)
    server.stop()
    # With --seconds 4 this is 30 s, which is how often an idle node polls the database.
    queries = cluster.stop_after(7.5 * plan.seconds)
    server = sandbox.tiltyard(store, *MANY_WORLDS)
    megabytes, percent = idle(server, plan)
    times = first_answers(server, list(fields))
    print(f"- A sleeping world's first answer takes {statistics.median(times):.1f} ms at the median")
    cup_seconds = cups(sandbox, server, store, fields, statistics.median(times))
    ratio = busy(sandbox, plan, busy_count)
    report.targets(
        (f"{count:,} idle worlds of {PLAYERS} players, peak MB", megabytes, "under", 200),
        ("their share of a core, %", percent, "under", 2),
        ("start-up with them, s", server.start_up_seconds, "under", 2),
        (f"a sleeping world's first answer, the slowest of {len(times)}, ms", times[-1], "under", 50),
        ("a cup due in each at one moment, until the last is played, s", cup_seconds, "under", 30),
        (f"fights in {busy_count} busy worlds, over one world's", ratio, "at least", 0.5),
        (f"PostgreSQL, {shared_count} worlds, 3 nodes: a node's connections", cluster.connections, "at most", 20),
        ("a node's statements a second while idle", queries, "under", 1),
    )
