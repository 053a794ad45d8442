//! Changes of the rules, and erasures.

use super::{View, views};
use crate::rules::{Catalog, Ruleset, say, words};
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

impl View<world::RulesChange> for RulesChange {
    fn of(it: &world::RulesChange, catalog: &Catalog) -> Self {
        let summary = say!(catalog, "rules-patched", changes = it.changes.len());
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
