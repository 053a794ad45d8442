//! Sleeping changes nothing that a client can see: deadlines are met, and streams go on.

use std::process::Command;
use std::{fs, thread};

use jiff::Timestamp;
use rustix::process::Signal;
use serde_json::json;

use super::site::Site;
use super::tools::{World, add_person, eventually, metric, wait_until_all_sleep};
use crate::support::{Server, assert_has, instant};

on_stores!([sqlite, postgres] [
    a_sleeping_world_wakes_for_its_cup_and_sleeps_again,
    a_deadline_that_passed_in_a_stop_is_met_at_the_start,
    streams_and_long_polls_on_more_worlds_than_may_be_awake_all_get_their_events,
    a_sleeping_world_whose_store_goes_back_in_time_gets_a_new_epoch,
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

/// Past 64 awake, the longest unused sleep, which spares the test the half minute.
fn crowd_out(server: &Server) {
    for number in 0..66 {
        World::make(server, &format!("w{number}")).guest().get("/").expect(200);
    }
    eventually("some sleep", || metric(server, r#"worlds{state="awake"}"#) <= 64.0);
}

#[test]
fn a_world_in_memory_loses_nothing_by_sleeping() {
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

/// 300 files are enough for 9 awake worlds.
fn with_few_files(site: &Site) -> Server {
    let (plain, mut shell) = (site.command(&[]), Command::new("/bin/sh"));
    shell.env_clear().envs(plain.get_envs().map(|(name, value)| (name, value.unwrap())));
    Server::spawn(shell.args(["-c", "ulimit -n 300; exec \"$0\""]).arg(plain.get_program()))
}

fn make_worlds(server: &Server, count: usize) -> Vec<World> {
    (0..count).map(|number| World::make(server, &format!("w{number}"))).collect()
}

fn streams_and_long_polls_on_more_worlds_than_may_be_awake_all_get_their_events(site: Site) {
    let server = with_few_files(&site);
    let worlds = make_worlds(&server, 50);
    let mut streams = Vec::from_iter(worlds.iter().map(|world| world.guest().stream("")));
    thread::scope(|scope| {
        let poll = |world: &World| world.guest().get("/events?wait=60&order=newest").expect(200);
        let polls = Vec::from_iter(worlds.iter().map(|world| scope.spawn(move || poll(world))));
        eventually("all are listening", || metric(&server, "open_streams") == 100.0);
        eventually("most sleep", || metric(&server, r#"worlds{state="awake"}"#) <= 7.0);
        for ((world, stream), poll) in worlds.iter().zip(&mut streams).zip(polls) {
            world.player("Ada");
            assert_has!(stream.event(), {"seq": 1, "type": "player.created"});
            assert_has!(poll.join().unwrap(), {"items": [{"type": "player.created"}]});
        }
    });
    worlds[0].guest().stream("?after=0").read_through(1);
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

fn a_sleeping_world_whose_store_goes_back_in_time_gets_a_new_epoch(site: Site) {
    let server = with_few_files(&site);
    let (north, others) = (World::make(&server, "north"), make_worlds(&server, 12));
    let put_north_to_sleep = || others.iter().for_each(|it| _ = it.guest().get("/").expect(200));
    north.player("Kept");
    put_north_to_sleep();
    let go_back = copy_of_north(&site);
    let mut stream = north.guest().stream("");
    north.player("Lost");
    assert_eq!(stream.event()["seq"], 2);
    put_north_to_sleep();
    go_back();

    north.player("After");
    assert_ne!(north.guest().get("/").json()["epoch"], 0);
    assert_eq!(stream.event()["type"], "stream.reset");
    assert_has!(json!(north.guest().list("/players")), [{"name": "Kept"}, {"name": "After"}]);
    assert!(server.log().contains("gone back in time"), "{}", server.log());
}

/// What it gives puts the store back as it is now, as a failover to a lagging replica would.
fn copy_of_north(site: &Site) -> Box<dyn FnOnce() + '_> {
    if !site.store.starts_with("postgres") {
        let file = site.file_of("north");
        let bytes = fs::read(&file).unwrap();
        return Box::new(move || fs::write(file, bytes).unwrap());
    }
    let for_each_table =
        |sql: &str| ["head", "log", "events"].map(|it| sql.replace("$", it)).concat();
    site.sql(&for_each_table("CREATE TABLE old_$ AS TABLE tiltyard_north.$;"));
    let sql =
        for_each_table("DELETE FROM tiltyard_north.$; INSERT INTO tiltyard_north.$ TABLE old_$;");
    Box::new(move || _ = site.sql(&sql))
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_a_stream_on_a_sleeping_world_hears_what_another_node_writes() {
    let site = Site::postgres();
    let (listening, writing) = (with_few_files(&site), site.serve(&[]));
    let north = World::make(&listening, "north");
    let mut stream = north.guest().stream("");
    for world in make_worlds(&listening, 12) {
        world.guest().get("/").expect(200);
    }
    north.at(&writing).player("Ada");
    assert_has!(stream.event(), {"seq": 1, "type": "player.created"});
}

#[test]
fn a_world_that_only_a_stream_has_woken_goes_back_to_sleep() {
    let server = Server::new();
    let north = World::make(&server, "north");
    let mut stream = north.guest().stream("");
    let since = std::time::Instant::now();
    wait_until_all_sleep(&server);
    assert!(since.elapsed().as_secs() < 30, "it slept only as any unused world does");
    north.player("Ada");
    assert_eq!(stream.event()["type"], "player.created");
}
