//! `World-Seq` and `World-Id`.

use serde_json::json;

use crate::support::{Folder, Server, assert_has, at_once, without_metadata};

#[test]
fn every_read_of_the_world_says_which_world_and_how_far_it_has_come() {
    let server = Server::new();
    let ada = server.player("Ada");
    let [a, b] = [(); 2].map(|()| ada.fighter("fighter", 50, 5));
    let fight = ada.thing("/fights", &a.fight(&b)["fight"]);
    let battle = a.proposal(&b);
    let deleted = b.delete();
    let (challenges, challenge) =
        (format!("{}/challenges", a.path), format!("/challenges/{fight}"));

    assert!(deleted.header("world-id").is_some());
    for path in [
        "/",
        "/players/me",
        "/people",
        &a.path,
        &challenges,
        &challenge,
        "/fights",
        &fight.path,
        "/creatures",
        "/battles",
        &battle.path,
        "/events",
        "/leaderboards/wins",
        "/rules",
    ] {
        let answer = ada.get(path);
        assert_eq!(answer.seq(), deleted.seq(), "{path}");
        assert_eq!(answer.header("world-id"), deleted.header("world-id"), "{path}");
    }
    assert_has!(json!(server.events_after(deleted.seq() - 1)), [{"type": "fighter.deleted"}]);
}

#[test]
fn a_write_gives_its_own_last_event_even_among_others() {
    let server = Server::new();
    let answers =
        at_once(30, |age| server.guest().post("/people", json!({"name": "Ida", "age": age})));
    let events = server.events_after(0);
    for answer in answers {
        assert_eq!(
            events[answer.seq() as usize - 1]["data"]["person"],
            without_metadata(answer.expect(201))
        );
    }
}

#[test]
fn a_client_that_reads_and_then_streams_from_world_seq_misses_nothing() {
    let server = Server::new();
    let fighter = server.admin().fighter("fighter", 1, 5);
    let answers = at_once(40, |n| match n % 2 {
        0 => fighter.post("grants", json!({"amount": 1})),
        _ => server.guest().get(&fighter.path),
    });
    let last = server.seq();
    for read in answers.iter().skip(1).step_by(2) {
        let mut wealth = read.expect(200)["wealth"].as_u64().unwrap();
        let mut stream = server.guest().stream(&format!("?after={}", read.seq()));
        while stream.last_id < last {
            wealth += stream.event()["data"]["amount"].as_u64().unwrap();
        }
        assert_eq!(wealth, 21);
    }
}

#[test]
fn a_world_keeps_its_id_across_a_restart_and_a_new_world_has_another() {
    let id = |server: Server| server.guest().get("/rules").header("world-id").unwrap().to_owned();
    let folder = Folder::new();
    assert_eq!(id(folder.serve(&[])), id(folder.serve(&[])));
    assert_ne!(id(Server::with(&["--seed", "1"])), id(Server::with(&["--seed", "1"])));
}
