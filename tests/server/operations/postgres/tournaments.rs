//! Three nodes play one tournament, once.

use std::time::Duration;

use jiff::Timestamp;
use rustix::process::Signal;
use serde_json::json;

use super::World;
use crate::support::{Folder, assert_has, at_once};
use crate::tournaments::tools::{
    assert_played_and_paid_once, crowd, draw, once, only_success, open, started,
};

#[test]
#[ignore = "needs PostgreSQL"]
fn a_timed_start_every_match_and_the_prize_happen_once_though_a_node_dies() {
    let world = World::new();
    let mut nodes: [_; 3] = world.nodes(&[]);
    let field = crowd(&nodes[0].guest(), 60);
    let starts_at = (Timestamp::now() + Duration::from_secs(3)).to_string();
    let settings = json!({"entrants": field, "prizes": [1_000], "starts_at": starts_at});
    let cup = open(&nodes[0].admin(), "round_robin", settings);

    nodes[0].guest().stream("?after=0&type=tournament.started").event();
    nodes[0].stop(Signal::KILL);
    for node in &nodes[1..] {
        once(&cup.at(node), "finished");
        assert_played_and_paid_once(node, &cup, 60);
    }
    world.run(&["check"]).succeeds();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn one_click_on_each_node_draws_once_and_ends_a_season_once() {
    let nodes: [_; 3] = World::new().nodes(&[]);
    let field = crowd(&nodes[0].guest(), 2);
    let settings =
        json!({"entrants": field, "starts_at": "2090-01-01T00:00:00Z", "repeat": "daily"});
    let season = started(&nodes[0].admin(), "ladder", settings);
    let draws = at_once(6, |n| draw(&season, &field[0].at(&nodes[n % 3])));
    let finishes = at_once(6, |n| season.at(&nodes[n % 3]).act("finish"));
    only_success(draws, "duplicate_match");
    only_success(finishes, "tournament_not_running");
    let all = nodes[2].guest().list("/tournaments");
    assert_has!(json!(all), [{"status": "open"}, {"status": "finished"}]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_that_start_together_make_one_house() {
    let folder = Folder::new();
    let rules =
        folder.write("rules.toml", "house = { fighters = 5, ladder = 'weekly', cup = 'weekly' }");
    for node in World::new().nodes::<3>(&["--rules", &rules]) {
        assert_eq!(["/fighters", "/tournaments"].map(|list| node.guest().list(list).len()), [5, 3]);
    }
}
