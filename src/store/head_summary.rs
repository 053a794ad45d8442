//! What is known of a world that is not loaded.

use uuid::Uuid;

use super::head::Head;
use super::lineage;
use crate::world::Time;

/// A world's head as it was at one moment.
#[derive(Clone)]
pub struct HeadSummary(pub(super) Head);

impl HeadSummary {
    pub fn world_id(&self) -> Uuid {
        self.0.world_id()
    }

    /// The epoch, and the last event in it.
    pub fn place(&self) -> (u64, u64) {
        (self.0.epoch, self.0.seq)
    }

    pub fn wake_at(&self) -> Time {
        self.0.wake_at()
    }

    /// Whether the store has certainly lost something that it held at `earlier`, in the same epoch.
    pub fn is_behind(&self, earlier: &Self) -> bool {
        let (now, then) = (&self.0, &earlier.0);
        let has_forked = now.position == then.position && now.tag != then.tag;
        now.epoch <= then.epoch && (has_forked || !lineage::may_follow(then, now))
    }
}
