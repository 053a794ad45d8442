"""Large tournaments beside another player, a long ladder, and suggestions among many fighters."""

import json
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import report
from client import Client, create_all, create_fighters, p99, wait_until
from load import Plan
from servers import ADMIN, Sandbox, Server

# The ladder has one entry for every 10 of --fighters: 100,000 for a million.
ENTERED_SHARE = 10
SAMPLES = 2_000


def timed(times: list[float], client: Client, method: str, path: str, body: object = None) -> Any:
    """Sends a request and appends its milliseconds to `times`. Parsing the response is not timed."""
    started = time.perf_counter()
    text = client.fetch(method, path, body)
    times.append(1000 * (time.perf_counter() - started))
    return json.loads(text)


def rounds(sandbox: Sandbox, plan: Plan) -> None:
    server = sandbox.tiltyard(sandbox.folder / "world.db")
    first, second, *field = create_fighters(server, [""] * (min(1_024, plan.fighters) + 2))
    results = []
    with Client(server.address, ADMIN) as host, Client(server.address, ADMIN) as other:
        for style, entrants in [("knockout", field), ("round_robin", field[: max(2, len(field) // 8)])]:
            seconds, fights = [], list[float]()
            for _ in range(plan.rounds):
                cup = host.send("POST", "/tournaments", {"name": "Cup", "format": style, "entrants": entrants})
                with ThreadPoolExecutor(1) as pool:
                    playing = pool.submit(play_out, host, f"/tournaments/{cup['id']}")
                    while not fights or not playing.done():
                        challenge = {"opponent": second, "skill": "spear"}
                        timed(fights, other, "POST", f"/fighters/{first}/challenges", challenge)
                seconds.append(playing.result())
            name = f"a {style.replace('_', ' ')} of {len(entrants):,}"
            print(f"- Beside {name}: {len(fights):,} fights, the slowest in {max(fights):.1f} ms")
            results.append((f"{name}, s", max(seconds), "under", 5))
            results.append(("another client's p99 meanwhile, ms", p99(fights), "under", 50))
    report.targets(*results)


def play_out(host: Client, path: str) -> float:
    """Starts a tournament, and returns the seconds until it has finished."""
    started = time.monotonic()
    host.send("POST", f"{path}/start")
    wait_until("the tournament has finished", lambda: host.get(path)["status"] == "finished", pause=0.01)
    return time.monotonic() - started


def ladder(sandbox: Sandbox, plan: Plan) -> None:
    store, count = sandbox.folder / "world.db", max(2, plan.fighters // ENTERED_SHARE)
    server = sandbox.tiltyard(store)
    players = create_all(server, [("/players", {"name": f"Player {number:06}"}, "") for number in range(count)])
    fighters = create_fighters(server, players)
    with Client(server.address, ADMIN) as host:
        path = "/tournaments/" + host.send("POST", "/tournaments", {"name": "Ladder", "format": "ladder"})["id"]
        host.send("POST", f"{path}/start")

    server, without = restart(sandbox, server, store)
    create_all(server, [(f"{path}/entries", {"entrant": fighter}, "") for fighter in fighters])
    server, with_entries = restart(sandbox, server, store)

    draws, plays, pages = list[float](), list[float](), list[float]()
    with Client(server.address, ADMIN) as client:
        for fighter in random.sample(fighters, min(SAMPLES, count)):
            drawn = timed(draws, client, "POST", f"{path}/matches", {"entrant": fighter})
            timed(plays, client, "POST", f"/matches/{drawn['id']}/play", {"skill": "spear"})
            page = timed(pages, client, "GET", f"{path}/standings?around={fighter}")
            if all(row["entrant"]["id"] != fighter for row in page["items"]):
                raise SystemExit("a page of standings lacks the entry that it is around")
    medians = ", ".join(f"{statistics.median(times):.2f}" for times in [draws, plays, pages])
    print(f"- With {count:,} entries, the median draw, play and page take {medians} ms")
    report.targets(
        ("a draw, p99, ms", p99(draws), "under", 5),
        ("a page of standings around one entry, p99, ms", p99(pages), "under", 5),
        ("memory for each entry, bytes", (with_entries - without) / count, "under", 300),
    )


def restart(sandbox: Sandbox, server: Server, store: Path) -> tuple[Server, int]:
    """Returns a fresh server, which holds no buffers from the writing, and its resident bytes."""
    server.stop()
    fresh = sandbox.tiltyard(store)
    time.sleep(2)
    return fresh, fresh.memory()


def opponents(sandbox: Sandbox, plan: Plan) -> None:
    server = sandbox.tiltyard("memory", "--rules", "arena")
    fighters = create_fighters(server, [""] * plan.fighters)
    met = random.sample(fighters, plan.fighters // 50 * 2)
    pairs = zip(met[::2], met[1::2], strict=True)
    create_all(
        server, [(f"/fighters/{one}/challenges", {"opponent": other, "skill": "spear"}, "") for one, other in pairs]
    )

    times = list[float]()
    with Client(server.address, ADMIN) as client:
        for fighter in random.sample(fighters, min(SAMPLES, plan.fighters)):
            if not timed(times, client, "GET", f"/fighters/{fighter}/opponents")["items"]:
                raise SystemExit("a fighter was offered no opponent")
    print(f"- With {plan.fighters:,} fighters, the median is {statistics.median(times):.2f} ms")
    report.targets(("suggesting opponents, p99, ms", p99(times), "under", 2))
