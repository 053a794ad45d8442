//! What happens with nobody asking, when time runs out.

use super::prelude::*;
use super::{battles, challenges};

/// Ends the request, proposal, turn or wait whose deadline has come.
pub struct Lapse(pub Id);

impl Command for Lapse {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        if let Ok(request) = draft.request(self.0).cloned() {
            challenges::end(draft, &request, ChallengeState::Expired)?;
        } else if let Ok(battle) = draft.battle(self.0) {
            match battle.to_move {
                Some(late) => battles::concede(draft, battle, late, Ending::Timeout)?,
                None => battles::drop_proposal(draft, battle, BattleStatus::Expired),
            };
        } else if let Some(Entity::Wait(_)) = draft.entity(self.0) {
            draft.remove(self.0);
        }
        Ok(())
    }
}

/// Gives each side to move a whole turn again, since nobody could move while the server was down.
pub struct ResumeClocks;

impl Command for ResumeClocks {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let whole_turn = draft.now.deadline(draft.rules.battles.turn_seconds);
        for id in draft.world.index.members(Group::Battles(BattleStatus::Active), None) {
            let battle = draft.battle(id)?;
            if let Some(set) = battle.expires_at {
                let expires_at = whole_turn.map(|fresh| fresh.max(set));
                draft.put(Entity::Battle(Battle { expires_at, ..battle }));
            }
        }
        Ok(())
    }
}
