//! Creating creatures, their attacks, and their growth.

use super::entry;
use super::prelude::*;
use super::turns::{self, Combatant, Played};
use crate::rules::{Blow, Figures, Name};

#[derive(Clone, Debug)]
pub struct CreateCreature {
    pub species: Name,
    pub max_hit_points: u64,
    pub attack: u64,
    pub defense: u64,
    pub experience_value: u64,
    pub evolution: Option<Evolution>,
}

impl Command for CreateCreature {
    type Output = Creature;

    fn decide(self, draft: &mut Draft) -> Result<Creature, Refusal> {
        let Self { species, max_hit_points, attack, defense, experience_value, evolution } = self;
        let figures =
            Figures { level: 1, experience: 0, max_hit_points, attack, defense, experience_value };
        draft.world.admit(draft.caller)?;
        entry::check_creature(draft, &figures, evolution.as_ref())?;
        let creature = Creature {
            owner: entry::claim(draft, Tie::Creatures)?,
            id: draft.new_id(),
            species,
            figures,
            hit_points: max_hit_points,
            next_level_experience: figures.next_level_experience(&draft.rules.creatures),
            element: None,
            evolution,
            battle_id: None,
            created_at: draft.now,
        };
        draft.put(Entity::Creature(creature.clone()));
        draft.emit(Happening::CreatureCreated(creature.clone()));
        Ok(creature)
    }
}

/// What one gain of experience did for a creature.
#[derive(Clone, Debug, PartialEq)]
pub struct Advance {
    /// Its species beforehand.
    pub species: Name,
    pub experience: u64,
    pub levels_gained: u64,
    pub just_evolved: bool,
}

fn advance(draft: &mut Draft, id: Id, experience: u64) -> Result<Advance, Refusal> {
    let rules = &draft.rules.creatures;
    let mut creature = draft.creature(id)?;
    let species = creature.species.clone();
    if experience == 0 {
        return Ok(Advance { species, experience, levels_gained: 0, just_evolved: false });
    }
    let levels_gained = creature.figures.gain(experience, rules);
    let due = creature.evolution.as_ref().filter(|it| creature.figures.level >= it.level);
    let evolution = due.filter(|_| creature.element.is_none());
    if let Some(evolution) = evolution {
        creature.species = evolution.species.clone();
        creature.element = Some(evolution.element);
        creature.figures.grow(rules.evolution_bonus);
    }
    if levels_gained > 0 {
        creature.hit_points = creature.figures.max_hit_points;
    }
    let just_evolved = evolution.is_some();
    draft.put(Entity::Creature(creature));
    Ok(Advance { species, experience, levels_gained, just_evolved })
}

fn announce_evolution(draft: &mut Draft, training: Training) {
    if training.advance.just_evolved {
        draft.emit(Happening::CreatureEvolved(training));
    }
}

pub struct MakeAttack {
    pub attacker: Id,
    pub target: Id,
    pub special: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub blow: Blow,
    pub defeated: bool,
    pub advance: Advance,
    /// The target's species when the blow fell.
    pub target_species: Name,
    pub attacker: Creature,
    pub target: Creature,
    pub battle: Option<Battle>,
}

impl Command for MakeAttack {
    type Output = Played<Attack>;

    fn decide(self, draft: &mut Draft) -> Result<Self::Output, Refusal> {
        let attacker = draft.own_creature(self.attacker)?;
        let target = draft.named_creature("target", self.target)?;
        if attacker.id == target.id {
            return Err(Refusal::SelfAttack(attacker.to_ref()));
        }
        let special = special_blow(&attacker, &target).filter(|_| self.special);
        if self.special && special.is_none() {
            return Err(Refusal::NotEvolved(attacker.to_ref()));
        }
        turns::check_blow(draft, [&attacker, &target].map(Combatant::from))?;

        let mut made = attack(draft, &attacker, &target, special)?;
        let reply = turns::play_auto_turns(draft, made.battle.as_mut())?;
        made.attacker = draft.creature(self.attacker)?;
        made.target = draft.creature(self.target)?;
        Ok(Played { made, reply })
    }
}

/// What a special attack would do, if the attacker has one.
pub(super) fn special_blow(attacker: &Creature, target: &Creature) -> Option<Blow> {
    let effect = attacker.element?.effect_on(target.element);
    Some(rules::special_attack(effect, attacker.figures.attack, target.figures.defense))
}

/// Lands the `special` blow, or else rolls a plain attack.
pub(super) fn attack(
    draft: &mut Draft,
    attacker: &Creature,
    target: &Creature,
    special: Option<Blow>,
) -> Result<Attack, Refusal> {
    let blow = special.unwrap_or_else(|| {
        let (attack, defense) = (attacker.figures.attack, target.figures.defense);
        rules::plain_attack(&draft.rules.creatures, attack, defense, draft.luck())
    });
    let left = target.hit_points.saturating_sub(blow.damage);
    draft.edit_creature(target.id, |target| target.hit_points = left)?;
    let defeated = left == 0;
    let made = Attack {
        blow,
        defeated,
        advance: advance(
            draft,
            attacker.id,
            if defeated { target.figures.experience_value } else { 0 },
        )?,
        target_species: target.species.clone(),
        battle: turns::pass_turn(draft, attacker.battle_id, defeated)?,
        attacker: draft.creature(attacker.id)?,
        target: draft.creature(target.id)?,
    };
    draft.emit(Happening::CreatureAttacked(made.clone().into()));
    let (creature, advance) = (made.attacker.clone(), made.advance.clone());
    announce_evolution(draft, Training { creature, advance, battle_id: attacker.battle_id });
    turns::announce_if_over(draft, made.battle.as_ref());
    Ok(made)
}

/// Grants a creature experience.
pub struct Train {
    pub creature: Id,
    pub experience: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    pub creature: Creature,
    pub advance: Advance,
    /// The battle in which the experience was earned.
    pub battle_id: Option<Id>,
}

impl Command for Train {
    type Output = Training;

    fn decide(self, draft: &mut Draft) -> Result<Training, Refusal> {
        let creature = draft.own_creature(self.creature)?;
        if !draft.rules.entry.free_experience && draft.caller != Caller::Admin {
            return Err(Refusal::AdminOnly("grant experience in this world, where it is earned"));
        }
        Combatant::from(&creature).check_not_in_battle()?;
        train(draft, self.creature, self.experience, None)
    }
}

pub(super) fn train(
    draft: &mut Draft,
    id: Id,
    experience: u64,
    battle_id: Option<Id>,
) -> Result<Training, Refusal> {
    let advance = advance(draft, id, experience)?;
    let training = Training { creature: draft.creature(id)?, advance, battle_id };
    draft.emit(Happening::CreatureTrained(training.clone()));
    announce_evolution(draft, training.clone());
    Ok(training)
}

pub struct RestCreature(pub Id);

impl Command for RestCreature {
    type Output = Creature;

    fn decide(self, draft: &mut Draft) -> Result<Creature, Refusal> {
        Combatant::from(&draft.own_creature(self.0)?).check_not_in_battle()?;
        let creature =
            draft.edit_creature(self.0, |it| it.hit_points = it.figures.max_hit_points)?;
        draft.emit(Happening::CreatureRested(creature.clone()));
        Ok(creature)
    }
}
