//! Receipts and the outputs that they hold, to and from their records.

use super::values::{Blob, Hash};
use super::{Stored, format};
use crate::store::{Answer, Receipt};
use crate::world::{Output, Played, Reply, Time};

impl Stored for Receipt {
    type Record = format::Receipt;

    fn to_record(&self) -> Self::Record {
        format::Receipt {
            at: self.at.millis(),
            seq: self.seq,
            answer: self.answer.to_record(),
            key: Hash(self.key),
            request: Hash(self.request),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            at: Time::from_millis(it.at),
            seq: it.seq,
            answer: Stored::from_record(it.answer),
            key: it.key.0,
            request: it.request.0,
        }
    }
}

impl Stored for Answer {
    type Record = format::Answer;

    fn to_record(&self) -> Self::Record {
        use format::Answer as Record;
        match self {
            Self::Rendered(bytes) => Record::Rendered(Blob(bytes.clone())),
            Self::Output(it) => Record::Output(it.to_record()),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        use format::Answer as Record;
        match record {
            Record::Rendered(blob) => Self::Rendered(blob.0),
            Record::Output(it) => Self::Output(Stored::from_record(it)),
        }
    }
}

impl Stored for Output {
    type Record = format::Output;

    fn to_record(&self) -> Self::Record {
        use format::Output as Record;
        match self {
            Self::Nothing(_) => Record::Nothing,
            Self::Player(it) => Record::Player(it.to_record()),
            Self::Person(it) => Record::Person(it.to_record()),
            Self::Fighter(it) => Record::Fighter(it.to_record()),
            Self::Creature(it) => Record::Creature(it.to_record()),
            Self::Challenge(it) => Record::Challenge(it.to_record()),
            Self::Battle(it) => Record::Battle(it.to_record()),
            Self::PersonGrant(it) => Record::PersonGrant(it.to_record()),
            Self::FighterGrant(it) => Record::FighterGrant(it.to_record()),
            Self::Homecoming(it) => Record::Homecoming(it.to_record()),
            Self::Preparation(it) => Record::Preparation(it.to_record()),
            Self::Strike(it) => Record::Strike(it.to_record()),
            Self::Attack(it) => Record::Attack(it.to_record()),
            Self::Training(it) => Record::Training(it.to_record()),
            Self::RulesChange(it) => Record::RulesChange(it.to_record()),
            Self::Erasure(it) => Record::Erasure(it.to_record()),
            Self::Tournament(it) => Record::Tournament(it.to_record()),
            Self::Standing(it) => Record::Standing(it.to_record()),
            Self::Match(it) => Record::Match(it.to_record()),
            Self::MatchPlayed(it) => Record::MatchPlayed(it.to_record()),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        use format::Output as Record;
        match record {
            Record::Nothing => Self::Nothing(Box::new(())),
            Record::Player(it) => Self::Player(Stored::from_record(it)),
            Record::Person(it) => Self::Person(Stored::from_record(it)),
            Record::Fighter(it) => Self::Fighter(Stored::from_record(it)),
            Record::Creature(it) => Self::Creature(Stored::from_record(it)),
            Record::Challenge(it) => Self::Challenge(Stored::from_record(it)),
            Record::Battle(it) => Self::Battle(Stored::from_record(it)),
            Record::PersonGrant(it) => Self::PersonGrant(Stored::from_record(it)),
            Record::FighterGrant(it) => Self::FighterGrant(Stored::from_record(it)),
            Record::Homecoming(it) => Self::Homecoming(Stored::from_record(it)),
            Record::Preparation(it) => Self::Preparation(Stored::from_record(it)),
            Record::Strike(it) => Self::Strike(Stored::from_record(it)),
            Record::Attack(it) => Self::Attack(Stored::from_record(it)),
            Record::Training(it) => Self::Training(Stored::from_record(it)),
            Record::RulesChange(it) => Self::RulesChange(Stored::from_record(it)),
            Record::Erasure(it) => Self::Erasure(Stored::from_record(it)),
            Record::Tournament(it) => Self::Tournament(Stored::from_record(it)),
            Record::Standing(it) => Self::Standing(Stored::from_record(it)),
            Record::Match(it) => Self::Match(Stored::from_record(it)),
            Record::MatchPlayed(it) => Self::MatchPlayed(Stored::from_record(it)),
        }
    }
}

impl<Move: Stored> Stored for Played<Move> {
    type Record = format::Played<Move::Record>;

    fn to_record(&self) -> Self::Record {
        format::Played {
            made: self.made.to_record(),
            reply: self.reply.as_ref().map(Stored::to_record),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { made: Stored::from_record(it.made), reply: it.reply.map(Stored::from_record) }
    }
}

impl Stored for Reply {
    type Record = format::Reply;

    fn to_record(&self) -> Self::Record {
        use format::Reply as Record;
        match self {
            Self::Attack(it) => Record::Attack(it.to_record()),
            Self::Strike(it) => Record::Strike(it.to_record()),
            Self::Preparation(it) => Record::Preparation(it.to_record()),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        use format::Reply as Record;
        match record {
            Record::Attack(it) => Self::Attack(Stored::from_record(it)),
            Record::Strike(it) => Self::Strike(Stored::from_record(it)),
            Record::Preparation(it) => Self::Preparation(Stored::from_record(it)),
        }
    }
}
