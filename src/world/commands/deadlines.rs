//! What happens with nobody asking, when time runs out.

use crate::world::play::{battles, fights};
use crate::world::prelude::*;

/// Ends the request, proposal, turn or wait whose deadline has come.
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
            // These have no deadline.
            Entity::Rules(_)
            | Entity::Player(_)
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
                draft.put(Entity::Battle(Battle { expires_at: Some(whole_turn), ..battle }));
            }
        }
        Ok(())
    }
}
