//! Seeded catalogs for tests, as plain data that shares no logic with the real catalog.

use serde_json::{Map, Value, json};

use super::{CatalogId, Element, Skill};
use crate::rules::{Amendment, Game, Luck, Ruleset};

/// The classic ids are among them, since those are stored and ordered in their own way.
const SKILLS: &str = "mace spear broadsword unarmed_combat a z 0 laser ruse sabre_2 bow lute \
                      an_id_that_is_as_long_as_allowed";
const TYPES: &str = "tech light dark nature 1 ice fire sea sky ore bug fey gas ink oil sap tar wax \
                     ash fog gem mud sun an_id_that_is_as_long_as_allowed";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    /// In the order of the file.
    pub skills: Vec<Skill>,
    pub types: Vec<TypeSketch>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TypeSketch {
    pub id: Element,
    pub letters: String,
    pub resists: Vec<Element>,
    pub vulnerable_to: Vec<Element>,
    pub retired: bool,
}

fn ids<K: CatalogId>(all: &str) -> Vec<K> {
    all.split_whitespace().map(|id| K::new(id).unwrap()).collect()
}

/// The fewest and the most come up often.
fn some_of<K: CatalogId>(all: &str, least: usize, most: usize, luck: &mut Luck) -> Vec<K> {
    let (mut ids, between) = (ids(all), least + luck.below((most - least) as u64) as usize);
    luck.shuffle(&mut ids);
    ids.truncate(*luck.pick(&[least, most, between, between]).unwrap());
    ids
}

impl Sketch {
    pub fn classic() -> Self {
        let types = [
            ["light", "abcdef", "tech", "dark"],
            ["dark", "ghijkl", "nature", "light"],
            ["nature", "mnopqr", "dark", "tech"],
            ["tech", "stuvwxyz", "light", "nature"],
        ];
        let types = types.map(|[id, letters, resists, vulnerable_to]| TypeSketch {
            id: ids(id)[0],
            letters: letters.into(),
            resists: ids(resists),
            vulnerable_to: ids(vulnerable_to),
            retired: false,
        });
        Self { skills: ids("spear unarmed_combat mace broadsword"), types: types.into() }
    }

    pub fn generated(luck: &mut Luck) -> Self {
        Self {
            skills: some_of(SKILLS, 2, 12, luck),
            types: chart(&some_of(TYPES, 1, 24, luck), luck),
        }
    }

    /// A catalog that could follow one with these skills and types. It has the skills in another
    /// order, and a new chart that may add types, retire some and leave some out.
    pub fn successor(mut skills: Vec<Skill>, mut types: Vec<Element>, luck: &mut Luck) -> Self {
        luck.shuffle(&mut skills);
        types.retain(|_| luck.chance(0.9));
        let newcomer = some_of(TYPES, 1, 2, luck)[0];
        if !types.contains(&newcomer) {
            types.push(newcomer);
        }
        luck.shuffle(&mut types);
        let mut types = chart(&types, luck);
        types.iter_mut().skip(1).for_each(|it| it.retired = luck.chance(0.15));
        Self { skills, types }
    }

    /// The whole game, as the body of a request.
    pub fn body(&self, rules: &Ruleset) -> Value {
        let classic = Game::classic().catalog;
        let skills = self
            .skills
            .iter()
            .map(|id| (id.to_string(), json!({"name": classic.skills.name_of(id)})));
        let types = self.types.iter().map(|it| {
            let entry = json!({
                "name": classic.types.name_of(&it.id), "letters": it.letters, "resists": it.resists,
                "vulnerable_to": it.vulnerable_to, "retired": it.retired,
            });
            (it.id.to_string(), entry)
        });
        let mut body: Value = toml::from_str(&rules.to_toml()).unwrap();
        body["extends"] = "classic".into();
        body["skills"] = Map::from_iter(skills).into();
        body["types"] = Map::from_iter(types).into();
        body
    }

    pub fn game(&self, rules: &Ruleset) -> Game {
        Amendment::from(self.body(rules)).new_game().unwrap()
    }
}

/// A type may resist itself or be vulnerable to itself, and may have no letter.
fn chart(ids: &[Element], luck: &mut Luck) -> Vec<TypeSketch> {
    let mut letters = Vec::from_iter('a'..='z');
    luck.shuffle(&mut letters);
    let entry = |&id: &Element| {
        let (resists, rest): (Vec<_>, Vec<_>) = ids.iter().partition(|_| luck.chance(0.3));
        let vulnerable_to = rest.into_iter().filter(|_| luck.coin()).collect();
        let left = letters.len().saturating_sub(luck.below(6) as usize);
        let letters = String::from_iter(letters.split_off(left));
        TypeSketch { id, letters, resists, vulnerable_to, retired: false }
    };
    ids.iter().map(entry).collect()
}
