//! A store that goes back in time under its nodes.

use super::feed::next;
use super::node::{Node, person, poll};
use crate::engine::{Failure, Update};
use crate::fair::Share;
use crate::store::{EventFilter, Maintenance};
use crate::world::Entity;

fn entities(node: &Node) -> Vec<Entity> {
    node.engine.blocking_peek(|world| world.entities_from(0).cloned().collect())
}

/// `stale` wrote what the replica lacks. `other` never saw that, and writes first.
fn fail_over(lost: usize, written: usize) -> [Node; 2] {
    let [mut stale, mut other] =
        Node::pair(Maintenance { snapshot_after: 100, ..Maintenance::default() });
    stale.populate(3);
    other.writer.step();
    let replica = stale.disk.replica();
    (0..lost).for_each(|number| _ = stale.run(person(10_000 + number)).unwrap());
    stale.disk.fail_over_to(&replica);
    other.clock.wind(1);
    (0..written).for_each(|_| other.populate(1));
    [stale, other]
}

#[test]
fn a_node_finds_that_the_stores_past_is_not_its_own_however_far_the_other_has_written() {
    // Behind it, level with it, past it, and so far past that its place in the log is gone.
    for (lost, written) in [(2, 0), (2, 1), (2, 2), (1, 5), (1, 1_200)] {
        let [mut stale, mut other] = fail_over(lost, written);
        let before = stale.version();
        let mut follower = stale.engine.follow(
            Share::unlimited(),
            EventFilter::default(),
            before.epoch,
            before.seq,
        );
        let mut census = stale.census();
        assert_eq!(poll(&mut census), None);
        stale.writer.step();
        other.writer.step();
        assert_eq!(poll(&mut census), Some(Ok(3 + written)));

        let after = stale.version();
        assert!(
            after.epoch > before.epoch && after.world_id == before.world_id,
            "{lost} {written}"
        );
        assert!(other.version() == after && entities(&other) == entities(&stale));
        assert!(matches!(next(&stale, &mut follower), Update::Reset(seq) if seq == after.seq));
    }
}

#[test]
fn a_node_whose_commit_failed_in_the_failover_finds_it_too() {
    let [mut stale, _other] = fail_over(0, 0);
    let replica = stale.disk.replica();
    stale.populate(1);
    stale.switch.faults().of_a_commit = 1.0;
    assert_eq!(stale.run(person(99)), Err(Failure::Unavailable));
    stale.disk.fail_over_to(&replica);
    stale.switch.faults().of_a_commit = 0.0;
    stale.clock.wind(250);
    assert_eq!(stale.run(person(99)).unwrap().id.seq(), 4);
    assert_ne!(stale.version().epoch, 0);
}

#[test]
fn a_node_that_is_only_far_behind_keeps_the_epoch() {
    let [mut idle, _busy] = fail_over(0, 1_200);
    idle.writer.step();
    assert_eq!((idle.version().epoch, idle.version().seq), (0, 1_203));
}
