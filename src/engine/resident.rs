//! The little of a world that stays in memory while it sleeps, and passes from one writer to the next.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::clock::WorldClock;
use super::feed::Feed;
use super::lock;
use crate::store::{HeadSummary, StoreError};

#[derive(Default)]
pub struct Resident {
    /// Streams wait here, so they need no writer.
    pub feed: Arc<Feed>,
    /// The next load compares the store with this, and so notices one that has gone back in time.
    last_head: Mutex<Option<HeadSummary>>,
    /// Its time goes on from here, whatever the wall clock has done meanwhile.
    pub clock: Mutex<Option<WorldClock>>,
    unwritable: AtomicBool,
}

impl Resident {
    pub fn last_head(&self) -> Option<HeadSummary> {
        lock(&self.last_head).clone()
    }

    /// The epoch and its last event, as far as this node knows.
    pub fn place(&self) -> Option<(u64, u64)> {
        let stored = lock(&self.last_head).as_ref()?.place();
        Some(stored.max(self.feed.place()))
    }

    pub fn remember(&self, head: HeadSummary) {
        *lock(&self.last_head) = Some(head);
    }

    /// Whether the disk or the database has failed it, with no write since. A store that is damaged
    /// or missing does not count, since that says nothing of the server.
    pub fn is_unwritable(&self) -> bool {
        self.unwritable.load(Relaxed)
    }

    /// Records the store's latest error, or that a write has worked again.
    pub fn note_failure(&self, error: Option<&StoreError>) {
        let unwritable =
            matches!(error, Some(StoreError::Unavailable(_) | StoreError::SyncFailed(_)));
        self.unwritable.store(unwritable, Relaxed);
    }
}
