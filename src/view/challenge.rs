//! Challenges, fights, and the outcome that holds both.

use super::{Fighter, Names, Ref, View, views};
use crate::rules::{Bout, Catalog, Payout, Shortfall, Side, Skill, Terms, say};
use crate::world::{self, ChallengeState, ChallengeStatus, Id, Obstacle, Pending, Time};

views! {
    /// One fighter's challenge to another, pending or ended.
    Challenge {
        id: Id,
        status: ChallengeStatus,
        skill: Skill,
        challenger: Ref,
        opponent: Ref,
        fight_id: Option<Id>,
        /// What accepting would be refused with now. Null if it would work, or has ended.
        blocked_by: Option<Obstacle>,
        /// Whether the challenger may withdraw it now.
        withdrawable: bool,
        summary: String,
        created_at: Time,
        expires_at: Option<Time>,
        ended_at: Option<Time>,
    }

    /// A fight that has been fought. It shares its challenge's id. It has `upset: true` if a lower rank
    /// beat a higher, and `shortfall` if the prize was less than its terms offered.
    Fight {
        id: Id,
        skill: Skill,
        challenger: Ref,
        opponent: Ref,
        winner: Ref,
        loser: Ref,
        /// What the winner gained.
        prize: u64,
        /// What the loser really lost.
        loss: u64,
        /// What it was fought for, as it turned out. Null, as the next two are, in an old record.
        terms: Option<Terms>,
        /// The part of the prize that was a purse.
        purse: Option<u64>,
        /// What the winner took from the loser's rating.
        rating_change: Option<i32>,
        summary: String,
        fought_at: Time,
    } + optional { upset: bool, shortfall: Shortfall }

    /// A challenge, its fight if it had one, and both fighters afterwards.
    Outcome {
        challenge: Challenge,
        fight: Option<Fight>,
        challenger: Fighter,
        opponent: Fighter,
        summary: String,
    }
}

fn who(it: &world::Challenge, side: Side) -> Ref {
    Ref { id: it.fighters[side].id, name: it.fighters[side].name.clone() }
}

fn summary(it: &world::Challenge, catalog: &Catalog) -> String {
    let [challenger, opponent] = it.fighters.each_ref().map(|fighter| &fighter.name);
    let id = match it.state {
        ChallengeState::Fought(bout) => return fight_summary(it, bout, catalog),
        ChallengeState::Pending(_) => "challenge-pending",
        ChallengeState::Declined => "challenge-declined",
        ChallengeState::Withdrawn => "challenge-withdrawn",
        ChallengeState::Expired => "challenge-expired",
        ChallengeState::Cancelled => "challenge-cancelled",
    };
    let skill = Names::skill(&it.skill, catalog);
    say!(catalog, id, challenger, opponent; ..skill)
}

fn fight_summary(it: &world::Challenge, bout: Bout, catalog: &Catalog) -> String {
    let [winner, loser, opponent] =
        [bout.winner, bout.winner.other(), Side::Opponent].map(|side| &it.fighters[side].name);
    let (skill, prize) = (Names::skill(&it.skill, catalog), bout.prize);
    match bout.payout {
        Some(Payout { terms: Terms::Respite, .. }) => {
            say!(catalog, "fight-finished-respite", winner, loser, prize, opponent; ..skill)
        }
        Some(Payout { terms: Terms::Friendly, .. }) => {
            say!(catalog, "fight-finished-friendly", winner, loser, prize; ..skill)
        }
        None | Some(Payout { upset: false, purse: 0, shortfall: None, .. }) => {
            say!(catalog, "fight-finished", winner, loser, prize; ..skill)
        }
        Some(Payout { upset, purse, shortfall, .. }) => {
            let upset = if upset { "yes" } else { "no" };
            let shortfall = match shortfall {
                Some(Shortfall::Poverty) => "poverty",
                Some(Shortfall::Allowance) => "allowance",
                None => "none",
            };
            let id = "fight-finished-adjusted";
            say!(catalog, id, winner, loser, prize, upset, purse, shortfall; ..skill)
        }
    }
}

impl View<world::Challenge> for Challenge {
    fn of(it: &world::Challenge, catalog: &Catalog) -> Self {
        let (blocked_by, withdrawable) = match it.state {
            ChallengeState::Pending(Pending { blocked_by, withdrawable }) => {
                (blocked_by, withdrawable)
            }
            _ => (None, false),
        };
        Self {
            id: it.id,
            status: it.status(),
            skill: it.skill,
            challenger: who(it, Side::Challenger),
            opponent: who(it, Side::Opponent),
            fight_id: it.bout().map(|_| it.id),
            blocked_by,
            withdrawable,
            summary: summary(it, catalog),
            created_at: it.created_at,
            expires_at: it.expires_at,
            ended_at: it.ended_at,
        }
    }
}

impl Fight {
    /// The challenge's fight, if it had one.
    pub fn of(it: &world::Challenge, catalog: &Catalog) -> Option<Self> {
        Self::told_as(it, summary(it, catalog))
    }

    fn told_as(it: &world::Challenge, summary: String) -> Option<Self> {
        let bout = it.bout()?;
        Some(Self {
            id: it.id,
            skill: it.skill,
            challenger: who(it, Side::Challenger),
            opponent: who(it, Side::Opponent),
            winner: who(it, bout.winner),
            loser: who(it, bout.winner.other()),
            prize: bout.prize,
            loss: bout.loss,
            terms: bout.payout.map(|it| it.terms),
            purse: bout.payout.map(|it| it.purse),
            rating_change: bout.payout.map(|it| it.rating_change),
            summary,
            fought_at: it.ended_at?,
            upset: bout.payout.and_then(|it| it.upset.then_some(true)),
            shortfall: bout.payout.and_then(|it| it.shortfall),
        })
    }
}

impl View<world::Challenge> for Outcome {
    fn of(it: &world::Challenge, catalog: &Catalog) -> Self {
        let challenge = Challenge::of(it, catalog);
        let [challenger, opponent] = it.fighters.each_ref().map(|it| Fighter::of(it, catalog));
        let summary = challenge.summary.clone();
        Self {
            challenge,
            fight: Fight::told_as(it, summary.clone()),
            challenger,
            opponent,
            summary,
        }
    }
}
