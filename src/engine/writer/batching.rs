//! The writer's loop: take what waits, decide it, commit it, answer it.

use std::collections::VecDeque;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::Writer;
use crate::engine::batch::Batch;
use crate::engine::job::Job;
use crate::engine::metrics::CommandCounts;
use crate::engine::{Failure, Health, QUEUE, lock};
use crate::fair::FairQueue;
use crate::store::{self, LogUpdate};
use crate::world::Caller;
use crate::world::commands::ResumeClocks;

const COMMANDS_IN_A_BATCH: usize = 512;

impl Writer {
    /// Takes what is queued. While there is more than a batch can hold, clients take turns.
    fn take_jobs(&mut self) {
        let before = self.waiting.len();
        let most = if self.behind { QUEUE } else { COMMANDS_IN_A_BATCH };
        self.waiting.extend(self.queue.try_iter().take(most.saturating_sub(before)));
        if self.behind {
            let mut turns = FairQueue::default();
            self.waiting.drain(..).for_each(|job| turns.push(job.client(), job));
            self.waiting.extend(std::iter::from_fn(|| turns.pop()));
        }
    }

    /// One batch: whatever waits and whatever is due. There is no timer, so a lone command goes at once.
    pub fn step(&mut self) {
        self.watch_the_clock();
        if self.until_probe() == Some(Duration::ZERO) {
            self.probe();
        }
        self.take_jobs();

        let wanted =
            self.waiting.iter().any(|job| job.is_command()) || self.next_duty() <= self.now();
        if wanted && self.failed_at.is_none() {
            match self.write() {
                Ok(ran) => {
                    self.shared.metrics.queue_depth.dec_by(ran as i64);
                    return self.waiting.drain(..ran).for_each(|job| job.answer(Ok(())));
                }
                Err(error) => self.fail(&error),
            }
        }
        self.shared.metrics.queue_depth.dec_by(self.waiting.len() as i64);
        let (commands, looks): (Vec<_>, Vec<_>) =
            self.waiting.drain(..).partition(|job| job.is_command());
        self.shared
            .metrics
            .count(&CommandCounts { failed: commands.len() as u64, ..CommandCounts::default() });
        commands.into_iter().for_each(|job| job.answer(Err(Failure::Unavailable)));

        // While the store fails, it is otherwise left alone between probes.
        let following = self.failed_at.is_none() && self.shared.store.is_shared();
        let just_lost = self.shared.progress.borrow().health == Health::Reloading;
        if following || just_lost || !looks.is_empty() {
            let looked = self.look().map_err(|error| self.fail(&error));
            looks.into_iter().for_each(|job| job.answer(looked.map_err(|()| Failure::Unavailable)));
        }
    }

    /// Gives the number of waiting jobs that the batch had room for.
    fn write(&mut self) -> store::Result<usize> {
        let resume = self.clocks_stopped;
        let (ran, counts) = self.transact(|batch, jobs| {
            if resume {
                _ = batch.perform(Caller::Admin, ResumeClocks);
            }
            batch.work_in_background(jobs.len().min(COMMANDS_IN_A_BATCH));
            let mut ran = 0;
            for job in jobs.iter_mut().take(COMMANDS_IN_A_BATCH) {
                if batch.is_full() {
                    break;
                }
                job.run(batch);
                ran += 1;
            }
            (ran, std::mem::take(&mut batch.counts))
        })?;
        self.behind = ran < self.waiting.len() || ran == COMMANDS_IN_A_BATCH;
        self.clocks_stopped = false;
        self.shared.metrics.count(&counts);
        let commands = counts.done + counts.replayed + counts.refused + counts.failed;
        if commands > 0 {
            self.shared.metrics.batch_size.observe(commands as f64);
        }
        Ok(ran)
    }

    /// Locks the head, catches up, lets `work` fill a batch, commits it, and lets the world see it.
    pub(super) fn transact<T>(
        &mut self,
        work: impl FnOnce(&mut Batch, &mut VecDeque<Box<dyn Job>>) -> T,
    ) -> store::Result<T> {
        let mut commit = loop {
            match self.journal.begin()? {
                (commit, Some(LogUpdate::Reload)) => {
                    drop(commit);
                    self.reload()?;
                    // What came during the load is read now, so that the others are not held up.
                    self.look()?;
                }
                (commit, update) => {
                    self.hear(update)?;
                    break commit;
                }
            }
        };
        self.moment.now = self.now();
        self.moment.max_entities = self.shared.max_entities.load(Relaxed);
        self.batches += 1;
        let keys = self.waiting.iter().take(COMMANDS_IN_A_BATCH).filter_map(|job| job.key());
        let earlier = self.journal.receipts(&mut commit, &Vec::from_iter(keys), self.moment.now)?;
        let mut batch = Batch::new(&self.shared, &mut self.moment, self.batches, commit, earlier);
        let done = work(&mut batch, &mut self.waiting);
        let Batch { mut commit, events, .. } = batch;
        commit.advance_snapshot(&lock(&self.shared.state).world);

        let started = Instant::now();
        if self.journal.commit(commit, self.moment.now, self.shared.clock_lead())? {
            self.shared.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        }
        lock(&self.shared.state).version.world_id = self.journal.world_id();
        self.shared.feed.publish(events);
        self.shared.feed.forget_through(self.journal.stale_through());
        self.shared.progress.send_modify(|progress| progress.commit(self.batches));
        Ok(done)
    }
}
