//! What a fight pays: the stake, the purse, the respite, and the daily caps.

use super::Auditor;
use super::fights::may_decline;
use crate::rules::{Bout, Side, Terms};
use crate::world::{Id, Role};

#[derive(Clone, Copy)]
pub enum Cap {
    Winnings,
    Experience,
}

impl Auditor {
    /// What a fighter or a creature may still gain today.
    pub(super) fn allowance(&self, id: Id, cap: Cap) -> u64 {
        let most = [self.rules.daily.winnings, self.rules.daily.experience][cap as usize];
        let Some(player) = self.player_of(id).filter(|_| most > 0) else { return u64::MAX };
        let taken = self.takings.get(&(player, self.now.day()));
        most.saturating_sub(taken.map_or(0, |it| it[cap as usize]))
    }

    /// Gives as much of `amount` as fits, and counts it.
    pub(super) fn take(&mut self, id: Id, cap: Cap, amount: u64) -> u64 {
        let amount = amount.min(self.allowance(id, cap));
        if let Some(player) = self.player_of(id) {
            self.takings.entry((player, self.now.day())).or_default()[cap as usize] += amount;
        }
        amount
    }

    pub(super) fn settle(&mut self, sides: [Id; 2], said: Bout, stake: u64) {
        let [winner, loser] = [said.winner, said.winner.other()].map(|side| sides[side]);
        let (opponent, rivals, rules) =
            (&self.fighters[&sides[1]], self.rivals(sides), self.rules.fights);
        let (chose_to, allowance) = (may_decline(opponent), self.allowance(winner, Cap::Winnings));
        let has_a_respite = !chose_to && opponent.respite_until.is_some();
        let stake = if has_a_respite { 0 } else { stake };
        let earns_a_purse = chose_to
            && said.winner == Side::Opponent
            && rivals[0] != rivals[1]
            && self.purses.get(&rivals).is_none_or(|&until| until <= self.now);
        assert!(said.prize <= allowance, "over the cap");

        let affordable = match self.role(loser) {
            Role::Ordinary => stake.min(self.fighters[&loser].wealth - u64::from(self.strict)),
            _ => stake,
        };
        let won = self.take(winner, Cap::Winnings, if self.strict { affordable } else { stake });
        let purse = self.take(winner, Cap::Winnings, if earns_a_purse { rules.purse } else { 0 });
        let (prize, loss) = (won + purse, affordable.min(won));
        let (terms, counted_as) = match purse {
            _ if has_a_respite => (Terms::Respite, "terms: respite"),
            _ if allowance == 0 => (Terms::Friendly, "terms: friendly"),
            0 => (Terms::Stake, "terms: stake"),
            _ => (Terms::Purse, "terms: purse"),
        };
        self.count(counted_as);
        assert_eq!(said.payout.map(|it| (it.terms, it.purse)), Some((terms, purse)), "{said:?}");

        if self.role(winner) == Role::Ordinary {
            assert_eq!(said.prize, prize, "{said:?}");
            self.fighter(winner).wealth += prize;
        }
        if self.role(loser) == Role::Ordinary {
            assert_eq!(said.loss, loss, "{said:?}");
            self.fighter(loser).wealth -= loss;
            if loser == sides[1] && !chose_to && loss > 0 && rules.respite_seconds > 0 {
                self.fighter(loser).respite_until =
                    Some(self.now.plus_seconds(rules.respite_seconds));
            }
        }
        if purse > 0 {
            self.purses.insert(rivals, self.now.plus_seconds(rules.purse_seconds));
        }
    }
}
