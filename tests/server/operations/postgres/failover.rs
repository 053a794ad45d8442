//! A failover to a real streaming replica that lacks the last commits.

use rustix::process::Signal;

use super::World;
use super::cluster::Cluster;
use crate::operations::tools::{add_person, eventually, everything};
use crate::support::{Server, column};

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_agree_after_a_failover_that_lost_commits_and_keep_all_that_came_after() {
    let primary = Cluster::new();
    let mut replica = primary.replica();
    let world = World::at(&primary.url());
    let [stale, other] = world.nodes(&[]);
    add_person(&stale.guest(), "Kept").expect(201);
    let before = other.guest().get("/").json();
    let position = world.sql("SELECT pg_current_wal_flush_lsn()");
    let replayed = format!("SELECT pg_last_wal_replay_lsn() >= '{position}'");
    eventually("the replica has caught up", || world.via(&replica.url()).sql(&replayed) == "t");
    replica.stop("fast");

    // One node never hears of the lost commit, and writes past it before the other looks again.
    other.signal(Signal::STOP);
    let mut stream = stale.guest().stream("");
    add_person(&stale.guest(), "Lost").expect(201);
    assert_eq!(stream.event()["data"]["person"]["name"], "Lost");
    stale.signal(Signal::STOP);
    replica.take_over(&primary);
    other.signal(Signal::CONT);
    eventually("a node writes again", || other.guest().get("/readyz").status == 200);
    for name in ["After", "Later"] {
        add_person(&other.guest(), name).expect(201);
    }
    stale.signal(Signal::CONT);

    assert_eq!(stream.event()["type"], "stream.reset");
    eventually("both nodes write", || stale.guest().get("/readyz").status == 200);
    add_person(&stale.guest(), "Last").expect(201);
    assert_eq!(stream.event()["data"]["person"]["name"], "Last");
    let names = |node: &Server| column(&node.guest().list("/people"), "name");
    assert_eq!(names(&stale), serde_json::json!(["Kept", "After", "Later", "Last"]));
    assert!(
        everything(&other) == everything(&stale) && everything(&world.node()) == everything(&stale)
    );

    let after = other.guest().get("/").json();
    assert!(after["world_id"] == before["world_id"] && after["epoch"] != before["epoch"]);
    assert!(stale.log().contains("gone back in time"), "{}", stale.log());
    world.run(&["check"]).succeeds();
}
