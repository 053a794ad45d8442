//! Followers: each event once and in order, from the tail or from the store.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Wake, Waker};
use std::time::Duration;

use super::node::{Node, person};
use crate::engine::{Engine, EngineSource, Failure, Follower, Update};
use crate::fair::Share;
use crate::rules::Ruleset;
use crate::store::{EventFilter, Maintenance};
use crate::world::commands::GrantPerson;
use crate::world::{EventType, Grant, Id};

/// More events than the tail holds.
const MANY: u64 = 4_500;

impl EngineSource for Engine {
    async fn engine(&self) -> Result<Engine, Failure> {
        Ok(self.clone())
    }
}

pub fn next(node: &Node, follower: &mut Follower) -> Update {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    let next =
        async { tokio::time::timeout(Duration::from_secs(60), follower.next(&node.engine)).await };
    runtime.block_on(next).expect("the follower was not woken").unwrap()
}

/// The events that it is given, up to `last`.
fn heard(node: &Node, follower: &mut Follower, last: u64) -> Vec<u64> {
    let mut seqs = Vec::new();
    while seqs.last() < Some(&last) {
        let Update::Events(events) = next(node, follower) else { panic!("the follower was reset") };
        seqs.extend(events.iter().map(|it| it.event.seq));
    }
    seqs
}

/// Gives the number of the event.
fn grant(node: &mut Node, to: Id) -> u64 {
    node.run(GrantPerson(Grant { to, amount: 1, reason: None })).unwrap();
    node.version().seq
}

#[test]
fn a_follower_gets_each_event_once_and_in_order_however_far_behind_it_falls() {
    let mut node = Node::new();
    let mut follower = node.engine.follow(Share::unlimited(), EventFilter::default(), 0, 0);
    let mut last = 0;
    for count in [1, 63, 64, 65, MANY, 2] {
        node.populate(count as usize);
        let reads = node.switch.faults().reads;
        assert!(heard(&node, &mut follower, last + count).into_iter().eq(last + 1..=last + count));
        assert_eq!(node.switch.faults().reads > reads, count == MANY, "only then the store");
        last += count;
    }
}

#[derive(Default)]
struct Wakings(AtomicUsize);

impl Wake for Wakings {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, Relaxed);
    }
}

#[test]
fn a_filtered_follower_is_woken_only_by_its_own_events_and_reads_nothing_to_skip_the_rest() {
    let mut node = Node::new();
    let ada = node.run(person(0)).unwrap().id;
    let granted = vec![EventType::PersonGranted];
    for (subjects, types) in
        [(vec![ada], vec![]), (vec![], granted.clone()), (vec![Id::ADMIN], granted)]
    {
        let after = grant(&mut node, ada);
        let mut follower =
            node.engine.follow(Share::unlimited(), EventFilter { subjects, types }, 0, after);
        let wakings = Arc::new(Wakings::default());
        let own = {
            let engine = node.engine.clone();
            let (mut waiting, waker) = (pin!(follower.next(&engine)), Waker::from(wakings.clone()));
            assert!(waiting.as_mut().poll(&mut Context::from_waker(&waker)).is_pending());
            node.populate(MANY as usize);
            assert_eq!(wakings.0.load(Relaxed), 0);
            grant(&mut node, ada)
        };
        let reads = node.switch.faults().reads;
        assert_eq!((wakings.0.load(Relaxed), heard(&node, &mut follower, own)), (1, vec![own]));
        assert_eq!(node.switch.faults().reads, reads);
    }
}

#[test]
fn a_follower_hears_of_a_failed_batch_only_if_it_was_stored() {
    let mut node = Node::new();
    let mut follower = node.engine.follow(Share::unlimited(), EventFilter::default(), 0, 0);
    let mut names = Vec::new();
    for (number, of_a_commit, of_landing_anyway) in
        [(1, 0., 0.), (2, 1., 0.), (3, 0., 0.), (4, 1., 1.)]
    {
        node.switch.faults().of_a_commit = of_a_commit;
        node.switch.faults().of_landing_anyway = of_landing_anyway;
        node.clock.wind(250);
        assert_eq!(node.run(person(number)).is_ok(), of_a_commit == 0.0);
        if number != 2 {
            let Update::Events(events) = next(&node, &mut follower) else { panic!("it was reset") };
            let json = |json| serde_json::from_slice::<serde_json::Value>(json).unwrap();
            names.extend(events.iter().map(|it| json(it.json())["data"]["person"]["name"].clone()));
        }
    }
    assert_eq!(names, ["No. 1", "No. 3", "No. 4"]);
}

#[test]
fn a_follower_hears_what_another_node_wrote() {
    let [mut busy, mut idle] = Node::pair(Maintenance::default());
    let mut follower = idle.engine.follow(Share::unlimited(), EventFilter::default(), 0, 0);
    let mut last = 0;
    for count in [3, MANY, 1] {
        busy.populate(count as usize);
        idle.writer.step();
        assert!(heard(&idle, &mut follower, last + count).into_iter().eq(last + 1..=last + count));
        last += count;
    }
}

#[test]
fn a_follower_whose_place_is_not_in_history_is_reset_and_goes_on_from_now() {
    let maintenance = Maintenance { keep_events: Some(100), ..Maintenance::default() };
    let mut node = Node::with(Ruleset::classic(), maintenance);
    node.populate(MANY as usize);
    // Long forgotten, just forgotten, and yet to come.
    let mut followers = [0, MANY - 101, MANY + 7]
        .map(|after| node.engine.follow(Share::unlimited(), EventFilter::default(), 0, after));
    assert!(followers.iter_mut().all(|it| matches!(next(&node, it), Update::Reset(MANY))));
    node.populate(1);
    assert!(followers.iter_mut().all(|it| heard(&node, it, MANY + 1) == [MANY + 1]));
}

#[test]
fn a_reader_of_a_locked_world_waits_without_blocking_its_thread() {
    let (locked, other) = (Node::new(), Node::new());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    let held = crate::engine::lock(&locked.engine.shared.state);
    let waiting = [(); 3].map(|()| runtime.spawn(locked.census()));
    for _ in 0..20 {
        assert_eq!(runtime.block_on(runtime.spawn(other.census())).unwrap(), Ok(0));
    }
    assert!(waiting.iter().all(|reader| !reader.is_finished()));
    drop(held);
    assert_eq!(waiting.map(|reader| runtime.block_on(reader).unwrap()), [Ok(0), Ok(0), Ok(0)]);
}
