//! Creatures of the catalog: making one, and how it grows and evolves.

use crate::rules::catalog::{MoveId, Species, SpeciesId};
use crate::rules::teams::{experience_for, figures_at, learned_moves};
use crate::rules::{Catalog, Figures};
use crate::world::prelude::*;

/// A long line of evolution could teach any number of moves, and a creature is in many events.
const MOST_MOVES: usize = 128;

/// A new creature, at full health. The caller puts it in the world.
pub fn hatch(
    draft: &mut Draft,
    (species_id, species): (SpeciesId, &Species),
    level: u64,
    owner: Option<Id>,
) -> Creature {
    let rules = &draft.rules.creatures;
    let mut figures = Figures { level: level - 1, ..Figures::default() };
    figures.experience = figures.next_level_experience(rules).unwrap_or(0);
    figures.level = level;
    let mut creature = Creature {
        id: draft.new_id(),
        species: species.name.clone(),
        nickname: None,
        figures,
        hit_points: 0,
        next_level_experience: figures.next_level_experience(rules),
        element: None,
        evolution: None,
        battle_id: None,
        owner,
        owner_name: draft.owner_name(owner),
        benched: draft.is_suspended(owner),
        auto_accept: false,
        role: Role::Ordinary,
        created_at: draft.now,
        metadata: None,
        breed: Some(Breed { species_id, speed: 0, moves: Vec::new(), evolved: false }.into()),
    };
    take_form(draft, &mut creature, species_id, species);
    creature
}

/// Applies a new level: figures, moves and any evolutions. Returns the moves that it has learned,
/// and whether it has evolved.
pub fn grow(draft: &mut Draft, creature: &mut Creature) -> (Vec<MoveId>, bool) {
    let (catalog, mut learned, mut evolved): (&Catalog, _, _) = (draft.catalog, Vec::new(), false);
    let mut next = creature.breed.as_ref().map(|it| it.species_id);
    while let Some((id, species)) = next.and_then(|id| Some((id, catalog.species.get(&id)?))) {
        learned.extend(take_form(draft, creature, id, species));
        let due = species.evolves.filter(|it| creature.figures.level >= it.level.into());
        next = due.map(|it| it.into);
        evolved |= next.is_some();
    }
    if let Some(breed) = &mut creature.breed {
        breed.evolved |= evolved;
    }
    (learned, evolved)
}

/// Makes the creature one of this species, at its level. Returns the moves that are new to it.
fn take_form(
    draft: &mut Draft,
    creature: &mut Creature,
    species_id: SpeciesId,
    species: &Species,
) -> Vec<MoveId> {
    let Some(breed) = &mut creature.breed else { return Vec::new() };
    let level = creature.figures.level as u16;
    let figures = figures_at(species, level);
    let mut learned = learned_moves(draft.catalog, species, level);
    learned.retain(|id| !breed.moves.contains(id));
    learned.truncate(MOST_MOVES.saturating_sub(breed.moves.len()));
    breed.moves.extend(&learned);
    (breed.species_id, breed.speed) = (species_id, figures.speed.into());
    creature.figures = Figures {
        max_hit_points: figures.hit_points.into(),
        attack: figures.attack.into(),
        defense: figures.defense.into(),
        experience_value: experience_for(species, level),
        ..creature.figures
    };
    creature.hit_points = creature.figures.max_hit_points;
    creature.follow(draft.catalog);
    if let Some(owner) = creature.owner {
        collect(draft, owner, species_id);
    }
    learned
}

fn collect(draft: &mut Draft, player: Id, species_id: SpeciesId) {
    let inventory = draft.inventory(player);
    if !inventory.collection.iter().any(|it| it.species_id == species_id) {
        let mut inventory = inventory.into_owned();
        inventory.collection.push(Discovery { species_id, first_owned_at: draft.now });
        draft.put(inventory);
    }
}
