//! Experience, and the levels and evolution that it brings.

use super::breeding;
use crate::world::prelude::*;

/// Gives a creature experience. The caller announces it.
pub fn advance(draft: &mut Draft, id: Id, experience: u64) -> Result<Advance, Refusal> {
    let rules = &draft.rules.creatures;
    let mut creature = draft.creature(id)?;
    let name = creature.to_ref().name;
    if experience == 0 {
        return Ok(Advance {
            name,
            experience,
            levels_gained: 0,
            just_evolved: false,
            moves_learned: None,
        });
    }
    let levels_gained = creature.figures.gain(experience, rules);
    if levels_gained > 0 && creature.breed.is_some() {
        let (learned, just_evolved) = breeding::grow(draft, &mut creature);
        draft.put(creature);
        let moves_learned = Some(learned).filter(|it| !it.is_empty());
        return Ok(Advance { name, experience, levels_gained, just_evolved, moves_learned });
    }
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
    draft.put(creature);
    Ok(Advance { name, experience, levels_gained, just_evolved, moves_learned: None })
}

pub fn announce_evolution(draft: &mut Draft, training: Training) {
    if training.advance.just_evolved {
        draft.emit(EventData::CreatureEvolved(training));
    }
}

/// Gives a creature a prize. One in a battle gets it afterwards, since a new level would heal it.
pub fn award(draft: &mut Draft, id: Id, experience: u64) -> Result<(), Refusal> {
    let battle = draft.creature(id)?.battle_id.and_then(|it| draft.entity(it));
    let Some(Entity::Battle(mut battle)) = battle.cloned() else {
        return train(draft, id, experience, None).map(drop);
    };
    for side in battle.sides.iter_mut().filter(|side| side.who.id == id) {
        side.prize_due = Some(rules::add(side.prize_due.unwrap_or(0), experience));
    }
    draft.put(*battle);
    Ok(())
}

/// Gives a creature experience from a source other than its own attack.
pub fn train(
    draft: &mut Draft,
    id: Id,
    experience: u64,
    battle_id: Option<Id>,
) -> Result<Training, Refusal> {
    let advance = advance(draft, id, experience)?;
    let training = Training { creature: draft.creature(id)?, advance, battle_id };
    draft.emit(EventData::CreatureTrained(training.clone()));
    announce_evolution(draft, training.clone());
    Ok(training)
}
