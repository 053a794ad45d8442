//! Commands that the server runs itself when deadlines pass.

use crate::world::play::tournaments::team_matches;
use crate::world::play::{battles, fights, team_battles, tournaments};
use crate::world::prelude::*;
use crate::world::tasks;

/// Runs the action for an entity whose deadline has passed.
pub struct RunDeadline(pub Id);

impl Command for RunDeadline {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let Some(entity) = draft.entity(self.0) else { return Ok(()) };
        match entity {
            Entity::Request(request) => {
                fights::drop_request(draft, &request.clone(), ChallengeState::Expired)?;
            }
            Entity::Battle(battle) if battle.teams.is_some() => {
                let battle = team_battles::time_out(draft, draft.battle(self.0)?)?;
                team_matches::hear(draft, &battle)?;
            }
            Entity::Battle(_) => {
                let battle = draft.battle(self.0)?;
                match battle.to_move {
                    Some(late) => battles::concede(draft, battle, late, Ending::Timeout)?,
                    None => battles::drop_proposal(draft, battle, BattleStatus::Expired),
                };
            }
            Entity::Wait(_) => draft.remove(self.0),
            Entity::Task(task) => {
                let (kind, subject, cursor) = (task.kind, task.subject, task.cursor());
                match draft.erasure_of(subject).filter(|_| kind == TaskKind::Erasure) {
                    Some(erasure) => _ = tasks::advance_erasure(draft, erasure.clone(), cursor)?,
                    None => tasks::step(draft, kind, subject, cursor)?,
                }
            }
            // These two have a deadline only in a store of revision 1, which had no tasks.
            Entity::Player(account) => {
                draft.put(Account { sweep: None, ..Account::clone(account) });
                tasks::begin(draft, TaskKind::Suspension, self.0)?;
            }
            Entity::Erasure(erasure) => {
                _ = tasks::advance_erasure(draft, Erasure::clone(erasure), TaskCursor::default())?
            }
            Entity::Tournament(state) => tournaments::lapse(draft, TournamentState::clone(state))?,
            // These have no deadline.
            Entity::Entry(_)
            | Entity::Match(_)
            | Entity::Team(_)
            | Entity::Secrets(_)
            | Entity::Inventory(_)
            | Entity::Rules(_)
            | Entity::Catalog(_)
            | Entity::Hosting(_)
            | Entity::World(_)
            | Entity::Metadata(_)
            | Entity::Person(_)
            | Entity::Fighter(_)
            | Entity::Creature(_) => {}
        }
        Ok(())
    }
}

/// Gives each side to move a whole turn again, since nobody could move while the server was down.
pub struct ResumeClocks;

impl Command for ResumeClocks {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let mut hosting = draft.hosting();
        let is_needed = draft.count(Group::Battles(BattleStatus::Active)) > 0;
        // If the rules no longer limit turns, a running turn keeps its existing deadline.
        if let Some(whole_turn) = draft.answer_by(draft.rules.battles.turn_seconds)
            && is_needed
        {
            hosting.turns_last_until = Some(hosting.to_play_time(whole_turn));
            draft.put(hosting.clone());
        }
        if draft.count(Group::LiveBattles) > 0 {
            draft.put(Hosting { resumed_at: Some(draft.now), ..hosting });
        }
        Ok(())
    }
}
