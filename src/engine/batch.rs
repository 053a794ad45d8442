//! One batch in the making: each command is decided, recorded and applied, under the mutex.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use foldhash::HashMap;

use super::metrics::Tally;
use super::{Failure, Published, Shared, Stamp, lock};
use crate::store::{Commit, Receipt, ReceiptKey};
use crate::world::commands::{FinishErasure, Lapse};
use crate::world::{Caller, Command, Erase, Moment, Time};

/// A batch takes no more commands once it has this many events.
const EVENTS_IN_A_BATCH: usize = 2_048;
const DEADLINES_IN_A_BATCH: usize = 1_024;

pub struct Batch<'a> {
    shared: &'a Shared,
    moment: &'a mut Moment,
    number: u64,
    stamp: Stamp,
    receipts: HashMap<ReceiptKey, Box<Receipt>>,
    pub commit: Commit,
    pub events: Vec<Arc<Published>>,
    pub tally: Tally,
}

impl<'a> Batch<'a> {
    /// `earlier` are the stored receipts for the keys of its commands.
    pub(super) fn new(
        shared: &'a Shared,
        moment: &'a mut Moment,
        number: u64,
        commit: Commit,
        earlier: Vec<Receipt>,
    ) -> Self {
        let stamp = lock(&shared.state).stamp;
        moment.seq = stamp.seq;
        let receipts = earlier.into_iter().map(|receipt| (receipt.key, receipt.into())).collect();
        let (events, tally) = Default::default();
        let mut batch = Self { shared, moment, number, stamp, receipts, commit, events, tally };
        for subject in std::mem::take(&mut batch.commit.erased) {
            _ = batch.perform(Caller::Admin, FinishErasure(subject));
        }
        batch
    }

    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    pub fn now(&self) -> Time {
        self.moment.now
    }

    pub fn is_full(&self) -> bool {
        self.events.len() >= EVENTS_IN_A_BATCH
    }

    pub fn perform<C: Command>(
        &mut self,
        caller: Caller,
        command: C,
    ) -> Result<C::Output, Failure> {
        let mut state = lock(&self.shared.state);
        // Deciding changes nothing, so the world is sound after a panic in it.
        let decide = AssertUnwindSafe(|| state.world.decide(command, caller, self.moment));
        let decision = catch_unwind(decide).map_err(|_| Failure::Panicked)??;

        self.commit.record(&decision.changes, &decision.events);
        self.stamp.seq = self.moment.seq;
        if !(decision.changes.is_empty() && decision.events.is_empty()) {
            state.stamp = self.stamp;
            state.batch = self.number;
        }
        decision.changes.into_iter().for_each(|change| state.world.apply(change));
        drop(state);

        self.events.extend(decision.events.into_iter().map(Published::new));
        Ok(decision.output)
    }

    /// Ends what is due, and says whether that is all of it. No command may see a lapsed deadline.
    pub fn end_what_is_due(&mut self) -> bool {
        for _ in 0..DEADLINES_IN_A_BATCH {
            let next = lock(&self.shared.state).world.next_deadline();
            let Some((_, id)) = next.filter(|&(at, _)| at <= self.moment.now) else { return true };
            if let Err(failure) = self.perform(Caller::Admin, Lapse(id)) {
                unreachable!("the deadline of {id} cannot be met: {failure:?}");
            }
            if self.is_full() {
                break;
            }
        }
        false
    }

    /// The first answer under a key. A caller who is no longer known is not shown it.
    pub fn receipt(&self, caller: Caller, key: &ReceiptKey) -> Result<Option<Receipt>, Failure> {
        let Some(mut receipt) = self.receipts.get(key).map(|it| Receipt::clone(it)) else {
            return Ok(None);
        };
        lock(&self.shared.state).world.admit_reader(caller)?;
        // An erasure may have begun in this very batch.
        receipt.erase(self.commit.erasing());
        Ok(Some(receipt))
    }

    pub fn keep(&mut self, receipt: Receipt) {
        self.commit.keep(&receipt);
        self.receipts.insert(receipt.key, receipt.into());
    }
}
