"""A contest for bots: whether a live round robin ranks a class by strength, and how long it takes."""

import itertools
import random
import re
import statistics
import sys
from dataclasses import dataclass

import report
from client import Client, wait_until
from load import Plan
from servers import ADMIN, BENCHES, Sandbox

BOTS = 30
RUNS = 5
PROCESSES = 2
GIVE_UP_SECONDS = 900


@dataclass
class Contest:
    ranks: list[int]
    """Each bot's, from the weakest bot to the strongest."""
    seconds: float
    battles: int
    timeouts: int
    rate_limited: int


def count_battles(admin: Client, tournament: str) -> tuple[int, int]:
    """Returns how many were played, and how many of those ended by the clock."""
    endings, cursor = [], ""
    while True:
        page = admin.get(f"/battles?tournament={tournament}&status=finished&limit=500{cursor}")
        endings += [battle["ending"] for battle in page["items"]]
        if not page["next"]:
            return len(endings), endings.count("timeout")
        cursor = f"&cursor={page['next']}"


def run_contest(sandbox: Sandbox, store: str, count: int, deals: int) -> Contest:
    server = sandbox.with_defaults(sandbox.folder / store, "--rules", "wilds")
    with Client(server.address, ADMIN) as admin:
        # They sign up in a random order, so that no tie can be broken by strength.
        order = random.sample(range(count), count)
        pupils = {step: admin.post("/players", {"name": f"Pupil {step}"}) for step in order}
        admin.send("PATCH", "/rules", {"entry": {"access": "closed"}})
        arguments = [f"{pupil['token']}={step / (count - 1)}" for step, pupil in pupils.items()]
        command = ["node", str(BENCHES / "bots.mjs"), f"http://{server.address}"]
        processes = [sandbox.helper(*command, *arguments[start::PROCESSES]) for start in range(PROCESSES)]

        settings = {"format": "round_robin", "kind": "teams", "live": True, "deals": deals, "enter_everyone": True}
        tournament = admin.post("/tournaments", {"name": "The final", **settings})["id"]
        path = f"/tournaments/{tournament}"
        admin.post(f"{path}/start")

        def is_finished() -> bool:
            if any(process.poll() is not None for process in processes):
                raise SystemExit("the bots have stopped")
            return bool(admin.get(path)["status"] == "finished")

        seconds = wait_until("the contest ends", is_finished, GIVE_UP_SECONDS, pause=0.2)
        for process in processes:
            process.kill()
        ranks = {it["owner"]["id"]: it["rank"] for it in admin.get(f"{path}/standings?limit=500")["items"]}
        battles, timeouts = count_battles(admin, tournament)
        metrics = admin.fetch("GET", "/metrics").decode()
    server.stop()
    [refused] = re.findall(r'^tiltyard_limited_total\{limit="rate"\} (\d+)', metrics, re.MULTILINE)
    print(f"a contest took {seconds:.0f} s", file=sys.stderr)
    return Contest(
        [ranks[pupils[step]["player"]["id"]] for step in range(count)], seconds, battles, timeouts, int(refused)
    )


def spearman(one: list[int], other: list[int]) -> float:
    """Those that share a rank take the mean of the places that they fill."""

    def spread(ranks: list[int]) -> list[float]:
        return [rank + (ranks.count(rank) - 1) / 2 for rank in ranks]

    return statistics.correlation(spread(one), spread(other))


def bots(sandbox: Sandbox, plan: Plan) -> None:
    count = max(4, round(BOTS * plan.size))
    contests = [run_contest(sandbox, f"class-{run}.db", count, plan.deals) for run in range(RUNS)]
    by_strength = [spearman(contest.ranks, list(range(count, 0, -1))) for contest in contests]
    between = [spearman(one.ranks, other.ranks) for one, other in itertools.combinations(contests, 2)]

    print(f"Bots: {count}. Deals in a match: {plan.deals}.")
    report.table(
        ["run", "seconds", "battles", "lost on time", "requests rate-limited", "correlation with strength"],
        (
            [str(run), f"{it.seconds:.0f}", f"{it.battles:,}", str(it.timeouts), str(it.rate_limited), f"{rho:.3f}"]
            for run, (it, rho) in enumerate(zip(contests, by_strength, strict=True), 1)
        ),
    )
    print(f"Between two runs, the correlation is from {min(between):.3f} to {max(between):.3f}.")
    report.targets(
        ("rank correlation between runs, the mean of each pair's", statistics.mean(between), "at least", 0.9),
        ("rank correlation with true strength, in the worst run", min(by_strength), "at least", 0.9),
        ("the longest run, seconds", max(contest.seconds for contest in contests), "under", 300),
    )
