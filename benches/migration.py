#!/usr/bin/env python3
"""Times the migration of a store that an earlier release made, and measures a stored fight's size in both formats."""

import argparse
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import report
from load import Load
from roster import Roster, populate
from servers import Sandbox, build_tiltyard


def used_bytes(store: Path) -> int:
    """Without free pages, which a migration leaves and later fights would fill."""
    with closing(sqlite3.connect(store)) as db:
        pages, free, size = (
            db.execute(f"PRAGMA {it}").fetchone()[0] for it in ["page_count", "freelist_count", "page_size"]
        )
    return int((pages - free) * size)


def bytes_per_fight(sandbox: Sandbox, store: Path, roster: Roster, fights: int) -> float:
    size, events = used_bytes(store), sandbox.events_in(store)
    load = Load("fights", [sandbox.tiltyard(store)], roster)
    while load.answered < fights:
        load.run(1)
    load.nodes[0].stop()
    return (used_bytes(store) - size) / (sandbox.events_in(store) - events)


def start_up_seconds(sandbox: Sandbox, store: Path) -> float:
    server = sandbox.tiltyard(store)
    server.stop()
    return server.start_up_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("earlier", type=Path, help="the binary of a release that writes an earlier format")
    parser.add_argument("--fighters", type=int, default=1_000_000, help="in the world")
    parser.add_argument("--history", type=int, default=1_000_000, help="fights before the migration, and after it")
    options = parser.parse_args()

    with Sandbox(options.earlier.resolve()) as earlier, Sandbox(build_tiltyard()) as current:
        young, old = current.folder / "young.db", current.folder / "old.db"
        server = earlier.tiltyard(young)
        roster = populate(server.address, options.fighters, current.folder / "roster")
        server.stop()
        shutil.copyfile(young, old)
        print(f"- A fight took {bytes_per_fight(earlier, old, roster, options.history):.0f} bytes before")
        report.targets(
            (f"a start that migrates {roster.fighters:,} fighters, s", start_up_seconds(current, young), "under", 20),
            (f"the same, after {options.history:,} fights, s", start_up_seconds(current, old), "under", 20),
            ("bytes stored for each later fight", bytes_per_fight(current, old, roster, options.history), "under", 400),
        )


if __name__ == "__main__":
    main()
