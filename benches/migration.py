#!/usr/bin/env python3
"""Times the migration of a store that an earlier release made, and weighs a fight in both formats."""

import argparse
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import report
from load import Load
from roster import Roster, populate
from servers import Server, Yard, build_tiltyard


def used_bytes(store: Path) -> int:
    """Without free pages, which a migration leaves and later fights would fill."""
    with closing(sqlite3.connect(store)) as db:
        pages, free, size = (
            db.execute(f"PRAGMA {it}").fetchone()[0] for it in ["page_count", "freelist_count", "page_size"]
        )
    return int((pages - free) * size)


def stop(server: Server) -> None:
    server.process.terminate()
    server.process.wait()


def bytes_for_a_fight(yard: Yard, store: Path, roster: Roster, fights: int) -> float:
    size, events = used_bytes(store), yard.events_in(store)
    load = Load("fights", [yard.tiltyard(store)], roster)
    while load.answered < fights:
        load.run(1)
    stop(load.nodes[0])
    return (used_bytes(store) - size) / (yard.events_in(store) - events)


def start_up_seconds(yard: Yard, store: Path) -> float:
    server = yard.tiltyard(store)
    stop(server)
    return server.start_up_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("earlier", type=Path, help="the binary of a release that writes an earlier format")
    parser.add_argument("--fighters", type=int, default=1_000_000, help="in the world")
    parser.add_argument("--history", type=int, default=1_000_000, help="fights before the migration, and after it")
    options = parser.parse_args()

    with Yard(options.earlier.resolve()) as earlier, Yard(build_tiltyard()) as today:
        young, old = today.folder / "young.db", today.folder / "old.db"
        server = earlier.tiltyard(young)
        roster = populate(server.address, options.fighters, today.folder / "roster")
        stop(server)
        shutil.copyfile(young, old)
        print(f"- A fight took {bytes_for_a_fight(earlier, old, roster, options.history):.0f} bytes before")
        report.targets(
            (f"a start that migrates {roster.fighters:,} fighters, s", start_up_seconds(today, young), "under", 20),
            (f"the same, after {options.history:,} fights, s", start_up_seconds(today, old), "under", 20),
            ("bytes stored for each later fight", bytes_for_a_fight(today, old, roster, options.history), "under", 400),
        )


if __name__ == "__main__":
    main()
