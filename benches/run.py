#!/usr/bin/env python3
"""Runs the benchmark on loopback, and prints Markdown. docs/performance.md describes the method."""

import argparse
import shutil
import sys
import time
from pathlib import Path

from bots import bots
from catalogs import catalogs
from contests import ladder, opponents, rounds
from following import following
from hosting import hosting
from isolation import ROWS as ISOLATION_ROWS
from isolation import isolation
from keys import keys
from load import Plan
from neighbour import ROWS as NEIGHBOUR_ROWS
from neighbour import neighbour
from scale import scale, streams
from servers import Sandbox, build_tiltyard
from speed import loads, peers
from teams import teams
from worlds import worlds

PARTS = {
    part.__name__: part
    for part in [peers, keys, loads, scale, streams, neighbour, isolation, hosting]
    + [rounds, ladder, opponents, worlds, following, catalogs, teams, bots]
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help="which parts to run")
    parser.add_argument("--binary", type=Path, help="the build to measure; without it, a release is built")
    parser.add_argument("--beside", type=Path, help="another build, which `peers` compares with it")
    parser.add_argument("--rounds", type=int, default=7, help="runs of each load")
    parser.add_argument("--seconds", type=int, default=4, help="the length of a run")
    parser.add_argument("--fighters", type=int, default=1_000_000, help="in the large world")
    parser.add_argument("--history", type=int, default=5_000_000, help="fights in the long history")
    parser.add_argument("--keys", type=int, default=10_000_000, help="idempotency keys that are stored")
    parser.add_argument("--size", type=float, default=1, help="of `bots` and the rows of `isolation`, such as 0.02")
    parser.add_argument("--deals", type=int, default=3, help="in each match of `bots`")
    parser.add_argument(
        "--rows",
        nargs="+",
        default=[],
        metavar="TEXT",
        help="only the rows of `neighbour` and `isolation` whose names contain one of these. "
        f"Those of `isolation` are {', '.join(ISOLATION_ROWS)}",
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}; choose from {', '.join(PARTS)}")
    without_wrk = {"neighbour", "isolation", "rounds", "ladder", "opponents", "bots", "following"}
    if set(options.parts) - without_wrk and not shutil.which("wrk"):
        parser.error("wrk is not on PATH")
    for text in options.rows:
        if not any(text in row for row in [*NEIGHBOUR_ROWS, *ISOLATION_ROWS]):
            parser.error(f"no row's name contains {text!r}")
    for given in [options.binary, options.beside]:
        if given and not given.is_file():
            parser.error(f"there is no file {given}")

    binary = options.binary.resolve() if options.binary else build_tiltyard()
    plan = Plan(
        rounds=options.rounds,
        seconds=options.seconds,
        fighters=options.fighters,
        history=options.history,
        keys=options.keys,
        size=options.size,
        deals=options.deals,
        rows=options.rows,
        beside=options.beside and options.beside.resolve(),
    )
    for part in options.parts:
        print(f"## {part}\n", flush=True)
        started = time.monotonic()
        with Sandbox(binary) as sandbox:
            PARTS[part](sandbox, plan)
        print(f"{part} took {time.monotonic() - started:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
