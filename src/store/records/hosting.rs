//! Tokens, launches and erasures, to and from their records.

use std::time::Duration;

use super::values::{Hash, Rules};
use super::{Stored, format};
use crate::world::*;

impl Stored for Profile {
    type Record = format::Profile;

    fn to_record(&self) -> Self::Record {
        format::Profile {
            player: self.player.to_record(),
            external_id: self.external_id.as_deref().map(String::from),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { player: Stored::from_record(it.player), external_id: it.external_id.map(Into::into) }
    }
}

impl Stored for Token {
    type Record = format::Token;

    fn to_record(&self) -> Self::Record {
        format::Token {
            created_at: self.created_at.map(Time::millis),
            label: self.label.clone(),
            hash: Hash(self.hash.0),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            created_at: it.created_at.map(Time::from_millis),
            label: it.label,
            hash: TokenHash(it.hash.0),
        }
    }
}

impl Stored for Sweep {
    type Record = format::Sweep;

    fn to_record(&self) -> Self::Record {
        format::Sweep { after: self.after, next_step_at: self.next_step_at.millis() }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { after: it.after, next_step_at: Time::from_millis(it.next_step_at) }
    }
}

impl Stored for Task {
    type Record = format::Task;

    fn to_record(&self) -> Self::Record {
        format::Task {
            subject: self.subject,
            kind: match self.kind {
                TaskKind::Suspension => format::TaskKind::Suspension,
                TaskKind::Deletion => format::TaskKind::Deletion,
                TaskKind::Erasure => format::TaskKind::Erasure,
                TaskKind::Withdrawal => format::TaskKind::Withdrawal,
                TaskKind::TrimArchive => format::TaskKind::TrimArchive,
            },
            next_step_at: self.next_step_at.millis(),
            after_belonging: self.cursor.belonging,
            after_entry: self.cursor.entry,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            subject: it.subject,
            kind: match it.kind {
                format::TaskKind::Suspension => TaskKind::Suspension,
                format::TaskKind::Deletion => TaskKind::Deletion,
                format::TaskKind::Erasure => TaskKind::Erasure,
                format::TaskKind::Withdrawal => TaskKind::Withdrawal,
                format::TaskKind::TrimArchive => TaskKind::TrimArchive,
            },
            cursor: TaskCursor { belonging: it.after_belonging, entry: it.after_entry },
            next_step_at: Time::from_millis(it.next_step_at),
        }
    }
}

impl Stored for RulesChange {
    type Record = format::RulesChange;

    fn to_record(&self) -> Self::Record {
        format::RulesChange { changes: self.changes.clone(), rules: Rules(self.rules.clone()) }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { changes: it.changes, rules: it.rules.0 }
    }
}

impl Stored for Hosting {
    type Record = format::Hosting;

    fn to_record(&self) -> Self::Record {
        format::Hosting {
            last_launch: self.last_launch.to_record(),
            closed_at: self.closed_at.map(Time::millis),
            paused: Some(self.paused.as_millis() as u64).filter(|&it| it > 0),
            turns_last_until: Some(self.turns_last_until.millis()).filter(|&it| it > 0),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            last_launch: Stored::from_record(it.last_launch),
            closed_at: it.closed_at.map(Time::from_millis),
            paused: Duration::from_millis(it.paused.unwrap_or(0)),
            turns_last_until: Time::from_millis(it.turns_last_until.unwrap_or(0)),
        }
    }
}

impl Stored for Launch {
    type Record = format::Launch;

    fn to_record(&self) -> Self::Record {
        format::Launch {
            access: self.access,
            private: self.private,
            rules: self.rules.clone().map(Rules),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { access: it.access, private: it.private, rules: it.rules.map(|rules| rules.0) }
    }
}

impl Stored for Erasure {
    type Record = format::Erasure;

    fn to_record(&self) -> Self::Record {
        format::Erasure {
            id: self.id,
            subject: self.subject,
            stage: self.stage.to_record(),
            created_at: self.created_at.millis(),
            ban: self.ban.map(|ban| Hash(ban.0)),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            subject: it.subject,
            stage: Stored::from_record(it.stage),
            created_at: Time::from_millis(it.created_at),
            ban: it.ban.map(|hash| Ban(hash.0)),
        }
    }
}

impl Stored for ErasureStage {
    type Record = format::ErasureStage;

    fn to_record(&self) -> Self::Record {
        match self {
            Self::Deleting(at) => format::ErasureStage::Deleting(at.millis()),
            Self::Rewriting => format::ErasureStage::Rewriting,
            Self::Done(at) => format::ErasureStage::Done(at.millis()),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        match record {
            format::ErasureStage::Deleting(at) => Self::Deleting(Time::from_millis(at)),
            format::ErasureStage::Rewriting => Self::Rewriting,
            format::ErasureStage::Done(at) => Self::Done(Time::from_millis(at)),
        }
    }
}

impl Stored for ListedWorld {
    type Record = format::ListedWorld;

    fn to_record(&self) -> Self::Record {
        format::ListedWorld {
            id: self.id,
            name: self.name.as_str().into(),
            token: Hash(self.token.0),
            max_entities: self.max_entities,
            world_id: self.world_id,
            stage: match &self.stage {
                WorldStage::Founding(rules) => format::WorldStage::Founding(Rules(rules.clone())),
                WorldStage::Open => format::WorldStage::Open,
                WorldStage::Deleted => format::WorldStage::Deleted,
            },
            created_at: self.created_at.millis(),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            name: crate::rules::NameKey::trusted(&it.name),
            token: TokenHash(it.token.0),
            max_entities: it.max_entities,
            world_id: it.world_id,
            stage: match it.stage {
                format::WorldStage::Founding(rules) => WorldStage::Founding(rules.0),
                format::WorldStage::Open => WorldStage::Open,
                format::WorldStage::Deleted => WorldStage::Deleted,
            },
            created_at: Time::from_millis(it.created_at),
        }
    }
}
