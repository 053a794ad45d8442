//! The one thread that changes a world.

mod batching;
mod following;
mod limit;
mod recovery;
mod thread;

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;

pub use limit::WriterLimit;
pub use thread::FOLLOW_UNHEARD_EVERY;

use super::clock::{DOUBT, Reading, TOLERANCE, WorldClock, doubting, system_clock};
use super::job::Job;
use super::metrics::Metrics;
use super::{Clock, Engine, Failure, Progress, Resident, Shared, State, WorldVersion, lock};
use crate::rules::Luck;
use crate::store::{self, HeadSummary, Journal, Maintenance, Store};
use crate::world::{Caller, Command, IdSource, Launch, Lookup, Moment, Time};

pub struct Settings {
    pub luck: Luck,
    pub max_entities: usize,
    pub maintenance: Maintenance,
    pub clock: Clock,
}

impl Settings {
    /// For a command that is run from the command line, and plays nothing.
    pub fn for_a_tool() -> Self {
        Self {
            luck: Luck::from_os(),
            max_entities: usize::MAX,
            maintenance: Maintenance::default(),
            clock: system_clock(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum WorldRole {
    /// The server cannot go on without it.
    Home,
    /// It comes and goes, and fails alone.
    Listed,
}

pub struct Writer {
    role: WorldRole,
    /// The writers that it takes turns with.
    writer_limit: Option<Arc<WriterLimit>>,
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
    /// Whether the world's time was ahead of the clock when that was last logged.
    was_ahead: bool,
    /// Nobody could move while writes were refused, so the next batch starts the turn clocks afresh.
    clocks_stopped: bool,
}

impl Writer {
    /// Loads the home world, whose clock is then the process's. It writes nothing yet.
    pub fn load(store: Arc<Store>, settings: Settings) -> store::Result<(Self, Engine)> {
        let settings = Settings { clock: doubting(settings.clock), ..settings };
        Self::load_as(WorldRole::Home, store, settings, Metrics::default(), Arc::default())
    }

    /// `after_a_stop` says that the server was down until just now, so nobody could move.
    pub(super) fn load_listed(
        store: Arc<Store>,
        settings: Settings,
        home: &Engine,
        writer_limit: &Arc<WriterLimit>,
        resident: Arc<Resident>,
        after_a_stop: bool,
    ) -> store::Result<(Self, Engine)> {
        let metrics = home.shared.metrics.sharing_counts();
        // On PostgreSQL they wait for a connection instead.
        let writer_limit = (!store.is_shared()).then(|| writer_limit.clone());
        let (mut writer, engine) =
            Self::load_as(WorldRole::Listed, store, settings, metrics, resident)?;
        if engine.shared.resident.is_unwritable() {
            writer.probe();
        }
        writer.clocks_stopped |= after_a_stop;
        writer.writer_limit = writer_limit;
        Ok((writer, engine))
    }

    fn load_as(
        role: WorldRole,
        store: Arc<Store>,
        settings: Settings,
        metrics: Metrics,
        resident: Arc<Resident>,
    ) -> store::Result<(Self, Engine)> {
        let Settings { luck, max_entities, maintenance, clock } = settings;
        let mut journal = Journal::new(store.clone(), maintenance);
        resident.last_head().into_iter().for_each(|head| journal.remember(head));
        let world = following::load(&mut journal)?;
        let (seq, now) = (journal.seq(), journal.time());
        let version = version_of(&journal);
        let mut slept = lock(&resident.clock).clone();
        slept.iter_mut().for_each(|it| it.reach(now, clock()));
        let world_clock = slept.unwrap_or_else(|| WorldClock::resuming(now, journal.lead()));
        // No steady clock has watched the stop, so after a long one the wall clock has to prove itself.
        let Reading { wall, steady } = clock();
        let unwatched = role == WorldRole::Home || steady < DOUBT;
        if unwatched && world.is_founded() && now.until(wall).as_secs() > Time::SECONDS_IN_A_DAY {
            journal.put_off_pruning(wall.plus(DOUBT));
        }
        resident.feed.skip_to(version.epoch, seq);
        let shared = Arc::new(Shared {
            bearers: Mutex::new(world.bearers()),
            catalog: Mutex::new(world.catalog().clone()),
            state: Mutex::new(State { world, version, batch: 1 }),
            readers: Default::default(),
            time: Mutex::new(world_clock),
            progress: watch::Sender::new(Progress::at(1)),
            feed: resident.feed.clone(),
            resident,
            store,
            clock,
            metrics,
            max_entities: max_entities.into(),
            next_duty: Default::default(),
            dismissed: Default::default(),
        });
        let (sender, queue) = channel();
        let writer = Self {
            role,
            writer_limit: None,
            shared: shared.clone(),
            queue,
            waiting: VecDeque::new(),
            behind: false,
            journal,
            moment: Moment { now, seq, luck, ids: IdSource::from_os(), max_entities },
            batches: 1,
            failed_at: None,
            unadopted: None,
            was_ahead: false,
            clocks_stopped: false,
        };
        Ok((writer, Engine { shared, queue: sender.into() }))
    }

    /// Commits one command of the admin's, where no thread has been spawned.
    pub fn perform<C: Command>(&mut self, command: C) -> store::Result<Result<C::Output, Failure>> {
        self.transact(|batch, _| batch.perform(Caller::Admin, command))
    }

    pub(super) fn head(&self) -> HeadSummary {
        self.journal.summary()
    }

    fn now(&self) -> Time {
        self.shared.now()
    }

    fn watch_the_clock(&mut self) {
        let lead = self.shared.clock_lead();
        self.shared.metrics.clock_lead.set(lead as i64);
        let is_ahead = lead > TOLERANCE.as_secs();
        match (std::mem::replace(&mut self.was_ahead, is_ahead), is_ahead) {
            (false, true) => tracing::warn!(
                "the world's time is {lead} s ahead of the clock, and goes on from there"
            ),
            (true, false) => tracing::info!("the world's time and the clock agree again"),
            _ => {}
        }
    }

    /// When there is next something to commit with nobody asking.
    fn next_duty(&self) -> Time {
        let deadline = lock(&self.shared.state).world.next_deadline();
        let maintenance =
            if self.clocks_stopped { Time::default() } else { self.journal.next_maintenance() };
        deadline.map_or(maintenance, |(at, _)| at.min(maintenance))
    }
}

fn version_of(journal: &Journal) -> WorldVersion {
    WorldVersion { world_id: journal.world_id(), epoch: journal.epoch(), seq: journal.seq() }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.shared.resident.remember(self.head());
        *lock(&self.shared.resident.clock) = Some(lock(&self.shared.time).clone());
        self.shared.feed.forget_through(u64::MAX);
    }
}
