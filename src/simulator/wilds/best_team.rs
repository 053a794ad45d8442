//! Searches for the team with which `greedy` play does best.

use itertools::Itertools;

use super::lineups::attacks;
use super::own_team::CAREFUL;
use crate::rules::teams::{MemberSpec, Style, deal, learned_moves};
use crate::rules::{Game, Luck, Side};
use crate::simulator::teams::battle::{Battle, Player};
use crate::simulator::teams::searcher::points;

pub const GREEDY: Player = Player::House(Style::Greedy);

/// Successive halving: in each round the better half go on, and play twice as many battles.
/// They play `careful` with dealt teams. `None` if no team can be dealt.
pub fn find(game: &Game, candidates: usize, luck: &mut Luck) -> Option<Vec<MemberSpec>> {
    let (catalog, rules) = (&game.catalog, &game.rules.teams);
    let mut teams = Vec::new();
    for _ in 0..candidates {
        let mut team = deal(catalog, rules, luck)?;
        for member in &mut team {
            let learned = learned_moves(catalog, catalog.species.get(&member.species)?, u16::MAX);
            member.moves = attacks(catalog, &learned);
        }
        teams.push((0.0, team));
    }
    while teams.len() > 1 {
        for _ in 0..4 * candidates / teams.len() {
            let rival = deal(catalog, rules, luck)?;
            for (score, team) in &mut teams {
                let battle = Battle::begin(catalog, rules, [team, &rival])?;
                *score +=
                    points(&battle.play([GREEDY, CAREFUL], luck, |_, _| {}), Side::Challenger);
            }
        }
        let half = teams.len() / 2;
        teams = teams.into_iter().sorted_by(|a, b| b.0.total_cmp(&a.0)).take(half).collect();
    }
    teams.pop().map(|(_, team)| team)
}
