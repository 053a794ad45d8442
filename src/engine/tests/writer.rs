//! The writer's behaviour at its edges, one case at a time.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::node::{Awaited, Node, person, poll};
use crate::engine::{Failure, QUEUE};
use crate::fair::{Client, Share};
use crate::rules::Ruleset;
use crate::store::Maintenance;
use crate::world::commands::{AcceptBattle, CreateCreature, ProposeBattle};
use crate::world::{Caller, Command, Draft, Lookup, Refusal};

/// Runs a command whose commit fails, and leaves the store working again.
fn lose_a_batch(node: &mut Node, number: usize) {
    node.switch.faults().of_a_commit = 1.0;
    assert_eq!(node.run(person(number)), Err(Failure::Unavailable));
    node.switch.faults().of_a_commit = 0.0;
}

#[test]
fn a_full_queue_refuses_at_once_and_does_nothing() {
    let mut node = Node::new();
    let mut queued: Vec<_> = (0..QUEUE).map(|number| node.send(person(number))).collect();
    assert_eq!(poll(&mut node.send(person(QUEUE))), Some(Err(Failure::Busy)));

    node.writer.step();
    let answered = queued.iter_mut().filter_map(poll).map(Result::unwrap).count();
    assert_eq!(answered, 512, "a batch is bounded");
    let mut late = node.send(person(QUEUE));
    (0..QUEUE / answered).for_each(|_| node.writer.step());
    assert!(poll(&mut late).unwrap().is_ok());
    assert_eq!(poll(&mut node.census()), Some(Ok(QUEUE + 1)));
}

#[test]
fn while_the_writer_is_behind_a_newcomer_does_not_wait_for_the_whole_queue() {
    let mut node = Node::new();
    let _backlog: Vec<_> = (0..2_000).map(|number| node.send(person(number))).collect();
    let mut share = Share::unlimited();
    share.client = Client::new([192, 0, 2, 1].into(), None);
    let mut newcomer: Awaited<_> =
        Box::pin(node.engine.write(share, Caller::Guest, person(2_000), None));
    (0..2).for_each(|_| node.writer.step());
    assert!(poll(&mut newcomer).expect("it still waits").is_ok());
    assert_eq!(poll(&mut node.census()), Some(Ok(1_024)));
}

#[test]
fn a_command_runs_though_its_caller_has_hung_up() {
    let mut node = Node::new();
    drop(node.send(person(1)));
    node.writer.step();
    assert_eq!(poll(&mut node.census()), Some(Ok(1)));
}

struct Stumble;

impl Command for Stumble {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        person(9).decide(draft)?;
        panic!("half-way through a command");
    }
}

#[test]
fn a_panic_in_deciding_fails_that_command_alone_and_leaves_nothing() {
    let mut node = Node::new();
    let (mut before, mut stumble) = (node.send(person(1)), node.send(Stumble));
    let after = node.run(person(9)).unwrap();
    assert_eq!(poll(&mut stumble), Some(Err(Failure::Panicked)));
    assert_eq!([poll(&mut before).unwrap().unwrap().id.seq(), after.id.seq()], [1, 2]);
    assert_eq!(poll(&mut node.census()), Some(Ok(2)));
}

#[test]
fn a_reader_of_a_batch_that_is_lost_looks_again() {
    let mut node = Node::new();
    let reader = Arc::new(Mutex::new(node.census()));
    let racing = reader.clone();
    node.switch.faults().before_commit =
        Box::new(move || assert_eq!(poll(&mut racing.lock().unwrap()), None));
    lose_a_batch(&mut node, 1);
    assert_eq!(poll(&mut reader.lock().unwrap()), Some(Ok(0)));
}

#[test]
fn reads_go_on_while_writes_fail_and_writes_resume_by_themselves() {
    let mut node = Node::new();
    node.populate(1);
    node.switch.faults().of_a_commit = 1.0;
    let is_ready = |node: &Node| {
        let engine = node.engine.clone();
        poll(&mut (Box::pin(async move { engine.is_ready().await }) as _)).unwrap()
    };
    for _ in 0..3 {
        assert_eq!(node.run(person(1)), Err(Failure::Unavailable));
        assert_eq!((poll(&mut node.census()), is_ready(&node)), (Some(Ok(1)), false));
        node.clock.wind(250);
    }
    node.switch.faults().of_a_commit = 0.0;
    node.writer.step();
    assert!(is_ready(&node) && node.run(person(1)).is_ok());
}

#[test]
fn writes_resume_though_the_clock_has_been_set_back() {
    let mut node = Node::new();
    let first = node.run(person(1)).unwrap();
    node.clock.set_wrong(-3_600_000);
    lose_a_batch(&mut node, 2);
    node.clock.wind(250);
    assert_eq!(
        node.run(person(2)).unwrap().created_at,
        first.created_at.plus(Duration::from_millis(250))
    );
}

#[test]
fn an_outage_costs_nobody_their_turn() {
    let rules = Ruleset::from_toml("battles.turn_seconds = 60").unwrap();
    let mut node = Node::with(rules, Maintenance::default());
    let [challenger, opponent] = [1, 2].map(|number| {
        let (species, evolution) = (person(number).name, None);
        let [max_hit_points, attack, defense, experience_value] = [9; 4];
        let creature = CreateCreature {
            auto_accept: false,
            nickname: None,
            species,
            max_hit_points,
            attack,
            defense,
            experience_value,
            evolution,
        };
        node.run(creature).unwrap().id
    });
    let battle = node.run(ProposeBattle { challenger, opponent, auto: false }).unwrap().id;
    node.run(AcceptBattle { battle, auto: false }).unwrap();
    lose_a_batch(&mut node, 1);
    node.clock.wind(600_000);
    node.writer.step();
    let expires_at = node.engine.blocking_peek(|world| world.battle(battle).unwrap().expires_at);
    assert_eq!(expires_at, Some(node.clock.now().plus_seconds(60)));
}

#[test]
fn a_node_whose_place_in_the_log_is_gone_loads_afresh() {
    let [mut busy, mut idle] =
        Node::pair(Maintenance { snapshot_after: 100, ..Maintenance::default() });
    (0..1_100).for_each(|_| busy.populate(1));
    assert!(matches!(idle.run(person(7)), Err(Failure::Refused(Refusal::DuplicatePerson(_)))));
    assert_eq!(idle.run(person(1_100)).unwrap().id.seq(), 1_101);
}
