//! Expiries and turn clocks. These tests wait on a stream, so that no request prompts the server.

use std::thread::sleep;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::support::{Folder, Server, assert_has, instant};

#[test]
fn a_request_and_a_proposal_expire_with_nobody_asking_and_only_once() {
    let server = Server::ruled("fights.challenge_expiry_seconds = 1\nbattles.proposal_seconds = 1");
    let [a, b] = [(); 2].map(|()| server.guest().fighter("warrior", 50, 5));
    let mut stream = server.guest().stream("?type=challenge.expired,battle.expired");
    let seq = server.seq();
    let (request, proposal) = (a.request(&b), a.proposal(&b));

    let expired = [stream.event(), stream.event()];
    for (thing, part) in [(&request, "challenge"), (&proposal, "battle")] {
        let event = expired.iter().find(|event| event["data"][part]["id"] == thing.id).unwrap();
        let ended = thing.get();
        assert_has!(ended, {"status": "expired"});
        assert_eq!(event["data"][part], ended);
        assert!(between(&ended["created_at"], &ended["ended_at"]) >= seconds(1));
    }
    server.refuses(409, "challenge_not_pending", || request.act("accept"));
    server.refuses(409, "battle_not_pending", || proposal.act("accept"));
    assert_has!(b.get(), {"pending_challenges": 0});
    assert_eq!(server.seq(), seq + 4);
}

#[test]
fn the_side_that_lets_its_turn_run_out_loses() {
    let server = Server::ruled("battles = { turn_seconds = 1, forfeit_pays = true }");
    let [a, b] = [(); 2].map(|()| server.guest().creature(10, 1, 1));
    let mut stream = server.guest().stream("?type=battle.finished");
    let (battle, idle, winner) = a.battle(&b);

    let event = stream.event();
    assert_has!(event, {"data": {"battle": {"id": battle, "ending": "timeout", "winner": {"id": winner}}}});
    assert_has!(winner.get(), {"experience": 70, "battle_id": null});
    assert_has!(idle.get(), {"experience": 0, "battle_id": null});
    assert_eq!(server.guest().list("/events?type=battle.finished"), [event]);
}

#[test]
fn each_turn_gets_the_whole_time() {
    let server = Server::ruled("battles = { turn_seconds = 600, proposal_seconds = 900 }");
    let [a, b] = [(); 2].map(|()| server.guest().fighter("warrior", 50, 5));
    let proposal = b.proposal(&server.guest().fighter("warrior", 50, 5)).get();
    assert_eq!(between(&proposal["created_at"], &proposal["expires_at"]), seconds(900));

    let (battle, first, second) = a.battle(&b);
    sleep(Duration::from_millis(20));
    let moved = first.hit("strike", second);
    let event = server.events_after(moved.seq() - 1).remove(0);
    assert_eq!(between(&event["at"], &battle.get()["expires_at"]), seconds(600));
}

#[test]
fn what_was_answered_in_time_does_not_expire_later() {
    let server = Server::ruled("fights.challenge_expiry_seconds = 2\nbattles.proposal_seconds = 2");
    let [a, b] = [(); 2].map(|()| server.guest().fighter("warrior", 50, 5));
    let mut stream = server.guest().stream("?type=challenge.expired,battle.expired");
    a.fight(&b);
    let (battle, ..) = a.battle(&b);
    let unanswered = b.request(&a);

    assert_has!(stream.event(), {"data": {"challenge": {"id": unanswered}}});
    assert_has!(battle.get(), {"status": "active", "expires_at": null});
}

#[test]
fn deadlines_survive_a_restart_and_the_side_to_move_has_a_whole_turn_again() {
    let folder = Folder::new();
    let rules =
        "fights.challenge_expiry_seconds = 2\nbattles = { turn_seconds = 2, proposal_seconds = 2 }";
    let server = folder.serve_ruled(rules);
    let [a, b, c] = [(); 3].map(|()| server.guest().fighter("warrior", 50, 5));
    let (request, proposal, (battle, _, winner)) = (a.request(&c), a.proposal(&c), a.battle(&b));
    let seq = server.seq();
    drop(server);
    sleep(Duration::from_millis(2100));

    let restart = Timestamp::now();
    let server = folder.serve(&[]);
    let mut stream = server.guest().stream(&format!("?after={seq}&type=battle.finished"));
    let timeout = stream.event();
    assert_has!(timeout["data"], {"battle": {"id": battle, "ending": "timeout", "winner": {"id": winner}}});
    assert!(instant(&timeout["at"]).duration_since(restart) >= SignedDuration::from_millis(1999));
    drop(server);

    let server = folder.serve(&[]);
    for thing in [request, proposal] {
        assert_has!(thing.at(&server).get(), {"status": "expired"});
    }
    assert_eq!(server.seq(), seq + 3, "{}", json!(server.types_after(seq)));
}

fn between(from: &Value, to: &Value) -> SignedDuration {
    instant(to).duration_since(instant(from))
}

fn seconds(count: i64) -> SignedDuration {
    SignedDuration::from_secs(count)
}
