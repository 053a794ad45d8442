//! Nodes that die or freeze, and a database that restarts or is cut off.

use std::time::{Duration, Instant};

use rustix::process::Signal;
use serde_json::json;

use super::World;
use super::cluster::{Cluster, PASSWORD};
use super::relay::{Cut, Relay};
use crate::operations::tools::{Load, add_person, eventually};
use crate::support::Server;

/// Three nodes, of which the database can tell the first from the others.
fn victim_and_others(world: &World) -> [Server; 3] {
    let [second, third] = world.nodes(&[]);
    [world.with_parameter(&format!("application_name={}", world.name)).node(), second, third]
}

/// Stops the victim again and again, until it is caught with the head row locked. Says when.
fn freeze_holding_the_head(world: &World, victim: &Server) -> Instant {
    let holding = format!(
        "SELECT count(*) FROM pg_stat_activity
         WHERE application_name = '{}' AND state = 'idle in transaction' AND backend_xid IS NOT NULL",
        world.name
    );
    let mut frozen_at = Instant::now();
    eventually("the node freezes while it holds the head", || {
        victim.signal(Signal::STOP);
        frozen_at = Instant::now();
        let caught = world.sql(&holding) == "1";
        if !caught {
            victim.signal(Signal::CONT);
        }
        caught
    });
    frozen_at
}

#[track_caller]
fn assert_writes_within_five_seconds(since: Instant, nodes: &[Server]) {
    for node in nodes {
        add_person(&node.guest(), &format!("Witness at {}", node.address())).expect(201);
    }
    println!("the others took writes after {:?}", since.elapsed());
    assert!(since.elapsed() < Duration::from_secs(5), "it took {:?}", since.elapsed());
}

#[track_caller]
fn await_ready(node: &Server) {
    eventually("the node is ready", || node.guest().get("/readyz").status == 200);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_others_take_writes_after_a_node_is_killed() {
    let world = World::new();
    let mut nodes = victim_and_others(&world);
    let load = Load::on(&nodes);
    load.run_for(50);
    let since = freeze_holding_the_head(&world, &nodes[0]);
    load.move_to(&nodes[1..]);
    nodes[0].stop(Signal::KILL);
    assert_writes_within_five_seconds(since, &nodes[1..]);

    nodes[0] = world.node();
    load.move_to(&nodes);
    load.run_for(50);
    let ledger = load.finish();
    assert!(ledger.retried() > 0, "the kill interrupted nothing");
    nodes.iter().for_each(|node| ledger.audit(node));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_others_take_writes_while_a_frozen_node_holds_the_head_and_it_rejoins() {
    let world = World::new();
    let nodes = victim_and_others(&world);
    let load = Load::on(&nodes);
    load.run_for(50);
    assert_writes_within_five_seconds(freeze_holding_the_head(&world, &nodes[0]), &nodes[1..]);
    load.run_for(50);

    nodes[0].signal(Signal::CONT);
    eventually("it writes again", || add_person(&nodes[0].guest(), "Sleeper").status == 201);
    let ledger = load.finish();
    nodes.iter().for_each(|node| ledger.audit(node));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_restart_or_a_crash_of_the_database_loses_nothing_and_doubles_nothing() {
    let cluster = Cluster::new();
    let world = World::at(&cluster.url());
    // Left to this setting, a crash would take the last commits with it.
    world.sql("ALTER DATABASE postgres SET synchronous_commit = off");
    let nodes: [_; 3] = world.nodes(&["--log-level", "debug"]);
    let mut stream = nodes[2].guest().stream("");
    let load = Load::on(&nodes);
    for mode in ["fast", "immediate"] {
        load.run_for(100);
        cluster.stop(mode);
        for guest in nodes.iter().map(Server::guest) {
            guest.get("/healthz").expect(200);
            for answer in [guest.get("/readyz"), guest.get("/people"), add_person(&guest, "Lost")] {
                answer.refused(503, "unavailable");
                assert!(answer.header("retry-after").is_some() && !answer.text.contains(PASSWORD));
            }
        }
        cluster.start();
        nodes.iter().for_each(await_ready);
    }
    load.run_for(100);
    let ledger = load.finish();
    for node in &nodes {
        ledger.audit(node);
        assert!(node.guest().list("/people?name=Lost").is_empty());
        let log = node.log();
        assert!(log.contains("the store failed") && log.contains("writes resume"), "{log}");
        assert!(!log.contains(PASSWORD), "{log}");
    }
    nodes[0].events_after(0).iter().for_each(|event| assert_eq!(&stream.event(), event));
    world.run(&["check"]).succeeds();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_write_whose_commit_is_cut_gets_503_and_its_key_settles_it() {
    let relay = Relay::to(&World::new());
    let node = relay.world.node();
    let fighter = node.admin().fighter("fighter", 1, 0);
    for (cut, wealth) in [Cut::Before, Cut::After, Cut::Late].into_iter().zip(2..) {
        let keyed = fighter.by(&node.admin().with_header("Idempotency-Key", &format!("{cut:?}")));
        relay.cut(cut);
        keyed.post("grants", json!({"amount": 1})).refused(503, "unavailable");
        await_ready(&node);
        let retry = keyed.post("grants", json!({"amount": 1}));
        assert_eq!(retry.expect(200)["fighter"]["wealth"], wealth, "{cut:?}");
        assert_eq!(retry.header("idempotent-replayed").is_some(), cut != Cut::Before);
        assert_eq!(fighter.get()["wealth"], wealth, "{cut:?}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn commits_cut_under_load_lose_nothing_and_double_nothing() {
    let relay = Relay::to(&World::new());
    let nodes: [_; 3] = relay.world.nodes(&[]);
    let mut stream = nodes[0].guest().stream("");
    let load = Load::on(&nodes);
    for cut in [Cut::Before, Cut::After, Cut::Late].repeat(3) {
        load.run_for(30);
        relay.cut(cut);
        eventually("a commit is cut", || relay.has_cut());
    }
    let ledger = load.finish();
    assert!(ledger.replayed() > 0, "no cut commit had happened");
    nodes.iter().for_each(await_ready);
    nodes.iter().for_each(|node| ledger.audit(node));
    nodes[1].events_after(0).iter().for_each(|event| assert_eq!(&stream.event(), event));
}
