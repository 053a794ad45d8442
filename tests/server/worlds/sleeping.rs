//! What is due in a world happens with nobody asking, and once.

use jiff::Timestamp;
use rustix::process::Signal;
use serde_json::json;

use super::site::Site;
use super::tools::{World, add_person, eventually, metric, wait_until_all_sleep};
use crate::support::{Server, assert_has, instant};

on_stores!([sqlite, postgres] [
    a_sleeping_world_wakes_for_its_cup_and_sleeps_again,
    a_deadline_that_passed_in_a_stop_is_met_at_the_start,
]);

fn a_sleeping_world_wakes_for_its_cup_and_sleeps_again(site: Site) {
    let north = {
        let server = site.serve(&[]);
        let north = World::make(&server, "north");
        north.cup_in(5);
        north
    };
    let before = site.events_in("north");
    let mut server = site.serve(&[]);
    eventually("the cup is played", || site.events_in("north") > before);
    wait_until_all_sleep(&server);
    let played = site.events_in("north");

    server.stop(Signal::KILL);
    let server = site.serve(&[]);
    north.at(&server).assert_the_cup_was_played_once();
    assert_eq!(site.events_in("north"), played);
}

fn a_deadline_that_passed_in_a_stop_is_met_at_the_start(site: Site) {
    let mut server = site.serve(&[]);
    let north = World::ruled(&server, "north", json!({"fights": {"challenge_expiry_seconds": 3}}));
    let guest = north.guest();
    let request = guest.fighter("fighter", 50, 1).request(&guest.fighter("warrior", 50, 1));
    let (expires_at, before) = (instant(&request.get()["expires_at"]), guest.get("/players").seq());
    server.stop(Signal::KILL);
    eventually("its time has passed", || Timestamp::now() > expires_at);

    let server = site.serve(&[]);
    eventually("it has expired", || site.events_in("north") as u64 > before);
    let events = north.at(&server).guest().list(&format!("/events?after={before}"));
    assert_has!(json!(events), [{"type": "challenge.expired"}]);
}

/// Past 128 awake, the longest unused sleep, which spares the test the half minute.
fn crowd_out(server: &Server) {
    for number in 0..130 {
        World::make(server, &format!("w{number}")).guest().get("/").expect(200);
    }
    eventually("some sleep", || metric(server, r#"worlds{state="awake"}"#) <= 128.0);
}

#[test]
fn a_world_in_memory_loses_nothing_by_sleeping_and_a_stream_keeps_one_awake() {
    let server = Server::new();
    let [north, south] = ["north", "south"].map(|name| World::make(&server, name));
    let keyed = north.player("Ada").with_header("Idempotency-Key", "once");
    let (first, before) = (add_person(&keyed, "Bo"), north.contents());
    let mut stream = south.guest().stream("");
    crowd_out(&server);
    assert_eq!(add_person(&keyed, "Bo").expect(201), first.expect(201));
    assert_eq!(north.contents(), before);
    south.player("Cy");
    assert_eq!(stream.event()["type"], "player.created");
}

#[test]
fn a_world_that_was_put_to_sleep_keeps_its_appointment() {
    let server = Server::new();
    let north = World::make(&server, "north");
    let starts_at = instant(&north.cup_in(12).get()["starts_at"]);
    crowd_out(&server);
    eventually("its time has come", || Timestamp::now() > starts_at);
    let commits = || metric(&server, "commit_seconds_count");
    let asked_at = Timestamp::now() + std::time::Duration::from_secs(3);
    eventually("it has had time to play", || Timestamp::now() > asked_at);
    let before = commits();
    north.assert_the_cup_was_played_once();
    assert_eq!(commits(), before, "the cup waited for a request");
}
