//! A game is what one file defines: a ruleset, which is numbers, and a catalog, which is things.

mod amendment;
mod print;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use amendment::Amendment;

use super::ruleset::CLASSIC;
use super::source::Fault;
use super::{Catalog, Ruleset};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub rules: Ruleset,
    pub catalog: Arc<Catalog>,
}

/// Each is read once, so that every world which plays it shares its catalog.
static BUILT_IN: [LazyLock<Game>; 4] = [
    LazyLock::new(|| Amendment::first(CLASSIC).expect("classic.toml is valid")),
    LazyLock::new(|| embedded(include_str!("../../../rules/league.toml"))),
    LazyLock::new(|| embedded(include_str!("../../../rules/arena.toml"))),
    LazyLock::new(|| embedded(include_str!("../../../rules/wilds.toml"))),
];

fn embedded(text: &str) -> Game {
    Game::from_toml(text).expect("a built-in game is valid")
}

impl Game {
    pub const BUILT_IN: [&str; 4] = ["classic", "league", "arena", "wilds"];
    /// Of a game file, and of a body that holds a game.
    pub const MAX_BYTES: usize = 2 << 20;

    pub fn classic() -> Self {
        BUILT_IN[0].clone()
    }

    pub fn built_in(name: &str) -> Option<Self> {
        Self::BUILT_IN.iter().position(|&it| it == name).map(|place| BUILT_IN[place].clone())
    }

    pub fn from_toml(text: &str) -> Result<Self, Vec<Fault>> {
        Amendment::from_toml(text)?.new_game()
    }

    /// A line for each key or entry that `new` changes.
    pub fn differences(&self, new: &Self) -> Vec<String> {
        [self.rules.differences(new.rules), self.catalog.differences(&new.catalog)].concat()
    }
}

/// With the classic catalog.
impl From<Ruleset> for Game {
    fn from(rules: Ruleset) -> Self {
        Self { rules, ..Self::classic() }
    }
}

impl Ruleset {
    pub fn classic() -> Self {
        BUILT_IN[0].rules
    }

    #[cfg(test)]
    pub fn league() -> Self {
        BUILT_IN[1].rules
    }

    pub fn built_in(name: &str) -> Option<Self> {
        Game::built_in(name).map(|game| game.rules)
    }

    pub fn from_toml(text: &str) -> Result<Self, Vec<Fault>> {
        Game::from_toml(text).map(|game| game.rules)
    }
}

impl Catalog {
    pub fn classic() -> Arc<Self> {
        BUILT_IN[0].catalog.clone()
    }

    pub fn is_classic(&self) -> bool {
        *self == *BUILT_IN[0].catalog
    }

    /// Reads what [`Self::json`] gave.
    pub fn from_stored(json: &str) -> Result<Arc<Self>, String> {
        if let Some(game) = BUILT_IN.iter().find(|game| game.catalog.json() == json) {
            return Ok(game.catalog.clone());
        }
        let tables: serde_json::Value = serde_json::from_str(json).map_err(|it| it.to_string())?;
        let game = Amendment::from_file(tables.into()).new_game();
        game.map(|game| game.catalog).map_err(|faults| faults[0].to_string())
    }
}
