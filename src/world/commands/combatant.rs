//! The checks that every move, and the start of every battle, has in common.

use crate::world::prelude::*;

/// A fighter or a creature, as the checks on moves and battles see it.
pub(super) struct Combatant {
    pub who: Ref,
    pub owner: Option<Id>,
    pub traveling: bool,
    pub incapacitated: bool,
    pub battle_id: Option<Id>,
}

impl From<&Fighter<Id>> for Combatant {
    fn from(fighter: &Fighter<Id>) -> Self {
        Self {
            who: fighter.to_ref(),
            owner: fighter.owner_id(),
            traveling: fighter.is_traveling(),
            incapacitated: fighter.is_incapacitated(),
            battle_id: fighter.battle_id,
        }
    }
}

impl From<&Creature> for Combatant {
    fn from(creature: &Creature) -> Self {
        Self {
            who: creature.to_ref(),
            owner: creature.owner_id(),
            traveling: false,
            incapacitated: creature.is_incapacitated(),
            battle_id: creature.battle_id,
        }
    }
}

impl Combatant {
    pub fn check_at_home(&self) -> Result<(), Refusal> {
        if self.traveling { Err(Refusal::Traveling(self.who.clone())) } else { Ok(()) }
    }

    pub fn check_not_in_battle(&self) -> Result<(), Refusal> {
        self.battle_id.map_or(Ok(()), |_| Err(Refusal::InBattle(self.who.clone())))
    }
}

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
    if attacker.battle_id.is_none() && draft.rules.battles.required {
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
