//! `GET /world-changes` misses no world that has new events, and wakes none.

use std::collections::BTreeMap;
use std::thread;

use rustix::process::Signal;
use serde_json::{Value, json};

use super::site::Site;
use super::tools::{World, add_person, eventually, metric, wait_until_all_sleep};
use crate::support::Server;

on_stores!([sqlite, postgres] [
    it_lists_the_worlds_that_were_made_or_have_new_events,
    a_long_poll_ends_with_an_event_that_nobody_asked_for,
    after_a_stop_or_a_kill_it_lists_every_world_and_wakes_none,
    a_world_that_cannot_be_read_does_not_hold_up_the_others,
]);

on_stores!([memory][it_lists_the_worlds_that_were_made_or_have_new_events]);

/// A client that keeps its cursor.
#[derive(Default)]
struct Follower {
    cursor: Option<String>,
}

impl Follower {
    /// Each reported world's `seq`, by its name.
    #[track_caller]
    fn poll(&mut self, server: &Server, wait: u8) -> Value {
        let cursor = self.cursor.as_ref().map(|it| format!("&cursor={it}")).unwrap_or_default();
        let answer = server.admin().get(&format!("/world-changes?wait={wait}{cursor}")).expect(200);
        self.cursor = Some(answer["next"].as_str().unwrap().into());
        let items = answer["items"].as_array().unwrap();
        assert!(items.is_sorted_by_key(|it| it["name"].as_str()), "{answer}");
        json!(BTreeMap::from_iter(
            items.iter().map(|it| (it["name"].as_str().unwrap(), &it["seq"]))
        ))
    }
}

fn it_lists_the_worlds_that_were_made_or_have_new_events(site: Site) {
    let (server, mut follower) = (site.serve(&[]), Follower::default());
    assert_eq!(follower.poll(&server, 0), json!({}));
    let private = json!({"entry": {"access": "invite", "private": true}});
    let (south, north) = (World::make(&server, "south"), World::ruled(&server, "north", private));
    assert_eq!(follower.poll(&server, 0), json!({"north": 0, "south": 0}));

    north.player("Ada");
    north.player("Bo");
    south.guest().get("/players").expect(200);
    server.player("At home");
    let mut retry = Follower { cursor: follower.cursor.clone() };
    assert_eq!(follower.poll(&server, 0), json!({"north": 2}));
    assert_eq!(follower.poll(&server, 0), json!({}));
    assert_eq!(retry.poll(&server, 0), json!({"north": 2}), "a lost answer loses nothing");

    south.player("Cy");
    server.admin().delete("/worlds/south").expect(204);
    assert_eq!(follower.poll(&server, 0), json!({}));
    assert_eq!(Follower::default().poll(&server, 0), json!({"north": 2}));

    server.admin().delete("/worlds/north").expect(204);
    let again = World::make(&server, "north");
    again.player("Di");
    again.player("Ed");
    assert_eq!(follower.poll(&server, 0), json!({"north": 2}), "it is another world");
}

fn a_long_poll_ends_with_an_event_that_nobody_asked_for(site: Site) {
    let (server, mut follower) = (site.serve(&[]), Follower::default());
    let north = World::ruled(&server, "north", json!({"fights": {"challenge_expiry_seconds": 1}}));
    let guest = north.guest();
    guest.fighter("fighter", 50, 1).request(&guest.fighter("warrior", 50, 1));
    // On a slow machine, the challenge has expired by the first poll.
    if follower.poll(&server, 60) != json!({"north": 4}) {
        assert_eq!(follower.poll(&server, 60), json!({"north": 4}));
    }
    assert_eq!(guest.list("/events?after=3")[0]["type"], "challenge.expired");
    assert_eq!(follower.poll(&server, 1), json!({}));
}

fn after_a_stop_or_a_kill_it_lists_every_world_and_wakes_none(site: Site) {
    let (mut server, mut follower) = (site.serve(&[]), Follower::default());
    let [north, _] = ["north", "south"].map(|name| World::make(&server, name));
    follower.poll(&server, 0);
    for (seq, signal) in [(1, Signal::TERM), (2, Signal::KILL)] {
        north.at(&server).player(&format!("Ada {seq}"));
        server.stop(signal);
        server = site.serve(&[]);
        assert_eq!(follower.poll(&server, 0), json!({"north": seq, "south": 0}));
    }
    wait_until_all_sleep(&server);
    // Whatever the files hold now, a world that woke would fail to load, and say so.
    if !site.is_postgres() {
        ["north", "south"].into_iter().for_each(|name| site.lose(name));
    }
    assert_eq!(Follower::default().poll(&server, 0), json!({"north": 2, "south": 0}));
    assert_eq!(follower.poll(&server, 1), json!({}));
    let counts =
        ["awake", "failing"].map(|it| metric(&server, &format!("worlds{{state=\"{it}\"}}")));
    assert_eq!(counts, [0.0; 2], "{}", server.log());
}

fn a_world_that_cannot_be_read_does_not_hold_up_the_others(site: Site) {
    let mut server = site.serve(&[]);
    let [north, _] = ["north", "south"].map(|name| World::make(&server, name));
    north.player("Ada");
    server.stop(Signal::TERM);
    let repair = site.damage("north");
    let (server, mut follower) = (site.serve(&[]), Follower::default());
    assert_eq!(follower.poll(&server, 0), json!({"south": 0}));
    repair();
    eventually("it is served", || north.at(&server).guest().get("/").status == 200);
    assert_eq!(follower.poll(&server, 0), json!({"north": 1}));
}

#[test]
fn a_restored_world_is_listed_even_if_it_has_as_many_events_as_before() {
    let (site, mut follower) = (Site::sqlite(), Follower::default());
    let mut server = site.serve(&[]);
    let north = World::make(&server, "north");
    let copy = site.folder.path("copy.db");
    site.run(&["backup", &copy]).succeeds();
    north.player("Lost");
    server.stop(Signal::TERM);

    let server = site.serve(&[]);
    assert_eq!(follower.poll(&server, 0), json!({"north": 1}));
    wait_until_all_sleep(&server);
    site.lose("north");
    site.run(&["restore", "--world", "north", &copy]).succeeds();
    north.at(&server).player("New");
    assert_eq!(follower.poll(&server, 0), json!({"north": 1}));
}

#[test]
fn a_stop_ends_a_long_poll_with_a_cursor() {
    let mut server = Server::new();
    let admin = server.admin();
    // Until the server has looked at its worlds once, it has no cursor to give.
    admin.get("/world-changes").expect(200);
    let poll = thread::spawn(move || admin.get("/world-changes?wait=60"));
    eventually("it waits", || metric(&server, "open_streams") == 1.0);
    assert!(server.stop(Signal::TERM).success());
    let answer = poll.join().unwrap().expect(200);
    assert_eq!((&answer["items"], answer["next"].is_string()), (&json!([]), true));
}

#[test]
fn it_refuses_a_bad_cursor_and_all_but_the_server_s_admin() {
    let server = Server::new();
    let north = World::make(&server, "north");
    let next = |path| server.admin().get(path).expect(200)["next"].as_str().unwrap().to_owned();
    let (ours, of_events) = (next("/world-changes"), next("/events"));
    for cursor in ["nonsense", &ours[..ours.len() - 2], &of_events, "Bv______________AQ"] {
        server
            .admin()
            .get(&format!("/world-changes?cursor={cursor}"))
            .refused(400, "invalid_query");
    }
    server.admin().get(&format!("/events?cursor={ours}")).refused(400, "invalid_query");
    server.admin().get("/world-changes?wait=61").refused(400, "invalid_query");
    north.admin().at(&server.url).get("/world-changes").refused(401, "unauthorized");
    north.admin().get("/world-changes").refused(404, "not_found");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_one_cursor_follows_every_node_s_writes_on_any_node() {
    let (site, mut follower) = (Site::postgres(), Follower::default());
    let nodes = [(); 3].map(|()| site.serve(&[]));
    let [north, _] = ["north", "south"].map(|name| World::make(&nodes[0], name));
    for node in &nodes {
        assert_eq!(follower.poll(node, 0), json!({"north": 0, "south": 0}));
    }
    nodes.iter().for_each(|node| assert_eq!(follower.poll(node, 0), json!({})));
    for seq in 1..=6 {
        north.at(&nodes[seq % 2]).player(&format!("Ada {seq}"));
        assert_eq!(follower.poll(&nodes[seq % 3], 0), json!({"north": seq}));
    }
    follower.poll(&nodes[2], 0);
    thread::scope(|scope| {
        let poll = scope.spawn(|| follower.poll(&nodes[2], 60));
        eventually("it waits", || metric(&nodes[2], "open_streams") == 1.0);
        add_person(&north.guest(), "Bo").expect(201);
        assert_eq!(poll.join().unwrap(), json!({"north": 7}));
    });
    assert_eq!(metric(&nodes[2], r#"worlds{state="awake"}"#), 0.0);
}
