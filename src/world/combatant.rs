//! What fighters, creatures and teams have in common.

use super::{Contender, Creature, Fighter, Id, Ref, Refusal, Rivals, Role, Team};

/// A fighter, a creature or a team, as the checks on moves and battles see it.
pub struct Combatant {
    pub who: Ref,
    pub owner: Option<Id>,
    pub traveling: bool,
    pub incapacitated: bool,
    pub battle_id: Option<Id>,
    pub auto_accept: bool,
    pub role: Role,
}

impl From<&Fighter> for Combatant {
    fn from(fighter: &Fighter) -> Self {
        Self {
            who: fighter.to_ref(),
            owner: fighter.owner,
            traveling: fighter.is_traveling(),
            incapacitated: fighter.is_incapacitated(),
            battle_id: fighter.battle_id,
            auto_accept: fighter.auto_accept,
            role: fighter.role,
        }
    }
}

impl From<&Creature> for Combatant {
    fn from(creature: &Creature) -> Self {
        Self {
            who: creature.to_ref(),
            owner: creature.owner,
            traveling: false,
            incapacitated: creature.is_incapacitated(),
            battle_id: creature.battle_id,
            auto_accept: creature.auto_accept,
            role: creature.role,
        }
    }
}

/// A team battles with copies, so it is never away, down or busy.
impl From<&Team> for Combatant {
    fn from(team: &Team) -> Self {
        Self {
            who: team.to_ref(),
            owner: Some(team.owner),
            traveling: false,
            incapacitated: false,
            battle_id: None,
            auto_accept: team.auto_accept,
            role: team.role,
        }
    }
}

impl Combatant {
    pub fn rivals(pair: [&Self; 2]) -> Rivals {
        Rivals::of(pair.map(|it| (it.who.id, it.owner)))
    }

    pub fn contender(self, auto: bool) -> Contender {
        Contender { who: self.who, owner: self.owner, auto, prize_due: None }
    }

    pub fn check_at_home(&self) -> Result<(), Refusal> {
        if self.traveling { Err(Refusal::Traveling(self.who.clone())) } else { Ok(()) }
    }

    pub fn check_not_in_battle(&self) -> Result<(), Refusal> {
        self.battle_id.map_or(Ok(()), |_| Err(Refusal::InBattle(self.who.clone())))
    }
}
