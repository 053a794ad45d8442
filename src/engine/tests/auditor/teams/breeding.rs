//! Creatures of the catalog: their figures, their moves and their evolutions.

use itertools::Itertools;

use crate::engine::tests::actions::text;
use crate::engine::tests::auditor::Auditor;
use crate::engine::tests::auditor::creatures::needed_for;
use crate::rules::catalog::{MoveId, Species, SpeciesId};
use crate::world::{Breed, Creature, Evolution, Id};

/// Hit points, attack, defense and speed.
pub fn figures(species: &Species, level: u64) -> [u64; 4] {
    [species.hit_points, species.attack, species.defense, species.speed]
        .map(|base| (u64::from(base) * (level + 25) / 75).max(1))
}

pub fn worth(species: &Species, level: u64) -> u64 {
    u64::from(species.experience_value) * level / 10
}

pub fn learned(species: &Species, level: u64) -> Vec<MoveId> {
    let known = species.moves.iter().filter(|it| u64::from(*it.1) <= level);
    known.sorted_by_key(|it| it.1).map(|it| *it.0).collect()
}

impl Auditor {
    pub(super) fn breed(
        &mut self,
        id: Id,
        species: SpeciesId,
        level: u64,
        owner: Option<Id>,
    ) -> &mut Creature {
        let benched = owner.is_some_and(|it| self.suspended.contains(&it));
        self.ever.insert(id, owner);
        let it = self.hatch(id, [1; 4], None, owner.map(|it| (it, self.name_of(it))));
        it.figures.level = level;
        it.figures.experience = if level == 1 { 0 } else { needed_for(level).unwrap() };
        (it.next_level_experience, it.benched) = (needed_for(level + 1), benched);
        self.take_form(id, species, false);
        self.creature(id)
    }

    /// After a new level. Gives the moves that it has learned, and whether it has evolved.
    pub fn grow(&mut self, id: Id) -> (Vec<MoveId>, bool) {
        let creature = &self.creatures[&id];
        let (before, level) = (creature.breed.clone().unwrap(), creature.figures.level);
        let mut species = before.species_id;
        self.take_form(id, species, before.evolved);
        while let Some(next) = self.menagerie.species[&species].evolves
            && u64::from(next.level) <= level
        {
            species = next.into;
            self.take_form(id, species, true);
            self.count("evolutions by the catalog");
        }
        if self.nameless.contains(&text(id)) {
            self.erase_names(id);
        }
        let mut moves = learned(&self.menagerie.species[&species], level);
        moves.retain(|it| !before.moves.contains(it));
        (moves, species != before.species_id)
    }

    fn take_form(&mut self, id: Id, species_id: SpeciesId, evolved: bool) {
        let (all, it) = (&self.menagerie.species, self.creatures.get_mut(&id).unwrap());
        let (species, level) = (&all[&species_id], it.figures.level);
        let [hit_points, attack, defense, speed] = figures(species, level);
        (it.hit_points, it.figures.max_hit_points) = (hit_points, hit_points);
        (it.figures.attack, it.figures.defense) = (attack, defense);
        it.figures.experience_value = worth(species, level);
        (it.species, it.element) = (species.name.clone(), Some(species.r#type));
        it.evolution = species.evolves.map(|next| Evolution {
            level: next.level.into(),
            species: all[&next.into].name.clone(),
            element: all[&next.into].r#type,
        });
        it.breed =
            Some(Breed { species_id, speed, moves: learned(species, level), evolved }.into());
        if let Some(owner) = it.owner {
            self.holdings
                .entry(owner)
                .or_default()
                .collection
                .entry(species_id)
                .or_insert(self.now);
        }
    }
}
