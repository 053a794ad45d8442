//! Measures the balance of a game's team battles, by playing dealt teams against each other.

pub mod battle;
mod report;
pub mod searcher;
#[cfg(test)]
mod tests;
mod text;

pub use report::BalanceReport;

use crate::rules::teams::{Style, deal};
use crate::rules::{Catalog, Luck, TeamRules};
use battle::{Battle, Player};
use report::{Pairing, Totals};

/// Each player, the next weaker one, and the share of their battles that it should win.
const PAIRINGS: [(Player, Player, f64); 3] = [
    (Player::House(Style::Greedy), Player::House(Style::Random), 0.85),
    (Player::House(Style::Careful), Player::House(Style::Greedy), 0.55),
    (Player::Searcher, Player::House(Style::Careful), 0.68),
];

#[derive(Clone, Copy)]
pub struct BalanceSetup<'a> {
    pub catalog: &'a Catalog,
    pub rules: &'a TeamRules,
    pub seed: u64,
    /// For each pairing of the house's styles.
    pub deals: u64,
    /// For the searcher, which is about a thousand times slower.
    pub searched_deals: u64,
}

/// Calls `each_search` after each of the searcher's deals, which take most of the time.
///
/// `None` if the catalog has no species that can be dealt.
pub fn measure_balance(
    setup: BalanceSetup,
    mut each_search: impl FnMut(),
) -> Option<BalanceReport> {
    let BalanceSetup { catalog, rules, .. } = setup;
    let luck = &mut Luck::seeded(setup.seed);
    let mut totals = Totals::default();

    // Equal players, so that only the teams differ.
    for _ in 0..setup.deals {
        let teams = [deal(catalog, rules, luck)?, deal(catalog, rules, luck)?];
        let battle = Battle::begin(catalog, rules, [&teams[0], &teams[1]])?;
        totals.count_battle(&battle.play([Player::House(Style::Careful); 2], luck, |_, _| {}));
    }

    for (player, against, wanted) in PAIRINGS {
        let deals = if player == Player::Searcher { setup.searched_deals } else { setup.deals };
        let mut pairing = Pairing::new(player, against, wanted);
        for _ in 0..deals {
            let (one, other) = (deal(catalog, rules, luck)?, deal(catalog, rules, luck)?);
            // Both ways round, so that the luck of the deal cancels.
            for teams in [[&one[..], &other], [&other, &one]] {
                let count = |options: &[_], verdict| totals.count_search(options, verdict);
                let battle = Battle::begin(catalog, rules, teams)?;
                pairing.count(&battle.play([player, against], luck, count));
            }
            if player == Player::Searcher {
                each_search();
            }
        }
        totals.pairings.push(pairing);
    }
    Some(BalanceReport::new(&setup, totals))
}
