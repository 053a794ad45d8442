//! The connection pool that all listed worlds share. A world holds a connection for one
//! transaction.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio_postgres::Error;

use super::connection::{Database, Postgres, TIMEOUT};
use super::session::Session;
use crate::store::backends::connection::{Connection, Intent, RangeQuery, Table, Write};
use crate::store::error::{Result, StoreError};
use crate::store::formats::receipt::ReceiptKey;
use crate::store::formats::row::Row;

/// With the home world's five, a node has seventeen at most.
const CONNECTIONS: usize = 12;

pub struct ConnectionPool {
    database: Database,
    state: Mutex<PoolState>,
}

#[derive(Default)]
struct PoolState {
    made: usize,
    idle: Vec<Postgres>,
    /// First come, first served, so that a busy world starves no other.
    waiting: VecDeque<SyncSender<Postgres>>,
}

impl ConnectionPool {
    pub fn new(database: Database) -> Self {
        Self { database, state: Mutex::default() }
    }

    pub fn close_idle(&self) {
        let mut state = self.state();
        state.made -= state.idle.len();
        state.idle.clear();
    }

    /// Runs `work` outside any transaction.
    pub fn run<T>(&self, work: impl AsyncFn(&mut Session) -> Result<T, Error>) -> Result<T> {
        let mut postgres = self.acquire()?;
        let done = postgres.run_reconnecting(work);
        self.release(postgres);
        done
    }

    fn acquire(&self) -> Result<Postgres> {
        let mut state = self.state();
        if let Some(postgres) = state.idle.pop() {
            return Ok(postgres);
        }
        if state.made < CONNECTIONS {
            let postgres = Postgres::new(self.database.clone())?;
            state.made += 1;
            return Ok(postgres);
        }
        let (sender, receiver) = sync_channel(1);
        state.waiting.push_back(sender);
        drop(state);
        receiver.recv_timeout(TIMEOUT).or_else(|_| {
            // Hold the lock, so that no connection is sent between the last check and dropping the
            // receiver.
            let _state = self.state();
            let last = receiver.try_recv();
            drop(receiver);
            last.map_err(|_| {
                StoreError::Unavailable("no connection to the database came free".into())
            })
        })
    }

    fn release(&self, mut postgres: Postgres) {
        let mut state = self.state();
        while let Some(next) = state.waiting.pop_front() {
            match next.send(postgres) {
                Ok(()) => return,
                Err(unwanted) => postgres = unwanted.0,
            }
        }
        state.idle.push(postgres);
    }

    fn state(&self) -> MutexGuard<'_, PoolState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One world's connection. It holds one of the pool's only from `begin` to `rollback`.
pub struct PooledConnection {
    pool: Arc<ConnectionPool>,
    schema: String,
    held: Option<Postgres>,
}

impl PooledConnection {
    pub fn new(pool: Arc<ConnectionPool>, schema: String) -> Self {
        Self { pool, schema, held: None }
    }

    fn held(&mut self) -> Result<&mut Postgres> {
        self.held.as_mut().ok_or_else(|| StoreError::Unavailable("no transaction is open".into()))
    }
}

impl Connection for PooledConnection {
    fn begin(&mut self, intent: Intent) -> Result<(u32, Vec<u8>)> {
        self.rollback();
        let postgres = self.held.insert(self.pool.acquire()?);
        postgres.use_schema(&self.schema);
        postgres.begin(intent)
    }

    fn range(&mut self, table: Table, keys: RangeInclusive<u64>, most: usize) -> Result<Vec<Row>> {
        self.held()?.range(table, keys, most)
    }

    fn ranges(&mut self, table: Table, queries: &[RangeQuery]) -> Result<Vec<Vec<Row>>> {
        self.held()?.ranges(table, queries)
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
            self.pool.release(postgres);
        }
    }
}
