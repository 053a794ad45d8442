//! Requests, challenges, battles and waits, to and from their records.

use super::{Stored, format};
use crate::rules::{Bout, Payout};
use crate::world::*;

impl Stored for Request {
    type Record = format::Request;

    fn to_record(&self) -> Self::Record {
        format::Request {
            id: self.id,
            skill: self.skill,
            fighters: self.fighters,
            owners: self.owners,
            created_at: self.created_at.millis(),
            expires_at: self.expires_at.map(Time::millis),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            skill: it.skill,
            fighters: it.fighters,
            owners: it.owners,
            created_at: Time::from_millis(it.created_at),
            expires_at: it.expires_at.map(Time::from_millis),
        }
    }
}

impl Stored for Challenge {
    type Record = format::Challenge;

    fn to_record(&self) -> Self::Record {
        format::Challenge {
            id: self.id,
            skill: self.skill,
            state: self.state.to_record(),
            fighters: self.fighters.each_ref().map(Stored::to_record),
            created_at: self.created_at.millis(),
            ended_at: self.ended_at.map(Time::millis),
            expires_at: self.expires_at.map(Time::millis),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            skill: it.skill,
            state: Stored::from_record(it.state),
            fighters: it.fighters.map(Stored::from_record),
            created_at: Time::from_millis(it.created_at),
            ended_at: it.ended_at.map(Time::from_millis),
            expires_at: it.expires_at.map(Time::from_millis),
        }
    }
}

impl Stored for ChallengeState {
    type Record = format::ChallengeState;

    fn to_record(&self) -> Self::Record {
        use format::ChallengeState as Record;
        match self {
            Self::Pending { blocked_by, withdrawable } => Record::Pending(format::Pending {
                blocked_by: *blocked_by,
                withdrawable: *withdrawable,
            }),
            Self::Fought(it) => Record::Fought(it.to_record()),
            Self::Declined => Record::Declined,
            Self::Withdrawn => Record::Withdrawn,
            Self::Expired => Record::Expired,
            Self::Cancelled => Record::Cancelled,
        }
    }

    fn from_record(record: Self::Record) -> Self {
        use format::ChallengeState as Record;
        match record {
            Record::Pending(it) => {
                Self::Pending { blocked_by: it.blocked_by, withdrawable: it.withdrawable }
            }
            Record::Fought(it) => Self::Fought(Stored::from_record(it)),
            Record::Declined => Self::Declined,
            Record::Withdrawn => Self::Withdrawn,
            Record::Expired => Self::Expired,
            Record::Cancelled => Self::Cancelled,
        }
    }
}

impl Stored for Bout {
    type Record = format::Bout;

    fn to_record(&self) -> Self::Record {
        format::Bout {
            winner: self.winner,
            prize: self.prize,
            loss: self.loss,
            payout: self.payout.as_ref().map(Stored::to_record),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            winner: it.winner,
            prize: it.prize,
            loss: it.loss,
            payout: it.payout.map(Stored::from_record),
        }
    }
}

impl Stored for Battle {
    type Record = format::Battle;

    fn to_record(&self) -> Self::Record {
        format::Battle {
            id: self.id,
            kind: self.kind,
            status: self.status,
            sides: self.sides.each_ref().map(Stored::to_record),
            turns_played: self.turns_played,
            created_at: self.created_at.millis(),
            to_move: self.to_move,
            expires_at: self.expires_at.map(Time::millis),
            winner: self.winner,
            ending: self.ending,
            ended_at: self.ended_at.map(Time::millis),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            kind: it.kind,
            status: it.status,
            sides: it.sides.map(Stored::from_record),
            turns_played: it.turns_played,
            created_at: Time::from_millis(it.created_at),
            to_move: it.to_move,
            expires_at: it.expires_at.map(Time::from_millis),
            winner: it.winner,
            ending: it.ending,
            ended_at: it.ended_at.map(Time::from_millis),
        }
    }
}

impl Stored for Contender {
    type Record = format::Contender;

    fn to_record(&self) -> Self::Record {
        format::Contender { who: self.who.to_record(), auto: self.auto, owner: self.owner }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { who: Stored::from_record(it.who), auto: it.auto, owner: it.owner }
    }
}

impl Stored for Wait {
    type Record = format::Wait;

    fn to_record(&self) -> Self::Record {
        format::Wait { id: self.id, kind: self.kind.to_record(), until: self.until.millis() }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { id: it.id, kind: Stored::from_record(it.kind), until: Time::from_millis(it.until) }
    }
}

impl Stored for WaitKind {
    type Record = format::WaitKind;

    fn to_record(&self) -> Self::Record {
        use format::WaitKind as Record;
        match self {
            Self::Rematch(rivals) => Record::Rematch(rivals.owners()),
            Self::Purse(rivals) => Record::Purse(rivals.owners()),
            Self::Respite(id) => Record::Respite(*id),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        use format::WaitKind as Record;
        match record {
            Record::Rematch(owners) => Self::Rematch(Rivals::new(owners)),
            Record::Purse(owners) => Self::Purse(Rivals::new(owners)),
            Record::Respite(id) => Self::Respite(id),
        }
    }
}

impl Stored for Payout {
    type Record = format::Payout;

    fn to_record(&self) -> Self::Record {
        format::Payout {
            terms: self.terms,
            purse: self.purse,
            upset: self.upset,
            rating_change: self.rating_change,
            shortfall: self.shortfall,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            terms: it.terms,
            purse: it.purse,
            upset: it.upset,
            rating_change: it.rating_change,
            shortfall: it.shortfall,
        }
    }
}
