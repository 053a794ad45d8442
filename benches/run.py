#!/usr/bin/env python3
"""Runs the benchmark on loopback, and prints Markdown. docs/performance.md describes the method."""

import argparse
import shutil

from contests import ladder, opponents, rounds
from hosting import hosting
from keys import keys
from load import Plan
from neighbour import neighbour
from scale import scale, streams
from servers import Yard, build_tiltyard
from speed import loads, peers
from worlds import worlds

PARTS = {
    part.__name__: part
    for part in [peers, keys, loads, scale, streams, neighbour, hosting, rounds, ladder, opponents, worlds]
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help="which parts to run")
    parser.add_argument("--rounds", type=int, default=7, help="runs of each load")
    parser.add_argument("--seconds", type=int, default=4, help="the length of a run")
    parser.add_argument("--fighters", type=int, default=1_000_000, help="in the large world")
    parser.add_argument("--history", type=int, default=5_000_000, help="fights in the long history")
    parser.add_argument("--keys", type=int, default=10_000_000, help="idempotency keys that are stored")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}; choose from {', '.join(PARTS)}")
    if set(options.parts) - {"neighbour", "rounds", "ladder", "opponents"} and not shutil.which("wrk"):
        parser.error("wrk is not on PATH")

    binary = build_tiltyard()
    plan = Plan(options.rounds, options.seconds, options.fighters, options.history, options.keys)
    for part in options.parts:
        print(f"## {part}\n", flush=True)
        with Yard(binary) as yard:
            PARTS[part](yard, plan)


if __name__ == "__main__":
    main()
