"""Speed with 10,000 fighters: beside a bare handler (the floor), Fastify and another build, and under other loads."""

import sqlite3
from contextlib import closing
from pathlib import Path

import report
from load import Load, Plan, check_stored, interleave
from roster import call, populate
from servers import Sandbox, Server, build_peer, build_rig

FIGHTERS = 10_000


def fight_load(sandbox: Sandbox, name: str, server: Server) -> Load:
    return Load(name, [server], populate(server.address, FIGHTERS, sandbox.folder / f"{name}.roster"))


def one_fight(load: Load, key: str = "") -> str:
    challenger, opponent, token = load.roster.first_pair()
    body = {"opponent": opponent, "skill": "spear"}
    return call(load.nodes[0].address, f"/fighters/{challenger}/challenges", token, body, key)


def repeat_keyed_fight(load: Load) -> str:
    """Sends a keyed fight twice, and checks that both responses are the same."""
    first, again = one_fight(load, "twice"), one_fight(load, "twice")
    if first != again:
        raise SystemExit(f"{load.name}: a repeated key got a different response")
    load.answered += 1
    return first


def keyed(load: Load) -> Load:
    return Load(f"{load.name}, keyed", load.nodes, load.roster, "keyed")


class OtherBuild:
    """The build given as --beside, on SQLite."""

    def __init__(self, parent: Sandbox, binary: Path) -> None:
        self.sandbox = parent.enter_context(Sandbox(binary))
        self.store = self.sandbox.folder / "world.db"
        self.plain = fight_load(self.sandbox, "the other build, SQLite", self.sandbox.tiltyard(self.store))
        self.keyed = keyed(self.plain)
        self.reads = Load(f"reads: {self.plain.name}", self.plain.nodes, self.plain.roster, "reads")

    def check_stored(self) -> None:
        check_stored(self.sandbox.events_in(self.store) - self.plain.roster.events(), self.plain, self.keyed)


def peers(sandbox: Sandbox, plan: Plan) -> None:
    peer, bare = build_peer(), build_rig("floor")
    file, database = sandbox.folder / "world.db", sandbox.postgres()
    sqlite = fight_load(sandbox, "Tiltyard, SQLite", sandbox.tiltyard(file))
    postgres = fight_load(sandbox, "Tiltyard, PostgreSQL", sandbox.tiltyard(database))
    memory, group, each = (
        fight_load(sandbox, f"Fastify, {name}", sandbox.start("node", peer, mode, sandbox.folder / f"{mode}.db"))
        for name, mode in [("in memory", "memory"), ("group commit", "group"), ("a transaction each", "each")]
    )
    keyed_sqlite, keyed_postgres, keyed_group = map(keyed, [sqlite, postgres, group])
    fighter, _, token = sqlite.roster.first_pair()
    fight = repeat_keyed_fight(sqlite)
    print(f"- A fight's answer is {len(fight)} bytes, and Fastify's {len(repeat_keyed_fight(group))}")
    floors = [sandbox.start(bare, fight, call(sqlite.nodes[0].address, f"/fighters/{fighter}", token))]
    floor = Load("the floor", floors, sqlite.roster)
    reads = Load("reads: Tiltyard, SQLite", sqlite.nodes, sqlite.roster, "reads")
    floor_reads = Load("reads: the floor", floors, sqlite.roster, "reads")

    loads = [floor, sqlite, keyed_sqlite, postgres, keyed_postgres, memory, group, keyed_group, each]
    loads += [floor_reads, reads]
    other = OtherBuild(sandbox, plan.beside) if plan.beside else None
    if other:
        # Each runs straight after its counterpart, so that the machine's speed has the least time to drift.
        for ours, theirs in [(sqlite, other.plain), (keyed_sqlite, other.keyed), (reads, other.reads)]:
            loads.insert(loads.index(ours) + 1, theirs)
    interleave(loads, plan)
    for load in loads:
        load.nodes[0].kill()
    for both, store in [([sqlite, keyed_sqlite], str(file)), ([postgres, keyed_postgres], database)]:
        check_stored(sandbox.events_in(store) - both[0].roster.events(), *both)
    for both, mode in [([group, keyed_group], "group"), ([each], "each")]:
        with closing(sqlite3.connect(sandbox.folder / f"{mode}.db")) as log:
            check_stored(log.execute("SELECT count(*) FROM fights").fetchone()[0], *both)

    comparisons = []
    if other:
        other.check_stored()
        print(f"- Plain fights, over the other build's: {sqlite.over(other.plain):.3g}")
        print(f"- Reads, over the other build's: {reads.over(other.reads):.3g}")
        print(f"- The other build's keyed fights, over the floor: {other.keyed.over(floor):.3g}")
        comparisons.append(("keyed fights, over the other build's", keyed_sqlite.over(other.keyed), "at least", 0.9))

    report.rates(loads)
    report.targets(
        *comparisons,
        ("keyed fights, over the floor", keyed_sqlite.over(floor), "at least", 0.28),
        ("keyed fights, over Fastify's with group commit", keyed_sqlite.over(keyed_group), "at least", 2.5),
        ("keyed fights on PostgreSQL, over SQLite", keyed_postgres.over(keyed_sqlite), "at least", 0.6),
        ("plain fights, over the floor", sqlite.over(floor), "at least", 0.4),
        ("over Fastify in memory", sqlite.over(memory), "above", 1),
        ("over Fastify with group commit", sqlite.over(group), "at least", 2),
        ("their p99, over the floor's", sqlite.over(floor, "p99"), "at most", 3),
        ("plain fights on PostgreSQL, over SQLite", postgres.over(sqlite), "at least", 0.6),
        ("reads, over the floor", reads.over(floor_reads), "at least", 0.8),
    )


def loads(sandbox: Sandbox, plan: Plan) -> None:
    database = sandbox.postgres()
    usual = fight_load(sandbox, "fights, 64 connections", sandbox.tiltyard(sandbox.folder / "world.db"))
    one = fight_load(sandbox, "PostgreSQL, one node: fights", sandbox.tiltyard(database, "--world", "one"))
    nodes = [sandbox.tiltyard(database, "--world", "three") for _ in range(3)]
    three = fight_load(sandbox, "PostgreSQL, three nodes: fights", nodes[0])
    three.nodes = nodes
    keyed_three = keyed(three)
    everything = [
        Load("fights, 1 connection", usual.nodes, usual.roster, connections=1),
        usual,
        Load("fights, 256 connections", usual.nodes, usual.roster, connections=256),
        Load("mixed", usual.nodes, usual.roster, "mixed"),
        one,
        three,
        keyed_three,
        Load("PostgreSQL, one node: reads", one.nodes, one.roster, "reads"),
        Load("PostgreSQL, three nodes: reads", nodes, three.roster, "reads"),
    ]
    interleave(everything, plan)
    for both, world in [([one], "one"), ([three, keyed_three], "three")]:
        check_stored(sandbox.events_in(database, "--world", world) - both[0].roster.events(), *both)
    report.rates(everything)
