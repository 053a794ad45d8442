use std::collections::BTreeSet;

use itertools::Itertools;

use super::*;
use crate::rules::catalog::Species;
use crate::rules::teams::formulas::MemberFigures;
use crate::rules::teams::setup::default_moves;

fn species(id: &str) -> Species {
    game().catalog.species[&SpeciesId::new(id).unwrap()].clone()
}

#[test]
fn figures_scale_with_the_level_and_are_at_least_one() {
    let kit = species("kit");
    let at = |level| figures_at(&kit, level);
    assert_eq!(at(50), MemberFigures { hit_points: 60, attack: 40, defense: 1, speed: 75 });
    assert_eq!(at(1), MemberFigures { hit_points: 20, attack: 13, defense: 1, speed: 26 });
    assert!((1..=10_000).all(|level| at(level).speed == u32::from(level) + 25));
}

#[test]
fn moves_are_learned_by_level_unless_they_are_retired() {
    let learned = learned_moves(&game().catalog, &species("hare"), 9);
    assert_eq!(learned.iter().join(" "), "tap rest flex crack block");
}

#[test]
fn the_default_moves_are_the_last_four_with_one_that_deals_damage() {
    let at = |level| default_moves(&game().catalog, &species("hare"), level).iter().join(" ");
    assert_eq!(at(3), "tap rest");
    assert_eq!(at(9), "tap flex crack block");
    assert_eq!(at(20), "flex crack block beam");
}

#[test]
fn a_deal_has_different_fully_evolved_species_with_offered_moves() {
    let (Game { catalog, mut rules }, mut luck) = (game(), Luck::seeded(1));
    rules.teams.size = 6;
    let mut hares_moves = BTreeSet::new();
    for _ in 0..50 {
        let mut team = deal(&catalog, &rules.teams, &mut luck).unwrap();
        team.sort_by_key(|member| member.species);
        assert_eq!(team.iter().map(|member| member.species).join(" "), "bat hare toad");
        assert_eq!((team[1].moves.iter().unique().count(), team[1].moves[0].as_str()), (4, "beam"));
        hares_moves.extend(team[1].moves.clone());
    }
    assert_eq!(hares_moves.iter().join(" "), "beam block crack flex rest tap");

    rules.teams.size = 2;
    assert_eq!(deal(&catalog, &rules.teams, &mut luck).unwrap().len(), 2);
    assert!(deal(&Game::classic().catalog, &rules.teams, &mut luck).is_none());
}

#[test]
fn a_wild_creature_is_drawn_by_weight_within_the_regions_levels() {
    let (catalog, mut luck) = (game().catalog, Luck::seeded(1));
    let draw = |_| draw_wild(&catalog, &catalog.regions[0], &mut luck).unwrap();
    let drawn = Vec::from_iter((0..1000).map(draw));
    let counts = drawn.iter().counts_by(|wild| wild.species.as_str());
    assert!((700..800).contains(&counts["toad"]) && counts["toad"] + counts["bat"] == 1000);
    assert_eq!(BTreeSet::from_iter(drawn.iter().map(|wild| wild.level)), [3, 4, 5].into());
}

#[test]
fn a_battle_needs_one_to_six_known_members_on_each_side() {
    let Game { catalog, rules } = game();
    for bad in [Vec::new(), team("ghost tap"), team(&["bat tap"; 7].join(","))] {
        assert!(begin(&catalog, &rules.teams, [&team("hare tap"), &bad]).is_none());
    }
}
