"""Driving wrk, and taking medians of interleaved runs."""

import json
import random
import statistics
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from roster import Roster
from servers import BENCHES, Server


@dataclass
class Plan:
    """The options of run.py that the parts read."""

    rounds: int
    seconds: int
    fighters: int
    history: int
    keys: int
    size: float
    deals: int
    rows: list[str]
    beside: Path | None

    def chosen(self, rows: Iterable[str]) -> list[str]:
        return [row for row in rows if not self.rows or any(text in row for text in self.rows)]


@dataclass
class Run:
    answered: int
    rate: float
    p50: float
    p99: float


@dataclass
class Load:
    """One kind of request from load.lua, with its connections shared among some nodes."""

    name: str
    nodes: list[Server]
    roster: Roster
    kind: str = "fights"
    connections: int = 64
    runs: list[Run] = field(default_factory=list)
    answered: int = 0
    # wrk leaves a request in flight on each connection when it stops.
    unanswered: int = 0

    def run(self, seconds: int) -> Run:
        share = self.connections // len(self.nodes)
        wrk = ["wrk", "-t1", f"-c{share}", f"-d{seconds}s", "--timeout=10s", "-s", str(BENCHES / "load.lua")]
        commands = [
            [*wrk, f"http://{node.address}", "--", str(self.roster.path), self.kind, str(random.getrandbits(31))]
            for node in self.nodes
        ]
        processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for command in commands]
        reports = [json.loads(process.communicate()[0].splitlines()[-1]) for process in processes]
        if errors := sum(report["errors"] for report in reports):
            raise SystemExit(f"{self.name}: {errors} requests failed")
        answered = sum(report["answered"] for report in reports)
        self.answered += answered
        self.unanswered += self.connections
        rate = sum(report["answered"] / report["seconds"] for report in reports)
        return Run(answered, rate, max(report["p50"] for report in reports), max(report["p99"] for report in reports))

    def median(self, figure: str) -> float:
        return float(statistics.median(getattr(run, figure) for run in self.runs))

    def over(self, other: "Load", figure: str = "rate") -> float:
        """The median of each round's ratio, since a machine's speed drifts between rounds."""
        pairs = zip(self.runs, other.runs, strict=True)
        return float(statistics.median(getattr(ours, figure) / getattr(theirs, figure) for ours, theirs in pairs))


def interleave(loads: list[Load], plan: Plan) -> None:
    """Warms each load up, and then runs each once in every round."""
    for load in loads:
        load.run(min(plan.seconds, 2))
    for number in range(plan.rounds):
        print(f"round {number + 1} of {plan.rounds}", file=sys.stderr)
        for load in loads:
            load.runs.append(load.run(plan.seconds))


def check_stored(stored: int, *loads: Load) -> None:
    answered, unanswered = sum(load.answered for load in loads), sum(load.unanswered for load in loads)
    verdict = f"{loads[0].name}: {answered:,} fights answered, {stored:,} stored"
    if not answered <= stored <= answered + unanswered:
        raise SystemExit(verdict)
    print(f"- {verdict}")
