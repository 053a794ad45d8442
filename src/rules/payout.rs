//! What changes hands after a fight. It follows from public figures alone.

use super::ruleset::FightRules;
use super::{Kind, Side, add, words};
use crate::rules::stored;

words! {
    /// What a fight is for: the stake; the stake and a purse; or nothing, because the opponent has a
    /// respite or the winner's owner has won all that they may today.
    #[schema(as = FightTerms)]
    Terms { Stake = "stake", Purse = "purse", Respite = "respite", Friendly = "friendly" }
}

words! {
    /// Why a prize was less than the terms offered.
    Shortfall { Poverty = "poverty", Allowance = "allowance" }
}

stored! {
    /// The public result of a fight.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Bout {
        #[n(0)] pub winner: Side,
        /// What the winner gained.
        #[n(1)] pub prize: u64,
        /// What the loser really lost.
        #[n(2)] pub loss: u64,
        /// Missing from records of format 1.
        #[n(3)] pub payout: Option<Payout>,
    }
}

stored! {
    /// Why a fight paid what it did.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Payout {
        #[n(0)] pub terms: Terms,
        /// The part of the prize that was a purse.
        #[n(1)] pub purse: u64,
        #[n(2)] pub upset: bool,
        /// What the winner took from the loser's rating.
        #[n(3)] pub rating_change: i32,
        #[n(4)] pub shortfall: Option<Shortfall>,
    }
}

impl Terms {
    /// What changes hands if `winner` wins, whose owner may still gain `allowance` today.
    pub fn bout(
        self,
        rules: &FightRules,
        pair: [(Kind, u64); 2],
        winner: Side,
        allowance: Option<u64>,
    ) -> Bout {
        let [(kind, wealth), (losers_kind, losers_wealth)] = [pair[winner], pair[winner.other()]];
        let upset = rules.upset(kind, losers_kind);
        let terms = match self {
            Self::Respite => Self::Respite,
            _ if allowance == Some(0) => Self::Friendly,
            // Only one who chose to accept takes the purse.
            Self::Purse if winner == Side::Challenger => Self::Stake,
            terms => terms,
        };
        let stake = match terms {
            Self::Respite | Self::Friendly => 0,
            Self::Stake | Self::Purse => upset.map_or(rules.stake, |upset| upset.stake),
        };
        let paid = stake.min(losers_wealth.saturating_sub(rules.wealth_floor));
        let from_the_stake = if rules.crowd_pays { stake } else { paid };
        let offered = from_the_stake + if terms == Self::Purse { rules.purse } else { 0 };
        let allowed = offered.min(allowance.unwrap_or(u64::MAX));
        let shortfall = if allowed < offered {
            Some(Shortfall::Allowance)
        } else {
            (from_the_stake < stake).then_some(Shortfall::Poverty)
        };
        let prize = add(wealth, allowed) - wealth;
        let purse = prize.saturating_sub(from_the_stake);
        // The stake may have taken the last of the allowance.
        let terms = if terms == Self::Purse && purse == 0 { Self::Stake } else { terms };
        let payout = Payout { terms, purse, upset: upset.is_some(), shortfall, rating_change: 0 };
        Bout { winner, prize, loss: paid.min(allowed), payout: Some(payout) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Ruleset;

    #[test]
    fn a_purse_of_which_nothing_is_paid_is_not_in_the_terms() {
        let rules = FightRules { stake: 10, purse: 30, ..Ruleset::classic().fights };
        for (allowance, terms, purse) in
            [(5, Terms::Stake, 0), (10, Terms::Stake, 0), (11, Terms::Purse, 1)]
        {
            let bout = Terms::Purse.bout(
                &rules,
                [(Kind::Warrior, 100); 2],
                Side::Opponent,
                Some(allowance),
            );
            assert_eq!(bout.payout.map(|it| (it.terms, it.purse)), Some((terms, purse)));
        }
    }
}
