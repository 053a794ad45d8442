//! Three nodes under load behave as one server.

use serde_json::json;

use super::World;
use crate::operations::tools::{Load, add_person, eventually};
use crate::support::{Folder, Server, Thing, at_once};

/// Runs `check` on three nodes while others write to all of them, and audits those writes too.
fn under_load(flags: &[&str], check: impl FnOnce(&[Server; 3])) {
    let nodes = World::new().nodes(flags);
    let load = Load::on(&nodes);
    load.run_for(20);
    check(&nodes);
    let ledger = load.finish();
    assert_eq!(ledger.retried(), 0, "healthy nodes refused a write: {}", nodes[0].log());
    nodes.iter().for_each(|node| ledger.audit(node));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_write_on_one_node_is_seen_at_once_on_the_others() {
    under_load(&[], |nodes| {
        for round in 0..12 {
            let [first, second, third] = [0, 1, 2].map(|step| &nodes[(round + step) % 3]);
            let player = first.player(&format!("Player {round}")).at(&second.url);
            let made = add_person(&player, &format!("Person {round}"));
            let seen = third.guest().get(made.header("location").unwrap());
            assert_eq!(seen.expect(200), made.expect(201));
            assert!(seen.seq() >= made.seq());

            player.delete("/players/me").expect(204);
            player.at(&first.url).get("/players/me").refused(401, "unauthorized");
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn all_streams_give_the_same_order_even_on_a_node_that_nobody_asks() {
    let nodes: [_; 4] = World::new().nodes(&[]);
    let streams = nodes.each_ref().map(|node| node.guest().stream(""));
    let load = Load::on(&nodes[..3]);
    load.run_for(300);
    load.finish().audit(&nodes[0]);
    let history = nodes[0].events_after(0);
    for mut stream in streams {
        history.iter().for_each(|event| assert_eq!(&stream.event(), event));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn racing_accepts_on_different_nodes_make_one_fight() {
    under_load(&[], |nodes| {
        let guest = nodes[0].guest();
        let (squire, warrior) =
            (guest.fighter("fighter", 999, 5), guest.fighter("warrior", 999, 5));
        for fights in 1..=10 {
            let request = squire.request(&warrior);
            let answers = at_once(9, |n| request.at(&nodes[n % 3]).act("accept"));
            let count = |status| answers.iter().filter(|answer| answer.status == status).count();
            assert_eq!((count(200), count(409)), (1, 8), "{answers:?}");
            assert_eq!(guest.list(&format!("/fights?fighter={warrior}")).len(), fights);
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_key_retried_on_another_node_acts_once() {
    under_load(&[], |nodes| {
        let fighter = nodes[0].admin().fighter("fighter", 1, 0);
        for round in 1..=10 {
            let answers = at_once(6, |n| {
                let keyed = nodes[n % 3].admin().with_header("Idempotency-Key", &round.to_string());
                fighter.by(&keyed).post("grants", json!({"amount": 1}))
            });
            assert!(answers.iter().all(|answer| answer.expect(200) == answers[0].json()));
            let first = answers.iter().filter(|it| it.header("idempotent-replayed").is_none());
            assert_eq!(first.count(), 1);
            assert_eq!(fighter.get()["wealth"], 1 + round);
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_deadline_fires_once() {
    let folder = Folder::new();
    let rules = "extends = 'classic'\n[fights]\nchallenge_expiry_seconds = 1";
    under_load(&["--rules", &folder.write("rules.toml", rules)], |nodes| {
        let guest = nodes[0].guest();
        let warrior = guest.fighter("warrior", 100, 5);
        let request = |node: &Server| node.guest().fighter("fighter", 100, 5).request(&warrior).id;
        let requests: Vec<_> = nodes.iter().cycle().take(12).map(request).collect();
        eventually("the requests expire", || warrior.get()["pending_challenges"] == 0);
        for node in nodes {
            let events = node.guest().get("/events?type=challenge.expired").expect(200);
            let events = events["items"].as_array().unwrap();
            let expired = events.iter().map(|it| it["data"]["challenge"]["id"].as_str().unwrap());
            assert_eq!(expired.collect::<Vec<_>>(), requests);
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_type_added_on_one_node_can_be_used_at_once_on_another() {
    let nodes: [Server; 2] = World::new().nodes(&[]);
    for round in 0..10 {
        let (id, [first, second]) =
            (format!("t{round}"), [0, 1].map(|it| &nodes[(round + it) % 2]));
        first.admin().patch("/rules", json!({"types": {&id: {"name": "New"}}})).expect(200);
        let mut body = Thing::creature_body(9, 1, 1);
        body["evolution"] = json!({"level": 2, "species": "9", "type": id});
        second.guest().post("/creatures", body.clone()).expect(201);

        // A letter that has moved is no error in the request, so nothing would prompt a second look.
        let moved = json!({"types": {&id: {"letters": round.to_string()}}});
        if round < 9 {
            first.admin().patch("/rules", moved).expect(200);
            body["evolution"] = json!({"level": 2, "species": round.to_string()});
            let made = second.guest().post("/creatures", body).expect(201);
            assert_eq!(made["evolution"]["type"], id);
        }
    }
}
