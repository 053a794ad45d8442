"""A large world, a long history, and many streams."""

import json
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import report
from load import Load, Plan, check_stored, interleave
from roster import populate
from servers import Server, Yard, build_rig
from speed import contender

MB = 1e6


def run_to_the_longest_log(load: Load, store: Path) -> None:
    """A start reads the log since the last whole fold began, so it is slowest just before the next one ends."""

    def is_trimmed_during_a_run() -> bool:
        with closing(sqlite3.connect(store)) as db:
            before = db.execute("SELECT min(key) FROM log").fetchall()
            load.run(1)
            return db.execute("SELECT min(key) FROM log").fetchall() != before

    # A fold's end sets off the trimming. The next ends half as many changes later as there are entities.
    while is_trimmed_during_a_run():
        pass
    ended = load.answered
    while not is_trimmed_during_a_run():
        ended = load.answered
    step = load.answered - ended
    while load.answered + 2 * step < ended + load.roster.events() / 4:
        load.run(1)


def scale(yard: Yard, plan: Plan) -> None:
    young, old = yard.folder / "young.db", yard.folder / "old.db"
    few = contender(yard, "10,000 fighters", yard.tiltyard(yard.folder / "few.db"))
    print(f"making {plan.fighters:,} fighters", file=sys.stderr)
    server = yard.tiltyard(young)
    roster = populate(server.address, plan.fighters, yard.folder / "many.roster")
    many = Load(f"{plan.fighters:,} fighters", [server], roster)
    subprocess.run([yard.binary, "backup", "--store", young, old], stdout=subprocess.DEVNULL, check=True)

    veterans = Load(f"the same, after {plan.history:,} fights", [yard.tiltyard(old)], roster)
    empty_size, fresh_start = old.stat().st_size, veterans.nodes[0].start_up_seconds
    memory = []
    for fifth in range(1, 6):
        while veterans.answered < plan.history * fifth / 5:
            veterans.run(plan.seconds)
        memory.append(veterans.nodes[0].memory())
        print(f"- After {veterans.answered:,} fights: {memory[-1] / MB:.0f} MB", flush=True)

    pages = [
        Load(f"there, a page of {name}", veterans.nodes, roster, kind, connections=1)
        for name, kind in [("a leaderboard", "boards"), ("one fighter's fights", "history")]
    ]
    interleave([few, many, veterans, *pages], plan)
    cached = Load("the same, with the store in the system's cache", veterans.nodes, roster, "history", connections=1)
    subprocess.run(["cat", old], stdout=subprocess.DEVNULL, check=True)
    interleave([cached], plan)
    peak = veterans.nodes[0].memory("VmHWM")
    run_to_the_longest_log(veterans, old)
    veterans.nodes[0].kill()
    restart = yard.tiltyard(old).start_up_seconds
    check_stored(yard.events_in(old) - roster.events(), veterans)

    report.rates([few, many, veterans, *pages, cached])
    report.targets(
        ("many fighters, over few", many.over(few), "at least", 0.7),
        ("a long history, over none", veterans.over(many), "at least", 0.7),
        ("peak memory for each fighter, bytes", peak / plan.fighters, "under", 1000),
        ("memory after all the history, over that after a fifth", memory[-1] / memory[0], "at most", 1.1),
        ("start-up with no history, s", fresh_start, "under", 5),
        ("start-up with it, after kill -9 with the log at its longest, s", restart, "under", 5),
        ("bytes stored for each fight", (old.stat().st_size - empty_size) / veterans.answered, "under", 400),
        ("a page of a leaderboard, p99, ms", pages[0].median("p99"), "under", 5),
        ("a page of one fighter's fights, p99, ms", pages[1].median("p99"), "under", 3),
        ("the same, with the store in the system's cache", cached.median("p99"), "under", 3),
    )


def streams(yard: Yard, plan: Plan) -> None:
    rig = build_rig("streams")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    def follow(count: int, fights: int) -> tuple[Server, Any]:
        load = contender(yard, f"{count} streams", yard.tiltyard(yard.folder / f"{count}.db"))
        command = [str(rig), load.nodes[0].address, str(count), str(fights), *load.roster.a_pair()]
        return load.nodes[0], json.loads(subprocess.check_output(command))

    crowded, _ = follow(10_000, 20)
    _, timed = follow(1_000, 100 * plan.rounds * plan.seconds)
    print(f"- {timed['events']:,} events at {timed['rate']:.0f} fights a second; median delay {timed['p50']:.1f} ms")
    print(f"- A fight's own answer takes {timed['answer']:.1f} ms at p99")
    report.targets(
        ("peak memory with 10,000 streams, MB", crowded.memory("VmHWM") / MB, "under", 300),
        ("delay of an event with 1,000 streams, p99, ms", timed["p99"], "under", 50),
    )
