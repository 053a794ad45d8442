"""Speed with 10,000 fighters: beside the floor and the peers, and under other loads."""

import sqlite3
from contextlib import closing

import report
from load import Load, Plan, check_stored, interleave
from roster import call, populate
from servers import Server, Yard, build_peer, build_rig

FIGHTERS = 10_000


def contender(yard: Yard, name: str, server: Server) -> Load:
    return Load(name, [server], populate(server.address, FIGHTERS, yard.folder / f"{name}.roster"))


def a_fight(load: Load, key: str = "") -> str:
    challenger, opponent, token = load.roster.a_pair()
    body = {"opponent": opponent, "skill": "spear"}
    return call(load.nodes[0].address, f"/fighters/{challenger}/challenges", token, body, key)


def a_fight_twice(load: Load) -> str:
    """A keyed fight, which must be answered the same when it is sent again."""
    first, again = a_fight(load, "twice"), a_fight(load, "twice")
    if first != again:
        raise SystemExit(f"{load.name}: a key acted twice")
    load.answered += 1
    return first


def keyed(load: Load) -> Load:
    return Load(f"{load.name}, keyed", load.nodes, load.roster, "keyed")


def peers(yard: Yard, plan: Plan) -> None:
    peer, bare = build_peer(), build_rig("floor")
    file, database = yard.folder / "world.db", yard.postgres()
    sqlite = contender(yard, "Tiltyard, SQLite", yard.tiltyard(file))
    postgres = contender(yard, "Tiltyard, PostgreSQL", yard.tiltyard(database))
    memory, group, each = (
        contender(yard, f"Fastify, {name}", yard.start("node", peer, mode, yard.folder / f"{mode}.db"))
        for name, mode in [("in memory", "memory"), ("group commit", "group"), ("a transaction each", "each")]
    )
    keyed_sqlite, keyed_postgres, keyed_group = map(keyed, [sqlite, postgres, group])
    fighter, _, token = sqlite.roster.a_pair()
    fight = a_fight_twice(sqlite)
    print(f"- A fight's answer is {len(fight)} bytes, and Fastify's {len(a_fight_twice(group))}")
    floors = [yard.start(bare, fight, call(sqlite.nodes[0].address, f"/fighters/{fighter}", token))]
    floor = Load("the floor", floors, sqlite.roster)
    reads = Load("reads: Tiltyard, SQLite", sqlite.nodes, sqlite.roster, "reads")
    floor_reads = Load("reads: the floor", floors, sqlite.roster, "reads")

    loads = [floor, sqlite, keyed_sqlite, postgres, keyed_postgres, memory, group, keyed_group, each]
    loads += [floor_reads, reads]
    interleave(loads, plan)
    for load in loads:
        load.nodes[0].kill()
    for both, store in [([sqlite, keyed_sqlite], str(file)), ([postgres, keyed_postgres], database)]:
        check_stored(yard.events_in(store) - both[0].roster.events(), *both)
    for both, mode in [([group, keyed_group], "group"), ([each], "each")]:
        with closing(sqlite3.connect(yard.folder / f"{mode}.db")) as log:
            check_stored(log.execute("SELECT count(*) FROM fights").fetchone()[0], *both)

    report.rates(loads)
    report.targets(
        ("keyed fights, over Fastify's with group commit", keyed_sqlite.over(keyed_group), "above", 1),
        ("keyed fights on PostgreSQL, over SQLite", keyed_postgres.over(keyed_sqlite), "at least", 0.6),
        ("plain fights, over the floor", sqlite.over(floor), "at least", 0.4),
        ("over Fastify in memory", sqlite.over(memory), "above", 1),
        ("over Fastify with group commit", sqlite.over(group), "at least", 2),
        ("their p99, over the floor's", sqlite.over(floor, "p99"), "at most", 3),
        ("plain fights on PostgreSQL, over SQLite", postgres.over(sqlite), "at least", 0.6),
        ("reads, over the floor", reads.over(floor_reads), "at least", 0.8),
    )


def loads(yard: Yard, plan: Plan) -> None:
    database = yard.postgres()
    usual = contender(yard, "fights, 64 connections", yard.tiltyard(yard.folder / "world.db"))
    one = contender(yard, "PostgreSQL, one node: fights", yard.tiltyard(database, "--world", "one"))
    nodes = [yard.tiltyard(database, "--world", "three") for _ in range(3)]
    three = contender(yard, "PostgreSQL, three nodes: fights", nodes[0])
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
        check_stored(yard.events_in(database, "--world", world) - both[0].roster.events(), *both)
    report.rates(everything)
