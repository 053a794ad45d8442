//! Spells, strikes and rest, for fighters.

use super::moves;
use crate::rules::Kind;
use crate::world::play::{blows, turns};
use crate::world::prelude::*;

pub struct PrepareSpell(pub Id);

impl Check for PrepareSpell {
    type Plan = ();

    fn check(&self, draft: &Draft) -> Result<(), Refusal> {
        let wizard = draft.own_fighter(self.0)?;
        if wizard.kind != Kind::Wizard {
            return Err(Refusal::NotAWizard(wizard.to_ref()));
        }
        if wizard.is_incapacitated() {
            return Err(Refusal::Incapacitated(wizard.to_ref()));
        }
        moves::check_turn(draft, &wizard.into())
    }
}

impl Command for PrepareSpell {
    type Output = Played<Preparation>;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<Self::Output, Refusal> {
        self.check(draft)?;
        let mut made = blows::prepare(draft, self.0)?;
        let reply = turns::play_auto(draft, made.battle.as_mut())?;
        made.fighter = draft.fighter(self.0)?;
        Ok(Played { made, reply })
    }
}

pub struct MakeStrike {
    pub attacker: Id,
    pub target: Id,
}

impl Check for MakeStrike {
    type Plan = ();

    fn check(&self, draft: &Draft) -> Result<(), Refusal> {
        let attacker = draft.own_fighter(self.attacker)?;
        let target = draft.named_fighter("target", self.target)?;
        if attacker.id == target.id {
            return Err(Refusal::SelfAttack(attacker.to_ref()));
        }
        moves::check_blow(draft, [attacker, target].map(Combatant::from))
    }
}

impl Command for MakeStrike {
    type Output = Played<Strike>;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.attacker, self.target]
    }

    fn decide(self, draft: &mut Draft) -> Result<Self::Output, Refusal> {
        self.check(draft)?;
        let mut made = blows::strike(draft, self.attacker, self.target)?;
        let reply = turns::play_auto(draft, made.battle.as_mut())?;
        made.attacker = draft.fighter(self.attacker)?;
        made.target = draft.fighter(self.target)?;
        Ok(Played { made, reply })
    }
}

pub struct RestFighter(pub Id);

impl Check for RestFighter {
    type Plan = ();

    fn check(&self, draft: &Draft) -> Result<(), Refusal> {
        Combatant::from(draft.own_fighter(self.0)?).check_not_in_battle()
    }
}

impl Command for RestFighter {
    type Output = Fighter;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<Fighter, Refusal> {
        self.check(draft)?;
        let fighter = draft.edit_fighter(self.0, |it| it.hit_points = it.max_hit_points)?;
        draft.emit(EventData::FighterRested(fighter.clone()));
        Ok(fighter)
    }
}
