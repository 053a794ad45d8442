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
from servers import MB, Sandbox, Server, build_rig, max_streams
from speed import fight_load


def run_to_the_longest_log(load: Load, store: Path) -> None:
    """A start reads the log from where the last complete snapshot began, so it is slowest just before the next ends."""

    def is_trimmed_during_a_run() -> bool:
        with closing(sqlite3.connect(store)) as db:
            before = db.execute("SELECT min(key) FROM log").fetchall()
            load.run(1)
            return db.execute("SELECT min(key) FROM log").fetchall() != before

    # The log is trimmed when a snapshot ends. With N entities, the next snapshot ends N / 2 changes later.
    while is_trimmed_during_a_run():
        pass
    ended = load.answered
    while not is_trimmed_during_a_run():
        ended = load.answered
    step = load.answered - ended
    while load.answered + 2 * step < ended + load.roster.events() / 4:
        load.run(1)


def scale(sandbox: Sandbox, plan: Plan) -> None:
    young, old = sandbox.folder / "young.db", sandbox.folder / "old.db"
    few = fight_load(sandbox, "10,000 fighters", sandbox.tiltyard(sandbox.folder / "few.db"))
    print(f"creating {plan.fighters:,} fighters", file=sys.stderr)
    server = sandbox.tiltyard(young)
    roster = populate(server.address, plan.fighters, sandbox.folder / "many.roster")
    many = Load(f"{plan.fighters:,} fighters", [server], roster)
    subprocess.run([sandbox.binary, "backup", "--store", young, old], stdout=subprocess.DEVNULL, check=True)

    long_history = Load(f"the same, after {plan.history:,} fights", [sandbox.tiltyard(old)], roster)
    empty_size, fresh_start = old.stat().st_size, long_history.nodes[0].start_up_seconds
    memory = []
    for fifth in range(1, 6):
        while long_history.answered < plan.history * fifth / 5:
            long_history.run(plan.seconds)
        memory.append(long_history.nodes[0].memory())
        print(f"- After {long_history.answered:,} fights: {memory[-1] / MB:.0f} MB", flush=True)

    pages = [
        Load(f"there, a page of {name}", long_history.nodes, roster, kind, connections=1)
        for name, kind in [("a leaderboard", "boards"), ("one fighter's fights", "history")]
    ]
    interleave([few, many, long_history, *pages], plan)
    cached = Load(
        "the same, with the store in the system's cache", long_history.nodes, roster, "history", connections=1
    )
    subprocess.run(["cat", old], stdout=subprocess.DEVNULL, check=True)
    interleave([cached], plan)
    peak = long_history.nodes[0].memory("VmHWM")
    run_to_the_longest_log(long_history, old)
    long_history.nodes[0].kill()
    restart = sandbox.tiltyard(old).start_up_seconds
    check_stored(sandbox.events_in(old) - roster.events(), long_history)

    report.rates([few, many, long_history, *pages, cached])
    report.targets(
        ("many fighters, over few", many.over(few), "at least", 0.7),
        ("a long history, over none", long_history.over(many), "at least", 0.7),
        ("peak memory for each fighter, bytes", peak / plan.fighters, "under", 1000),
        ("memory after all the history, over that after a fifth", memory[-1] / memory[0], "at most", 1.1),
        ("start-up with no history, s", fresh_start, "under", 5),
        ("start-up with it, after kill -9 with the log at its longest, s", restart, "under", 5),
        ("bytes stored for each fight", (old.stat().st_size - empty_size) / long_history.answered, "under", 400),
        ("a page of a leaderboard, p99, ms", pages[0].median("p99"), "under", 5),
        ("a page of one fighter's fights, p99, ms", pages[1].median("p99"), "under", 3),
        ("the same, with the store in the system's cache", cached.median("p99"), "under", 3),
    )


def streams(sandbox: Sandbox, plan: Plan) -> None:
    rig = build_rig("streams")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    def follow(count: int, fights: int, *flags: str) -> tuple[Server, Any]:
        load = fight_load(sandbox, f"{count} streams", sandbox.tiltyard(sandbox.folder / f"{count}.db", *flags))
        command = [str(rig), load.nodes[0].address, str(count), str(fights), *load.roster.first_pair()]
        return load.nodes[0], json.loads(subprocess.check_output(command))

    def peak_memory(count: int, *flags: str) -> tuple[str, float, str, float]:
        server, _ = follow(count, 20, *flags)
        peak = server.memory("VmHWM") / MB
        server.kill()
        return f"peak memory with {count:,} streams and {' '.join(flags) or 'default flags'}, MB", peak, "under", 300

    allowed = max_streams(sandbox.default_max_connections())
    memory = [peak_memory(min(allowed, 10_000))]
    if allowed < 10_000:
        memory.append(peak_memory(10_000, "--max-connections", "14000"))
    _, timed = follow(1_000, 100 * plan.rounds * plan.seconds)
    print(f"- {timed['events']:,} events at {timed['rate']:.0f} fights a second; median delay {timed['p50']:.1f} ms")
    print(f"- A fight's own answer takes {timed['answer']:.1f} ms at p99")
    report.targets(
        *memory,
        ("delay of an event with 1,000 streams, p99, ms", timed["p99"], "under", 50),
    )
