//! Deadlines and long work share each batch with commands.

use super::node::{Node, person, poll};
use crate::engine::{Failure, lock};
use crate::rules::tournament::Format;
use crate::rules::{Kind, Ruleset, Skill, Skills};
use crate::store::Maintenance;
use crate::world::Sort;
use crate::world::commands::*;
use crate::world::tests::tournaments::contest;
use crate::world::*;

fn warriors(node: &mut Node, count: usize) -> Vec<Id> {
    let warrior = |number| CreateFighter {
        person: person(number),
        kind: Kind::Warrior,
        skills: Skills::default(),
        auto_accept: false,
    };
    (0..count).map(|number| node.run(warrior(number)).unwrap().id).collect()
}

fn challenge(challenger: Id, opponent: Id) -> IssueChallenge {
    IssueChallenge { challenger, opponent, skill: Skill::SPEAR }
}

fn expiring() -> Node {
    let rules = Ruleset::from_toml("fights.challenge_expiry_seconds = 60").unwrap();
    Node::with(rules, Maintenance::default())
}

#[test]
fn a_command_is_answered_in_the_first_batch_though_many_tournaments_start_at_once() {
    let mut node = Node::new();
    let (entrants, starts_at) = (warriors(&mut node, 32), Some(node.clock.now().plus_seconds(60)));
    for _ in 0..16 {
        node.run(CreateTournament { starts_at, ..contest(Format::RoundRobin, &entrants) }).unwrap();
    }
    node.clock.wind(60_000);
    for number in 100..140 {
        let before = node.version().seq;
        node.run(person(number)).unwrap();
        assert!(node.version().seq - before <= 2 * limits::STEP as u64 + 8);
        node.clock.wind(1);
    }
    assert_eq!(node.engine.blocking_peek(World::next_deadline), None, "they were not all played");
}

#[test]
fn a_request_that_has_lapsed_cannot_be_accepted_though_many_wait_to_expire_before_it() {
    let mut node = expiring();
    let all = warriors(&mut node, 42);
    let pairs = all[2..].iter().flat_map(|&one| all[2..].iter().map(move |&other| (one, other)));
    let mut sent = Vec::from_iter(pairs.map(|(one, other)| node.send(challenge(one, other))));
    while poll(sent.last_mut().unwrap()).is_none() {
        node.writer.step();
    }
    let request = node.run(challenge(all[0], all[1])).unwrap().id;
    node.clock.wind(60_000);

    let refused = node.run(AnswerRequest { request, answer: RequestAnswer::Accept });
    assert_eq!(refused, Err(Failure::Refused(Refusal::NotLive(Sort::Challenge))));
    assert!(
        node.engine.blocking_peek(|world| world.counts().challenges) > 1_000,
        "nothing was left waiting"
    );
}

#[test]
fn deadline_work_that_is_refused_or_panics_is_set_aside_and_the_rest_is_done() {
    let mut node = expiring();
    let all = warriors(&mut node, 6);
    let requests = [0, 2, 4].map(|it| node.run(challenge(all[it], all[it + 1])).unwrap().id);
    {
        // No command leaves a world like this. The first expiry is refused, and the second underflows.
        let world = &mut lock(&node.engine.shared.state).world;
        world.apply(Change::Remove(all[0]));
        let mut miscounted = world.dossier(all[3]).unwrap().clone();
        miscounted.fighter.pending_challenges = 0;
        world.apply(Change::Put(miscounted.into()));
    }
    node.clock.wind(60_000);

    node.run(person(9)).unwrap();
    node.engine.blocking_peek(|world| {
        assert_eq!(requests.map(|id| world.request(id).is_ok()), [true, true, false]);
        assert_eq!(world.next_deadline(), None, "the writer would never sleep");
    });
}

#[test]
fn erasures_that_follow_one_another_share_a_snapshot_and_leave_nothing_in_memory() {
    let mut node = Node::new();
    let people = Vec::from_iter((0..50).map(|it| node.run(person(it)).unwrap().id));
    let running = |node: &Node| {
        node.engine.blocking_peek(|world| people.iter().filter(|&&id| world.is_erased(id)).count())
    };
    let settle = |node: &mut Node| (0..40).for_each(|_| node.writer.step());
    for &subject in &people {
        node.run(BeginErasure { subject, may_have_lived: false }).unwrap();
        settle(&mut node);
    }
    assert_eq!(running(&node), 49, "the first goes at once, and the rest wait");

    node.clock.wind(1_100);
    settle(&mut node);
    assert_eq!(
        node.engine.blocking_peek(World::entity_count),
        3,
        "more is left than the admin, the rules and the hosting"
    );
}
