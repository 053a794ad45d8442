//! Changes of the rules, and erasures.

use super::values::count;
use super::views;
use crate::rules::{Ruleset, words};
use crate::world::{self, ErasureStage, Id, Time};

words! {
    /// Whether the names are still on their way out of the store.
    ErasureStatus { Running = "running", Done = "done" }
}

views! {
    /// The ruleset after a change.
    RulesChange {
        rules: Ruleset,
        /// A line for each key that differs, such as `fights.stake: 10 -> 15`.
        changes: Vec<String>,
        summary: String,
    }

    /// The erasing of every name that something had. No answer shows them from its start.
    Erasure { id: Id, subject: Id, status: ErasureStatus, created_at: Time, finished_at: Option<Time> }
}

impl From<&world::RulesChange> for RulesChange {
    fn from(it: &world::RulesChange) -> Self {
        let summary = format!("{} changed.", count(it.changes.len() as u64, "rule"));
        Self { rules: *it.rules, changes: it.changes.clone(), summary }
    }
}

impl From<&world::Erasure> for Erasure {
    fn from(it: &world::Erasure) -> Self {
        let (status, finished_at) = match it.stage {
            ErasureStage::Deleting(_) | ErasureStage::Rewriting => (ErasureStatus::Running, None),
            ErasureStage::Done(at) => (ErasureStatus::Done, Some(at)),
        };
        Self { id: it.id, subject: it.subject, status, created_at: it.created_at, finished_at }
    }
}
