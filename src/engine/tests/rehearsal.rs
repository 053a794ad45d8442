//! Trying a batch on a copy of the world, as a server would run it that is far behind.
//!
//! Simulated worlds are small, so with steps of the real size no work is ever long and no deadline is
//! ever late. Here a step is one item, and deadlines wait. That shows two things about every command:
//! that it changes a bounded number of entities, and that it treats nothing lapsed as live.

use std::cell::RefCell;

use super::actions::{Action, Errand, Move, TeamAction};
use super::node::{Node, person};
use crate::engine::Failure;
use crate::rules::Luck;
use crate::world::commands::{DeletePerson, RunDeadline};
use crate::world::*;

/// What one item of work may change. A fight changes two fighters, an account, a request and three waits.
const MOST_CHANGES: usize = 7;

pub struct Rehearsal {
    state: RefCell<(World, Moment)>,
    /// Commands are decided and then dropped, so that two copies stay comparable.
    is_dry: bool,
}

impl Rehearsal {
    fn of(world: &World, now: Time, seq: u64) -> Self {
        let copy = World::of(world.entities_from(0).map(|it| (it.id(), it.clone())).collect());
        let (luck, ids) = (Luck::seeded(seq), IdSource::seeded(seq));
        let moment = Moment { now, seq, luck, ids, max_entities: 1_000_000 };
        Self { state: RefCell::new((copy, moment)), is_dry: false }
    }

    /// Meets only the deadlines that the command's subjects call for.
    pub fn run<C: Command>(&self, caller: Caller, command: C) -> Result<C::Output, Refusal> {
        let lapsed = || {
            let (world, moment) = &*self.state.borrow();
            world.lapsed_around(&command.subjects(world, caller), moment.now).first().copied()
        };
        while let Some(id) = lapsed() {
            self.apply(Caller::Admin, RunDeadline(id)).unwrap();
        }
        if self.is_dry {
            let (world, moment) = &mut *self.state.borrow_mut();
            return world.decide(command, caller, moment).map(|it| it.output);
        }
        self.apply(caller, command)
    }

    fn apply<C: Command>(&self, caller: Caller, command: C) -> Result<C::Output, Refusal> {
        let (world, moment) = &mut *self.state.borrow_mut();
        let decision = with_step_size(1, || world.decide(command, caller, moment))?;
        // The request, or the ruleset's house, says how many of these are made.
        let is_asked_for = |change: &&Change| {
            matches!(change, Change::Put(it) if world.entity(it.id()).is_none()
            && (matches!(it, Entity::Entry(_)) || matches!(it.role(), Role::House(_))))
        };
        // One match is one item of work, with all its battles. `deals` bounds their number.
        let match_of = |change: &Change| match_with_this_battle(world, &decision.changes, change);
        let one_match = decision.changes.iter().find_map(match_of);
        let is_of_that_match =
            |change: &&Change| one_match.is_some() && match_of(change) == one_match;
        let count =
            decision.changes.iter().filter(|it| !is_asked_for(it) && !is_of_that_match(it)).count();
        let name = std::any::type_name::<C>();
        assert!(
            count <= MOST_CHANGES,
            "{name} is unbounded: it made {count} changes: {:?}",
            decision.changes
        );
        decision.changes.into_iter().for_each(|change| world.apply(change));
        Ok(decision.output)
    }

    /// Meets the next deadline that is due in `millis` at most, and says whether there was one.
    fn step(&self, millis: u64) -> bool {
        let (next, now) = {
            let (world, moment) = &*self.state.borrow();
            (world.next_deadline(), moment.now)
        };
        let Some((at, id)) = next.filter(|(at, _)| at.millis() <= now.millis() + millis) else {
            return false;
        };
        self.state.borrow_mut().1.now = now.max(at);
        self.apply(Caller::Admin, RunDeadline(id)).unwrap();
        true
    }

    fn catch_up(&self, millis: u64) -> usize {
        let steps = (0..100_000).take_while(|_| self.step(millis)).count();
        assert!(steps < 100_000, "the steps never end");
        steps
    }

    fn audit(&self) {
        let (world, moment) = &*self.state.borrow();
        assert_eq!(world.audit(moment.seq), Ok(()));
    }
}

/// The match that a changed battle, or its secrets, belongs to.
fn match_with_this_battle(world: &World, changes: &[Change], change: &Change) -> Option<Id> {
    let entity = |id| {
        let new = changes.iter().find_map(|it| match it {
            Change::Put(it) if it.id() == id => Some(it),
            _ => None,
        });
        new.or(world.entity(id))
    };
    let changed = match change {
        Change::Put(it) => it,
        Change::Remove(id) => world.entity(*id)?,
    };
    let battle = if let Entity::Secrets(it) = changed { entity(it.battle)? } else { changed };
    let Entity::Battle(battle) = battle else { return None };
    Some(battle.fixture.as_ref()?.match_id)
}

/// Gives the number of background steps that the batch needed.
pub fn rehearse(world: &World, now: Time, seq: u64, errands: &[Errand]) -> usize {
    if errands.len() >= 4 {
        compare_with_a_punctual_server(world, now.plus_seconds(100), seq, errands);
    }
    let late = Rehearsal::of(world, now, seq);
    let mut steps = 0;
    for errand in errands {
        _ = errand.rehearse(&late);
        steps += usize::from(late.step(1));
    }
    late.audit();
    let rest = late.catch_up(1);
    if rest > 0 {
        late.audit();
    }
    steps + rest
}

/// At `later`, most of what the errands are about has lapsed.
fn compare_with_a_punctual_server(world: &World, later: Time, seq: u64, errands: &[Errand]) {
    use Refusal::*;
    let [late, punctual] =
        [(); 2].map(|()| Rehearsal { is_dry: true, ..Rehearsal::of(world, later, seq) });
    punctual.catch_up(0);
    for errand in errands {
        // A clock that runs out plays a random turn, so a battle may end in only one copy.
        if matches!(errand.action, Action::Teams(TeamAction::Forfeit { .. })) {
            continue;
        }
        // So may a running live tournament, which has no deadline but those of its battles.
        if let Action::Tournament(Move::Cancel(id) | Move::Withdraw(id, _)) = errand.action
            && let Some(Entity::Tournament(it)) = world.entity(id)
            && it.tournament.is_live()
            && it.tournament.status == TournamentStatus::Running
        {
            continue;
        }
        let answers = [&late, &punctual].map(|it| errand.rehearse(it));
        // Prizes and rematch waits come when a deadline is met, so other refusals may rightly differ.
        let saw_it_as_live = matches!(
            answers,
            [
                Ok(()),
                Err(Failure::Refused(
                    NotLive(_)
                        | NoPendingChallenges(_)
                        | TournamentNotOpen(_)
                        | TournamentNotRunning(_)
                ))
            ] | [
                Err(Failure::Refused(
                    InBattle(_)
                        | NotYourTurn(_)
                        | DuplicateChallenge(_)
                        | DuplicateBattle(_)
                        | TournamentNotRunning(_)
                )),
                Ok(())
            ]
        );
        assert!(!saw_it_as_live, "{errand:?} met a lapsed deadline: {answers:?}");
    }
}

struct DeleteEveryone(Vec<Id>);

impl Command for DeleteEveryone {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        self.0.into_iter().try_for_each(|id| DeletePerson(id).decide(draft))
    }
}

#[test]
#[should_panic(expected = "DeleteEveryone is unbounded")]
fn a_command_that_loops_over_the_world_is_caught() {
    let mut node = Node::new();
    let people = (0..=MOST_CHANGES).map(|it| node.run(person(it)).unwrap().id).collect();
    let seq = node.version().seq;
    let rehearsal = node.engine.blocking_peek(|world| Rehearsal::of(world, node.clock.now(), seq));
    _ = rehearsal.run(Caller::Admin, DeleteEveryone(people));
}
