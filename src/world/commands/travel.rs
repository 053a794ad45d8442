//! A knight's journeys.

use crate::rules::Kind;
use crate::world::play::allowance;
use crate::world::prelude::*;

pub struct Travel(pub Id);

impl Check for Travel {
    type Plan = ();

    fn check(&self, draft: &Draft) -> Result<(), Refusal> {
        let knight = own_knight(draft, self.0)?;
        if knight.is_traveling() {
            return Err(Refusal::Traveling(knight.to_ref()));
        }
        if knight.battle_id.is_some() {
            return Err(Refusal::InBattle(knight.to_ref()));
        }
        Ok(())
    }
}

impl Command for Travel {
    type Output = Fighter;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<Fighter, Refusal> {
        self.check(draft)?;
        let home = draft.now.plus_seconds(draft.rules.travel.min_seconds);
        let knight = draft.edit_fighter(self.0, |knight| knight.can_return_at = Some(home))?;
        draft.emit(EventData::FighterDeparted(knight.clone()));
        Ok(knight)
    }
}

pub struct Return(pub Id);

impl Check for Return {
    type Plan = Option<Id>;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let knight = own_knight(draft, self.0)?;
        let Some(home) = knight.can_return_at else {
            return Err(Refusal::NotTraveling(knight.to_ref()));
        };
        if draft.now < home {
            return Err(Refusal::StillOnTheRoad(knight.to_ref(), home));
        }
        Ok(knight.owner)
    }
}

impl Command for Return {
    type Output = Homecoming;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<Homecoming, Refusal> {
        let owner = self.check(draft)?;
        let found = rules::treasure(&draft.rules.travel, draft.luck());
        let treasure = allowance::take_winnings(draft, owner, found)?;
        let fighter = draft.edit_fighter(self.0, |knight| {
            knight.can_return_at = None;
            knight.wealth = rules::add(knight.wealth, treasure);
        })?;
        let homecoming = Homecoming { fighter, treasure };
        draft.emit(EventData::FighterReturned(homecoming.clone()));
        Ok(homecoming)
    }
}

fn own_knight<'a>(draft: &'a Draft, id: Id) -> Result<&'a Fighter, Refusal> {
    let fighter = draft.own_fighter(id)?;
    if fighter.kind != Kind::KnightErrant {
        return Err(Refusal::NotAKnight(fighter.to_ref()));
    }
    Ok(fighter)
}
