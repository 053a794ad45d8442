//! Seeded species, moves, items and regions, as plain data.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::actions::one_of;
use crate::rules::catalog::sketch::{Sketch, TypeSketch};
use crate::rules::catalog::*;
use crate::rules::{Amendment, Game, Luck, Name, Ruleset, Word};

/// A world keeps these for life, while its type chart changes.
#[derive(Debug, Default)]
pub struct Menagerie {
    pub moves: IndexMap<MoveId, MoveEntry>,
    pub species: IndexMap<SpeciesId, Species>,
    pub items: IndexMap<ItemId, Item>,
    pub regions: IndexMap<RegionId, Region>,
    /// The types that those use.
    types: Vec<Element>,
}

fn id<K: CatalogId>(text: &str) -> K {
    K::new(text).unwrap()
}

impl Menagerie {
    pub fn generated(catalog: &Sketch, luck: &mut Luck) -> Self {
        let types = catalog.types.iter().take(3).map(|it| it.id).collect();
        let mut it = Self { types, ..Self::default() };
        it.add_moves(luck);
        for (line, (forms, moves)) in [(3, 7), (2, 4), (1, 1), (1, 4), (1, 3)].iter().enumerate() {
            it.add_line(line, *forms, *moves, luck);
        }
        it.add_wilds(luck);
        it
    }

    /// Each effect comes with damage and without it.
    fn add_moves(&mut self, luck: &mut Luck) {
        for number in 0..14 {
            let (share, stages) = (one_of(luck, &[0.01, 0.29, 0.5]), 1 + luck.below(4) as u8);
            let figure = one_of(luck, Figure::ALL);
            let effects = [
                Some(MoveEffect::Heal { heal: share }),
                Some(MoveEffect::Drain { drain: share }),
                Some(MoveEffect::Raise { raise: figure, stages }),
                Some(MoveEffect::Lower { lower: figure, stages }),
                Some(MoveEffect::Poison { poison: share }),
                Some(MoveEffect::Guard { guard: true }),
                None,
            ];
            let entry = MoveEntry {
                name: Name::trusted(format!("Move {number}")),
                description: None,
                r#type: luck.chance(0.8).then(|| one_of(luck, &self.types)),
                power: if number < 7 { 5 + luck.below(20) as u16 } else { 0 },
                accuracy: one_of(luck, &[1.0, 1.0, 0.7]),
                priority: one_of(luck, &[0, 0, 0, 1, -1]),
                uses: one_of(luck, &[None, None, Some(1), Some(2)]),
                effect: effects[number % 7],
                retired: false,
            };
            self.moves.insert(id(&format!("move_{number}")), entry);
        }
    }

    /// A line of evolution. Each form lists the earlier form's moves again, as the rule book asks.
    fn add_line(&mut self, line: usize, forms: usize, count: usize, luck: &mut Luck) {
        let mut moves = Vec::from_iter(self.moves.keys().copied());
        luck.shuffle(&mut moves[..7]);
        luck.shuffle(&mut moves[1..]);
        let id_of = |form| id(&format!("kind_{line}_{form}"));
        for form in 1..=forms {
            let learned = moves.iter().copied().zip([1, 1, 2, 3, 4, 5, 7]);
            let species = Species {
                name: Name::trusted(format!("Kind {line} {form}")),
                description: None,
                picture: None,
                r#type: one_of(luck, &self.types),
                hit_points: 30 + luck.below(60) as u16,
                attack: 35 + luck.below(35) as u16,
                defense: 15 + luck.below(20) as u16,
                speed: one_of(luck, &[20, 30, 30, 45]),
                moves: learned.take(count + form - forms).collect(),
                evolves: (form < forms)
                    .then(|| Evolves { level: 2 * form as u16, into: id_of(form + 1) }),
                starter: form == 1 && line != 4,
                catch_chance: one_of(luck, &[0.4, 1.0]),
                experience_value: one_of(luck, &[45, 400, 1_500]),
                retired: false,
            };
            self.species.insert(id_of(form), species);
        }
    }

    fn add_wilds(&mut self, luck: &mut Luck) {
        for (name, price, starting, effect) in [
            ("lure", Some(2), 3, Some(ItemEffect::Catch { catch: 1.5 })),
            ("salve", Some(3), 1, Some(ItemEffect::Heal { heal: 0.29 })),
            ("map", Some(5), 0, None),
            ("relic", None, 0, Some(ItemEffect::Catch { catch: 10.0 })),
        ] {
            let (key, name, description, picture) = (id(name), Name::trusted(name), None, None);
            let item = Item { name, description, picture, price, starting, effect, retired: false };
            self.items.insert(key, item);
        }
        for (name, levels, needs) in [("field", [1, 3], None), ("marsh", [5, 8], Some(id("map")))] {
            let mut all = Vec::from_iter(self.species.keys().copied());
            luck.shuffle(&mut all);
            let species = all.into_iter().zip(1..=4).collect();
            let (key, name, description, picture) = (id(name), Name::trusted(name), None, None);
            let region =
                Region { name, description, picture, levels, species, needs, retired: false };
            self.regions.insert(key, region);
        }
    }

    /// Makes a new catalog offer every type that is used here.
    pub fn keep_types(&self, catalog: &mut Sketch) {
        for &id in &self.types {
            match catalog.types.iter_mut().find(|it| it.id == id) {
                Some(kept) => kept.retired = false,
                None => catalog.types.push(TypeSketch {
                    id,
                    letters: String::new(),
                    resists: Vec::new(),
                    vulnerable_to: Vec::new(),
                    retired: false,
                }),
            }
        }
    }

    /// The whole game, as the body of a request.
    pub fn body(&self, catalog: &Sketch, rules: &Ruleset) -> Value {
        let mut body = catalog.body(rules);
        if !self.species.is_empty() {
            (body["moves"], body["species"]) = (json!(self.moves), json!(self.species));
            (body["items"], body["regions"]) = (json!(self.items), json!(self.regions));
        }
        body
    }

    pub fn game(&self, catalog: &Sketch, rules: &Ruleset) -> Game {
        Amendment::from(self.body(catalog, rules)).new_game().unwrap()
    }
}
