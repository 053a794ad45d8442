//! The fighters and creatures that bots create, within whatever the ruleset allows.

use super::server::Server;
use crate::rules::{Element, Kind, Level, Luck, Name, Skills};
use crate::world::Evolution;
use crate::world::commands::{CreateCreature, CreateFighter, CreatePerson};

/// What a bot takes where the ruleset sets no limit.
const MODEST: u64 = 100;

fn limit_or(limit: u64, otherwise: u64) -> u64 {
    if limit == 0 { otherwise } else { limit }
}

/// The whole skill budget, spent on one skill after another, since only the higher level wins.
pub fn specialist(server: &Server, dice: &mut Luck) -> Vec<u8> {
    let mut left = limit_or(server.rules().entry.skill_budget, u64::MAX);
    let count = server.skills().len();
    let (mut levels, mut unspent) = (vec![0; count], Vec::from_iter(0..count));
    while !unspent.is_empty() {
        let skill = unspent.remove(dice.below(unspent.len() as u64) as usize);
        let level = left.min(Level::MAX.into());
        levels[skill] = level as u8;
        left -= level;
    }
    levels
}

/// The whole skill budget, spread evenly, as one who is new to the game might.
pub fn all_rounder(server: &Server, _: &mut Luck) -> Vec<u8> {
    let budget = limit_or(server.rules().entry.skill_budget, u64::MAX);
    let count = server.skills().len() as u64;
    let level = |extra| (budget.saturating_add(extra) / count).min(Level::MAX.into()) as u8;
    (0..count).rev().map(level).collect()
}

/// Levels that are left off the end are 0.
pub fn fighter(server: &Server, kind: Kind, levels: &[u8]) -> CreateFighter {
    let wealth = limit_or(server.rules().entry.max_wealth, MODEST);
    let person = CreatePerson { name: server.unused_name(), age: 30, wealth };
    let skills = Skills::new(levels).unwrap_or_default();
    CreateFighter { person, kind, skills, auto_accept: false }
}

/// A creature that spends these percentages of the budget on attack and on defense, and the rest
/// on hit points. It evolves as early as it may.
pub fn creature(server: &Server, shares: [u64; 2], element: Option<Element>) -> CreateCreature {
    let entry = &server.rules().entry;
    let budget = limit_or(entry.creature_budget, MODEST);
    let [attack, defense] = shares.map(|share| budget * share / 300);
    CreateCreature {
        nickname: None,
        auto_accept: false,
        species: Name::trusted("Hatchling"),
        max_hit_points: budget - 3 * (attack + defense),
        attack,
        defense,
        experience_value: limit_or(entry.max_experience_value, MODEST)
            .max(entry.min_experience_value),
        evolution: element.map(|element| Evolution {
            level: entry.min_evolution_level.max(2),
            species: Name::trusted("Adult"),
            element,
        }),
    }
}
