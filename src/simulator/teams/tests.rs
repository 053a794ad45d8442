use std::collections::BTreeSet;

use super::*;
use crate::rules::{CatalogId, Game};

/// The ogre has twice the imp's hit points, and nobody should ever wait.
const LOPSIDED: &str = r#"
extends = "classic"
teams.size = 1

[moves]
hit = { name = "Hit", power = 40, accuracy = 0.9 }
wait = { name = "Wait" }
unknown = { name = "Unknown", power = 1 }

[species]
ogre = { name = "Ogre", type = "dark", hit_points = 200, attack = 50, defense = 50, speed = 50, moves = { hit = 1, wait = 1 } }
imp = { name = "Imp", type = "tech", hit_points = 100, attack = 50, defense = 50, speed = 50, moves = { hit = 1, wait = 1 } }
"#;

fn measure(game: &Game, seed: u64, deals: u64, searched_deals: u64) -> Option<BalanceReport> {
    let (catalog, rules) = (&game.catalog, &game.rules.teams);
    measure_balance(BalanceSetup { catalog, rules, seed, deals, searched_deals }, || {})
}

fn wilds() -> Game {
    Game::built_in("wilds").unwrap()
}

#[test]
fn the_wilds_meet_every_target_that_needs_no_search() {
    let report = measure(&wilds(), 1, 2_000, 0).unwrap();
    assert!(report.targets.len() == 6 && report.targets.iter().all(|it| it.holds), "{report}");
}

#[test]
fn the_searcher_beats_careful() {
    let report = measure(&wilds(), 1, 1, 5).unwrap();
    let searcher = &report.pairings[2];
    assert!(searcher.battles == 10 && searcher.wins >= 7.0, "{report}");
}

#[test]
fn a_report_names_the_strongest_species_and_the_useless_moves() {
    let report = measure(&Game::from_toml(LOPSIDED).unwrap(), 1, 100, 15).unwrap();
    assert_eq!(Vec::from_iter(report.species.iter().map(|it| it.id.as_str())), ["ogre", "imp"]);
    let text = report.to_string();
    assert!(text.contains("FAILS  a fully evolved species' share of wins"), "{text}");
    assert!(text.ends_with("%): wait\nOffered too seldom to judge: unknown"), "{text}");
}

#[test]
fn the_seed_decides_the_report() {
    let json = |seed| serde_json::to_value(measure(&wilds(), seed, 20, 0)).unwrap();
    assert_eq!(json(1), json(1));
    assert_ne!(json(1)["species"], json(2)["species"]);
}

#[test]
fn a_game_with_no_species_has_no_report() {
    assert!(measure(&Game::classic(), 1, 1, 1).is_none());
}

#[test]
fn every_species_of_the_wilds_can_be_caught_or_evolved_into() {
    let catalog = wilds().catalog;
    let mut found = BTreeSet::new();
    for &caught in catalog.regions.values().flat_map(|region| region.species.keys()) {
        let next = |id: &_| catalog.species[id].evolves.map(|evolves| evolves.into);
        found.extend(std::iter::successors(Some(caught), next));
    }
    assert_eq!(found, catalog.species.keys().copied().collect());
}
