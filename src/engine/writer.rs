//! The writer's loop: take what waits, decide it, commit it, answer it; and recover when that fails.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, watch};

use super::job::Job;
use super::metrics::Tally;
use super::turn::Turn;
use super::{Clock, Engine, Failure, Feed, Published, QUEUE, Shared, Stamp, State, lock};
use crate::rules::{Luck, Ruleset};
use crate::store::{self, Journal, News, Store, StoreError, Upkeep};
use crate::world::commands::{AdoptRules, ResumeClocks};
use crate::world::{Caller, IdSource, Lookup, Moment, Time};

const COMMANDS_IN_A_BATCH: usize = 512;
/// How often an idle node looks for what other nodes have written.
const FOLLOW_EVERY: Duration = Duration::from_millis(20);
/// How often a failed store is tried again: often enough to keep a `Retry-After` of 1 s true.
const PROBE_EVERY: Duration = Duration::from_millis(250);
/// The wall clock may be set while the writer sleeps, so it never sleeps long.
const LONGEST_SLEEP: Duration = Duration::from_secs(1);

pub struct Settings {
    pub luck: Luck,
    pub max_entities: usize,
    pub upkeep: Upkeep,
    pub clock: Clock,
}

pub struct Writer {
    shared: Arc<Shared>,
    queue: Receiver<Box<dyn Job>>,
    waiting: VecDeque<Box<dyn Job>>,
    journal: Journal,
    moment: Moment,
    batches: u64,
    /// Set while the store fails. By the bare clock: the world's time stands still if that is set back.
    failed_at: Option<Time>,
    /// Nobody could move while writes were refused, so the next batch starts the turn clocks afresh.
    clocks_stopped: bool,
}

impl Writer {
    /// Loads the world. It writes nothing yet.
    pub fn load(store: Arc<Store>, settings: Settings) -> store::Result<(Self, Engine)> {
        let Settings { luck, max_entities, upkeep, clock } = settings;
        let mut journal = Journal::new(store.clone(), upkeep);
        let world = journal.load()?;
        let (seq, now) = (journal.seq(), journal.time());
        let stamp = Stamp { world_id: journal.world_id(), seq };
        let shared = Arc::new(Shared {
            state: Mutex::new(State { world, stamp, now, batch: 1 }),
            mark: watch::Sender::new(super::Mark { committed: 1, ..Default::default() }),
            feed: Feed::starting_after(seq),
            store,
            history_readers: Semaphore::new(store::READERS).into(),
            clock,
            metrics: Default::default(),
        });
        let (sender, queue) = sync_channel(QUEUE);
        let writer = Self {
            shared: shared.clone(),
            queue,
            waiting: VecDeque::new(),
            journal,
            moment: Moment { now, seq, luck, ids: IdSource::from_os(), max_entities },
            batches: 1,
            failed_at: None,
            clocks_stopped: false,
        };
        Ok((writer, Engine { shared, queue: sender }))
    }

    /// The first commit: the rules that `choose` makes of the stored ones. Gives what differs.
    pub fn adopt_rules(
        &mut self,
        choose: impl Fn(Ruleset) -> Ruleset,
    ) -> store::Result<Vec<String>> {
        let shared = self.shared.clone();
        self.transact(|turn, _| {
            let rules = choose(*lock(&shared.state).world.rules());
            let differences = turn.perform(Caller::Admin, AdoptRules(rules));
            _ = turn.perform(Caller::Admin, ResumeClocks);
            Ok(differences.unwrap_or_default())
        })
    }

    /// Runs until every [`Engine`] is dropped and all that they queued is done.
    pub fn spawn(mut self) -> std::io::Result<JoinHandle<()>> {
        std::thread::Builder::new().name("writer".into()).spawn(move || {
            // The world may be half changed, and only the store can be trusted.
            if catch_unwind(AssertUnwindSafe(|| {
                while self.wait() {
                    self.step()
                }
            }))
            .is_err()
            {
                std::process::abort();
            }
            // Freeing a large world takes longer than a stop may, and the process is about to end.
            std::mem::forget(std::mem::take(&mut lock(&self.shared.state).world));
        })
    }

    /// Sleeps until there is something to do. False once nothing more can come.
    fn wait(&mut self) -> bool {
        if !self.waiting.is_empty() {
            return true;
        }
        let longest = if self.shared.store.is_shared() { FOLLOW_EVERY } else { LONGEST_SLEEP };
        let sleep = self.until_probe().unwrap_or_else(|| self.now().until(self.next_duty()));
        match self.queue.recv_timeout(sleep.min(longest)) {
            Ok(job) => {
                self.shared.metrics.queue_depth.dec();
                self.waiting.push_back(job);
                true
            }
            Err(why) => why == RecvTimeoutError::Timeout,
        }
    }

    /// One batch: whatever waits and whatever is due. There is no timer, so a lone command goes at once.
    pub fn step(&mut self) {
        if self.until_probe() == Some(Duration::ZERO) {
            self.probe();
        }
        let before = self.waiting.len();
        self.waiting.extend(self.queue.try_iter().take(COMMANDS_IN_A_BATCH.saturating_sub(before)));
        self.shared.metrics.queue_depth.dec_by((self.waiting.len() - before) as i64);

        let wanted =
            self.waiting.iter().any(|job| job.is_command()) || self.next_duty() <= self.now();
        if wanted && self.failed_at.is_none() {
            match self.write() {
                Ok(ran) => return self.waiting.drain(..ran).for_each(|job| job.answer(Ok(()))),
                Err(error) => self.fail(&error),
            }
        }
        let (commands, looks): (Vec<_>, Vec<_>) =
            self.waiting.drain(..).partition(|job| job.is_command());
        self.shared.metrics.count(&Tally { failed: commands.len() as u64, ..Tally::default() });
        commands.into_iter().for_each(|job| job.answer(Err(Failure::Unavailable)));

        // While the store fails, it is otherwise left alone between probes.
        let following = self.failed_at.is_none() && self.shared.store.is_shared();
        let just_lost = self.holds_a_lost_batch() && !self.shared.mark.borrow().blind;
        if following || just_lost || !looks.is_empty() {
            let looked = self.look().map_err(|error| self.fail(&error));
            looks.into_iter().for_each(|job| job.answer(looked.map_err(|()| Failure::Unavailable)));
        }
    }

    /// Gives the number of waiting jobs that the batch had room for.
    fn write(&mut self) -> store::Result<usize> {
        let resume = self.clocks_stopped;
        let (ran, tally) = self.transact(|turn, jobs| {
            turn.fetch_receipts(&jobs.iter().filter_map(|job| job.key()).collect::<Vec<_>>())?;
            if resume {
                _ = turn.perform(Caller::Admin, ResumeClocks);
            }
            let mut ran = 0;
            if turn.end_what_is_due() {
                while let Some(job) = jobs.get_mut(ran).filter(|_| !turn.is_full()) {
                    job.run(turn);
                    ran += 1;
                }
            }
            Ok((ran, std::mem::take(&mut turn.tally)))
        })?;
        self.clocks_stopped = false;
        self.shared.metrics.count(&tally);
        let commands = tally.done + tally.replayed + tally.refused + tally.failed;
        if commands > 0 {
            self.shared.metrics.batch_size.observe(commands as f64);
        }
        Ok(ran)
    }

    /// Locks the head, catches up, lets `work` fill a batch, commits it, and lets the world see it.
    fn transact<T>(
        &mut self,
        work: impl FnOnce(&mut Turn, &mut VecDeque<Box<dyn Job>>) -> store::Result<T>,
    ) -> store::Result<T> {
        let batch = loop {
            match self.journal.begin()? {
                (batch, Some(News::TooMuch)) => {
                    drop(batch);
                    self.reload()?;
                    // What came during the load is read now, so that the others are not held up.
                    self.look()?;
                }
                (batch, news) => {
                    self.hear(news)?;
                    break batch;
                }
            }
        };
        self.moment.now = self.now();
        self.batches += 1;
        let mut turn = Turn::new(&self.shared, &mut self.moment, self.batches, batch);
        let done = work(&mut turn, &mut self.waiting)?;
        let Turn { mut batch, events, .. } = turn;
        batch.fold(&lock(&self.shared.state).world);

        let started = Instant::now();
        if self.journal.commit(batch, self.moment.now)? {
            self.shared.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        }
        lock(&self.shared.state).stamp.world_id = self.journal.world_id();
        self.shared.feed.publish(events);
        self.shared.feed.forget_through(self.journal.pruned());
        self.shared.mark.send_modify(|mark| mark.committed = self.batches);
        Ok(done)
    }

    /// Brings the world in memory up to the store's, without writing.
    fn look(&mut self) -> store::Result<()> {
        let news =
            if self.holds_a_lost_batch() { Some(News::TooMuch) } else { self.journal.look()? };
        self.hear(news)
    }

    fn hear(&mut self, news: Option<News>) -> store::Result<()> {
        match news {
            None => {}
            Some(News::TooMuch) => self.reload()?,
            Some(News::Appended { changes, events }) => {
                let mut state = lock(&self.shared.state);
                changes.into_iter().for_each(|change| state.world.apply(change));
                state.stamp = Stamp { world_id: self.journal.world_id(), seq: self.journal.seq() };
                state.now = self.journal.time();
                // Still under the mutex, so that no reader is told of an event that the feed lacks.
                self.shared.feed.skip_to(state.stamp.seq - events.len() as u64);
                self.shared.feed.publish(events.into_iter().map(Published::new).collect());
            }
        }
        self.shared.feed.forget_through(self.journal.pruned());
        Ok(())
    }

    fn reload(&mut self) -> store::Result<()> {
        let world = self.journal.load()?;
        let stamp = Stamp { world_id: self.journal.world_id(), seq: self.journal.seq() };
        self.batches += 1;
        self.shared.feed.skip_to(stamp.seq);
        let fresh = State { world, stamp, now: self.journal.time(), batch: self.batches };
        let _stale = std::mem::replace(&mut *lock(&self.shared.state), fresh);
        self.shared.mark.send_modify(|mark| (mark.committed, mark.blind) = (self.batches, false));
        Ok(())
    }

    fn holds_a_lost_batch(&self) -> bool {
        let mark = *self.shared.mark.borrow();
        mark.lost > mark.committed
    }

    /// A failed commit has an unknown outcome, so its batch is never run again: the store decides.
    fn fail(&mut self, error: &StoreError) {
        if let StoreError::SyncFailed(_) = error {
            tracing::error!(%error, "stopping, since nothing more can be promised");
            std::process::exit(1);
        }
        if self.failed_at.is_none() {
            tracing::error!(%error, "the store failed; writes are refused until it works again");
        }
        self.shared.metrics.store_failures.inc();
        self.failed_at = Some((self.shared.clock)());
        let applied = lock(&self.shared.state).batch;
        self.shared.mark.send_modify(|mark| {
            mark.read_only = true;
            if applied > mark.committed {
                // The first failure is the batch's own. Any later one is the reload's.
                mark.blind = mark.lost == applied;
                mark.lost = applied;
            }
        });
    }

    /// Nothing while the store works.
    fn until_probe(&self) -> Option<Duration> {
        let since = (self.shared.clock)().millis().abs_diff(self.failed_at?.millis());
        Some(PROBE_EVERY.saturating_sub(Duration::from_millis(since)))
    }

    fn probe(&mut self) {
        let probed = self.look().and_then(|()| {
            self.transact(|turn, _| {
                turn.batch.probe();
                Ok(())
            })
        });
        match probed {
            Err(error) => self.fail(&error),
            Ok(()) => {
                tracing::info!("the store works again, and writes resume");
                (self.failed_at, self.clocks_stopped) = (None, true);
                self.shared.mark.send_modify(|mark| mark.read_only = false);
            }
        }
    }

    /// Time never runs backwards, on any node.
    fn now(&self) -> Time {
        (self.shared.clock)().max(self.journal.time()).max(self.moment.now)
    }

    /// When there is next something to commit with nobody asking.
    fn next_duty(&self) -> Time {
        let deadline = lock(&self.shared.state).world.next_deadline();
        let chore = if self.clocks_stopped { Time::default() } else { self.journal.next_chore() };
        deadline.map_or(chore, |(at, _)| at.min(chore))
    }
}
