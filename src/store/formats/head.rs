//! The head: one row that records the position of the log, the snapshot, the indexes and erasure.
//! Every commit rewrites it.

use std::ops::Range;
use std::time::SystemTime;

use minicbor::{Decode, Encode};
use uuid::Uuid;

use crate::world::{Id, Time};

/// The height of the index of events, and of the index of receipts.
pub const INDEX_LEVELS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Head {
    /// The highest revision of the format that has written here. A lower one may not read it.
    #[n(0)]
    pub revision: u32,
    /// All zeros until the first commit.
    #[cbor(n(1), with = "minicbor::bytes")]
    pub world_id: [u8; 16],
    /// Rises whenever the world is found to have gone back in time.
    #[n(2)]
    pub epoch: u64,
    /// The time of the last commit, in milliseconds.
    #[n(3)]
    pub time: u64,
    /// How far that was ahead of the writer's clock, in seconds.
    #[n(4)]
    pub lead: u64,
    /// The last row of the log.
    #[n(5)]
    pub position: u64,
    /// A random tag for that row. After a restore or a failover, it tells apart two rows with the
    /// same position.
    #[n(6)]
    pub tag: u64,
    /// The last event.
    #[n(7)]
    pub seq: u64,
    /// A hash of that event. A node checks it when its own row of the log has been trimmed.
    #[n(8)]
    pub last_event: Option<u32>,
    /// Events up to this one are gone.
    #[n(9)]
    pub pruned: u64,
    /// The snapshot reflects the log up to this position.
    #[n(10)]
    pub snapshot_position: u64,
    /// The log is gone up to this position.
    #[n(11)]
    pub trimmed: u64,
    /// Changes logged since the last snapshot began.
    #[n(12)]
    pub changes_since_snapshot: u64,
    #[n(13)]
    pub snapshot: Option<SnapshotProgress>,
    /// How many rows of each level of the index of events have been built.
    #[n(14)]
    pub index_rows: [u64; INDEX_LEVELS],
    #[n(15)]
    pub receipts: Range<u64>,
    #[n(16)]
    pub format_2_from: Boundary,
    #[n(17)]
    pub erasing: Erasing,
    /// The world's next deadline in milliseconds, so that a server need not load it to know.
    #[n(18)]
    pub deadline: Option<u64>,
    /// As `index_rows`, for the index of receipts.
    #[n(19)]
    pub receipt_index_rows: [u64; INDEX_LEVELS],
}

/// The state of running erasures. Until a row has been rewritten, their subjects' names are erased
/// from it as it is read.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Erasing {
    /// Every subject of a running erasure, oldest first.
    #[n(0)]
    pub subjects: Vec<Id>,
    /// The subjects that are still in the live world, and so cannot join a pass yet.
    #[n(1)]
    pub still_live: Vec<Id>,
    #[n(2)]
    pub pass: Option<Pass>,
    /// Events up to this one may have changed since they were published.
    #[n(3)]
    pub changed_through: u64,
    /// Whether the file has been rebuilt since format 1, which left deleted rows in its free space.
    #[n(4)]
    pub rebuilt: bool,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Pass {
    #[n(0)]
    pub subjects: Vec<Id>,
    #[n(1)]
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub enum Stage {
    /// Rewriting events, from this one on.
    #[n(0)]
    Events(#[n(0)] u64),
    /// Rewriting receipts, from this one on.
    #[n(1)]
    Receipts(#[n(0)] u64),
    /// Waiting for the snapshot to replace the log up to this position.
    #[n(2)]
    Snapshotting(#[n(0)] u64),
    /// Clearing what the database keeps of deleted rows.
    #[n(3)]
    Wiping,
}

/// The progress of a snapshot that is being written.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct SnapshotProgress {
    #[n(0)]
    pub began_at: u64,
    /// The next chunk starts with what this event created.
    #[n(1)]
    pub next_seq: u64,
}

/// The first event and the first receipt of a format. Earlier ones are in the format before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub struct Boundary {
    #[n(0)]
    pub event: u64,
    #[n(1)]
    pub receipt: u64,
}

impl Erasing {
    /// Whether any subject is gone from the live world, and waits for its rows to be rewritten.
    pub fn has_work(&self) -> bool {
        self.subjects.len() > self.still_live.len()
    }
}

impl Head {
    pub fn is_new(&self) -> bool {
        self.world_id == [0; 16]
    }

    pub fn world_id(&self) -> Uuid {
        Uuid::from_bytes(self.world_id)
    }

    /// When the world must next be loaded even if no request comes, by the machine's clock.
    pub fn wake_at(&self) -> Time {
        let known = self.deadline.filter(|_| !self.erasing.has_work());
        Time::from_millis(known.unwrap_or(0).saturating_sub(self.lead.saturating_mul(1_000)))
    }

    /// Raises the epoch above its present value and `seen`. Epochs follow the clock, so that
    /// restoring one backup twice gives two different epochs.
    pub fn renew_epoch(&mut self, seen: u64) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        self.epoch = now.max(self.epoch.max(seen) + 1);
    }
}
