//! Challenges, fights, and the outcome that holds both.

use super::{Fighter, Ref, views};
use crate::rules::{Name, Payout, Shortfall, Side, Skill, Terms};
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

    /// A fight that has been fought. It shares its challenge's id.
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
    }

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

pub(super) fn weapon(skill: Skill) -> &'static str {
    match skill {
        Skill::SPEAR => "with the spear",
        Skill::UNARMED_COMBAT => "in unarmed combat",
        Skill::MACE => "with the mace",
        _ => "with the broadsword",
    }
}

/// Why the prize was not the plain stake, as clauses that follow it.
fn reasons(payout: Payout, winner: &Name, loser: &Name, opponent: &Name) -> String {
    let mut reasons = match payout.terms {
        Terms::Respite => return format!(", since {opponent} has a respite"),
        Terms::Friendly => {
            return format!(
                ": it was friendly, since {winner}'s owner has won all that a day allows"
            );
        }
        Terms::Stake | Terms::Purse => {
            String::from(if payout.upset { " for the upset" } else { "" })
        }
    };
    if payout.purse > 0 {
        reasons += &format!(", including a purse of {}", payout.purse);
    }
    match payout.shortfall {
        Some(Shortfall::Poverty) => reasons + &format!(", as {loser} could pay no more"),
        Some(Shortfall::Allowance) => reasons + ", the last of today's allowance",
        None => reasons,
    }
}

fn summary(it: &world::Challenge) -> String {
    let [challenger, opponent] = it.fighters.each_ref().map(|fighter| &fighter.name);
    let weapon = weapon(it.skill);
    match it.state {
        ChallengeState::Fought(bout) => {
            let [winner, loser] =
                [bout.winner, bout.winner.other()].map(|side| &it.fighters[side].name);
            let why = bout
                .payout
                .map(|payout| reasons(payout, winner, loser, opponent))
                .unwrap_or_default();
            format!("{winner} defeated {loser} {weapon}, and won {}{why}.", bout.prize)
        }
        ChallengeState::Pending(_) => format!("{challenger} challenges {opponent} {weapon}."),
        ChallengeState::Declined => format!("{opponent} declined to meet {challenger} {weapon}."),
        ChallengeState::Withdrawn => format!("{challenger} withdrew the challenge to {opponent}."),
        ChallengeState::Expired => format!("{challenger}'s challenge to {opponent} expired."),
        ChallengeState::Cancelled => {
            format!("{challenger}'s challenge to {opponent} was cancelled.")
        }
    }
}

impl From<&world::Challenge> for Challenge {
    fn from(it: &world::Challenge) -> Self {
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
            summary: summary(it),
            created_at: it.created_at,
            expires_at: it.expires_at,
            ended_at: it.ended_at,
        }
    }
}

impl Fight {
    /// The challenge's fight, if it had one.
    pub fn of(it: &world::Challenge) -> Option<Self> {
        Self::told_as(it, summary(it))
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
        })
    }
}

impl From<&world::Challenge> for Outcome {
    fn from(it: &world::Challenge) -> Self {
        let challenge = Challenge::from(it);
        let [challenger, opponent] = it.fighters.each_ref().map(Fighter::from);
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
