//! Creating people and fighters, enlisting, and grants.

use super::entry_limits;
use crate::rules::{Kind, Name, Skills};
use crate::world::prelude::*;

/// Name plus age identifies a person. `renamed` may respell their own name.
pub(super) fn check_name(
    draft: &Draft,
    name: &Name,
    age: u16,
    renamed: Option<Id>,
) -> Result<(), Refusal> {
    let namesakes = draft.world.index.namesakes([Names::People, Names::VisiblePeople], name);
    let mut others = namesakes
        .into_iter()
        .filter(|&id| Some(id) != renamed)
        .filter_map(|id| draft.entity(id)?.as_person());
    others.find(|other| other.age == age).map_or(Ok(()), |other| {
        Err(Refusal::DuplicatePerson(draft.unless_leaving(other.to_ref(), other.id, other.owner)))
    })
}

#[derive(Clone, Debug)]
pub struct CreatePerson {
    pub name: Name,
    pub age: u16,
    pub wealth: u64,
}

impl CreatePerson {
    fn admit(self, draft: &mut Draft, skills: &Skills) -> Result<Person, Refusal> {
        let Self { name, age, wealth } = self;
        draft.world.admit(draft.caller)?;
        entry_limits::check_person(draft, wealth, skills)?;
        check_name(draft, &name, age, None)?;
        let owner = entry_limits::reserve(draft, Relation::People)?;
        let owner_name = draft.owner_name(owner);
        Ok(Person {
            id: draft.new_id(),
            name,
            age,
            wealth,
            owner,
            owner_name,
            metadata: None,
            created_at: draft.now,
        })
    }
}

impl Command for CreatePerson {
    type Output = Person;

    fn decide(self, draft: &mut Draft) -> Result<Person, Refusal> {
        let person = self.admit(draft, &Skills::default())?;
        draft.put(person.clone());
        draft.emit(EventData::PersonCreated(person.clone()));
        Ok(person)
    }
}

#[derive(Clone, Debug)]
pub struct CreateFighter {
    pub person: CreatePerson,
    pub kind: Kind,
    pub skills: Skills,
    pub auto_accept: bool,
}

impl Command for CreateFighter {
    type Output = Fighter;

    fn decide(self, draft: &mut Draft) -> Result<Fighter, Refusal> {
        let person = self.person.admit(draft, &self.skills)?;
        check_can_arm(&person)?;
        let fighter = arm(draft, person, self.kind, self.skills, self.auto_accept);
        draft.emit(EventData::FighterCreated(fighter.clone()));
        Ok(fighter)
    }
}

pub struct Enlist {
    pub person: Id,
    pub kind: Kind,
    pub skills: Skills,
    pub auto_accept: bool,
}

impl Check for Enlist {
    type Plan = Person;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let person = draft.own_person(self.person)?;
        if draft.dossier(person.id).is_ok() {
            return Err(Refusal::AlreadyAFighter(person.to_ref()));
        }
        check_can_arm(&person)?;
        entry_limits::check_person(draft, person.wealth, &self.skills)?;
        Ok(person)
    }
}

impl Command for Enlist {
    type Output = Fighter;

    fn decide(self, draft: &mut Draft) -> Result<Fighter, Refusal> {
        let person = self.check(draft)?;
        let fighter = arm(draft, person, self.kind, self.skills, self.auto_accept);
        draft.emit(EventData::FighterEnlisted(fighter.clone()));
        Ok(fighter)
    }
}

fn check_can_arm(person: &Person) -> Result<(), Refusal> {
    if !person.is_adult() {
        return Err(Refusal::NotAdult(person.to_ref()));
    }
    if person.wealth == 0 {
        return Err(Refusal::NoWealth(person.to_ref()));
    }
    Ok(())
}

fn arm(
    draft: &mut Draft,
    person: Person,
    kind: Kind,
    skills: Skills,
    auto_accept: bool,
) -> Fighter {
    let fighter =
        Fighter { auto_accept, ..Fighter::new(person, kind, draft.rules.strikes.hit_points) };
    let benched = draft.is_suspended(fighter.owner);
    draft.put(Dossier { fighter: fighter.clone(), skills, last_fights: None, benched });
    fighter
}

impl Grant<Id> {
    fn pay(&self, draft: &mut Draft) -> Result<(), Refusal> {
        let mut person = draft.person(self.to)?;
        draft.check_not_leaving(Sort::Person, self.to, person.owner)?;
        draft.caller.must_be_admin(Privilege::GrantWealth)?;
        draft.check_not_the_houses(self.to)?;
        let Some(wealth) = person.wealth.checked_add_signed(self.amount) else {
            return Err(Refusal::InsufficientWealth(person.to_ref(), person.wealth));
        };
        person.wealth = wealth.min(rules::MAX_TOTAL);
        if draft.dossier(self.to).is_ok() {
            draft.edit_fighter(self.to, |fighter| fighter.person = person)?;
        } else {
            draft.put(person);
        }
        Ok(())
    }

    fn paid_to<To>(self, to: To) -> Grant<To> {
        Grant { to, amount: self.amount, reason: self.reason }
    }
}

pub struct GrantPerson(pub Grant<Id>);

impl Command for GrantPerson {
    type Output = Grant<Person>;

    fn decide(self, draft: &mut Draft) -> Result<Self::Output, Refusal> {
        self.0.pay(draft)?;
        let person = draft.person(self.0.to)?;
        let grant = self.0.paid_to(person);
        draft.emit(EventData::PersonGranted(grant.clone()));
        Ok(grant)
    }
}

pub struct GrantFighter(pub Grant<Id>);

impl Command for GrantFighter {
    type Output = Grant<Fighter>;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0.to]
    }

    fn decide(self, draft: &mut Draft) -> Result<Self::Output, Refusal> {
        draft.dossier(self.0.to)?;
        self.0.pay(draft)?;
        let fighter = draft.fighter(self.0.to)?;
        let grant = self.0.paid_to(fighter);
        draft.emit(EventData::FighterGranted(grant.clone()));
        Ok(grant)
    }
}
