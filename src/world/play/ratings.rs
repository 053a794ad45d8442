//! What the end of a team battle does to its teams.

use crate::world::prelude::*;

/// Discards the secrets. A battle that was proposed and won also moves ratings and counts.
pub fn settle(draft: &mut Draft, battle: &mut Battle) -> Result<(), Refusal> {
    if draft.secrets(battle.id).is_some() {
        draft.remove(battle.id.secrets());
    }
    let Some(teams) = &mut battle.teams else { return Ok(()) };
    teams.chosen = [false; 2];
    let (Occasion::Proposal, Some(side)) = (teams.occasion, battle.winner) else { return Ok(()) };
    let mut winner = draft.roster(battle.sides[side].who.id)?.clone();
    let mut loser = draft.roster(battle.sides[side.other()].who.id)?.clone();
    let points = rules::rating_points(winner.team.rating, loser.team.rating);
    winner.team.rating = winner.team.rating.saturating_add(points);
    winner.team.wins = rules::add(winner.team.wins, 1);
    loser.team.rating = loser.team.rating.saturating_sub(points);
    loser.team.losses = rules::add(loser.team.losses, 1);
    teams.rating_change = Some(points);
    draft.put(winner);
    draft.put(loser);
    Ok(())
}
