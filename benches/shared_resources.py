"""Rows of the `isolation` part in which listed worlds share something: open files, memory, a disk or a database."""

import random
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from client import NEIGHBOUR_ADDRESS, TIMEOUT_SECONDS, Client, wait_until
from scenario import Result, Scenario
from servers import ADMIN, MB, sql
from worlds import MANY_WORLDS, PLAYERS, create_worlds

FULL, ASLEEP = "/worlds/full", "/worlds/asleep"
DISK_MB = 16
WRITERS = 8
# The transaction ends by itself, so that a server that waits for it cannot hang the benchmark.
DUMP_SECONDS = 30
LOCK_EVERY_TABLE = r"""
BEGIN;
SELECT format('LOCK TABLE %I.%I IN ACCESS SHARE MODE', schemaname, tablename)
FROM pg_tables WHERE schemaname LIKE 'tiltyard%' \gexec
\echo locked
"""


def open_stream(it: Scenario, world: str) -> socket.socket:
    """Opens a guest's stream. Waking a world counts toward the rate limit, so it retries after a 429."""
    until = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < until:
        stream = socket.create_connection(it.server.host_and_port(), 15, (NEIGHBOUR_ADDRESS, 0))
        stream.sendall(f"GET {world}/events/stream HTTP/1.1\r\nHost: bench\r\n\r\n".encode())
        response = stream.recv(4096)
        if response.startswith(b"HTTP/1.1 200"):
            return it.sandbox.enter_context(stream)
        stream.close()
        if not response.startswith(b"HTTP/1.1 429"):
            raise ConnectionError(f"a stream on {world} got {response!r}")
        time.sleep(0.1)
    raise TimeoutError(f"a stream on {world} is still rate limited")


def delivers(it: Scenario, world: str, stream: socket.socket) -> bool:
    """Whether a new event arrives on the stream."""
    it.admin.post(f"{world}/people", {"name": "Newcomer"})
    with stream.makefile("rb") as lines:
        return any(b"Newcomer" in line for line in lines)


def hold_streams(it: Scenario, label: str, worlds: list[str]) -> Result:
    it.add_probe(worlds[0])
    it.restart()
    with it.measure(label, worlds[0]) as result:
        started = time.monotonic()
        streams = {world: open_stream(it, world) for world in worlds}
        result.note(f"opened in {time.monotonic() - started:.1f} s")
        time.sleep(it.plan.seconds)
        sample = random.sample(worlds, min(20, len(worlds)))
        delivered = sum(delivers(it, world, streams[world]) for world in sample)
        result.note(f"{delivered} of {len(sample)} deliver an event", delivered == len(sample))
    result.note(f"at most {result.peaks.threads} threads and {result.peaks.files:,} open files")
    return result


def few_files(it: Scenario) -> None:
    it.start(wrapper=["prlimit", "--nofile=4096:4096"])
    worlds = list(create_worlds(it.server, "w", it.scaled(700), players=0, fighters=1))
    hold_streams(it, f"a stream on each of {len(worlds)} worlds, with 4,096 files", worlds)


def idle_streams(it: Scenario) -> None:
    it.start("", *MANY_WORLDS)
    worlds = list(create_worlds(it.server, "w", it.scaled(1_000), PLAYERS, fighters=1))
    result = hold_streams(it, f"an idle stream on each of {len(worlds):,} worlds of {PLAYERS} players", worlds)
    peak = it.server.memory("VmHWM") / MB
    result.note(f"peak memory {peak:.0f} MB, against 200", peak < 200)


def mount_small_disk(it: Scenario) -> tuple[str, list[str]]:
    """Mounts a tmpfs in a private namespace. Returns its path, and the command that runs a program there."""
    folder = it.sandbox.folder / "disk"
    folder.mkdir()
    script = f'mount -t tmpfs -o size={DISK_MB}m none "$0" && echo mounted && exec cat'
    holder = it.sandbox.helper("unshare", "-rm", "sh", "-c", script, str(folder))
    return str(folder), ["nsenter", "-U", "-m", "--preserve-credentials", "-t", str(holder.pid)]


def full_disk(it: Scenario) -> None:
    disk, wrapper = mount_small_disk(it)
    it.start(f"{disk}/home.db", wrapper=wrapper)
    it.create_world(FULL)
    it.create_world(ASLEEP)
    it.add_probe(FULL)
    person, _ = (it.admin.post(f"{world}/people", {"name": "Cy"})["id"] for world in [FULL, ASLEEP])
    it.restart()

    def grant(client: Client) -> int:
        """Adds about 1 KB of history, which is random so that it does not compress."""
        reason = "".join(chr(random.randrange(0x20000, 0x2A000)) for _ in range(200))
        return client.status("POST", f"{FULL}/people/{person}/grants", {"amount": 1, "reason": reason})

    def fill(_: int) -> None:
        with Client(it.server.address, ADMIN) as client:
            wait_until("the disk is full", lambda: grant(client) != 200, pause=0)

    with it.measure(f"a listed world fills a disk of {DISK_MB} MB", FULL, "unavailable") as result:
        with ThreadPoolExecutor(WRITERS) as pool:
            list(pool.map(fill, range(WRITERS)))
        # A little room may come back, and a server that can write is ready. So only a refused write is followed up.
        ready = [it.admin.status("GET", "/readyz") for _ in it.repeat(0.02) if grant(it.admin) == 503]
        result.note(f"`/readyz` is 503 after {ready.count(503)} of {len(ready)} refused writes", set(ready) == {503})
        status = it.admin.status("GET", f"{ASLEEP}/people")
        result.note(f"a sleeping world's read gets {status}", status == 200)


def delete_during_dump(it: Scenario) -> None:
    """The deleted world cannot be probed, so the home world, which holds the list, is probed in its place."""
    database = it.sandbox.postgres()
    it.start(database)
    worlds = list(create_worlds(it.server, "w", 3, players=0, fighters=1))
    script = it.sandbox.folder / "dump.sql"
    script.write_text(f"{LOCK_EVERY_TABLE}SELECT pg_sleep({DUMP_SECONDS});")
    dump: subprocess.Popen[str] = it.sandbox.helper(
        "psql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-f", str(script), database
    )
    count_waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"

    with it.measure("deleting worlds while a dump holds their tables, on PostgreSQL") as result:
        started = time.monotonic()
        for world in worlds:
            it.admin.send("DELETE", world)
        result.note(f"{len(worlds)} deleted in {time.monotonic() - started:.1f} s")
        node = it.sandbox.with_defaults(database)
        result.note(f"another node starts in {node.start_up_seconds:.1f} s")
        waiting = [int(sql(database, count_waiting)) for _ in it.repeat(0.5)]
        result.note(f"backends waiting for a lock: {max(waiting)} at most, {waiting[-1]} at the end")
        if dump.poll() is not None:
            result.note("the dump ended first", False)
