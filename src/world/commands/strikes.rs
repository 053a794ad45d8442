//! Spells, strikes and rest, for fighters.

use super::prelude::*;
use super::turns::{self, Combatant, Played};
use crate::rules::Kind;

pub struct PrepareSpell(pub Id);

#[derive(Clone, Debug, PartialEq)]
pub struct Preparation {
    pub fighter: Fighter,
    pub battle: Option<Battle>,
}

impl Command for PrepareSpell {
    type Output = Played<Preparation>;

    fn decide(self, draft: &mut Draft) -> Result<Self::Output, Refusal> {
        let wizard = draft.own_fighter(self.0)?;
        if wizard.kind != Kind::Wizard {
            return Err(Refusal::NotAWizard(wizard.to_ref()));
        }
        if wizard.is_incapacitated() {
            return Err(Refusal::Incapacitated(wizard.to_ref()));
        }
        turns::check_turn(draft, &wizard.into())?;

        let mut made = prepare(draft, self.0)?;
        let reply = turns::play_auto_turns(draft, made.battle.as_mut())?;
        made.fighter = draft.fighter(self.0)?.clone();
        Ok(Played { made, reply })
    }
}

pub(super) fn prepare(draft: &mut Draft, wizard: Id) -> Result<Preparation, Refusal> {
    let battle_id = draft.edit_fighter(wizard, |wizard| wizard.spell_prepared = true)?.battle_id;
    let battle = turns::pass_turn(draft, battle_id, false)?;
    let made = Preparation { fighter: draft.fighter(wizard)?.clone(), battle };
    draft.emit(Happening::FighterPrepared(made.clone().into()));
    turns::announce_if_over(draft, made.battle.as_ref());
    Ok(made)
}

pub struct MakeStrike {
    pub attacker: Id,
    pub target: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Strike {
    pub damage: u64,
    pub defeated: bool,
    pub attacker: Fighter,
    pub target: Fighter,
    pub battle: Option<Battle>,
}

impl Command for MakeStrike {
    type Output = Played<Strike>;

    fn decide(self, draft: &mut Draft) -> Result<Self::Output, Refusal> {
        let attacker = draft.own_fighter(self.attacker)?;
        let target = draft.named_fighter("target", self.target)?;
        if attacker.id == target.id {
            return Err(Refusal::SelfAttack(attacker.to_ref()));
        }
        turns::check_blow(draft, [attacker, target].map(Combatant::from))?;

        let mut made = strike(draft, self.attacker, self.target)?;
        let reply = turns::play_auto_turns(draft, made.battle.as_mut())?;
        made.attacker = draft.fighter(self.attacker)?.clone();
        made.target = draft.fighter(self.target)?.clone();
        Ok(Played { made, reply })
    }
}

pub(super) fn strike(draft: &mut Draft, attacker: Id, target: Id) -> Result<Strike, Refusal> {
    let rules = &draft.rules.strikes;
    let stance = draft.fighter(attacker)?.stance();
    let damage = stance.damage_to(draft.fighter(target)?.stance(), &rules.damage);
    if rules.spell_is_spent && stance.spell_prepared {
        draft.edit_fighter(attacker, |wizard| wizard.spell_prepared = false)?;
    }
    let struck =
        draft.edit_fighter(target, |it| it.hit_points = it.hit_points.saturating_sub(damage))?;
    let defeated = struck.is_incapacitated();
    let made = Strike {
        damage,
        defeated,
        battle: turns::pass_turn(draft, struck.battle_id, defeated)?,
        attacker: draft.fighter(attacker)?.clone(),
        target: draft.fighter(target)?.clone(),
    };
    draft.emit(Happening::FighterStruck(made.clone().into()));
    turns::announce_if_over(draft, made.battle.as_ref());
    Ok(made)
}

pub struct RestFighter(pub Id);

impl Command for RestFighter {
    type Output = Fighter;

    fn decide(self, draft: &mut Draft) -> Result<Fighter, Refusal> {
        Combatant::from(draft.own_fighter(self.0)?).check_not_in_battle()?;
        let fighter = draft.edit_fighter(self.0, |it| it.hit_points = it.max_hit_points)?;
        draft.emit(Happening::FighterRested(fighter.clone()));
        Ok(fighter)
    }
}
