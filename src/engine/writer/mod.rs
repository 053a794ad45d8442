//! The writer's loop: take what waits, decide it, commit it, answer it.

mod crowd;
mod following;
mod recovery;
mod thread;

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::watch;

pub use crowd::Crowd;
pub use thread::FOLLOW_UNHEARD_EVERY;

use super::batch::Batch;
use super::clock::{DOUBT, Drift, Reading, WorldClock, system_clock};
use super::job::Job;
use super::metrics::{Metrics, Tally};
use super::{Clock, Engine, Failure, Feed, Health, Progress, QUEUE, Shared, Stamp, State, lock};
use crate::fair::FairQueue;
use crate::rules::Luck;
use crate::store::{self, Journal, News, Store, Upkeep};
use crate::world::commands::ResumeClocks;
use crate::world::{Caller, Command, IdSource, Launch, Moment, Time};

const COMMANDS_IN_A_BATCH: usize = 512;

pub struct Settings {
    pub luck: Luck,
    pub max_entities: usize,
    pub upkeep: Upkeep,
    pub clock: Clock,
}

impl Settings {
    /// For a command that is run from the command line, and plays nothing.
    pub fn for_a_tool() -> Self {
        Self {
            luck: Luck::from_os(),
            max_entities: usize::MAX,
            upkeep: Upkeep::default(),
            clock: system_clock(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Rank {
    /// The server cannot go on without it.
    Home,
    /// It comes and goes, and fails alone.
    Listed,
}

pub struct Writer {
    rank: Rank,
    /// The writers that it takes turns with.
    crowd: Option<Arc<Crowd>>,
    shared: Arc<Shared>,
    queue: Receiver<Box<dyn Job>>,
    waiting: VecDeque<Box<dyn Job>>,
    /// Whether the last batch had no room for all that waited.
    behind: bool,
    journal: Journal,
    moment: Moment,
    batches: u64,
    /// Set while the store fails, by the steady clock.
    failed_at: Option<Duration>,
    /// The flags of a start that could not write. They are adopted before any command.
    unadopted: Option<Launch>,
    /// As it was last logged.
    drift: Drift,
    /// Nobody could move while writes were refused, so the next batch starts the turn clocks afresh.
    clocks_stopped: bool,
}

impl Writer {
    /// Loads the home world. It writes nothing yet.
    pub fn load(store: Arc<Store>, settings: Settings) -> store::Result<(Self, Engine)> {
        Self::load_as(Rank::Home, store, settings, Metrics::default())
    }

    /// `after_a_stop` says that the server was down until just now, so nobody could move.
    pub(super) fn load_listed(
        store: Arc<Store>,
        settings: Settings,
        home: &Engine,
        crowd: &Arc<Crowd>,
        after_a_stop: bool,
    ) -> store::Result<(Self, Engine)> {
        let metrics = home.shared.metrics.sharing_counts();
        // On PostgreSQL they wait for a connection instead.
        let crowd = (!store.is_shared()).then(|| crowd.clone());
        let (writer, engine) = Self::load_as(Rank::Listed, store, settings, metrics)?;
        Ok((Self { crowd, clocks_stopped: after_a_stop, ..writer }, engine))
    }

    fn load_as(
        rank: Rank,
        store: Arc<Store>,
        settings: Settings,
        metrics: Metrics,
    ) -> store::Result<(Self, Engine)> {
        let Settings { luck, max_entities, upkeep, clock } = settings;
        let mut journal = Journal::new(store.clone(), upkeep);
        let world = journal.load()?;
        let (seq, now) = (journal.seq(), journal.time());
        let (stamp, world_clock) = (stamp_of(&journal), WorldClock::resuming(now, journal.lead()));
        // No steady clock has watched the stop, so after a long one the wall clock has to prove itself.
        let Reading { wall, steady } = clock();
        let unwatched = rank == Rank::Home || steady < DOUBT;
        if unwatched && world.is_founded() && now.until(wall).as_secs() > Time::SECONDS_IN_A_DAY {
            journal.put_off_pruning(wall.plus(DOUBT));
        }
        let shared = Arc::new(Shared {
            bearers: Mutex::new(world.bearers()),
            state: Mutex::new(State { world, stamp, clock: world_clock, batch: 1 }),
            progress: watch::Sender::new(Progress::at(1)),
            feed: Feed::starting_after(stamp.epoch, seq),
            store,
            clock,
            metrics,
            next_duty: Default::default(),
            dismissed: Default::default(),
        });
        let (sender, queue) = channel();
        let writer = Self {
            rank,
            crowd: None,
            shared: shared.clone(),
            queue,
            waiting: VecDeque::new(),
            behind: false,
            journal,
            moment: Moment { now, seq, luck, ids: IdSource::from_os(), max_entities },
            batches: 1,
            failed_at: None,
            unadopted: None,
            drift: Drift::None,
            clocks_stopped: false,
        };
        Ok((writer, Engine { shared, queue: sender.into() }))
    }

    /// Commits one command of the admin's, where no thread has been spawned.
    pub fn perform<C: Command>(&mut self, command: C) -> store::Result<Result<C::Output, Failure>> {
        self.transact(|batch, _| batch.perform(Caller::Admin, command))
    }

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
        self.shared.metrics.count(&Tally { failed: commands.len() as u64, ..Tally::default() });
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
        let (ran, tally) = self.transact(|batch, jobs| {
            if resume {
                _ = batch.perform(Caller::Admin, ResumeClocks);
            }
            let mut ran = 0;
            if batch.end_what_is_due() {
                for job in jobs.iter_mut().take(COMMANDS_IN_A_BATCH) {
                    if batch.is_full() {
                        break;
                    }
                    job.run(batch);
                    ran += 1;
                }
            }
            (ran, std::mem::take(&mut batch.tally))
        })?;
        self.behind = ran < self.waiting.len() || ran == COMMANDS_IN_A_BATCH;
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
        work: impl FnOnce(&mut Batch, &mut VecDeque<Box<dyn Job>>) -> T,
    ) -> store::Result<T> {
        let mut commit = loop {
            match self.journal.begin()? {
                (commit, Some(News::Reload)) => {
                    drop(commit);
                    self.reload()?;
                    // What came during the load is read now, so that the others are not held up.
                    self.look()?;
                }
                (commit, news) => {
                    self.hear(news)?;
                    break commit;
                }
            }
        };
        self.moment.now = self.now();
        self.batches += 1;
        let keys = self.waiting.iter().take(COMMANDS_IN_A_BATCH).filter_map(|job| job.key());
        let earlier = self.journal.receipts(&mut commit, &Vec::from_iter(keys), self.moment.now)?;
        let mut batch = Batch::new(&self.shared, &mut self.moment, self.batches, commit, earlier);
        let done = work(&mut batch, &mut self.waiting);
        let Batch { mut commit, events, .. } = batch;
        commit.fold(&lock(&self.shared.state).world);

        let started = Instant::now();
        if self.journal.commit(commit, self.moment.now, self.shared.clock_lead())? {
            self.shared.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        }
        lock(&self.shared.state).stamp.world_id = self.journal.world_id();
        self.shared.feed.publish(events);
        self.shared.feed.forget_through(self.journal.stale_through());
        self.shared.progress.send_modify(|progress| progress.commit(self.batches));
        Ok(done)
    }

    fn now(&self) -> Time {
        self.shared.now()
    }

    fn watch_the_clock(&mut self) {
        let reading = (self.shared.clock)();
        let mut state = lock(&self.shared.state);
        let (drift, lead) = (state.clock.drift(reading), state.clock.lead(reading));
        drop(state);
        self.shared.metrics.clock_lead.set(lead as i64);
        match drift {
            _ if drift == self.drift => {}
            Drift::None => tracing::info!("the world's time and the clock agree again"),
            Drift::Doubted => {
                let seconds = DOUBT.as_secs();
                tracing::warn!(
                    "the clock has leapt ahead to {}; it is believed if it lasts {seconds} s",
                    reading.wall
                );
            }
            Drift::Ahead => {
                tracing::warn!(
                    "the world's time is {lead} s ahead of the clock, and goes on from there"
                );
            }
        }
        self.drift = drift;
    }

    /// When there is next something to commit with nobody asking.
    fn next_duty(&self) -> Time {
        let deadline = lock(&self.shared.state).world.next_deadline();
        let chore = if self.clocks_stopped { Time::default() } else { self.journal.next_chore() };
        deadline.map_or(chore, |(at, _)| at.min(chore))
    }
}

fn stamp_of(journal: &Journal) -> Stamp {
    Stamp { world_id: journal.world_id(), epoch: journal.epoch(), seq: journal.seq() }
}
