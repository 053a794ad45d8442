"""Catalogs: checking one that is at its limits, and the memory of many worlds that share one."""

import subprocess
import time

import report
from client import Client
from load import Plan
from servers import Sandbox
from worlds import for_each_world, idle

WORLDS = 1_000


def largest_game() -> str:
    """Every table is full, and the file is nearly 2 MiB."""

    def weights(prefix: str, start: int, count: int) -> str:
        return ", ".join(f"{prefix}{(start + step) % 2_000} = {step + 1}" for step in range(count))

    lines = ["[skills]", *(f'skill{n} = {{ name = "Skill {n}" }}' for n in range(12))]
    lines += ["[types]", *(f'type{n} = {{ name = "Type {n}", resists = ["type{(n + 1) % 24}"] }}' for n in range(24))]
    lines += ["[moves]", *(f'm{n} = {{ name = "Mêlée {n}", type = "type{n % 24}", power = 20 }}' for n in range(2_000))]
    lines += ["[items]", *(f'item{n} = {{ name = "Item {n}", price = 10 }}' for n in range(500))]
    for n in range(2_000):
        lines += [f"[species.s{n}]", f'name = "Espèce {n}"', f'type = "type{n % 24}"']
        lines += [f"{figure} = 60" for figure in ["hit_points", "attack", "defense", "speed"]]
        lines += [f"moves = {{ {weights('m', n, 48)} }}"]
        lines += [f'evolves = {{ level = 5, into = "s{n + 1}" }}'] if n < 1_999 else []
    for n in range(200):
        lines += [
            f"[regions.r{n}]",
            f'name = "Region {n}"',
            "levels = [1, 9]",
            f"species = {{ {weights('s', n, 100)} }}",
        ]
    comments = "# A comment that only takes up room.\n" * 7_000
    return "\n".join([*lines, "[messages]", f'text = """\n{comments}\n-wealth = gold\n"""'])


def catalogs(sandbox: Sandbox, plan: Plan) -> None:
    file = sandbox.folder / "largest.toml"
    file.write_text(largest_game())
    started = time.monotonic()
    subprocess.run([sandbox.binary, "rules", file], stdout=subprocess.DEVNULL, check=True)
    seconds = time.monotonic() - started

    def create(client: Client, name: str) -> None:
        client.post("/worlds", {"name": name, "rules": "wilds"})

    store = sandbox.folder / "worlds.db"
    server = sandbox.tiltyard(store)
    for_each_world(server, [f"w{number}" for number in range(WORLDS)], create)
    server.stop()
    megabytes, _ = idle(sandbox.tiltyard(store), plan)
    report.targets(
        (
            f"checking and printing a game of {file.stat().st_size / 2**20:.2f} MiB at its limits, s",
            seconds,
            "under",
            1,
        ),
        (f"{WORLDS:,} idle worlds of `wilds`, peak MB", megabytes, "under", 60),
    )
