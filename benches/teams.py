"""Team battles: the rate of choices, what a battle takes in memory and on disk, and how soon a bot hears of its turn."""

import json
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

import report
from client import Client, create_all, p99
from load import Load, Plan, Run
from servers import ADMIN, BENCHES, Sandbox, Server
from speed import fight_load, keyed

OPEN_BATTLES = 10_000
TEAMS = 100
FINISHED_BATTLES = 100
TIMED_TURNS = 500
WILDS = ["--rules", "wilds"]


def create_teams(server: Server, count: int) -> list[str]:
    """They are the admin's, who has no limit on open battles."""
    return create_all(server, [("/teams", {"name": f"Team {number}"}, "") for number in range(count)])


def choose(client: Client, turn: Any) -> Any:
    body = {"team": turn["team"]["id"], "turn": turn["turn"], "choice": turn["options"][0]["choice"]}
    return client.post(f"/battles/{turn['battle']['id']}/choices", body)


def top_up(server: Server, teams: list[str]) -> None:
    with Client(server.address, ADMIN) as client:
        missing = OPEN_BATTLES - client.get("/")["counts"]["battles"]
    create_all(server, [(f"/teams/{teams[number % len(teams)]}/spar", {}, "") for number in range(missing)])


def run_choices(server: Server, teams: list[str], file: Path, seconds: int) -> Run:
    """Each choice is against the house, so each plays a whole turn."""
    top_up(server, teams)
    with Client(server.address, ADMIN) as client:
        turns = (turn for team in teams for turn in client.get(f"/teams/{team}/turns?limit=500")["items"])
        lines = (f"{it['battle']['id']} {it['team']['id']} {it['turn']} {it['options'][0]['choice']}\n" for it in turns)
        file.write_text("".join(lines))
    wrk = ["wrk", "-t1", "-c64", f"-d{seconds}s", "--timeout=10s", "-s", str(BENCHES / "choices.lua")]
    output = subprocess.check_output([*wrk, f"http://{server.address}", "--", str(file), ADMIN], text=True)
    figures = json.loads(output.splitlines()[-1])
    if errors := figures.pop("errors"):
        raise SystemExit(f"{errors} choices failed")
    return Run(**figures)


def bytes_in_memory(sandbox: Sandbox) -> float:
    """For each open battle, one turn in: the growth of a server that already has as many."""
    server = sandbox.tiltyard(sandbox.folder / "memory.db", *WILDS)
    teams = create_teams(server, TEAMS)

    def open_more() -> int:
        create_all(server, [(f"/teams/{teams[number % TEAMS]}/spar", {}, "") for number in range(OPEN_BATTLES)])
        with Client(server.address, ADMIN) as client:
            turns = [turn for team in teams for turn in client.get(f"/teams/{team}/turns?limit=500")["items"]]

        def play(share: list[Any]) -> None:
            with Client(server.address, ADMIN) as client:
                for turn in share:
                    choose(client, turn)

        fresh = [turn for turn in turns if turn["turn"] == 1]
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(play, (fresh[start::8] for start in range(8))))
        return server.memory()

    # The first lot also fills the server's caches and buffers.
    before, after = open_more(), open_more()
    server.kill()
    return (after - before) / OPEN_BATTLES


def bytes_on_disk(sandbox: Sandbox) -> float:
    """For each finished battle: the pages of history and its index. They are played one at a time, the worst case."""
    store = sandbox.folder / "disk.db"
    server = sandbox.tiltyard(store, *WILDS)
    [team] = create_teams(server, 1)
    with Client(server.address, ADMIN) as client:
        for _ in range(FINISHED_BATTLES):
            turn = client.get(f"/battles/{client.post(f'/teams/{team}/spar')['id']}/turn?team={team}")
            while turn["options"]:
                turn = choose(client, turn)
    server.stop()
    with closing(sqlite3.connect(store)) as database:
        query = "SELECT sum(pgsize) FROM dbstat WHERE name IN ('events', 'signposts')"
        return float(database.execute(query).fetchone()[0]) / FINISHED_BATTLES


def delays(server: Server) -> list[float]:
    """Milliseconds from sending the choice that completes a turn until the other side's long poll has answered."""
    times: list[float] = []
    with Client(server.address, ADMIN) as one, Client(server.address, ADMIN) as other, ThreadPoolExecutor(1) as bot:

        def wait_for_a_turn(team: str) -> float | None:
            has_one = other.get(f"/teams/{team}/turns?wait=1")["items"]
            return time.monotonic() if has_one else None

        while len(times) < TIMED_TURNS:
            pair = [one.post("/teams", {"name": "Timed"})["id"] for _ in range(2)]
            battle = one.post("/battles", {"challenger": pair[0], "opponent": pair[1]})["id"]
            one.post(f"/battles/{battle}/accept")
            # Switching deals no damage, so both sides have a choice in every turn.
            for turn in range(1, 41):
                switch = {"turn": turn, "choice": f"switch:{turn % 2}"}
                one.post(f"/battles/{battle}/choices", {"team": pair[0], **switch})
                waiting = bot.submit(wait_for_a_turn, pair[0])
                time.sleep(0.005)
                started = time.monotonic()
                one.post(f"/battles/{battle}/choices", {"team": pair[1], **switch})
                if (heard := waiting.result()) is None:
                    raise SystemExit("a long poll missed its turn")
                times.append(1_000 * (heard - started))
    return times


def teams(sandbox: Sandbox, plan: Plan) -> None:
    fights = keyed(fight_load(sandbox, "fights", sandbox.tiltyard(sandbox.folder / "fights.db")))
    server = sandbox.tiltyard(sandbox.folder / "teams.db", *WILDS)
    all_teams = create_teams(server, TEAMS)
    choices = Load("choices, keyed", [server], fights.roster)
    # The first round only warms up.
    for _ in range(1 + plan.rounds):
        choices.runs.append(run_choices(server, all_teams, sandbox.folder / "turns", plan.seconds))
        fights.runs.append(fights.run(plan.seconds))
    del choices.runs[0], fights.runs[0]
    report.rates([fights, choices])
    report.targets(
        (f"keyed choices with {OPEN_BATTLES:,} battles open, over keyed fights", choices.over(fights), "at least", 0.5),
        ("a waiting bot's next Turn, p99, ms", p99(delays(server)), "under", 20),
        ("memory for an open battle, KB", bytes_in_memory(sandbox) / 1_000, "under", 4),
        ("disk for a finished battle, KB", bytes_on_disk(sandbox) / 1_000, "under", 8),
    )
