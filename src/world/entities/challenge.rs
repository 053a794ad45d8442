//! Challenges: as requests that wait, and as they turned out.

use super::{Fighter, Rivals};
use crate::rules::{Bout, Skill, words};
use crate::world::{Id, Time};

/// A challenge that waits for a warrior's or a knight's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub id: Id,
    pub skill: Skill,
    pub fighters: [Id; 2],
    pub owners: [Option<Id>; 2],
    pub created_at: Time,
    /// In play time. See [`super::Hosting::paused`].
    pub expires_at: Option<Time>,
}

impl Request {
    pub fn rivals(&self) -> Rivals {
        Rivals::of([0, 1].map(|side| (self.fighters[side], self.owners[side])))
    }
}

/// A challenge as it stood at one moment, with both fighters as they were then.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The id of the challenge, and of its fight if it has one.
    pub id: Id,
    pub skill: Skill,
    pub state: ChallengeState,
    pub fighters: [Fighter; 2],
    pub created_at: Time,
    pub expires_at: Option<Time>,
    pub ended_at: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChallengeState {
    Pending { blocked_by: Option<Obstacle>, withdrawable: bool },
    Fought(Bout),
    Declined,
    Withdrawn,
    Expired,
    Cancelled,
}

words! {
    /// Whether a challenge still waits, or how it ended.
    ChallengeStatus {
        Pending = "pending",
        Fought = "fought",
        Declined = "declined",
        Withdrawn = "withdrawn",
        Expired = "expired",
        Cancelled = "cancelled",
    }
}

words! {
    /// The error code that accepting a request would be refused with.
    Obstacle {
        Traveling = "traveling",
        NoWealth = "no_wealth",
        Cooldown = "cooldown",
        SameOwner = "same_owner",
        Suspended = "opponent_suspended",
    }
}

impl Challenge {
    pub fn rivals(&self) -> Rivals {
        Rivals::of(self.fighters.each_ref().map(|fighter| (fighter.id, fighter.owner_id())))
    }

    pub fn status(&self) -> ChallengeStatus {
        match self.state {
            ChallengeState::Pending { .. } => ChallengeStatus::Pending,
            ChallengeState::Fought(_) => ChallengeStatus::Fought,
            ChallengeState::Declined => ChallengeStatus::Declined,
            ChallengeState::Withdrawn => ChallengeStatus::Withdrawn,
            ChallengeState::Expired => ChallengeStatus::Expired,
            ChallengeState::Cancelled => ChallengeStatus::Cancelled,
        }
    }

    pub fn bout(&self) -> Option<Bout> {
        match self.state {
            ChallengeState::Fought(bout) => Some(bout),
            _ => None,
        }
    }
}
