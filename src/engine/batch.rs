//! One batch in the making: each command is decided, recorded and applied, under the mutex.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use foldhash::HashMap;

use super::metrics::CommandCounts;
use super::{Failure, Published, Shared, WorldVersion, lock};
use crate::store::{Commit, Receipt, ReceiptKey};
use crate::world::commands::{FinishErasure, RunDeadline};
use crate::world::{Caller, Command, Erase, Id, Lookup, Moment, Time, limits};

/// A batch takes no more commands once they have brought about this many events.
const EVENTS_IN_A_BATCH: usize = 2_048;
/// The share of a batch for deadlines and steps of long work, in events or changes. It is small
/// because every command of the batch waits for it.
const BACKGROUND_SHARE: usize = limits::STEP;
/// A command may leave this much to lapse later, so the share grows to keep up with a busy world.
const SHARE_FOR_A_COMMAND: usize = 3;

struct Applied<T> {
    output: T,
    /// Its events or its changes, whichever are more.
    size: usize,
    cost: u64,
}

pub struct Batch<'a> {
    shared: &'a Shared,
    moment: &'a mut Moment,
    number: u64,
    version: WorldVersion,
    /// Whether more was due than the background share could do.
    is_behind: bool,
    background_events: usize,
    receipts: HashMap<ReceiptKey, Box<Receipt>>,
    pub commit: Commit,
    pub events: Vec<Arc<Published>>,
    pub counts: CommandCounts,
    /// What the last command is to be charged for, in events.
    pub cost: u64,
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
        let version = lock(&shared.state).version;
        moment.seq = version.seq;
        let receipts = earlier.into_iter().map(|receipt| (receipt.key, receipt.into())).collect();
        let (events, counts) = Default::default();
        let mut batch = Self {
            shared,
            moment,
            number,
            version,
            is_behind: false,
            background_events: 0,
            receipts,
            commit,
            events,
            counts,
            cost: 0,
        };
        for subject in std::mem::take(&mut batch.commit.erased) {
            _ = batch.perform(Caller::Admin, FinishErasure(subject));
        }
        batch
    }

    pub fn version(&self) -> WorldVersion {
        self.version
    }

    pub fn now(&self) -> Time {
        self.moment.now
    }

    pub fn is_full(&self) -> bool {
        self.events.len() - self.background_events >= EVENTS_IN_A_BATCH
    }

    /// Runs a command. If the writer is behind with deadlines, those that bear on it are met first,
    /// so that it never sees something as live whose time has run out.
    pub fn perform<C: Command>(
        &mut self,
        caller: Caller,
        command: C,
    ) -> Result<C::Output, Failure> {
        loop {
            let lapsed = self.lapsed_before(caller, &command);
            if lapsed.is_empty() {
                break;
            }
            lapsed.into_iter().for_each(|id| _ = self.meet_deadline(id));
        }
        let applied = self.apply(caller, command)?;
        self.cost = applied.cost;
        Ok(applied.output)
    }

    fn lapsed_before(&self, caller: Caller, command: &impl Command) -> Vec<Id> {
        if !self.is_behind {
            return Vec::new();
        }
        let world = &lock(&self.shared.state).world;
        world.lapsed_around(&command.subjects(world, caller), self.moment.now)
    }

    fn apply<C: Command>(
        &mut self,
        caller: Caller,
        command: C,
    ) -> Result<Applied<C::Output>, Failure> {
        let mut state = lock(&self.shared.state);
        // Deciding changes nothing, so the world is sound after a panic in it.
        let decide = AssertUnwindSafe(|| state.world.decide(command, caller, self.moment));
        let decision = catch_unwind(decide).map_err(|_| Failure::Panicked)??;

        self.commit.record(&decision.changes, &decision.events);
        self.version.seq = self.moment.seq;
        if !(decision.changes.is_empty() && decision.events.is_empty()) {
            state.version = self.version;
            state.batch = self.number;
        }
        let size = decision.changes.len().max(decision.events.len());
        decision.changes.into_iter().for_each(|change| state.world.apply(change));
        self.shared.note_catalog(&state.world);
        let catalog = state.world.catalog().clone();
        drop(state);

        self.events.extend(decision.events.into_iter().map(|it| Published::new(it, &catalog)));
        Ok(Applied { output: decision.output, size, cost: decision.cost })
    }

    /// Spends the batch's background share on what is due, longest overdue first.
    pub fn work_in_background(&mut self, commands: usize) {
        let (mut done, share) = (0, BACKGROUND_SHARE + SHARE_FOR_A_COMMAND * commands);
        self.is_behind = loop {
            let next = lock(&self.shared.state).world.next_deadline();
            match next.filter(|&(at, _)| at <= self.moment.now) {
                Some((_, id)) if done < share => done += self.meet_deadline(id).max(1),
                due => break due.is_some(),
            }
        };
        self.background_events = self.events.len();
    }

    /// Gives the size of the work. Work that fails, or that changes nothing, would do so again in
    /// every batch, so it is set aside.
    fn meet_deadline(&mut self, id: Id) -> usize {
        if !lock(&self.shared.state).world.is_due(id, self.moment.now) {
            return 0;
        }
        let failure = match self.apply(Caller::Admin, RunDeadline(id)) {
            Ok(Applied { size: size @ 1.., .. }) => return size,
            Ok(_) => None,
            Err(failure) => Some(failure),
        };
        lock(&self.shared.state).world.set_aside(id);
        // A refusal's text may hold a name, and the log holds none.
        let cause = match failure {
            Some(Failure::Panicked) => "a panic",
            Some(_) => "a refusal",
            None => "no change",
        };
        tracing::error!(%id, cause, "work that was due has failed, and is set aside until the next start; please report this");
        0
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
        self.commit.add_receipt(&receipt);
        self.receipts.insert(receipt.key, receipt.into());
    }
}
