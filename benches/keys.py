"""Keyed fights with a day's keys stored, and what a key takes on disk and in memory."""

import base64
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import report
from load import Load, Plan, check_stored, interleave
from servers import MB, Sandbox
from speed import fight_load, keyed, one_fight, repeat_keyed_fight


def with_more_keys(export: list[bytes], keys: int) -> Iterator[bytes]:
    """The export, with copies of its receipts under new keys until there are this many."""
    *lines, _ = export
    receipts = [line for line in lines if line.startswith(b'{"receipt"')]
    halves = [line.split(json.loads(line)["receipt"]["key"].encode()) for line in receipts[:2_000]]
    copies = max(keys - len(receipts), 0)
    yield from lines
    for before, after in islice(cycle(halves), copies):
        yield before + base64.b64encode(os.urandom(16)) + after
    yield json.dumps({"end": {"lines": len(lines) - 1 + copies}}).encode()


def fill(sandbox: Sandbox, source: Path, store: Path, keys: int) -> None:
    print(f"importing {keys:,} keys", file=sys.stderr)
    export = subprocess.check_output([sandbox.binary, "export", "--store", source]).splitlines(keepends=True)
    command = [str(sandbox.binary), "import", "--store", str(store)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, bufsize=1 << 20) as importing:
        assert importing.stdin
        importing.stdin.writelines(with_more_keys(export, keys))
    if importing.returncode:
        raise SystemExit("the import failed")


def bytes_per_fight(load: Load, store: Path, fights: int) -> float:
    """How much a store grows with each fight, once its log has reached its usual size."""
    sizes = []
    for wanted in [fights // 4, fights]:
        while load.answered < wanted:
            load.run(2)
        sizes.append((store.stat().st_size, load.answered))
    (small, few), (large, many) = sizes
    return (large - small) / max(many - few, 1)


def keys(sandbox: Sandbox, plan: Plan) -> None:
    plain_store, keyed_store, full = (sandbox.folder / f"{name}.db" for name in ["plain", "keyed", "full"])
    plain = fight_load(sandbox, "plain fights, no keys stored", sandbox.tiltyard(plain_store))
    first = keyed(fight_load(sandbox, "first", sandbox.tiltyard(keyed_store)))
    answer, sample = repeat_keyed_fight(first), min(plan.keys, 200_000)
    fight_bytes = bytes_per_fight(plain, plain_store, sample)
    key_bytes = bytes_per_fight(first, keyed_store, sample) - fight_bytes
    first.nodes[0].kill()

    fill(sandbox, keyed_store, full, plan.keys)
    before, server = sandbox.events_in(keyed_store), sandbox.tiltyard(full)
    many_keys = Load(f"keyed fights, {plan.keys:,} keys stored", [server], first.roster, "keyed")
    if one_fight(many_keys, "twice") != answer:
        raise SystemExit("the oldest key was not found")
    interleave([plain, many_keys], plan)
    memory = server.memory() - plain.nodes[0].memory()
    server.kill()
    check_stored(sandbox.events_in(full) - before, many_keys)

    report.rates([plain, many_keys])
    report.targets(
        ("keyed fights with those keys, over plain fights with none", many_keys.over(plain), "at least", 0.85),
        ("bytes stored for each plain fight", fight_bytes, "under", 400),
        ("bytes more for its key", key_bytes, "under", 400),
        ("memory for all the keys, MB", memory / MB, "under", 80),
        ("start-up with them, s", server.start_up_seconds, "under", 5),
    )
