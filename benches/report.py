"""Results, as Markdown tables."""

import operator
from collections.abc import Iterable

from load import Load

TESTS = {"at least": operator.ge, "above": operator.gt, "at most": operator.le, "under": operator.lt}


def table(headings: list[str], rows: Iterable[list[str]]) -> None:
    print()
    for row in [headings, ["---"] * len(headings), *rows]:
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def rates(loads: list[Load]) -> None:
    def row(load: Load) -> list[str]:
        slowest, *_, fastest = sorted([run.rate for run in load.runs] * 2)
        latencies = [f"{load.median(figure):.2f}" for figure in ["p50", "p99"]]
        return [load.name, f"{load.median('rate'):,.0f}", f"{slowest:,.0f} to {fastest:,.0f}", *latencies]

    table(["load", "requests a second", "range", "p50, ms", "p99, ms"], map(row, loads))


def targets(*wanted: tuple[str, float, str, float]) -> None:
    """Each is what was measured, its figure, and its target as a key of TESTS and a bound."""

    def row(what: str, figure: float, test: str, bound: float) -> list[str]:
        return [what, f"{figure:.3g}", f"{test} {bound:g}", verdict(TESTS[test](figure, bound))]

    table(["what", "measured", "target", ""], (row(*target) for target in wanted))
