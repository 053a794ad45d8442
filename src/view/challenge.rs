//! Challenges, fights, and the outcome that holds both.

use super::{Fighter, Ref, views};
use crate::rules::{Side, Skill};
use crate::world::{self, ChallengeState, ChallengeStatus, Id, Obstacle, Time};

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

fn summary(it: &world::Challenge) -> String {
    let [challenger, opponent] = it.fighters.each_ref().map(|fighter| &fighter.name);
    let weapon = match it.skill {
        Skill::Spear => "with the spear",
        Skill::UnarmedCombat => "in unarmed combat",
        Skill::Mace => "with the mace",
        Skill::Broadsword => "with the broadsword",
    };
    match it.state {
        ChallengeState::Fought(bout) => {
            let [winner, loser] =
                [bout.winner, bout.winner.other()].map(|side| &it.fighters[side].name);
            format!("{winner} defeated {loser} {weapon}, and won {}.", bout.prize)
        }
        ChallengeState::Pending { .. } => format!("{challenger} challenges {opponent} {weapon}."),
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
            ChallengeState::Pending { blocked_by, withdrawable } => (blocked_by, withdrawable),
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
