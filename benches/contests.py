"""Large tournaments beside another player, a long ladder, and suggestions among many fighters."""

import json
import random
import re
import socket
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

import report
from hosting import ADMIN, Caller
from load import Plan
from roster import SKILLS
from servers import Server, Yard

# The ladder has one entry for this many fighters of the plan: 100,000 for a million.
ENTERED_SHARE = 10
SAMPLES = 2_000
CONNECTIONS = 64
PIPELINED = 50
GIVE_UP_SECONDS = 120

# A path, a body, and the player to act as, if any.
Write = tuple[str, object, str]


def serve(yard: Yard, store: str | Path, *flags: str) -> Server:
    token_file = yard.folder / "admin-token"
    token_file.write_text(ADMIN)
    return yard.tiltyard(store, "--admin-token-file", str(token_file), *flags)


def make(server: Server, writes: list[Write]) -> list[str]:
    """Sends them all as the admin, pipelined so that Python keeps up, and gives the id of what each made."""

    def request(path: str, body: object, player: str) -> str:
        text, acting = json.dumps(body), f"Act-As: {player}\r\n" if player else ""
        head = f"Host: bench\r\nAuthorization: Bearer {ADMIN}\r\n{acting}Content-Length: {len(text)}\r\n"
        return f"POST {path} HTTP/1.1\r\n{head}\r\n{text}"

    def send(share: list[Write]) -> list[str]:
        ids = []
        host, port = server.address.split(":")
        with socket.create_connection((host, int(port))) as connection:
            for start in range(0, len(share), PIPELINED):
                batch, answers = share[start : start + PIPELINED], b""
                connection.sendall("".join(request(*write) for write in batch).encode())
                while answers.count(b"HTTP/1.1 ") < len(batch) or not answers.endswith(b"}"):
                    # Lets answers gather, so that they are not read one at a time.
                    time.sleep(0.02)
                    answers += connection.recv(1 << 20) or sys.exit("the server hung up")
                made = re.findall(rb"\nlocation: \S*/(\S+)", answers)
                if len(made) != len(batch):
                    raise SystemExit(f"POST {batch[0][0]} was refused: {answers[-500:].decode()}")
                ids += [it.decode() for it in made]
        return ids

    size = len(writes) // CONNECTIONS + 1
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        shares = pool.map(send, (writes[start : start + size] for start in range(0, len(writes), size)))
        return [it for share in shares for it in share]


def make_fighters(server: Server, owners: list[str]) -> list[str]:
    print(f"making {len(owners):,} fighters", file=sys.stderr)
    builds = [{skill: random.randint(0, 10) for skill in SKILLS} for _ in range(1_000)]

    def body(number: int) -> object:
        return {"name": f"Fighter {number:07}", "age": 30, "wealth": 10**8, "skills": builds[number % len(builds)]}

    return make(server, [("/fighters", body(number), owner) for number, owner in enumerate(owners)])


def timed(times: list[float], caller: Caller, method: str, path: str, body: object = None) -> Any:
    """Adds the milliseconds that a request took, without those of parsing its answer."""
    started = time.perf_counter()
    caller.connection.request(method, path, None if body is None else json.dumps(body).encode(), caller.headers)
    answer = caller.connection.getresponse()
    text = answer.read()
    times.append(1000 * (time.perf_counter() - started))
    if answer.status >= 300:
        raise SystemExit(f"{method} {path} was refused: {text.decode()}")
    return json.loads(text)


def p99(times: list[float]) -> float:
    return sorted(times)[len(times) * 99 // 100]


def rounds(yard: Yard, plan: Plan) -> None:
    server = serve(yard, yard.folder / "world.db")
    first, second, *field = make_fighters(server, [""] * (min(1_024, plan.fighters) + 2))
    results = []
    with closing(Caller(server, ADMIN)) as host, closing(Caller(server, ADMIN)) as other:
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


def play_out(host: Caller, path: str) -> float:
    """Starts a tournament, and gives the seconds until it has finished."""
    started = time.monotonic()
    host.send("POST", f"{path}/start")
    while host.send("GET", path)["status"] != "finished":
        if time.monotonic() - started > GIVE_UP_SECONDS:
            raise SystemExit(f"the tournament has not finished after {GIVE_UP_SECONDS} s")
        time.sleep(0.01)
    return time.monotonic() - started


def ladder(yard: Yard, plan: Plan) -> None:
    store, count = yard.folder / "world.db", max(2, plan.fighters // ENTERED_SHARE)
    server = serve(yard, store)
    players = make(server, [("/players", {"name": f"Player {number:06}"}, "") for number in range(count)])
    fighters = make_fighters(server, players)
    with closing(Caller(server, ADMIN)) as host:
        path = "/tournaments/" + host.send("POST", "/tournaments", {"name": "Ladder", "format": "ladder"})["id"]
        host.send("POST", f"{path}/start")

    server, without = restart(yard, server, store)
    make(server, [(f"{path}/entries", {"entrant": fighter}, "") for fighter in fighters])
    server, with_entries = restart(yard, server, store)

    draws, plays, pages = list[float](), list[float](), list[float]()
    with closing(Caller(server, ADMIN)) as caller:
        for fighter in random.sample(fighters, min(SAMPLES, count)):
            drawn = timed(draws, caller, "POST", f"{path}/matches", {"entrant": fighter})
            timed(plays, caller, "POST", f"/matches/{drawn['id']}/play", {"skill": "spear"})
            page = timed(pages, caller, "GET", f"{path}/standings?around={fighter}")
            if all(row["entrant"]["id"] != fighter for row in page["items"]):
                raise SystemExit("a page of standings lacks the entry that it is around")
    medians = ", ".join(f"{statistics.median(times):.2f}" for times in [draws, plays, pages])
    print(f"- With {count:,} entries, the median draw, play and page take {medians} ms")
    report.targets(
        ("a draw, p99, ms", p99(draws), "under", 5),
        ("a page of standings around one entry, p99, ms", p99(pages), "under", 5),
        ("memory for each entry, bytes", (with_entries - without) / count, "under", 300),
    )


def restart(yard: Yard, server: Server, store: Path) -> tuple[Server, int]:
    """Gives a fresh server, which holds no buffers from the writing, and its resident bytes."""
    server.process.terminate()
    server.process.wait()
    fresh = serve(yard, store)
    time.sleep(2)
    return fresh, fresh.memory()


def opponents(yard: Yard, plan: Plan) -> None:
    server = serve(yard, "memory", "--rules", "arena")
    fighters = make_fighters(server, [""] * plan.fighters)
    met = random.sample(fighters, plan.fighters // 50 * 2)
    pairs = zip(met[::2], met[1::2], strict=True)
    make(server, [(f"/fighters/{one}/challenges", {"opponent": other, "skill": "spear"}, "") for one, other in pairs])

    times = list[float]()
    with closing(Caller(server, ADMIN)) as caller:
        for fighter in random.sample(fighters, min(SAMPLES, plan.fighters)):
            if not timed(times, caller, "GET", f"/fighters/{fighter}/opponents")["items"]:
                raise SystemExit("a fighter was offered no opponent")
    print(f"- With {plan.fighters:,} fighters, the median is {statistics.median(times):.2f} ms")
    report.targets(("suggesting opponents, p99, ms", p99(times), "under", 2))
