//! A frozen world. Who may still write to it is in the table of permissions.

use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use super::tools::set_access;
use crate::support::{Folder, Server, Thing, assert_has, instant};

const CLOCKS: &str = "fights.challenge_expiry_seconds = 3
    battles = { proposal_seconds = 3, turn_seconds = 3 }";

/// A request, a proposal and a battle under way.
fn contests(server: &Server) -> [Thing; 3] {
    let [a, b] = [(); 2].map(|()| server.admin().fighter("warrior", 50, 5));
    [a.request(&b), b.proposal(&a), a.battle(&b).0]
}

fn statuses(contests: &[Thing]) -> Value {
    contests.iter().map(|contest| contest.get()["status"].take()).collect()
}

#[test]
fn clocks_wait_while_it_is_closed_also_across_kill_9_and_then_run_on() {
    let folder = Folder::new();
    let server = folder.serve_ruled(CLOCKS);
    let contests = contests(&server);
    set_access(&server, "closed");
    let seq = server.seq();
    sleep(Duration::from_millis(3_200));
    drop(server);
    let server = folder.serve_ruled(CLOCKS);
    let contests = contests.map(|contest| contest.at(&server));
    server.admin().create("/people", json!({"name": "Ida"}));
    assert_eq!(statuses(&contests), json!(["pending", "pending", "active"]));
    assert_eq!(server.types_after(seq), json!(["person.created"]));

    let mut ends = server.guest().stream("?type=challenge.expired,battle.expired,battle.finished");
    set_access(&server, "open");
    (0..3).for_each(|_| _ = ends.event());
    assert_eq!(statuses(&contests), json!(["expired", "expired", "finished"]));
}

#[test]
fn each_clock_gets_back_just_the_time_for_which_it_was_closed() {
    let server = Server::ruled(&CLOCKS.replace('3', "600"));
    let contests = contests(&server);
    let deadlines = || contests.each_ref().map(|contest| instant(&contest.get()["expires_at"]));
    let (before, seq) = (deadlines(), server.seq());
    set_access(&server, "closed");
    sleep(Duration::from_millis(50));
    set_access(&server, "invite");
    let changes = server.events_after(seq);
    let closed_for = instant(&changes[1]["at"]).duration_since(instant(&changes[0]["at"]));
    assert_eq!(deadlines(), before.map(|deadline| deadline + closed_for));
}

#[test]
fn a_write_refused_while_closed_can_be_sent_again_with_its_key() {
    let server = Server::new();
    let ada = server.player("Ada");
    let write =
        |name| ada.with_header("Idempotency-Key", name).post("/people", json!({"name": name}));
    let early = write("Early").expect(201);
    set_access(&server, "closed");
    server.refuses(403, "world_closed", || write("Late"));
    assert_eq!(write("Early").expect(201), early);
    set_access(&server, "invite");
    assert_has!(write("Late").expect(201), {"name": "Late"});
}
