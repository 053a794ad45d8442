//! One fight: who wins, what changes hands, and whose skill rises.

use std::cmp::Ordering;

use super::kind::KindRank;
use super::ruleset::{FightRules, Upset};
use super::{Bout, Kind, Luck, Payout, Skills, Terms, words};

pub const STARTING_RATING: i32 = 1500;
const ELO_K: f64 = 32.0;

words! {
    /// One of the two in a fight or a battle. As an index, the challenger comes first.
    Side { Challenger = "challenger", Opponent = "opponent" }
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Challenger, Self::Opponent];

    pub fn other(self) -> Self {
        match self {
            Self::Challenger => Self::Opponent,
            Self::Opponent => Self::Challenger,
        }
    }

    /// The one with the higher level, or else the one that the `coin` chose.
    pub(super) fn stronger(pair: &[Skills; 2], skill: usize, coin: Self) -> Self {
        match pair[0].compare(&pair[1], skill) {
            Ordering::Greater => Self::Challenger,
            Ordering::Less => Self::Opponent,
            Ordering::Equal => coin,
        }
    }

    pub fn by_coin(luck: &mut Luck) -> Self {
        if luck.coin() { Self::Challenger } else { Self::Opponent }
    }
}

impl<T> std::ops::Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> std::ops::IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// A fighter's state before and after a fight.
#[derive(Clone, Copy, Debug)]
pub struct Fencer {
    pub kind: Kind,
    pub skills: Skills,
    pub wealth: u64,
    pub rating: i32,
    /// What its owner may still gain today, where that is capped.
    pub allowance: Option<u64>,
    /// The house's wealth and levels never change, and a fight with it moves no rating.
    pub house: bool,
}

/// `skill` is a position among the levels.
pub fn fight(
    rules: &FightRules,
    skill: usize,
    terms: Terms,
    pair: &mut [Fencer; 2],
    luck: &mut Luck,
) -> Bout {
    // Always make all three rolls, so that later random results reveal nothing about these levels.
    let coin = Side::by_coin(luck);
    let lucky = Side::BOTH.map(|_| luck.chance(rules.skill_gain_chance));

    let winner = Side::stronger(&pair.map(|it| it.skills), skill, coin);
    let loser = winner.other();
    let upset = rules.upset(pair[winner].kind, pair[loser].kind);

    let mut bout =
        terms.bout(rules, pair.map(|it| (it.kind, it.wealth)), winner, pair[winner].allowance);
    let is_rated = !pair.iter().any(|it| it.house);
    let points = if is_rated { rating_points(pair[winner].rating, pair[loser].rating) } else { 0 };
    bout.payout = bout.payout.map(|payout| Payout { rating_change: points, ..payout });

    for side in Side::BOTH {
        let fencer = &mut pair[side];
        if fencer.house {
            continue;
        }
        let gain = match upset {
            Some(upset) if side == winner => upset.skill_gain,
            Some(_) => 0,
            None => lucky[side].into(),
        };
        fencer.skills = fencer.skills.raised(skill, gain, rules.skill_total);
        if side == winner {
            fencer.wealth += bout.prize;
            fencer.rating = fencer.rating.saturating_add(points);
        } else {
            fencer.wealth -= bout.loss;
            fencer.rating = fencer.rating.saturating_sub(points);
        }
    }
    bout
}

impl FightRules {
    /// The payout for a win over a higher rank, if this is one.
    pub fn upset(&self, winner: Kind, loser: Kind) -> Option<Upset> {
        match (winner.rank(), loser.rank()) {
            (KindRank::Ordinary, KindRank::Warrior) => Some(self.upsets.ordinary_over_warrior),
            (KindRank::Ordinary, KindRank::Knight) => Some(self.upsets.ordinary_over_knight),
            (KindRank::Warrior, KindRank::Knight) => Some(self.upsets.warrior_over_knight),
            _ => None,
        }
    }
}

/// The whole Elo points that the winner takes from the loser.
pub fn rating_points(winner: i32, loser: i32) -> i32 {
    let expected = 1.0 / (1.0 + 10f64.powf((f64::from(loser) - f64::from(winner)) / 400.0));
    (ELO_K * (1.0 - expected)).round() as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Kind::*;
    use crate::rules::{MAX_TOTAL, Ruleset};

    fn spear(level: u8) -> Skills {
        Skills::new([level, 1, 2, 3]).unwrap()
    }

    fn fencer((kind, wealth, level): (Kind, u64, u8)) -> Fencer {
        Fencer {
            kind,
            skills: spear(level),
            wealth,
            rating: STARTING_RATING,
            allowance: None,
            house: false,
        }
    }

    fn fought(rules: &FightRules, pair: [(Kind, u64, u8); 2], seed: u64) -> (Bout, [Fencer; 2]) {
        let mut pair = pair.map(fencer);
        (fight(rules, 0, Terms::Stake, &mut pair, &mut Luck::seeded(seed)), pair)
    }

    #[test]
    fn an_upset_pays_its_stake_and_raises_only_the_winner() {
        let rules = Ruleset::classic().fights;
        for (winner, loser, wealth, level) in [
            ((Fighter, 200, 5), (Warrior, 300, 3), [225, 275], 6),
            ((Wizard, 200, 5), (Warrior, 300, 3), [225, 275], 6),
            ((Fighter, 200, 9), (KnightErrant, 300, 3), [240, 260], 10),
            ((Wizard, 200, 4), (KnightErrant, 300, 3), [240, 260], 6),
            ((Warrior, 200, 8), (KnightErrant, 300, 5), [220, 280], 9),
        ] {
            for seed in 0..20 {
                let (_, after) = fought(&rules, [winner, loser], seed);
                assert_eq!(after.map(|one| one.wealth), wealth);
                assert_eq!(after.map(|one| one.skills), [spear(level), spear(loser.2)]);

                let (bout, [lost, won]) = fought(&rules, [loser, winner], seed);
                assert_eq!((bout.winner, [won.wealth, lost.wealth]), (Side::Opponent, wealth));
            }
        }
    }

    #[test]
    fn any_other_pairing_is_for_ten() {
        let rules = Ruleset::classic().fights;
        for (winner, loser) in [
            (Fighter, Wizard),
            (Warrior, Warrior),
            (Warrior, Fighter),
            (KnightErrant, Wizard),
            (KnightErrant, Warrior),
            (KnightErrant, KnightErrant),
        ] {
            let (_, after) = fought(&rules, [(winner, 354, 5), (loser, 354, 4)], 0);
            assert_eq!(after.map(|one| one.wealth), [364, 344]);
        }
    }

    #[test]
    fn a_tie_and_each_gain_are_separate_fair_coins() {
        let rules = Ruleset::classic().fights;
        let mut seen = [0; 8];
        for seed in 0..4000 {
            let (bout, after) = fought(&rules, [(Warrior, 50, 5); 2], seed);
            let [one, two] = after.map(|one| usize::from(one.skills == spear(6)));
            seen[bout.winner as usize * 4 + one * 2 + two] += 1;
        }
        assert!(seen.iter().all(|count| (420..580).contains(count)), "{seen:?}");
    }

    #[test]
    fn what_a_poor_loser_cannot_pay_depends_on_the_crowd_and_the_floor() {
        for (crowd_pays, wealth_floor, prize, loss) in
            [(true, 0, 10, 2), (false, 0, 2, 2), (false, 1, 1, 1), (true, 5, 10, 0)]
        {
            let rules = FightRules { crowd_pays, wealth_floor, ..Ruleset::classic().fights };
            let (bout, after) = fought(&rules, [(Fighter, 500, 5), (Fighter, 2, 1)], 0);
            assert_eq!((bout.prize, bout.loss), (prize, loss));
            assert_eq!(after.map(|one| one.wealth), [500 + prize, 2 - loss]);
        }
    }

    #[test]
    fn wealth_saturates() {
        let pair = [(Fighter, MAX_TOTAL - 3, 5), (Fighter, 50, 1)];
        let (bout, after) = fought(&Ruleset::classic().fights, pair, 0);
        assert_eq!((bout.prize, after[0].wealth), (3, MAX_TOTAL));
    }

    #[test]
    fn elo_pays_more_for_the_less_likely_win() {
        for (winner, loser, points) in [
            (1500, 1500, 16),
            (1516, 1484, 15),
            (1484, 1516, 17),
            (1100, 1500, 29),
            (2400, 1500, 0),
        ] {
            assert_eq!(rating_points(winner, loser), points);
        }
    }
}
