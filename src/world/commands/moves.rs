//! The checks that every move has in common.

use crate::world::prelude::*;

/// Whether the first may attack or strike the second now.
pub(super) fn check_blow(draft: &Draft, pair: [Combatant; 2]) -> Result<(), Refusal> {
    pair.iter().try_for_each(|it| draft.check_not_suspended(it.who.clone(), it.owner))?;
    pair.iter().try_for_each(Combatant::check_at_home)?;
    if let Some(down) = pair.iter().find(|it| it.incapacitated) {
        return Err(Refusal::Incapacitated(down.who.clone()));
    }
    let [attacker, target] = &pair;
    if attacker.battle_id != target.battle_id {
        pair.iter().try_for_each(Combatant::check_not_in_battle)?;
    }
    // House fighters and creatures are protected, because no player could rest them afterwards.
    if attacker.battle_id.is_none() && (draft.rules.battles.required || target.role.is_the_houses())
    {
        return Err(Refusal::BattleRequired);
    }
    check_turn(draft, attacker)
}

pub(super) fn check_turn(draft: &Draft, mover: &Combatant) -> Result<(), Refusal> {
    let Some(id) = mover.battle_id else { return Ok(()) };
    let battle = draft.battle(id)?;
    if battle.to_move != battle.side_of(mover.who.id) {
        return Err(Refusal::NotYourTurn(mover.who.clone()));
    }
    Ok(())
}
