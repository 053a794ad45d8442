"""Following every world of a server with one long poll, as a chat bot does."""

import random
import statistics
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import report
from client import Client
from load import Plan
from servers import ADMIN, MB, Sandbox, Server
from worlds import ENTRANTS, MANY_WORLDS, PLAYERS, WORLDS_SHARE, create_worlds, metric, processor_seconds

ACTIVE_SHARE = 50
FIGHTS_A_SECOND = 2
# So that the active worlds are followed through the time after which an unused one sleeps.
RUNS = 10
PATIENCE_SECONDS = 30

# For each world's path and the id of a fight in it, a moment.
Moments = dict[tuple[str, str], float]


def play(server: Server, path: str, fighters: list[str], until: float) -> Moments:
    """Returns when each fight's request was sent."""
    sent: Moments = {}
    with Client(server.address, ADMIN) as client:
        while time.monotonic() < until:
            time.sleep(random.uniform(0, 2 / FIGHTS_A_SECOND))
            (one, other), started = random.sample(fighters, 2), time.monotonic()
            outcome = client.post(f"{path}/fighters/{one}/challenges", {"opponent": other, "skill": "spear"})
            sent[path, outcome["fight"]["id"]] = started
    return sent


class Follower:
    """Polls for the worlds with news, and then reads their events."""

    def __init__(self, client: Client) -> None:
        self.client = client
        first = client.get("/world-changes")
        self.cursor: str = first["next"]
        self.seqs: dict[str, int] = {world["name"]: world["seq"] for world in first["items"]}
        self.heard: Moments = {}

    def new_fights(self, name: str, seq: int) -> Iterator[str]:
        while self.seqs[name] < seq:
            for event in self.client.get(f"/worlds/{name}/events?after={self.seqs[name]}")["items"]:
                self.seqs[name] = event["seq"]
                if event["type"] == "fight.finished":
                    yield event["data"]["fight"]["id"]

    def follow(self, stop: threading.Event) -> None:
        while not stop.is_set():
            changes = self.client.get(f"/world-changes?wait=1&cursor={self.cursor}")
            self.cursor = changes["next"]
            for world in changes["items"]:
                for fight in self.new_fights(world["name"], world["seq"]):
                    self.heard[f"/worlds/{world['name']}", fight] = time.monotonic()


def following(sandbox: Sandbox, plan: Plan) -> None:
    count, store = max(2, plan.fighters // WORLDS_SHARE), sandbox.folder / "home.db"
    server = sandbox.tiltyard(store, *MANY_WORLDS)
    fields = create_worlds(server, "w", count, PLAYERS, ENTRANTS)
    server.stop()
    server = sandbox.with_defaults(store, *MANY_WORLDS)
    active = random.sample(list(fields), max(1, count // ACTIVE_SHARE))
    follower, stop = Follower(sandbox.enter_context(Client(server.address, ADMIN))), threading.Event()
    if len(follower.seqs) != count:
        raise SystemExit(f"the first poll listed {len(follower.seqs)} of {count} worlds")
    with ThreadPoolExecutor(len(active) + 1) as pool:
        polling, before, started = pool.submit(follower.follow, stop), processor_seconds(server), time.monotonic()
        try:
            until = started + RUNS * plan.seconds
            played = pool.map(lambda path: play(server, path, fields[path], until), active)
            sent = {fight: moment for fights in played for fight, moment in fights.items()}
            percent = 100 * (processor_seconds(server) - before) / (time.monotonic() - started)
            while len(follower.heard) < len(sent) and time.monotonic() < until + PATIENCE_SECONDS:
                time.sleep(0.1)
        finally:
            stop.set()
        polling.result()
    if follower.heard.keys() != sent.keys():
        raise SystemExit(f"the follower heard of {len(follower.heard)} of {len(sent)} fights")
    delays = [1000 * (follower.heard[fight] - moment) for fight, moment in sent.items()]
    print(f"- News of {len(delays):,} fights takes {statistics.median(delays):.0f} ms at the median")
    print(f"- The server uses {percent:.1f}% of a core")
    report.targets(
        (f"following {count:,} worlds, {len(active)} active: peak MB", server.memory("VmHWM") / MB, "under", 100),
        ("the slowest news, ms", max(delays), "under", 1000),
        ("worlds awake at the end", metric(server, 'worlds{state="awake"}'), "at most", len(active)),
    )
