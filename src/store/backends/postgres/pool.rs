//! The connections that all listed worlds share. A world has one for a transaction at a time.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio_postgres::Error;

use super::connection::{Database, PATIENCE, Postgres};
use super::session::Session;
use crate::store::backends::connection::{Connection, Intent, Span, Table, Write};
use crate::store::error::{Result, StoreError};
use crate::store::formats::receipt::ReceiptKey;
use crate::store::formats::row::Row;

/// With the home world's five, a node has seventeen at most.
const CONNECTIONS: usize = 12;

pub struct Pool {
    database: Database,
    stock: Mutex<Stock>,
}

#[derive(Default)]
struct Stock {
    made: usize,
    idle: Vec<Postgres>,
    /// First come, first served, so that a busy world starves no other.
    waiting: VecDeque<SyncSender<Postgres>>,
}

impl Pool {
    pub fn new(database: Database) -> Self {
        Self { database, stock: Mutex::default() }
    }

    pub fn close_idle(&self) {
        let mut stock = self.stock();
        stock.made -= stock.idle.len();
        stock.idle.clear();
    }

    /// Runs `work` outside any transaction.
    pub fn run<T>(&self, work: impl AsyncFn(&mut Session) -> Result<T, Error>) -> Result<T> {
        let mut postgres = self.lend()?;
        let done = postgres.run_afresh(work);
        self.take_back(postgres);
        done
    }

    fn lend(&self) -> Result<Postgres> {
        let mut stock = self.stock();
        if let Some(postgres) = stock.idle.pop() {
            return Ok(postgres);
        }
        if stock.made < CONNECTIONS {
            let postgres = Postgres::new(self.database.clone())?;
            stock.made += 1;
            return Ok(postgres);
        }
        let (sender, receiver) = sync_channel(1);
        stock.waiting.push_back(sender);
        drop(stock);
        receiver.recv_timeout(PATIENCE).or_else(|_| {
            // Under the lock, none can be handed over between the last look and giving up.
            let _stock = self.stock();
            let last = receiver.try_recv();
            drop(receiver);
            last.map_err(|_| {
                StoreError::Unavailable("no connection to the database came free".into())
            })
        })
    }

    fn take_back(&self, mut postgres: Postgres) {
        let mut stock = self.stock();
        while let Some(next) = stock.waiting.pop_front() {
            match next.send(postgres) {
                Ok(()) => return,
                Err(unwanted) => postgres = unwanted.0,
            }
        }
        stock.idle.push(postgres);
    }

    fn stock(&self) -> MutexGuard<'_, Stock> {
        self.stock.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One world's connection, which is real only from `begin` to `rollback`.
pub struct Borrower {
    pool: Arc<Pool>,
    schema: String,
    held: Option<Postgres>,
}

impl Borrower {
    pub fn new(pool: Arc<Pool>, schema: String) -> Self {
        Self { pool, schema, held: None }
    }

    fn held(&mut self) -> Result<&mut Postgres> {
        self.held.as_mut().ok_or_else(|| StoreError::Unavailable("no transaction is open".into()))
    }
}

impl Connection for Borrower {
    fn begin(&mut self, intent: Intent) -> Result<(u32, Vec<u8>)> {
        self.rollback();
        let postgres = self.held.insert(self.pool.lend()?);
        postgres.use_schema(&self.schema);
        postgres.begin(intent)
    }

    fn range(&mut self, table: Table, keys: RangeInclusive<u64>, most: usize) -> Result<Vec<Row>> {
        self.held()?.range(table, keys, most)
    }

    fn ranges(&mut self, table: Table, spans: &[Span]) -> Result<Vec<Vec<Row>>> {
        self.held()?.ranges(table, spans)
    }

    fn get(&mut self, table: Table, keys: &[u64]) -> Result<Vec<Row>> {
        self.held()?.get(table, keys)
    }

    fn receipts(&mut self, keys: &[ReceiptKey]) -> Result<Vec<Row>> {
        self.held()?.receipts(keys)
    }

    fn write(&mut self, writes: &[Write]) -> Result<()> {
        self.held()?.write(writes)
    }

    fn commit(&mut self, writes: &[Write]) -> Result<()> {
        self.held()?.commit(writes)
    }

    /// Every transaction ends here, also one that has committed.
    fn rollback(&mut self) {
        if let Some(mut postgres) = self.held.take() {
            postgres.rollback();
            self.pool.take_back(postgres);
        }
    }
}
