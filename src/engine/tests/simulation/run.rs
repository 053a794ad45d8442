//! One world, from its founding to its last check.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::{COMMANDS_IN_A_WORLD, Tally};
use crate::engine::tests::actions::{Action, Errand, Focus, make_up, one_of};
use crate::engine::tests::auditor::{Auditor, Sight};
use crate::engine::tests::menagerie::Menagerie;
use crate::engine::tests::node::{Awaited, WoundClock, events_after, poll, start, wake};
use crate::engine::tests::rehearsal::rehearse;
use crate::engine::{Engine, Failure, WorldVersion, Writer};
use crate::rules::catalog::sketch::Sketch;
use crate::rules::{Game, Luck};
use crate::store::tests::{Disk, Replica, Switch};
use crate::store::{Journal, Maintenance, Store};
use crate::world::{EventType, Refusal, Time};

const DAY: u64 = 86_400_000;
const FREQUENT_SNAPSHOTS: Maintenance =
    Maintenance { snapshot_after: 40, keep_seconds: None, keep_events: None };

struct Reader {
    future: Awaited<Result<(Sight, WorldVersion), Failure>>,
    answer: Option<Result<(Sight, WorldVersion), Failure>>,
    /// The last event that anyone had been told of when it asked.
    floor: u64,
    raced: bool,
}

struct Server {
    store: Arc<Store>,
    switch: Switch,
    writer: Writer,
    engine: Engine,
    /// Where the world is a listed one: the home world of its process.
    home: Option<Engine>,
    readers: Arc<Mutex<Vec<Reader>>>,
    /// Its last fault, until it has answered a command again.
    shaken_at: Option<Time>,
}

pub struct Simulation<'a> {
    luck: Luck,
    focus: Focus,
    clock: WoundClock,
    game: Game,
    /// The same database, through a connection that never fails.
    truth: Arc<Store>,
    disk: Disk,
    /// What a failover would go back to.
    replica: Option<(Replica, Auditor)>,
    servers: Vec<Server>,
    auditor: Auditor,
    /// The world after each batch that was stored, by its last event.
    sights: BTreeMap<u64, Sight>,
    told: u64,
    keyed: Vec<Errand>,
    sent: u64,
    tally: &'a mut Tally,
}

impl<'a> Simulation<'a> {
    pub fn new(seed: u64, focus: Focus, tally: &'a mut Tally) -> Self {
        let (strict, shared, arena) = (seed & 1 == 1, seed & 2 == 2, seed & 4 == 4);
        let is_listed = seed.count_ones().is_multiple_of(2);
        let catalog = match seed % 3 {
            0 => Sketch::classic(),
            _ => Sketch::generated(&mut Luck::seeded(!seed)),
        };
        let mut auditor = Auditor::new(strict, arena, catalog);
        if !seed.is_multiple_of(9) {
            let luck = &mut Luck::seeded(seed.rotate_left(32));
            auditor.menagerie = Menagerie::generated(&auditor.catalog, luck).into();
            auditor.rules.house.teams = arena && seed % 8 != 4;
        }
        if focus == Focus::TournamentsOfTeams {
            auditor.rules.house.matches_per_day = 12;
        }
        let game = auditor.menagerie.game(&auditor.catalog, &auditor.rules);
        let (mut luck, clock, disk) = (Luck::seeded(seed), WoundClock::new(), Disk::new());
        let servers = (0..1 + usize::from(shared)).map(|_| {
            let (store, switch) = disk.store(shared);
            let home = is_listed.then(|| home_world(&clock));
            let seed = luck.below(u64::MAX);
            let (writer, engine) =
                start(&store, &clock, home.as_ref(), game.clone(), FREQUENT_SNAPSHOTS, seed)
                    .unwrap();
            let readers = Arc::<Mutex<Vec<Reader>>>::default();
            let racers = readers.clone();
            switch.faults().luck = Luck::seeded(luck.below(u64::MAX));
            switch.faults().before_commit = Box::new(move || {
                for reader in racers.lock().unwrap().iter_mut().filter(|it| it.answer.is_none()) {
                    (reader.answer, reader.raced) = (poll(&mut reader.future), true);
                }
            });
            Server { store, switch, writer, engine, home, readers, shaken_at: None }
        });
        let servers = servers.collect();
        let truth = disk.store(shared).0;
        auditor.audit(clock.now(), &[], events_after(&truth, 0));
        let sights = [(auditor.seq, auditor.sight())].into();
        let keyed = Vec::new();
        Self {
            luck,
            focus,
            clock,
            game,
            truth,
            disk,
            replica: None,
            servers,
            auditor,
            sights,
            told: 0,
            keyed,
            sent: 0,
            tally,
        }
    }

    pub fn run(mut self) {
        while self.sent < COMMANDS_IN_A_WORLD {
            let server = self.luck.below(self.servers.len() as u64) as usize;
            let wait = one_of(&mut self.luck, &[0, 1, 100, 250, 250, 1_000, 1_000, 5_000, 15_000]);
            let long_stop = one_of(&mut self.luck, &[DAY, DAY, DAY, 9 * DAY]);
            self.clock.wind(if self.luck.chance(0.008) { long_stop } else { wait });
            let weather = [(0.0, 0.0), (0.0, 0.0), (0.02, 0.15), (0.0, 0.4), (0.15, 0.3)];
            let (of_a_read, of_a_commit) = one_of(&mut self.luck, &weather);
            self.set_faults(server, of_a_read, of_a_commit);
            let size = one_of(&mut self.luck, &[0, 1, 1, 2, 4, 8, 16]);
            let errands = (0..size).map(|place| self.errand(place == 0)).collect();
            match self.luck.below(100) {
                0..2 => self.crash(server, errands),
                2..6 => self.batch_under_a_wrong_clock(server, errands),
                6..16 if self.servers[server].home.is_some() => {
                    self.sleep_and_wake(server, errands)
                }
                _ => self.batch(server, errands),
            }
            if self.servers.len() > 1 {
                self.maybe_fail_over();
            }
        }
        // Once the faults stop, every node must take writes and answer its readers.
        self.clock.wind(1_000);
        for server in (0..self.servers.len()).flat_map(|server| [server; 2]) {
            self.set_faults(server, 0.0, 0.0);
            let errand = self.errand(true);
            self.step(server, vec![errand]);
            self.hear_readers(server, 1.0);
            self.servers[server].engine.blocking_peek(|world| self.auditor.inspect(world));
        }
        assert!(self.servers.iter().all(|it| it.readers.lock().unwrap().is_empty()));
        self.auditor.inspect(&Journal::new(self.truth.clone(), FREQUENT_SNAPSHOTS).load().unwrap());
        assert_eq!(self.truth.check().unwrap().events, 1..self.auditor.seq + 1);
        self.auditor.inspect_history(&events_after(&self.truth, 0));
        self.auditor.seen.iter().for_each(|(what, &count)| self.tally.add(what, count));
        self.tally.add("commands", self.sent);
    }

    /// The replica is a few batches old when the store goes back to it.
    fn maybe_fail_over(&mut self) {
        match self.replica.take() {
            None if self.luck.chance(0.05) => {
                self.replica = Some((self.disk.replica(), self.auditor.clone()))
            }
            Some((replica, auditor)) if self.luck.chance(0.4) => {
                self.disk.fail_over_to(&replica);
                self.tally.add("events lost in a failover", self.auditor.seq - auditor.seq);
                self.sights.retain(|&seq, _| seq <= auditor.seq);
                self.told = 0;
                self.auditor = auditor;
                self.servers.iter().for_each(|server| server.readers.lock().unwrap().clear());
            }
            kept => self.replica = kept,
        }
    }

    fn batch_under_a_wrong_clock(&mut self, server: usize, errands: Vec<Errand>) {
        self.clock.set_wrong(one_of(&mut self.luck, &[-86_400_000, 60_000, 31_536_000_000]));
        self.batch(server, errands);
        self.clock.set_wrong(0);
        assert_eq!(self.servers[server].engine.now(), self.clock.now());
        self.tally.add("leaps of the clock", 1);
    }

    /// While the world sleeps, time passes, and the store may go back. The clock may be wrong as it wakes.
    fn sleep_and_wake(&mut self, number: usize, errands: Vec<Errand>) {
        // The keeper leaves a world awake while its store is failing.
        if self.servers[number].shaken_at.is_some() {
            return self.batch(number, errands);
        }
        let Server { store, switch, writer, engine, home, readers, .. } =
            self.servers.remove(number);
        let (resident, known) = (engine.shared.resident.clone(), writer.head().place());
        readers.lock().unwrap().clear();
        drop((writer, engine));
        self.clock.wind(one_of(&mut self.luck, &[1, 1_000, 30_000]));
        if store.is_shared() {
            self.maybe_fail_over();
        }
        self.clock.set_wrong(one_of(&mut self.luck, &[0, 0, -86_400_000, 31_536_000_000]));
        let (writer, engine) = loop {
            let seed = self.luck.below(u64::MAX);
            match wake(&store, home.as_ref().unwrap(), resident.clone(), FREQUENT_SNAPSHOTS, seed) {
                Ok(woken) => break woken,
                Err(error) => assert_eq!(error.to_string(), "an injected fault"),
            }
        };
        self.clock.set_wrong(0);
        assert_eq!(engine.now(), self.clock.now());
        let (epoch, seq) = writer.head().place();
        assert!(seq >= known.1 || epoch > known.0, "it went back in time within an epoch");
        self.tally.add("wakings", 1);
        self.tally.add("wakings after a failover", seq < known.1);
        self.servers.insert(
            number,
            Server { store, switch, writer, engine, home, readers, shaken_at: None },
        );
        self.batch(number, errands);
    }

    fn set_faults(&self, server: usize, of_a_read: f64, of_a_commit: f64) {
        let faults = &mut *self.servers[server].switch.faults();
        (faults.of_a_read, faults.of_a_commit) = (of_a_read, of_a_commit);
        faults.of_landing_anyway = 0.5;
    }

    /// Something new, or a repeat of something keyed: mostly a recent one, as a retry would be.
    fn errand(&mut self, is_first: bool) -> Errand {
        let (caller, action) = make_up(&mut self.luck, &self.auditor, self.focus);
        // An erasure rewrites the events before it, which the auditor must have heard by then.
        match action {
            Action::Erase(..) if is_first => return Errand { caller, action, key: None },
            Action::Erase(..) => return self.errand(false),
            // Routes that issue tokens ignore the key.
            Action::AddToken(..) | Action::AddDevice(..) | Action::ReplaceLink(..) => {
                return Errand { caller, action, key: None };
            }
            _ => self.sent += 1,
        }
        let among = one_of(&mut self.luck, &[3, 8, usize::MAX]);
        let earlier =
            self.luck.pick(&self.keyed[self.keyed.len().saturating_sub(among)..]).cloned();
        match (self.luck.below(100), earlier) {
            (0..15, Some(repeat)) => repeat,
            (15, Some(Errand { caller, key: Some((key, _)), .. })) => {
                Errand { caller, action, key: Some((key, self.sent)) }
            }
            (..50, _) => {
                let errand = Errand { caller, action, key: Some((self.sent, self.sent)) };
                self.keyed.push(errand.clone());
                errand
            }
            _ => Errand { caller, action, key: None },
        }
    }

    fn batch(&mut self, server: usize, errands: Vec<Errand>) {
        let engine = self.servers[server].engine.clone();
        let future = Box::pin(async move { engine.read(|world, _| Sight::of(world)).await });
        let reader = Reader { future, answer: None, floor: self.told, raced: false };
        self.servers[server].readers.lock().unwrap().push(reader);
        self.hear_readers(server, 0.2);
        self.step(server, errands);
        self.hear_readers(server, 0.5);
    }

    fn step(&mut self, number: usize, errands: Vec<Errand>) {
        let (server, now) = (&mut self.servers[number], self.clock.now());
        let counts = |switch: &Switch| {
            let faults = switch.faults();
            (faults.failures, faults.landed)
        };
        let seq = crate::engine::lock(&server.engine.shared.state).version.seq;
        let steps = server.engine.blocking_peek(|world| rehearse(world, now, seq, &errands));
        self.tally.rehearsed_steps += steps;
        let (before, follows_an_outage) =
            (counts(&server.switch), server.writer.has_had_an_outage());
        let answers: Vec<_> = errands.iter().map(|errand| errand.send(&server.engine)).collect();
        server.writer.step();
        let after = counts(&server.switch);
        let (faults, landed) = (after.0 - before.0, after.1 > before.1);
        if follows_an_outage && landed {
            self.auditor.give_whole_turns(now);
        }

        let answers = answers.into_iter().map(|mut it| poll(&mut it).expect("no answer came"));
        let answers = answers.map(|it| Some(it).filter(|it| *it != Err(Failure::Unavailable)));
        let mut errands: Vec<_> = errands.into_iter().zip(answers).collect();
        let unanswered = errands.iter().filter(|(_, answer)| answer.is_none()).count();
        if faults > 0 {
            server.shaken_at = Some(now);
        } else if unanswered < errands.len() {
            server.shaken_at = None;
        }
        if unanswered > 0 {
            assert_eq!(unanswered, errands.len(), "half of a batch failed");
            let since = server.shaken_at.expect("a sound store refused a write").until(now);
            assert!(since.as_millis() < 1_000, "writes did not resume within their Retry-After");
            self.tally.add(if landed { "failed, and stored" } else { "failed" }, unanswered);
            errands.retain(|_| landed);
        }
        for answer in errands.iter().filter_map(|(_, answer)| answer.as_ref()) {
            self.told = self.told.max(answer.as_ref().map_or(0, |told| told.seq));
            let outcome = match answer {
                Ok(told) if told.replayed => "replayed",
                Ok(_) => "done",
                Err(Failure::KeyReused) => "key reused",
                Err(Failure::Refused(Refusal::StaleTurn(_))) => "stale choices",
                Err(Failure::Refused(Refusal::AlreadyChosen(_))) => "second choices",
                Err(Failure::Refused(Refusal::InvalidChoice(..))) => "illegal choices",
                Err(_) => "refused",
            };
            self.tally.add(outcome, 1);
        }

        let events = events_after(&self.truth, self.auditor.seq);
        // A probe's commit may have finished erasures before the batch, which changes nothing in sight.
        for event in events.iter().take_while(|it| it.event_type == EventType::ErasureFinished) {
            self.sights.insert(event.seq, self.auditor.sight());
        }
        self.tally.event_types.extend(events.iter().map(|event| event.event_type));
        self.tally.add("events", events.len());
        self.tally.add("faults", faults);
        self.auditor.audit(now, &errands, events);
        self.sights.insert(self.auditor.seq, self.auditor.sight());
    }

    /// Each reader must see the world as some stored batch left it, and no older than its floor.
    fn hear_readers(&mut self, server: usize, chance_to_run: f64) {
        let readers = &self.servers[server].readers;
        readers.lock().unwrap().retain_mut(|reader| {
            if reader.answer.is_none() && self.luck.chance(chance_to_run) {
                reader.answer = poll(&mut reader.future);
            }
            match reader.answer.take() {
                None => return true,
                Some(Ok((sight, WorldVersion { seq, .. }))) => {
                    assert!(seq >= reader.floor, "a reader saw the past");
                    sight.check(self.sights.get(&seq).expect("a reader saw what never was"));
                    self.told = self.told.max(seq);
                    self.tally.add("reads", 1);
                    self.tally.add("reads that raced a commit", reader.raced);
                }
                Some(Err(failure)) => {
                    assert_eq!(failure, Failure::Unavailable);
                    self.tally.add("reads that failed", 1);
                }
            }
            false
        });
    }

    /// Ends a node with commands in its queue, and starts it again until that works.
    fn crash(&mut self, number: usize, errands: Vec<Errand>) {
        let server = &mut self.servers[number];
        let answers: Vec<_> = errands.iter().map(|errand| errand.send(&server.engine)).collect();
        server.readers.lock().unwrap().clear();
        server.home = server.home.take().map(|_| home_world(&self.clock));
        (server.writer, server.engine) = loop {
            let seed = self.luck.below(u64::MAX);
            match start(
                &server.store,
                &self.clock,
                server.home.as_ref(),
                self.game.clone(),
                FREQUENT_SNAPSHOTS,
                seed,
            ) {
                Ok(started) => break started,
                Err(error) => assert_eq!(error.to_string(), "an injected fault"),
            }
        };
        server.shaken_at = None;
        for mut answer in answers {
            assert_eq!(poll(&mut answer), Some(Err(Failure::Unavailable)));
        }
        self.auditor.give_whole_turns(self.clock.now());
        // A start's commit may finish erasures.
        self.auditor.audit(self.clock.now(), &[], events_after(&self.truth, self.auditor.seq));
        self.sights.insert(self.auditor.seq, self.auditor.sight());
        server.engine.blocking_peek(|world| self.auditor.inspect(world));
        self.tally.add("failed", errands.len());
        self.tally.add("restarts", 1);
    }
}

/// All that a listed world has of it is the process's clock.
fn home_world(clock: &WoundClock) -> Engine {
    start(&Disk::new().store(false).0, clock, None, Game::classic(), FREQUENT_SNAPSHOTS, 0)
        .unwrap()
        .1
}
