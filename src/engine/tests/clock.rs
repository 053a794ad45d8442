//! A wall clock that leaps, and a world whose time is ahead of it.

use std::sync::Arc;

use super::node::{Node, person, wake};
use crate::engine::Failure;
use crate::rules::{Kind, Ruleset, Skills};
use crate::store::Maintenance;
use crate::world::commands::{CreateFighter, Return, Travel};
use crate::world::{Refusal, Time};

const YEAR: i64 = 365 * 86_400_000;

fn keeping_30_days() -> Node {
    let maintenance =
        Maintenance { keep_seconds: Some(30 * Time::SECONDS_IN_A_DAY), ..Maintenance::default() };
    let mut node = Node::with(Ruleset::from_toml("travel.min_seconds = 2").unwrap(), maintenance);
    node.populate(10);
    node
}

fn pruned(node: &Node) -> u64 {
    node.engine.shared.store.history().unwrap().pruned()
}

fn pass(node: &mut Node, seconds: u64) {
    for _ in 0..seconds {
        node.clock.wind(1_000);
        node.writer.step();
    }
}

#[test]
fn a_short_leap_moves_nothing_and_prunes_nothing() {
    let mut node = keeping_30_days();
    node.clock.set_wrong(YEAR);
    pass(&mut node, 2);
    assert_eq!(node.run(person(10)).unwrap().created_at, node.clock.now());
    node.clock.set_wrong(0);
    pass(&mut node, 100);
    assert_eq!(
        (node.engine.now(), node.engine.clock_lead(), pruned(&node)),
        (node.clock.now(), 0, 0)
    );
}

#[test]
fn a_leap_that_lasts_a_minute_is_believed() {
    let mut node = keeping_30_days();
    node.clock.set_wrong(3_600_000);
    pass(&mut node, 60);
    assert_eq!(node.engine.now(), node.clock.now());
    pass(&mut node, 1);
    assert_eq!(node.engine.now(), node.clock.now().plus_seconds(3_600));
}

#[test]
fn a_world_that_started_under_a_wrong_clock_keeps_its_history_and_its_waits_their_length() {
    let mut node = keeping_30_days();
    node.clock.set_wrong(YEAR);
    node.restart();
    pass(&mut node, 2);
    node.clock.set_wrong(0);
    pass(&mut node, 100);
    assert_eq!((node.engine.clock_lead(), pruned(&node)), (YEAR as u64 / 1_000, 0));

    let knight = CreateFighter {
        auto_accept: false,
        person: person(10),
        kind: Kind::KnightErrant,
        skills: Skills::default(),
    };
    let knight = node.run(knight).unwrap().id;
    for restarts in [false, true] {
        node.run(Travel(knight)).unwrap();
        node.clock.wind(1_999);
        if restarts {
            node.restart();
        }
        assert!(matches!(
            node.run(Return(knight)),
            Err(Failure::Refused(Refusal::StillOnTheRoad(..)))
        ));
        node.clock.wind(1);
        node.run(Return(knight)).unwrap();
    }
}

#[test]
fn a_world_that_wakes_during_a_short_leap_does_not_believe_it() {
    let (mut home, north) = (Node::new(), Node::new());
    pass(&mut home, 100);
    home.clock.set_wrong(YEAR);
    let store = &north.engine.shared.store;
    let (mut writer, north) =
        wake(store, &home.engine, Arc::default(), Maintenance::default(), 0).unwrap();
    assert_eq!(writer.perform(person(0)).unwrap().unwrap().created_at, home.clock.now());
    home.clock.set_wrong(0);
    pass(&mut home, 2);
    assert_eq!((north.now(), north.clock_lead()), (home.clock.now(), 0));
}

#[test]
fn a_second_leap_does_not_inherit_the_time_that_the_first_has_lasted() {
    let mut node = Node::new();
    node.clock.set_wrong(3_600_000);
    pass(&mut node, 59);
    node.clock.set_wrong(YEAR);
    pass(&mut node, 5);
    assert_eq!(node.engine.now(), node.clock.now());
}
