//! How far batches have come, and what state the writer is in. Readers wait on it.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Health {
    Writing,
    /// The store refuses writes. The world in memory is as it was last committed.
    ReadOnly,
    /// The world in memory holds a batch that failed to commit, and is about to be loaded again.
    Reloading,
    /// That load failed too, so there is nothing true to show.
    Blind,
}

#[derive(Clone, Copy)]
pub struct Progress {
    pub health: Health,
    committed: u64,
    /// The last batch that was applied in memory and then failed to commit.
    lost: u64,
}

/// What became of a batch that a reader saw.
#[derive(PartialEq)]
pub enum Fate {
    Open,
    Committed,
    /// Or it may have been. Either way the reader looks again.
    Lost,
}

impl Progress {
    pub fn at(batch: u64) -> Self {
        Self { health: Health::Writing, committed: batch, lost: 0 }
    }

    pub fn fate_of(&self, batch: u64) -> Fate {
        if batch <= self.lost {
            Fate::Lost
        } else if batch <= self.committed {
            Fate::Committed
        } else {
            Fate::Open
        }
    }

    pub fn holds_a_lost_batch(&self) -> bool {
        matches!(self.health, Health::Reloading | Health::Blind)
    }

    pub fn commit(&mut self, batch: u64) {
        self.committed = batch;
    }

    /// The world was loaded afresh, which counts as this batch.
    pub fn reload(&mut self, batch: u64) {
        self.committed = batch;
        if self.holds_a_lost_batch() {
            self.health = Health::ReadOnly;
        }
    }

    /// The writer is gone, and with it any batch that was open.
    pub fn end(&mut self) {
        self.health = Health::Blind;
        self.lost = u64::MAX;
    }

    /// The store failed, with the world in memory as batch `applied` left it.
    pub fn fail(&mut self, applied: u64) {
        if self.holds_a_lost_batch() {
            self.health = Health::Blind;
        } else if applied > self.committed {
            self.health = Health::Reloading;
            self.lost = applied;
        } else {
            self.health = Health::ReadOnly;
        }
    }
}
