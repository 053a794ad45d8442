"""Ordinary clients that time their requests while something else loads the server."""

import multiprocessing
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from multiprocessing.synchronize import Event

from client import REQUEST_ERRORS, Client, Refused

# About 70 requests a second, which is well within the default rate limit.
PAUSE_MS = 14
TIMEOUT_SECONDS = 15


@dataclass
class Probe:
    """A client that repeats some requests, each of which is a method, a path and a body."""

    requests: list[tuple[str, str, object]]
    token: str = ""
    keep_alive: bool = True


@dataclass
class Timings:
    milliseconds: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)

    def record(self, milliseconds: float) -> None:
        """Also records the requests that would have been sent during a slow one, each with the wait that was left.

        Otherwise a stall of a second would be one sample among hundreds, and the p99 would hide it.
        """
        self.milliseconds.append(milliseconds)
        while (milliseconds := milliseconds - PAUSE_MS) > 0:
            self.milliseconds.append(milliseconds)


def health_probe() -> Probe:
    """It connects for each request, as a health check does."""
    return Probe([("GET", "/healthz", None)], keep_alive=False)


def player_probe(address: str, world: str) -> Probe:
    """Signs up a player who reads a fighter, lists fighters, and fights. None of that creates an entity."""
    with Client(address) as guest:
        token = guest.post(f"{world}/players", {"name": "Probe"})["token"]
    with Client(address, token) as player:
        bodies = ({"name": name, "age": 30, "wealth": 10**8} for name in ["Ada", "Bo"])
        ada, bo = (player.post(f"{world}/fighters", body)["id"] for body in bodies)
    fight = ("POST", f"{world}/fighters/{ada}/challenges", {"opponent": bo, "skill": "spear"})
    return Probe([("GET", f"{world}/fighters/{ada}", None), ("GET", f"{world}/fighters", None), fight], token)


def run(
    probe: Probe, address: str, write_refusal: str, ready: Event, stop: Event, results: "multiprocessing.Queue[Timings]"
) -> None:
    client, timings = Client(address, probe.token, timeout=TIMEOUT_SECONDS), Timings()
    for method, path, body in cycle(probe.requests):
        started = time.perf_counter()
        try:
            client.fetch(method, path, body)
        except Refused as refusal:
            if method == "GET" or refusal.code != write_refusal:
                timings.errors[f"{method} {refusal.status}"] += 1
        except REQUEST_ERRORS as error:
            timings.errors[type(error).__name__] += 1
        timings.record(1000 * (time.perf_counter() - started))
        if not probe.keep_alive:
            client.close()
        ready.set()
        if stop.wait(PAUSE_MS / 1000):
            break
    results.put(timings)


@contextmanager
def probing(probes: list[Probe], address: str, write_refusal: str = "") -> Iterator[list[Timings]]:
    """Runs each probe in its own process, so that none waits for Python's lock. The list is filled at the end.

    `write_refusal` is a problem code that writes are expected to get. It is not counted as an error.
    """
    stop, timings = multiprocessing.Event(), list[Timings]()
    running = []
    try:
        for probe in probes:
            ready = multiprocessing.Event()
            results: multiprocessing.Queue[Timings] = multiprocessing.Queue()
            process = multiprocessing.Process(target=run, args=(probe, address, write_refusal, ready, stop, results))
            process.start()
            running.append((process, results))
            ready.wait(2 * TIMEOUT_SECONDS)
        yield timings
        stop.set()
        timings += [results.get(timeout=2 * TIMEOUT_SECONDS) for _, results in running]
    finally:
        for process, _ in running:
            process.kill()
            process.join()
