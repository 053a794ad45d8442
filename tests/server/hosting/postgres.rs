//! What the admin does on one node holds at once on the others.

use std::process::Command;

use serde_json::json;

use super::erasure::trail::{MARK, Trail, assert_lacks};
use super::tools::{
    acting_as, amend, entry, erase, eventually, hoard, member, named_fighter, set_access,
    set_suspended, wait_until_done,
};
use crate::support::{Run, Server, assert_has, at_once};

/// The name of a world that nobody has used, in the database that all tests share.
struct World(String);

impl World {
    fn new() -> Self {
        Self(format!("test_{:x}", rand::random::<u64>()))
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let url = std::env::var("TILTYARD_TEST_POSTGRES").expect("run .ci/postgres");
        let mut command = Server::command();
        command.env("TILTYARD_STORE", url).env("TILTYARD_WORLD", &self.0).args(arguments);
        command
    }

    fn nodes<const N: usize>(&self, flags: &[&str]) -> [Server; N] {
        [(); N].map(|()| Server::spawn(&mut self.command(flags)))
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_rename_a_revocation_and_a_suspension_hold_at_once_on_every_node() {
    let nodes: [_; 3] = World::new().nodes(&[]);
    for round in 0..6 {
        let [first, second, third] = [0, 1, 2].map(|step| &nodes[(round + step) % 3]);
        let ada = member(first, &format!("Ada {round}"), &format!("chat:{round}"));
        let (player, fighter) = (ada.me(), ada.fighter("fighter", 50, 5));
        let found = second.admin().ids(&format!("/players?external_id=chat:{round}"));
        assert_eq!(found, json!([player]));
        player.at(second).patch(json!({"name": format!("Ida {round}")})).expect(200);
        assert_has!(fighter.at(third).get(), {"owner": {"name": format!("Ida {round}")}});

        set_suspended(first, &player, true);
        fighter.at(second).act("rest").refused(403, "suspended");
        assert_has!(json!(third.guest().list("/leaderboards/wins").len()), round);
        set_suspended(third, &player, false);
        fighter.act("rest").expect(200);

        let tokens = format!("{}/tokens", player.path);
        second.admin().thing(&tokens, &ada.list(&tokens)[0]).delete().expect(204);
        ada.at(&third.url).get("/fighters").refused(401, "unauthorized");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_name_or_an_external_id_raced_for_on_several_nodes_goes_to_one() {
    let nodes: [_; 3] = World::new().nodes(&[]);
    let players: Vec<_> = (0..9).map(|n| nodes[0].player(&format!("Player {n}")).me()).collect();
    for body in [json!({"name": "First"}), json!({"external_id": "chat:1"})] {
        let answers = at_once(9, |n| players[n].by(&nodes[n % 3].admin()).patch(body.clone()));
        let count = |status| answers.iter().filter(|answer| answer.status == status).count();
        assert_eq!((count(200), count(409)), (1, 8), "{answers:?}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_node_follows_the_rules_and_one_that_joins_does_not_thaw_them() {
    let (world, flags) = (World::new(), ["--rules", "classic", "--access", "players"]);
    let [first, second] = world.nodes(&flags);
    let ada = first.player("Ada");
    let [strong, weak] = [10, 0].map(|spear| ada.fighter("fighter", 100, spear));
    amend(&first, json!({"fights": {"stake": 15}}));
    assert_has!(strong.at(&second).fight(&weak), {"challenger": {"wealth": 115}});

    let mut stream = second.guest().stream("?type=person.created");
    amend(&first, json!({"entry": {"access": "closed", "private": true}}));
    second.guest().get("/fighters").refused(401, "unauthorized");
    let [third] = world.nodes(&flags);
    for node in [&second, &third] {
        strong.at(node).act("rest").refused(403, "world_closed");
        assert_has!(entry(node), {"access": "closed", "private": true});
    }
    set_access(&third, "invite");
    ada.create("/people", json!({"name": "Ida"}));
    assert_eq!(stream.data(), None);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_erasure_holds_at_once_on_every_node_and_outlives_the_one_that_took_it() {
    let world = World::new();
    let [first, second, third] = world.nodes(&[]);
    let trail = Trail::leave(&first);
    hoard(&acting_as(&first, &trail.player), 300);
    for node in [&second, &third] {
        assert!(node.guest().get("/events").text.contains(MARK));
    }
    let erasure = erase(&first, &trail.player);
    drop(first);
    assert_lacks(&third.guest().get("/events").text, MARK);
    trail.assert_is_not_told(&second);

    wait_until_done(&erasure.at(&third));
    let [newcomer] = world.nodes(&[]);
    [&second, &third, &newcomer].into_iter().for_each(|node| trail.assert_is_not_told(node));
    assert_lacks(&Run::of(&mut world.command(&["export"])).succeeds(), MARK);
    Run::of(&mut world.command(&["check"])).succeeds();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_large_suspension_ends_each_request_once() {
    let nodes: [_; 3] = World::new().nodes(&[]);
    let troll = nodes[0].player("Troll");
    hoard(&troll, 550);
    let rival = nodes[0].guest().fighter("warrior", 50, 5);
    let request = named_fighter(&troll, "Last", "warrior").request(&rival);
    set_suspended(&nodes[1], &troll.me(), true);
    eventually("the request ends", || request.get()["status"] == "cancelled");
    for node in &nodes {
        assert_eq!(node.guest().list("/events?type=challenge.cancelled").len(), 1);
        assert_eq!(node.guest().ids("/leaderboards/wins"), json!([rival]));
    }
}
