//! An engine whose writer runs on the test's thread, one batch at a time.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use crate::engine::clock::Reading;
use crate::engine::writer::WriterLimit;
use crate::engine::{
    Clock, Done, Engine, Failure, Health, Resident, Settings, WorldVersion, Writer,
};
use crate::fair::Share;
use crate::rules::{Game, Luck, Name, Ruleset};
use crate::store::tests::{Disk, Switch};
use crate::store::{self, EventFilter, Maintenance, Order, Store, StoreError};
use crate::world::commands::CreatePerson;
use crate::world::{Caller, Command, Event, Launch, Time, World};

pub type Awaited<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// The future's result, if it has one without waiting.
pub fn poll<T>(future: &mut Awaited<T>) -> Option<T> {
    match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

#[derive(Clone)]
pub struct WoundClock {
    true_time: Arc<AtomicU64>,
    /// How wrong the wall clock is.
    error: Arc<AtomicI64>,
}

impl WoundClock {
    pub fn new() -> Self {
        Self { true_time: Arc::new(1_800_000_000_000.into()), error: Arc::default() }
    }

    pub fn now(&self) -> Time {
        Time::from_millis(self.true_time.load(Relaxed))
    }

    /// Lets time pass.
    pub fn wind(&self, millis: u64) {
        self.true_time.fetch_add(millis, Relaxed);
    }

    /// Sets the wall clock wrong by this much, or right again with 0.
    pub fn set_wrong(&self, millis: i64) {
        self.error.store(millis, Relaxed);
    }

    fn read(&self) -> Reading {
        let millis = self.now().millis();
        let wall = Time::from_millis(millis.saturating_add_signed(self.error.load(Relaxed)));
        Reading { wall, steady: Duration::from_millis(millis) }
    }
}

/// With a `home`, the world is one that it lists.
pub fn start(
    store: &Arc<Store>,
    clock: &WoundClock,
    home: Option<&Engine>,
    game: Game,
    maintenance: Maintenance,
    seed: u64,
) -> store::Result<(Writer, Engine)> {
    let (mut writer, engine) = match home {
        Some(home) => wake(store, home, Arc::default(), maintenance, seed)?,
        None => {
            let clock = clock.clone();
            Writer::load(
                store.clone(),
                settings(Arc::new(move || clock.read()), maintenance, seed),
            )?
        }
    };
    let (access, private) = (Some(game.rules.entry.access), Some(game.rules.entry.private));
    writer.launch(Launch { access, private, ..Launch::of(game) })?;
    // A start whose commit fails goes on to serve reads. The tests want one that can write.
    if engine.shared.progress.borrow().health != Health::Writing {
        return Err(StoreError::Unavailable("an injected fault".into()));
    }
    Ok((writer, engine))
}

/// Loads a world that `home` lists.
pub fn wake(
    store: &Arc<Store>,
    home: &Engine,
    resident: Arc<Resident>,
    maintenance: Maintenance,
    seed: u64,
) -> store::Result<(Writer, Engine)> {
    let settings = settings(home.shared.clock.clone(), maintenance, seed);
    Writer::load_listed(
        store.clone(),
        settings,
        home,
        &WriterLimit::for_this_machine().into(),
        resident,
        false,
    )
}

fn settings(clock: Clock, maintenance: Maintenance, seed: u64) -> Settings {
    Settings { luck: Luck::seeded(seed), max_entities: 1_000_000, maintenance, clock }
}

pub fn events_after(store: &Arc<Store>, seq: u64) -> Vec<Event> {
    let all = EventFilter::default();
    store
        .history()
        .unwrap()
        .events(&all, seq + 1..u64::MAX, Order::Oldest, usize::MAX)
        .unwrap()
        .items
}

pub struct Node {
    pub writer: Writer,
    pub engine: Engine,
    pub switch: Switch,
    pub clock: WoundClock,
    pub disk: Disk,
    restart: Box<dyn Fn() -> (Writer, Engine)>,
}

impl Node {
    pub fn new() -> Self {
        Self::with(Ruleset::classic(), Maintenance::default())
    }

    pub fn with(rules: Ruleset, maintenance: Maintenance) -> Self {
        Self::on(Disk::new(), false, rules.into(), maintenance)
    }

    pub fn playing(game: Game) -> Self {
        Self::on(Disk::new(), false, game, Maintenance::default())
    }

    /// Two nodes of one world.
    pub fn pair(maintenance: Maintenance) -> [Self; 2] {
        let disk = Disk::new();
        [(); 2].map(|()| Self::on(disk.clone(), true, Game::classic(), maintenance))
    }

    fn on(disk: Disk, shared: bool, game: Game, maintenance: Maintenance) -> Self {
        let ((store, switch), clock) = (disk.store(shared), WoundClock::new());
        let its_clock = clock.clone();
        let restart = Box::new(move || {
            start(&store, &its_clock, None, game.clone(), maintenance, 0).unwrap()
        });
        let (writer, engine) = restart();
        Self { writer, engine, switch, clock, disk, restart }
    }

    pub fn restart(&mut self) {
        (self.writer, self.engine) = (self.restart)();
    }

    pub fn version(&self) -> WorldVersion {
        crate::engine::lock(&self.engine.shared.state).version
    }

    /// Queues a command of the admin's.
    pub fn send<C: Command>(&self, command: C) -> Awaited<Result<C::Output, Failure>> {
        let answer = self.engine.write(Share::unlimited(), Caller::Admin, command, None);
        Box::pin(async {
            match answer.await? {
                (Done::First(output), _) => Ok(output),
                _ => panic!("a command with no key was answered as if it had one"),
            }
        })
    }

    /// Runs a command in a batch of its own.
    pub fn run<C: Command>(&mut self, command: C) -> Result<C::Output, Failure> {
        let mut answer = self.send(command);
        self.writer.step();
        poll(&mut answer).expect("the command was left waiting")
    }

    /// Creates `count` more people, which is as many events.
    pub fn populate(&mut self, count: usize) {
        let first = self.engine.blocking_peek(|world| world.counts().people);
        for mut answer in Vec::from_iter((first..first + count).map(|it| self.send(person(it)))) {
            while poll(&mut answer).map(Result::unwrap).is_none() {
                self.writer.step();
            }
        }
    }

    /// A reader of the number of people.
    pub fn census(&self) -> Awaited<Result<usize, Failure>> {
        let engine = self.engine.clone();
        let people = |world: &World, _| world.counts().people;
        Box::pin(async move { engine.read(people).await.map(|(people, _)| people) })
    }
}

pub fn person(number: usize) -> CreatePerson {
    CreatePerson { name: Name::trusted(format!("No. {number}")), age: 30, wealth: 100 }
}
