//! Creating creatures, their attacks, and their growth.

use super::entry_limits;
use super::moves;
use crate::rules::catalog::{Species, SpeciesId};
use crate::rules::{Blow, Catalog, CreatureSource, Figures, Name};
use crate::world::play::{blows, breeding, growth, turns};
use crate::world::prelude::*;

#[derive(Clone, Debug)]
pub struct CreateCreature {
    pub species: Name,
    pub nickname: Option<Name>,
    pub auto_accept: bool,
    pub max_hit_points: u64,
    pub attack: u64,
    pub defense: u64,
    pub experience_value: u64,
    pub evolution: Option<Evolution>,
}

impl Command for CreateCreature {
    type Output = Creature;

    fn decide(self, draft: &mut Draft) -> Result<Creature, Refusal> {
        let Self {
            species,
            nickname,
            auto_accept,
            max_hit_points,
            attack,
            defense,
            experience_value,
            evolution,
        } = self;
        let figures =
            Figures { level: 1, experience: 0, max_hit_points, attack, defense, experience_value };
        draft.world.admit(draft.caller)?;
        if evolution.as_ref().is_some_and(|it| !draft.catalog.types.offers(it.element)) {
            let detail =
                format!("is retired, and must be one of: {}", draft.catalog.types.choices());
            return Err(Refusal::invalid("evolution/type", detail));
        }
        entry_limits::check_creature(draft, &figures, evolution.as_ref())?;
        let owner = entry_limits::reserve(draft, Relation::Creatures)?;
        let creature = Creature {
            owner,
            owner_name: draft.owner_name(owner),
            metadata: None,
            breed: None,
            id: draft.new_id(),
            species,
            nickname,
            benched: draft.is_suspended(owner),
            auto_accept,
            role: Role::Ordinary,
            figures,
            hit_points: max_hit_points,
            next_level_experience: figures.next_level_experience(&draft.rules.creatures),
            element: None,
            evolution,
            battle_id: None,
            created_at: draft.now,
        };
        draft.put(creature.clone());
        draft.emit(EventData::CreatureCreated(creature.clone()));
        Ok(creature)
    }
}

/// Makes a creature of the catalog: a starter, or for the admin any species at any level.
#[derive(Clone, Debug)]
pub struct TakeCreature {
    pub species: SpeciesId,
    pub nickname: Option<Name>,
    pub level: Option<u64>,
    pub auto_accept: bool,
}

impl TakeCreature {
    fn species<'a>(&self, catalog: &'a Catalog) -> Result<&'a Species, Refusal> {
        let species = catalog.species.get(&self.species).filter(|it| !it.retired);
        species.ok_or_else(|| Refusal::invalid("species_id", "is retired"))
    }
}

impl Check for TakeCreature {
    type Plan = u64;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        draft.world.admit(draft.caller)?;
        let species = self.species(draft.catalog)?;
        if self.level.is_some() {
            draft.caller.must_be_admin(Privilege::ChooseLevel)?;
        }
        let (level, most) = (self.level.unwrap_or(1), draft.rules.creatures.max_level);
        if !(1..=most).contains(&level) {
            return Err(Refusal::invalid("level", format!("must be from 1 to {most}")));
        }
        if draft.caller != Caller::Admin {
            if !species.starter {
                return Err(Refusal::NotAStarter(species.name.clone()));
            }
            check_has_no_creature(draft)?;
        }
        entry_limits::check_quota(draft, Relation::Creatures)?;
        Ok(level)
    }
}

impl Command for TakeCreature {
    type Output = Creature;

    fn decide(self, draft: &mut Draft) -> Result<Creature, Refusal> {
        let level = self.check(draft)?;
        let species = (self.species, self.species(draft.catalog)?);
        entry_limits::count_creation(draft)?;
        let creature = breeding::hatch(draft, species, level, draft.new_owner);
        let creature =
            Creature { nickname: self.nickname, auto_accept: self.auto_accept, ..creature };
        draft.put(creature.clone());
        draft.emit(EventData::CreatureCreated(creature.clone()));
        Ok(creature)
    }
}

/// Where creatures must be found, only the first is free.
fn check_has_no_creature(draft: &Draft) -> Result<(), Refusal> {
    if draft.rules.entry.creatures == CreatureSource::Any {
        return Ok(());
    }
    let player = draft.caller.id().ok_or(Refusal::TokenNeeded(Privilege::Play))?;
    match draft.first_related(Relation::Creatures, player) {
        Some(_) => Err(Refusal::HasACreature(draft.owner(player))),
        None => Ok(()),
    }
}

pub struct MakeAttack {
    pub attacker: Id,
    pub target: Id,
    pub special: bool,
}

impl Check for MakeAttack {
    type Plan = ([Creature; 2], Option<Blow>);

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let attacker = draft.own_creature(self.attacker)?;
        let target = draft.named_creature("target", self.target)?;
        if attacker.id == target.id {
            return Err(Refusal::SelfAttack(attacker.to_ref()));
        }
        let special = blows::special_blow(draft, &attacker, &target).filter(|_| self.special);
        if self.special && special.is_none() {
            return Err(Refusal::NotEvolved(attacker.to_ref()));
        }
        moves::check_blow(draft, [&attacker, &target].map(Combatant::from))?;
        Ok(([attacker, target], special))
    }
}

impl Command for MakeAttack {
    type Output = Played<Attack>;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.attacker, self.target]
    }

    fn decide(self, draft: &mut Draft) -> Result<Self::Output, Refusal> {
        let ([attacker, target], special) = self.check(draft)?;
        let mut made = blows::attack(draft, &attacker, &target, special)?;
        let reply = turns::play_auto(draft, made.battle.as_mut())?;
        made.attacker = draft.creature(self.attacker)?;
        made.target = draft.creature(self.target)?;
        Ok(Played { made, reply })
    }
}

/// Grants a creature experience.
pub struct Train {
    pub creature: Id,
    pub experience: u64,
}

impl Check for Train {
    type Plan = ();

    fn check(&self, draft: &Draft) -> Result<(), Refusal> {
        let creature = draft.own_creature(self.creature)?;
        if !draft.rules.entry.free_experience && draft.caller != Caller::Admin {
            return Err(Refusal::AdminOnly(Privilege::GrantExperience));
        }
        Combatant::from(&creature).check_not_in_battle()
    }
}

impl Command for Train {
    type Output = Training;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.creature]
    }

    fn decide(self, draft: &mut Draft) -> Result<Training, Refusal> {
        self.check(draft)?;
        growth::train(draft, self.creature, self.experience, None)
    }
}

pub struct RestCreature(pub Id);

impl Check for RestCreature {
    type Plan = ();

    fn check(&self, draft: &Draft) -> Result<(), Refusal> {
        Combatant::from(&draft.own_creature(self.0)?).check_not_in_battle()
    }
}

impl Command for RestCreature {
    type Output = Creature;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<Creature, Refusal> {
        self.check(draft)?;
        let creature =
            draft.edit_creature(self.0, |it| it.hit_points = it.figures.max_hit_points)?;
        draft.emit(EventData::CreatureRested(creature.clone()));
        Ok(creature)
    }
}
