"""Erasing a player from a long history while others play, and renaming one who owns much."""

import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import report
from client import Client, wait_until
from load import Load, Plan, Run
from roster import Roster, populate
from servers import ADMIN, Sandbox, Server

# The erased player takes part in one fight in 50: 100,000 of five million.
ERASED_SHARE = 50
# The renamed player owns one fighter for every 100 of --fighters: 10,000 for a million.
OWNED_SHARE = 100
TIMEOUT_SECONDS = 600


def hosting(sandbox: Sandbox, plan: Plan) -> None:
    server = sandbox.tiltyard(sandbox.folder / "world.db")
    print(f"creating {plan.fighters:,} fighters", file=sys.stderr)
    everyone = populate(server.address, plan.fighters, sandbox.folder / "everyone.roster")
    erasing(sandbox, plan, server, everyone)
    renaming(plan, server)


def erasing(sandbox: Sandbox, plan: Plan, server: Server, everyone: Roster) -> None:
    lines = everyone.path.read_text().splitlines(keepends=True)
    *_, token = everyone.first_pair()
    theirs, rest = [line for line in lines if token in line], [line for line in lines if token not in line]
    with Client(server.address, token) as leaver:
        player = leaver.send("GET", "/players/me")

    # Their fights are spread through all of history, which makes the most rows to rewrite.
    # Each fight has two sides, so their fighters are one in 100 of those who play.
    participants = (theirs + rest)[: 2 * ERASED_SHARE * len(theirs)]
    past = Load("history", [server], roster_of(sandbox, "participants", participants))
    others = Load("fights, with no erasure", [server], roster_of(sandbox, "others", rest))
    print(f"playing {plan.history:,} fights", file=sys.stderr)
    while past.answered < plan.history:
        past.run(plan.seconds)
    events = count_events(server, player["id"])
    others.runs = [others.run(plan.seconds) for _ in range(plan.rounds)]

    during = Load("fights, during the erasure", [server], others.roster)
    with ThreadPoolExecutor(1) as pool:
        erasure = pool.submit(erase, server, player["id"])
        while not during.runs or not erasure.done():
            during.runs.append(during.run(plan.seconds))
    seconds = erasure.result()
    check_erased(sandbox, player["name"])

    print(f"- Erased a player with {events:,} events, from a history of {past.answered:,} fights")
    report.rates([others, during])
    report.targets(
        ("the erasure, s", seconds, "under", 60),
        ("others' p99 in its median run, over that before", during.median("p99") / others.median("p99"), "at most", 2),
        ("in its worst run, over the worst before", worst(during.runs) / worst(others.runs), "at most", 2),
    )


def roster_of(sandbox: Sandbox, name: str, lines: list[str]) -> Roster:
    path = sandbox.folder / f"{name}.roster"
    path.write_text("".join(lines))
    return Roster(path, len(lines))


def worst(runs: list[Run]) -> float:
    return max(run.p99 for run in runs)


def count_events(server: Server, subject: str) -> int:
    count, cursor = 0, ""
    with Client(server.address, ADMIN) as admin:
        while True:
            page = admin.send("GET", f"/events?subject={subject}&order=newest&limit=500{cursor}")
            count += len(page["items"])
            if not page["next"]:
                return count
            cursor = f"&cursor={page['next']}"


def erase(server: Server, subject: str) -> float:
    """Returns the seconds until it is done."""
    started = time.monotonic()
    with Client(server.address, ADMIN) as admin:
        erasure = admin.send("POST", "/erasures", {"subject": subject})
        path = f"/erasures/{erasure['id']}"
        wait_until("the erasure is done", lambda: admin.get(path)["status"] == "done", TIMEOUT_SECONDS)
    return time.monotonic() - started


def check_erased(sandbox: Sandbox, name: str) -> None:
    command = [str(sandbox.binary), "export", "--store", str(sandbox.folder / "world.db")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as export:
        found = subprocess.run(["grep", "-cF", name], stdin=export.stdout, stdout=subprocess.PIPE, check=False)
    if export.returncode or int(found.stdout):
        raise SystemExit(f"the export failed, or holds the erased name on {int(found.stdout)} lines")


def renaming(plan: Plan, server: Server) -> None:
    counts = [1, max(2, plan.fighters // OWNED_SHARE)]
    owners = [owner_of(server, count) for count in counts]
    times: list[list[float]] = [[], []]
    for number in range(100 * plan.rounds):
        for count, owner, taken in zip(counts, owners, times, strict=True):
            started = time.perf_counter()
            owner.send("PATCH", "/players/me", {"name": f"Owner of {count}, {number}"})
            taken.append(1000 * (time.perf_counter() - started))
    for owner in owners:
        owner.close()

    few, many = map(statistics.median, times)
    print(f"- A rename takes {few:.2f} ms with one thing, and {many:.2f} ms with {counts[1]:,}")
    report.targets(("a rename with many things, over one with one", many / few, "at most", 1.1))


def owner_of(server: Server, count: int) -> Client:
    with Client(server.address, ADMIN) as admin:
        owner = Client(server.address, admin.send("POST", "/players", {"name": f"Owner of {count}"})["token"])
    for number in range(count):
        owner.send("POST", "/fighters", {"name": f"Owned {count}, {number}", "age": 30, "wealth": 1, "skills": {}})
    return owner
