//! Challenges: as requests that wait, and as they turned out.

use super::{Fighter, Rivals};
use crate::rules::{Bout, Skill, stored, words};
use crate::world::{Id, Time, codec};

stored! {
    /// A challenge that waits for a warrior's or a knight's answer.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Request {
        #[n(0)] pub id: Id,
        #[n(1)] pub skill: Skill,
        #[n(2)] pub fighters: [Id; 2],
        #[n(3)] pub owners: [Option<Id>; 2],
        #[n(4), with = "codec"] pub created_at: Time,
        /// In play time. See [`super::Hosting::paused`].
        #[n(5), with = "codec", default] pub expires_at: Option<Time>,
    }
}

impl Request {
    pub fn rivals(&self) -> Rivals {
        Rivals::of([0, 1].map(|side| (self.fighters[side], self.owners[side])))
    }
}

stored! {
    /// A challenge as it stood at one moment, with both fighters as they were then.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Challenge {
        /// The id of the challenge, and of its fight if it has one.
        #[n(0)] pub id: Id,
        #[n(1)] pub skill: Skill,
        #[n(2)] pub state: ChallengeState,
        #[n(3)] pub fighters: [Fighter; 2],
        #[n(4), with = "codec"] pub created_at: Time,
        #[n(5), with = "codec", default] pub ended_at: Option<Time>,
        #[n(6), with = "codec", default] pub expires_at: Option<Time>,
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum ChallengeState {
        #[n(0)] Pending(Pending),
        #[n(1)] Fought(Bout),
        #[n(2)] Declined,
        #[n(3)] Withdrawn,
        #[n(4)] Expired,
        #[n(5)] Cancelled,
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Pending {
        #[n(0)] pub withdrawable: bool,
        #[n(1)] pub blocked_by: Option<Obstacle>,
    }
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
        Rivals::of(self.fighters.each_ref().map(|fighter| (fighter.id, fighter.owner)))
    }

    pub fn status(&self) -> ChallengeStatus {
        match self.state {
            ChallengeState::Pending(_) => ChallengeStatus::Pending,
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
