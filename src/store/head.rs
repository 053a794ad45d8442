//! The one row that says how far everything else has come. Every commit rewrites it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::signposts::LEVELS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Head {
    /// All zeros until the first commit.
    pub world_id: [u8; 16],
    /// The time of the last commit, in milliseconds.
    pub time: u64,
    /// The last row of the log.
    pub position: u64,
    /// The last event.
    pub seq: u64,
    /// Events up to this one are gone.
    pub pruned: u64,
    /// The pages reflect the log up to this position.
    pub folded: u64,
    /// The log is gone up to this position.
    pub trimmed: u64,
    /// Changes logged since the last fold began.
    pub unfolded_changes: u64,
    pub fold: Option<Fold>,
    /// How many rows of each level of the index have been built.
    pub signposts: [u64; LEVELS],
    pub receipts: Range<u64>,
}

/// A fold that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fold {
    pub began_at: u64,
    /// The next page starts with what this event created.
    pub next_seq: u64,
}

impl Head {
    pub fn is_new(&self) -> bool {
        self.world_id == [0; 16]
    }

    pub fn world_id(&self) -> Uuid {
        Uuid::from_bytes(self.world_id)
    }
}
