//! Which of its creatures a bot fields, and with which moves.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::rules::catalog::{MoveEntry, MoveId, Species, SpeciesId};
use crate::rules::teams::{MAX_MOVES, Matchup};
use crate::rules::{Catalog, Figures, Ruleset, exceeds};
use crate::world::{Creature, Id, Selection};

/// A bot would train as long for one new species as for this many new moves.
const MOVES_TO_A_SPECIES: u64 = 3;

/// One of a bot's creatures.
struct Owned<'a> {
    id: Id,
    species_id: SpeciesId,
    figures: Figures,
    species: &'a Species,
    moves: Vec<MoveId>,
}

/// All of a bot's creatures.
pub struct Stable<'a> {
    catalog: &'a Catalog,
    rules: &'a Ruleset,
    all: Vec<Owned<'a>>,
}

impl<'a> Stable<'a> {
    pub fn new(catalog: &'a Catalog, rules: &'a Ruleset, creatures: Vec<Creature>) -> Self {
        let all = creatures.into_iter().filter_map(|Creature { id, figures, breed, .. }| {
            let breed = *breed?;
            let species = catalog.species.get(&breed.species_id)?;
            Some(Owned { id, species_id: breed.species_id, figures, species, moves: breed.moves })
        });
        Self { catalog, rules, all: all.collect() }
    }

    pub fn has_room(&self) -> bool {
        !exceeds(self.all.len() as u64 + 1, self.rules.entry.creatures_per_player)
    }

    pub fn highest_level(&self) -> u64 {
        self.all.iter().map(|it| it.figures.level).max().unwrap_or(1)
    }

    /// The creature that is nearest to something new leads, and those of the highest level guard it.
    pub fn for_the_wilds(&self, is_missing: impl Fn(SpeciesId) -> bool) -> Vec<Selection> {
        let efforts = self.all.iter().filter_map(|it| {
            let to_a_species =
                self.next_species(it, &is_missing).and_then(|at| self.experience_to(it, at));
            let to_a_move = self.next_move(it).and_then(|at| self.experience_to(it, at));
            let efforts = [to_a_species, to_a_move.map(|it| it.saturating_mul(MOVES_TO_A_SPECIES))];
            Some((efforts.into_iter().flatten().min()?, it))
        });
        let pupil = efforts.min_by_key(|&(effort, _)| effort).map(|(_, it)| it);
        let guards = self.all.iter().sorted_by_key(|it| Reverse(it.figures.level));
        self.select(pupil.into_iter().chain(guards))
    }

    /// The strongest, of different types as far as it can.
    pub fn for_the_ladder(&self) -> Vec<Selection> {
        let ranked = self.all.iter().sorted_by_cached_key(|it| Reverse(self.strength(it) as u64));
        self.select(ranked.clone().unique_by(|it| it.species.r#type).chain(ranked))
    }

    /// What it would deal in a whole battle, against any type. All battle at one level, so that is left out.
    fn strength(&self, it: &Owned) -> f64 {
        let (catalog, rules) = (self.catalog, &self.rules.teams);
        let damage = |attack: &MoveEntry, target| {
            let factor = match attack.r#type.map(|own| Matchup::between(catalog, own, target)) {
                Some(Matchup::Vulnerable) => rules.vulnerable_factor,
                Some(Matchup::Resisted) => rules.resisted_factor,
                _ => 1.0,
            };
            expected_power(attack) * factor
        };
        let known = it.moves.iter().filter_map(|id| catalog.moves.get(id));
        let best_against = |target| known.clone().map(|it| damage(it, target)).fold(0.0, f64::max);
        let offense: f64 = catalog.types.offered().map(|(target, _)| best_against(target)).sum();
        let Species { hit_points, attack, defense, speed, .. } = *it.species;
        let [hit_points, attack, defense, speed] =
            [hit_points, attack, defense, speed].map(f64::from);
        // Speed decides only who moves first, so it counts for less.
        offense * attack * hit_points * defense * speed.cbrt()
    }

    /// The one that it would miss least.
    pub fn spare(&self, is_missing: impl Fn(SpeciesId) -> bool) -> Option<Id> {
        let worth = |it: &&Owned| (self.next_species(it, &is_missing).is_some(), it.figures.level);
        self.all.iter().min_by_key(worth).filter(|_| self.all.len() > 1).map(|it| it.id)
    }

    fn select<'b>(&self, best_first: impl Iterator<Item = &'b Owned<'b>>) -> Vec<Selection> {
        let members = best_first.unique_by(|it| it.species_id).take(self.rules.teams.size as usize);
        let selection =
            |it: &Owned| Selection { creature: it.id, moves: attacks(self.catalog, &it.moves) };
        members.map(selection).collect()
    }

    /// What it needs to reach a level, or its next if it is there already. `None` if it cannot.
    fn experience_to(&self, it: &Owned, level: u16) -> Option<u64> {
        let level = u64::from(level).saturating_sub(1).max(it.figures.level);
        let total = Figures { level, ..it.figures }.next_level_experience(&self.rules.creatures)?;
        Some(total.saturating_sub(it.figures.experience))
    }

    /// The level at which it would become a species that is missing from the collection.
    fn next_species(&self, it: &Owned, is_missing: impl Fn(SpeciesId) -> bool) -> Option<u16> {
        let mut line = std::iter::successors(it.species.evolves, |evolves| {
            self.catalog.species.get(&evolves.into)?.evolves
        });
        line.find(|evolves| is_missing(evolves.into)).map(|evolves| evolves.level)
    }

    fn next_move(&self, it: &Owned) -> Option<u16> {
        it.species.moves.values().copied().filter(|&at| u64::from(at) > it.figures.level).min()
    }
}

/// The attacks that deal the most, of as many types as possible. The first never runs out, if any does not.
pub fn attacks(catalog: &Catalog, learned: &[MoveId]) -> Vec<MoveId> {
    let mut all = (learned.iter().filter_map(|&id| Some((id, catalog.moves.get(&id)?))))
        .filter(|(_, it)| it.power > 0)
        .sorted_by(|a, b| expected_power(b.1).total_cmp(&expected_power(a.1)))
        .unique_by(|(_, it)| (it.r#type, it.uses.is_some()))
        .collect_vec();
    if let Some(place) = all.iter().position(|(_, it)| it.uses.is_none()) {
        all[..=place].rotate_right(1);
    }
    all.into_iter().take(MAX_MOVES).map(|(id, _)| id).collect()
}

fn expected_power(it: &MoveEntry) -> f64 {
    f64::from(it.power) * it.accuracy
}
