"""One client or one world does something costly, while ordinary clients use that world and another."""

import sys
import time
from collections.abc import Callable

import heavy_work
import shared_resources
from client import REQUEST_ERRORS, p99
from load import Plan
from report import table, verdict
from scenario import MAX_GROWTH_MB, MAX_P99_MS, Result, Scenario
from servers import Sandbox

ROWS: dict[str, Callable[[Scenario], None]] = {
    "round-robins": heavy_work.round_robins,
    "reopening": heavy_work.reopening,
    "busy-fighter": heavy_work.busy_fighter,
    "erase-loop": heavy_work.erase_loop,
    "finished-tournaments": heavy_work.finished_tournaments,
    "few-files": shared_resources.few_files,
    "idle-streams": shared_resources.idle_streams,
    "full-disk": shared_resources.full_disk,
    "delete-during-dump": shared_resources.delete_during_dump,
}
HEADINGS = ["the load", "s", "that world, ms", "another world, ms", "`/healthz`, ms", "errors", "MB more", "MB written"]


def cells(result: Result) -> list[str]:
    times = [f"{p99(it.milliseconds):.1f}; {max(it.milliseconds):.1f}" for it in result.timings]
    errors = ", ".join(f"{count} × {error}" for error, count in result.errors().items()) or "0"
    findings = "; ".join(text if is_right else f"**{text}**" for text, is_right in result.findings)
    sizes = [f"{result.grown_mb:.0f}", f"{result.written_mb:.0f}"]
    return [result.label, f"{result.seconds:.1f}", *times, errors, *sizes, findings, verdict(result.is_met())]


def run_row(name: str, sandbox: Sandbox, plan: Plan) -> list[list[str]]:
    """A row that cannot finish is reported as missed, so that the other rows still run."""
    scenario, failures = Scenario(sandbox, plan), []
    try:
        ROWS[name](scenario)
    except REQUEST_ERRORS as error:
        failures.append([name, *[""] * (len(HEADINGS) - 1), f"**{' '.join(str(error).split())}**", verdict(False)])
    return [*map(cells, scenario.results), *failures]


def isolation(sandbox: Sandbox, plan: Plan) -> None:
    rows = []
    for name in plan.chosen(ROWS):
        started = time.monotonic()
        with Sandbox(sandbox.binary) as own:
            new = run_row(name, own, plan)
        rows += new
        print(f"{name} took {time.monotonic() - started:.0f} s", *map(" | ".join, new), sep="\n  ", file=sys.stderr)
    print("- Each time is the p99, and then the worst.")
    print(
        f"- A row needs each p99 under {MAX_P99_MS} ms, no errors, under {MAX_GROWTH_MB} MB more, and nothing in bold."
    )
    table([*HEADINGS, "also", ""], rows)
