"""What the rows of the `isolation` part share: a server with default flags, and the way to measure it."""

import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from client import Client, p99
from load import Plan
from probe import Probe, Timings, health_probe, player_probe, probing
from servers import ADMIN, MB, Sandbox, Server

HOME, OTHER = "", "/worlds/other"
MAX_P99_MS = 50
MAX_GROWTH_MB = 256


@dataclass
class Peaks:
    memory: int = 0
    threads: int = 0
    files: int = 0

    def watch(self, server: Server, stop: threading.Event) -> None:
        while True:
            self.memory = max(self.memory, server.memory())
            self.threads = max(self.threads, server.threads())
            self.files = max(self.files, server.open_files())
            if stop.wait(0.1):
                return


@dataclass
class Result:
    label: str
    # For the loaded world, another world, and /healthz.
    timings: list[Timings] = field(default_factory=list)
    peaks: Peaks = field(default_factory=Peaks)
    seconds: float = 0
    grown_mb: float = 0
    written_mb: float = 0
    # What else was seen, and whether it is as it should be.
    findings: list[tuple[str, bool]] = field(default_factory=list)

    def note(self, finding: str, is_right: bool = True) -> None:
        self.findings.append((finding, is_right))

    def errors(self) -> Counter[str]:
        return sum((it.errors for it in self.timings), Counter())

    def is_met(self) -> bool:
        is_quick = all(p99(it.milliseconds) < MAX_P99_MS for it in self.timings)
        is_right = all(is_right for _, is_right in self.findings)
        return is_quick and is_right and not self.errors() and self.grown_mb < MAX_GROWTH_MB


class Scenario:
    """A server with the listed world OTHER, in which nothing happens but a probe's requests."""

    def __init__(self, sandbox: Sandbox, plan: Plan) -> None:
        self.sandbox, self.plan = sandbox, plan
        self.results: list[Result] = []
        self.probes: dict[str, Probe] = {}

    def scaled(self, full_size: int, least: int = 2) -> int:
        return max(least, round(full_size * self.plan.size))

    def start(self, store: str | Path = "", *flags: str, wrapper: Sequence[str] = ()) -> None:
        self.store, self.flags, self.wrapper = store or self.sandbox.folder / "home.db", flags, wrapper
        self.start_server()
        self.create_world(OTHER)
        self.add_probe(OTHER)

    def start_server(self) -> None:
        self.server = self.sandbox.with_defaults(self.store, *self.flags, wrapper=self.wrapper)
        self.admin = self.sandbox.enter_context(Client(self.server.address, ADMIN))

    def restart(self) -> None:
        """Afterwards every listed world is asleep, and the set-up's memory is no longer counted."""
        self.server.stop()
        self.start_server()

    def create_world(self, path: str, **settings: object) -> None:
        self.admin.post("/worlds", {"name": path.removeprefix("/worlds/"), "rules": "classic", **settings})

    def add_probe(self, world: str) -> None:
        self.probes[world] = player_probe(self.server.address, world)

    @contextmanager
    def measure(self, label: str, world: str = HOME, write_refusal: str = "") -> Iterator[Result]:
        """Probes `world`, OTHER and /healthz for as long as the block runs, and for a second at least."""
        if world not in self.probes:
            self.add_probe(world)
        result, stop = Result(label), threading.Event()
        probes = [self.probes[world], self.probes[OTHER], health_probe()]
        with probing(probes, self.server.address, write_refusal) as result.timings, ThreadPoolExecutor(1) as pool:
            memory, written, started = self.server.memory(), self.server.bytes_written(), time.monotonic()
            watching = pool.submit(result.peaks.watch, self.server, stop)
            try:
                yield result
                time.sleep(max(0, started + 1 - time.monotonic()))
            finally:
                stop.set()
            watching.result()
            result.seconds = time.monotonic() - started
            result.grown_mb = (result.peaks.memory - memory) / MB
            result.written_mb = (self.server.bytes_written() - written) / MB
        self.results.append(result)

    def repeat(self, pause: float, seconds: float = 0) -> Iterator[int]:
        """Counts from 1, with a pause after each number, for `seconds` or else the length of one run."""
        until, count = time.monotonic() + (seconds or self.plan.seconds), 0
        while time.monotonic() < until:
            yield (count := count + 1)
            time.sleep(pause)
