//! Plays one match, without changing the entrants.

use std::cmp::Ordering;

use crate::rules::ruleset::CreatureRules;
use crate::rules::{
    BATTLE_TURNS, Catalog, Element, Figures, Luck, Side, Skill, Skills, better_special,
    plain_attack, stored, words,
};

stored! {
    /// All that a bout reveals.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct BoutResult {
        #[n(0)] pub skill: Skill,
        #[n(1)] pub winner: Side,
    }
}

pub fn single_bout(
    catalog: &Catalog,
    pair: &[Skills; 2],
    skill: Skill,
    luck: &mut Luck,
) -> BoutResult {
    BoutResult {
        skill,
        winner: Side::stronger(pair, catalog.position_of(skill), Side::by_coin(luck)),
    }
}

/// Plays one bout in each side's sealed skill, and a third in a random skill if they are tied. The
/// winner of the last bout wins the match.
pub fn best_of_three(
    catalog: &Catalog,
    pair: &[Skills; 2],
    sealed: [Option<Skill>; 2],
    luck: &mut Luck,
) -> Vec<BoutResult> {
    // Always make every roll, so that later random results reveal no level or sealed skill.
    let bout = |sealed: Option<Skill>| {
        let by_lot = catalog.skill_order()[luck.below(catalog.skills.len() as u64) as usize];
        single_bout(catalog, pair, sealed.unwrap_or(by_lot), luck)
    };
    let [first, second, third] = [sealed[0], sealed[1], None].map(bout);
    if first.winner == second.winner { vec![first, second] } else { vec![first, second, third] }
}

words! {
    /// What decided a match between teams.
    DecidedBy { Battles = "battles", HitPoints = "hit_points", Coin = "coin" }
}

/// The team that won more battles, or else had the larger shares of hit points left, or else `coin`.
pub fn team_winner(won: [u8; 2], shares: [u32; 2], coin: Side) -> (Side, DecidedBy) {
    let leader = |order| match order {
        Ordering::Greater => Some(Side::Challenger),
        Ordering::Less => Some(Side::Opponent),
        Ordering::Equal => None,
    };
    match (leader(won[0].cmp(&won[1])), leader(shares[0].cmp(&shares[1]))) {
        (Some(side), _) => (side, DecidedBy::Battles),
        (None, Some(side)) => (side, DecidedBy::HitPoints),
        (None, None) => (coin, DecidedBy::Coin),
    }
}

#[derive(Clone, Copy)]
pub struct Duelist {
    pub figures: Figures,
    pub element: Option<Element>,
}

/// An `auto` battle from full hit points, in which a coin settles a draw. Gives the winner and the turns.
pub fn duel(
    rules: &CreatureRules,
    catalog: &Catalog,
    pair: [Duelist; 2],
    luck: &mut Luck,
) -> (Side, u32) {
    let mut hit_points = pair.map(|it| it.figures.max_hit_points);
    let mut mover = Side::by_coin(luck);
    for turn in 1..=BATTLE_TURNS {
        let [attacker, target] = [pair[mover], pair[mover.other()]];
        let blow = better_special(rules, catalog, attacker, target).unwrap_or_else(|| {
            plain_attack(rules, attacker.figures.attack, target.figures.defense, luck)
        });
        let left = &mut hit_points[mover.other()];
        *left = left.saturating_sub(blow.damage);
        if *left == 0 {
            return (mover, turn);
        }
        mover = mover.other();
    }
    (Side::by_coin(luck), BATTLE_TURNS)
}
