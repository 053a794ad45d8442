//! A database in memory that several stores can share, each through a connection that can fail.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::rules::Luck;
use crate::store::backends::connection::{Connection, LAST_KEY, RangeQuery, Table, Write};
use crate::store::backends::sqlite;
use crate::store::formats::row::Row;
use crate::store::{Intent, ReceiptKey, Result, Store, StoreError};

/// It holds one transaction at a time, so its stores must take turns.
#[derive(Clone)]
pub struct Disk(Arc<Mutex<Box<dyn Connection>>>);

pub struct Replica(Vec<Write>);

/// How one connection fails, and what has passed through it.
pub struct Faults {
    pub luck: Luck,
    /// The chance that any call but a commit fails.
    pub of_a_read: f64,
    /// The chance that a commit fails.
    pub of_a_commit: f64,
    /// The chance that a commit which fails is stored all the same.
    pub of_landing_anyway: f64,
    /// Runs when a batch has been applied in memory, and its fate is still open.
    pub before_commit: Box<dyn FnMut() + Send>,
    pub reads: u64,
    pub failures: u64,
    /// Commits of commands that were stored, whatever was reported.
    pub landed: u64,
}

#[derive(Clone)]
pub struct Switch(Arc<Mutex<Faults>>);

impl Switch {
    pub fn faults(&self) -> MutexGuard<'_, Faults> {
        self.0.lock().unwrap()
    }
}

impl Disk {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(sqlite::in_memory().unwrap())))
    }

    /// A copy of all that it holds now.
    pub fn replica(&self) -> Replica {
        let mut disk = self.0.lock().unwrap();
        let (format, head) = disk.begin(Intent::Read).unwrap();
        let mut writes = vec![Write::Head { format, data: head }];
        for table in Table::ALL {
            writes.push(Write::delete(table, 0..=LAST_KEY));
            let rows = disk.range(table, 0..=LAST_KEY, usize::MAX).unwrap();
            writes.extend(rows.into_iter().map(|row| Write::Add(table, row)));
        }
        disk.rollback();
        Replica(writes)
    }

    pub fn fail_over_to(&self, Replica(writes): &Replica) {
        let mut disk = self.0.lock().unwrap();
        disk.begin(Intent::Write).unwrap();
        disk.commit(writes).unwrap();
    }

    /// A store that works until its switch says otherwise.
    pub fn store(&self, shared: bool) -> (Arc<Store>, Switch) {
        let switch = Switch(Arc::new(Mutex::new(Faults {
            luck: Luck::seeded(0),
            of_a_read: 0.0,
            of_a_commit: 0.0,
            of_landing_anyway: 0.0,
            before_commit: Box::new(|| ()),
            reads: 0,
            failures: 0,
            landed: 0,
        })));
        let connection = Faulty { disk: self.clone(), switch: switch.clone() };
        (Arc::new(Store::over(Box::new(connection), Vec::new(), shared)), switch)
    }
}

struct Faulty {
    disk: Disk,
    switch: Switch,
}

impl Faults {
    fn strike(&mut self, chance: f64) -> Result<()> {
        if !self.luck.chance(chance) {
            return Ok(());
        }
        self.failures += 1;
        Err(StoreError::Unavailable("an injected fault".into()))
    }
}

impl Faulty {
    fn disk(&self) -> MutexGuard<'_, Box<dyn Connection>> {
        self.disk.0.lock().unwrap()
    }

    fn reach(&self) -> Result<MutexGuard<'_, Box<dyn Connection>>> {
        let faults = &mut *self.switch.faults();
        faults.reads += 1;
        faults.strike(faults.of_a_read).map(|()| self.disk())
    }
}

impl Connection for Faulty {
    fn begin(&mut self, intent: Intent) -> Result<(u32, Vec<u8>)> {
        self.reach()?.begin(intent)
    }

    fn range(&mut self, table: Table, keys: RangeInclusive<u64>, most: usize) -> Result<Vec<Row>> {
        self.reach()?.range(table, keys, most)
    }

    fn ranges(&mut self, table: Table, queries: &[RangeQuery]) -> Result<Vec<Vec<Row>>> {
        self.reach()?.ranges(table, queries)
    }

    fn get(&mut self, table: Table, keys: &[u64]) -> Result<Vec<Row>> {
        self.reach()?.get(table, keys)
    }

    fn receipts(&mut self, keys: &[ReceiptKey]) -> Result<Vec<Row>> {
        self.reach()?.receipts(keys)
    }

    fn write(&mut self, writes: &[Write]) -> Result<()> {
        self.reach()?.write(writes)
    }

    fn commit(&mut self, writes: &[Write]) -> Result<()> {
        let faults = &mut *self.switch.faults();
        (faults.before_commit)();
        let reported = faults.strike(faults.of_a_commit);
        if reported.is_ok() || faults.luck.chance(faults.of_landing_anyway) {
            self.disk().commit(writes).expect("the database refused a commit");
            let of_a_command = |write: &Write| matches!(write, Write::Add(Table::Log, _));
            // A probe runs no command, though it may log the end of an erasure.
            let is_a_probe =
                writes.iter().any(|write| matches!(write, Write::Add(Table::Scratch, _)));
            faults.landed += u64::from(!is_a_probe && writes.iter().any(of_a_command));
        }
        reported
    }

    fn rollback(&mut self) {
        self.disk().rollback();
    }
}
