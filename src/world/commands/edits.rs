//! Changing a person, a fighter or a creature. An edit that changes nothing is no event.

use super::{entry_limits, people};
use crate::rules::Name;
use crate::world::prelude::*;
use crate::world::tasks;

#[derive(Clone, Debug)]
pub struct EditPerson {
    pub person: Id,
    pub name: Option<Name>,
}

impl Command for EditPerson {
    type Output = Person;

    fn decide(self, draft: &mut Draft) -> Result<Person, Refusal> {
        let before = draft.own_person(self.person)?;
        draft.check_not_the_houses(self.person)?;
        rename(draft, &before, self.name)?;
        let person = draft.person(self.person)?;
        if person != before {
            draft.emit(EventData::PersonUpdated(person.clone()));
        }
        Ok(person)
    }
}

#[derive(Clone, Debug)]
pub struct EditFighter {
    pub fighter: Id,
    pub name: Option<Name>,
    pub auto_accept: Option<bool>,
}

impl Command for EditFighter {
    type Output = Fighter;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.fighter]
    }

    fn decide(self, draft: &mut Draft) -> Result<Fighter, Refusal> {
        draft.own_fighter(self.fighter)?;
        let before = draft.fighter(self.fighter)?;
        rename(draft, &before, self.name)?;
        if let Some(auto_accept) = self.auto_accept {
            draft.edit_fighter(self.fighter, |fighter| fighter.auto_accept = auto_accept)?;
        }
        let fighter = draft.fighter(self.fighter)?;
        if fighter != before {
            draft.emit(EventData::FighterUpdated(fighter.clone()));
        }
        if fighter.auto_accept && !before.auto_accept {
            tasks::begin(draft, TaskKind::StandingOrder, self.fighter)?;
        }
        draft.fighter(self.fighter)
    }
}

fn rename(draft: &mut Draft, person: &Person, name: Option<Name>) -> Result<(), Refusal> {
    let Some(name) = name.filter(|name| *name != person.name) else { return Ok(()) };
    people::check_name(draft, &name, person.age, Some(person.id))?;
    entry_limits::count_creation(draft)?;
    if draft.dossier(person.id).is_ok() {
        draft.edit_fighter(person.id, |fighter| fighter.name = name)?;
    } else {
        draft.put(Person { name, ..person.clone() });
    }
    Ok(())
}

#[derive(Clone, Debug)]
pub struct EditCreature {
    pub creature: Id,
    /// `Some(None)` clears it.
    pub nickname: Option<Option<Name>>,
    pub auto_accept: Option<bool>,
}

impl Command for EditCreature {
    type Output = Creature;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.creature]
    }

    fn decide(self, draft: &mut Draft) -> Result<Creature, Refusal> {
        let before = draft.own_creature(self.creature)?;
        let mut creature = before.clone();
        creature.nickname = self.nickname.unwrap_or(creature.nickname);
        creature.auto_accept = self.auto_accept.unwrap_or(creature.auto_accept);
        if creature.nickname.is_some() && creature.nickname != before.nickname {
            entry_limits::count_creation(draft)?;
        }
        if creature != before {
            draft.put(creature.clone());
            draft.emit(EventData::CreatureUpdated(creature.clone()));
        }
        if creature.auto_accept && !before.auto_accept {
            tasks::begin(draft, TaskKind::StandingOrder, self.creature)?;
        }
        draft.creature(self.creature)
    }
}
