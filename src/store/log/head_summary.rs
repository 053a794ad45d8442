//! What is known of a world that is not loaded.

use uuid::Uuid;

use super::lineage;
use crate::store::error::Result;
use crate::store::formats::head::Head;
use crate::store::handle::Store;
use crate::world::Time;

/// A world's head as it was at one moment.
#[derive(Clone)]
pub struct HeadSummary(pub(in crate::store) Head);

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

    pub fn is_the_same_commit(&self, other: &Self) -> bool {
        (self.0.epoch, self.0.tag) == (other.0.epoch, other.0.tag)
    }
}

impl Store {
    /// The current head, or `None` if the store has lost a commit since `known` or has a new epoch.
    pub fn head_if_only_grown(&self, known: &HeadSummary) -> Result<Option<HeadSummary>> {
        let mut tx = self.read()?;
        Ok(lineage::follows(&known.0, &mut tx)?.then(|| HeadSummary(tx.head.clone())))
    }
}
