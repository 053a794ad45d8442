//! What happens with nobody asking, when time runs out.

use super::{erasures, suspension};
use crate::world::play::{battles, fights, tournaments};
use crate::world::prelude::*;

/// Does what is due to the entity whose deadline has come.
pub struct Lapse(pub Id);

impl Command for Lapse {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let Some(entity) = draft.entity(self.0) else { return Ok(()) };
        match entity {
            Entity::Request(request) => {
                fights::drop_request(draft, &request.clone(), ChallengeState::Expired)?;
            }
            Entity::Battle(_) => {
                let battle = draft.battle(self.0)?;
                match battle.to_move {
                    Some(late) => battles::concede(draft, battle, late, Ending::Timeout)?,
                    None => battles::drop_proposal(draft, battle, BattleStatus::Expired),
                };
            }
            Entity::Wait(_) => draft.remove(self.0),
            Entity::Player(account) => {
                suspension::sweep(draft, self.0, account.sweep.map(|it| it.after))?
            }
            Entity::Erasure(erasure) => _ = erasures::step(draft, Erasure::clone(erasure))?,
            Entity::Tournament(schedule) => tournaments::lapse(draft, Schedule::clone(schedule))?,
            // These have no deadline.
            Entity::Entry(_)
            | Entity::Match(_)
            | Entity::Rules(_)
            | Entity::Hosting(_)
            | Entity::World(_)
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
        // Where turns have no clock any more, one that is running stays as it was set.
        let Some(whole_turn) = draft.now.deadline(draft.rules.battles.turn_seconds) else {
            return Ok(());
        };
        for id in draft.world.index.members(Group::Battles(BattleStatus::Active), None) {
            let battle = draft.battle(id)?;
            if battle.expires_at.is_some_and(|set| set < whole_turn) {
                draft.put(Battle { expires_at: Some(whole_turn), ..battle });
            }
        }
        Ok(())
    }
}

/// Gives every request and battle back the time for which the world was closed.
pub(super) fn resume_after_closure(draft: &mut Draft, closed_at: Time) -> Result<(), Refusal> {
    let (index, now) = (&draft.world.index, draft.now);
    let put_off = |deadline: Option<Time>, set_at: Time| {
        deadline.map(|at| at.plus(set_at.max(closed_at).until(now)))
    };
    for id in index.members(Group::Requests, None) {
        let request = draft.request(id)?.clone();
        if let expires_at @ Some(_) = put_off(request.expires_at, request.created_at) {
            draft.put(Request { expires_at, ..request });
        }
    }
    let whole_turn = now.deadline(draft.rules.battles.turn_seconds).unwrap_or(Time::LAST);
    let battles = [BattleStatus::Pending, BattleStatus::Active].map(Group::Battles);
    for id in battles.into_iter().flat_map(|group| index.members(group, None)) {
        let battle = draft.battle(id)?;
        let Some(at) = put_off(battle.expires_at, battle.created_at) else { continue };
        // A restart or the admin's move may have begun a turn while the world was closed.
        let at = if battle.to_move.is_some() { at.min(whole_turn) } else { at };
        draft.put(Battle { expires_at: battle.expires_at.max(Some(at)), ..battle });
    }
    Ok(())
}
