//! A world that is played in memory, and a store that is told of each batch as the engine tells it.

use std::ops::Range;
use std::sync::Arc;

use tempfile::TempDir;

use crate::rules::{Luck, Ruleset};
use crate::store::backends::connection::{LAST_KEY, Table};
use crate::store::formats::head::Head;
use crate::store::{Intent, Journal, Location, Maintenance, Receipt, Store, StoredResponse};
use crate::world::tests::Yard;
use crate::world::tests::steps::{Step, Verb};
use crate::world::{Change, Entity, Event, World};

pub enum Backend {
    Memory,
    File(TempDir),
    Postgres(String),
}

impl Backend {
    pub fn empty_store(&self) -> Arc<Store> {
        let name = format!("test_{:x}", rand::random::<u64>());
        let location = match self {
            Self::Memory => Location::Memory,
            Self::File(folder) => Location::File(folder.path().join(&name)),
            Self::Postgres(url) => Location::Postgres(url.clone()),
        };
        Store::open(&location, &name.parse().unwrap(), Intent::Write).unwrap().into()
    }

    pub fn bench(&self, maintenance: Maintenance) -> Bench {
        Bench::over(self.empty_store(), maintenance)
    }
}

pub struct Bench {
    pub store: Arc<Store>,
    pub journal: Journal,
    pub yard: Yard,
    pub luck: Luck,
    /// The world as it was last committed.
    committed: Vec<Entity>,
}

pub fn entities(world: &World) -> Vec<Entity> {
    world.entities_from(0).cloned().collect()
}

pub fn snapshots_after(snapshot_after: u64) -> Maintenance {
    Maintenance { snapshot_after, ..Maintenance::default() }
}

impl Bench {
    pub fn over(store: Arc<Store>, maintenance: Maintenance) -> Self {
        let rules = "fights.challenge_expiry_seconds = 300\nbattles.proposal_seconds = 300";
        let yard = Yard::new(Ruleset::from_toml(rules).unwrap(), 1);
        let journal = Journal::new(store.clone(), maintenance);
        Self { store, journal, yard, luck: Luck::seeded(1), committed: Vec::new() }
    }

    /// Goes on in another store, which holds the same world.
    pub fn move_to(&mut self, store: Arc<Store>, maintenance: Maintenance) {
        (self.journal, self.store) = (Journal::new(store.clone(), maintenance), store);
        self.journal.load().unwrap();
    }

    /// Plays random steps, and commits them as one batch.
    pub fn play(&mut self, steps: u64) {
        use Verb::*;
        let often = [Challenge, Strike, Attack, Propose, Answer, AcceptBattle, EndBattle, Travel];
        let seldom = [
            SignUp,
            Tokens,
            CreatePerson,
            CreateFighter,
            CreateFighter,
            Enlist,
            Grant,
            Prepare,
            Rest,
            AnswerFromList,
            CreateCreature,
            Train,
            Delete,
            Delete,
            Wait,
            Explore,
            Edit,
            Suspend,
            Amend,
            Host,
            Enter,
            Enter,
            Seal,
            Withdraw,
            Start,
            EndTournament,
            Draw,
            Draw,
            PlayMatch,
        ];
        for _ in 0..steps {
            let verbs = if self.luck.coin() { &often[..] } else { &seldom };
            let [who, dice @ ..] = [(); 5].map(|()| self.luck.below(256) as u8);
            _ = self.yard.play(Step { verb: *self.luck.pick(verbs).unwrap(), who, dice });
        }
        self.commit(&[]);
    }

    /// Plays batches of many sizes, until there are this many more events.
    pub fn play_events(&mut self, count: usize) {
        let wanted = self.yard.events.len() + count;
        while self.yard.events.len() < wanted {
            let steps = *self.luck.pick(&[1, 5, 40, 200]).unwrap();
            self.play(steps);
        }
    }

    /// Commits all that has happened in the yard since the last time.
    pub fn commit(&mut self, receipts: &[Receipt]) {
        let now = entities(&self.yard.world);
        let find =
            |all: &[Entity], it: &Entity| all.binary_search_by_key(&it.id(), Entity::id).ok();
        let gone = self.committed.iter().filter(|it| find(&now, it).is_none());
        let changed = now
            .iter()
            .filter(|it| find(&self.committed, it).is_none_or(|at| self.committed[at] != **it));
        let puts = changed.map(|it| Change::Put(it.clone()));
        let changes: Vec<_> = gone.map(|it| Change::Remove(it.id())).chain(puts).collect();

        let (mut batch, update) = self.journal.begin().unwrap();
        assert!(update.is_none());
        let told = self.yard.events.partition_point(|event| event.seq <= self.journal.seq());
        batch.record(&changes, &self.yard.events[told..]);
        receipts.iter().for_each(|receipt| batch.add_receipt(receipt));
        batch.advance_snapshot(&self.yard.world);
        self.journal.commit(batch, self.yard.moment.now, 0).unwrap();
        self.committed = now;
    }

    /// Commits empty batches until no maintenance is due.
    pub fn settle(&mut self) {
        for _ in 0..1_000 {
            if self.journal.next_maintenance() > self.yard.moment.now {
                return;
            }
            self.commit(&[]);
        }
        panic!("maintenance never ends");
    }

    /// A receipt for the last event.
    pub fn receipt(&self, number: u32) -> Receipt {
        let (key, answer) = (
            u128::from(number).wrapping_mul(0x9E37_79B9).to_le_bytes(),
            StoredResponse::Rendered(format!("\0answer {number}").into()),
        );
        Receipt {
            at: self.yard.moment.now,
            key,
            request: [7; 16],
            seq: self.yard.moment.seq,
            answer,
        }
    }

    /// The receipts that a batch would find now.
    pub fn receipts(&mut self, numbers: &[u32]) -> Vec<Receipt> {
        let keys: Vec<_> = numbers.iter().map(|&number| self.receipt(number).key).collect();
        let (mut batch, _) = self.journal.begin().unwrap();
        let mut found = self.journal.receipts(&mut batch, &keys, self.yard.moment.now).unwrap();
        found.sort_by_key(|receipt| u128::from_le_bytes(receipt.key));
        found
    }

    /// Stores receipts for these keys, in batches of many sizes.
    pub fn keep(&mut self, mut numbers: Range<u32>) {
        while !numbers.is_empty() {
            let size = *self.luck.pick(&[1, 7, 64, 512]).unwrap();
            self.commit(&Vec::from_iter(numbers.by_ref().take(size).map(|it| self.receipt(it))));
        }
    }

    pub fn head(&self) -> Head {
        self.store.read().unwrap().head.clone()
    }

    pub fn keys(&self, table: Table) -> Vec<u64> {
        let rows = self.store.read().unwrap().range(table, 0..=LAST_KEY, 1 << 30).unwrap();
        rows.into_iter().map(|(key, _)| key).collect()
    }

    /// The events that have not been pruned.
    pub fn kept(&self) -> &[Event] {
        let pruned = self.head().pruned;
        &self.yard.events[self.yard.events.partition_point(|event| event.seq <= pruned)..]
    }

    #[track_caller]
    pub fn assert_it_loads_whole(&self) {
        let loaded = Journal::new(self.store.clone(), Maintenance::default()).load().unwrap();
        assert!(entities(&loaded) == entities(&self.yard.world), "at {:?}", self.head());
    }

    pub fn export(&self) -> String {
        let mut lines = Vec::new();
        self.store.export(&mut lines, |_, _| ()).unwrap();
        String::from_utf8(lines).unwrap()
    }
}
