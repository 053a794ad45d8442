//! The connections that all listed worlds share. A world has one for a transaction at a time.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio_postgres::Error;
use tokio_postgres::types::Type;

use super::{Database, PATIENCE, Postgres, Session, runtime, schema};
use crate::store::connection::{Connection, Intent, Row, Span, Table, Write};
use crate::store::{ReceiptKey, Result, StoreError, WorldName};
use crate::world::Id;

/// With the home world's five, a node has seventeen at most.
const CONNECTIONS: usize = 12;
const HEADS_IN_A_QUERY: usize = 200;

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
    /// It connects only when a connection is wanted.
    pub fn new(url: &str) -> Result<Arc<Self>> {
        let database = Database::new(url, &WorldName::default())?;
        Ok(Arc::new(Self { database, stock: Mutex::default() }))
    }

    pub fn connection(self: &Arc<Self>, world: &WorldName) -> Box<dyn Connection> {
        Box::new(Borrower { pool: self.clone(), schema: schema::of(world), held: None })
    }

    pub fn holds(&self, world: &WorldName) -> Result<bool> {
        let schema = schema::of(world);
        self.run(async |session| {
            let sql = "SELECT WHERE to_regnamespace($1) IS NOT NULL";
            Ok(!session.client.query_typed(sql, &[(&schema, Type::TEXT)]).await?.is_empty())
        })
    }

    pub fn create(&self, world: &WorldName, listing: Id) -> Result<()> {
        let schema = schema::of(world);
        let sql = format!("{}; {}", schema::create(&schema), schema::claim(&schema, listing));
        self.run(async |session| session.client.batch_execute(&sql).await)
    }

    pub fn remove(&self, world: &WorldName, listing: Id) -> Result<()> {
        let sql = schema::remove(&schema::of(world), listing);
        self.run(async |session| session.client.batch_execute(&sql).await)
    }

    /// Each world's format and head, in few queries. Nothing for one that cannot be read.
    pub fn heads(&self, worlds: &[WorldName]) -> Vec<Option<(u32, Vec<u8>)>> {
        worlds.chunks(HEADS_IN_A_QUERY).flat_map(|some| self.heads_at_once(some)).collect()
    }

    fn heads_at_once(&self, worlds: &[WorldName]) -> Vec<Option<(u32, Vec<u8>)>> {
        let read = self.run(async |session| {
            let mut heads = vec![None; worlds.len()];
            let rows = match session.client.query_typed(&schema::heads(worlds), &[]).await {
                Err(error) if error.as_db_error().is_some() => return Ok(None),
                rows => rows?,
            };
            for row in rows {
                let head = (row.try_get::<_, i32>(1)? as u32, row.try_get(2)?);
                heads[row.try_get::<_, i32>(0)? as usize] = Some(head);
            }
            Ok(Some(heads))
        });
        match read {
            Ok(Some(heads)) => heads,
            // One world's fault fails the whole query, and halving finds it.
            Ok(None) if worlds.len() > 1 => {
                let halves = worlds.chunks(worlds.len().div_ceil(2));
                halves.flat_map(|half| self.heads_at_once(half)).collect()
            }
            _ => vec![None; worlds.len()],
        }
    }

    fn run<T>(&self, work: impl AsyncFn(&mut Session) -> Result<T, Error>) -> Result<T> {
        let mut postgres = self.lend("")?;
        let done = postgres.run_afresh(work);
        self.take_back(postgres);
        done
    }

    /// One that served `schema` last has its statements ready.
    fn lend(&self, schema: &str) -> Result<Postgres> {
        let mut stock = self.stock();
        let familiar = stock.idle.iter().rposition(|it| it.database.schema == schema);
        if let Some(place) = familiar.or(stock.idle.len().checked_sub(1)) {
            return Ok(stock.idle.remove(place));
        }
        if stock.made < CONNECTIONS {
            let runtime = runtime()?;
            stock.made += 1;
            return Ok(Postgres { database: self.database.clone(), session: None, runtime });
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
struct Borrower {
    pool: Arc<Pool>,
    schema: String,
    held: Option<Postgres>,
}

impl Borrower {
    fn held(&mut self) -> Result<&mut Postgres> {
        self.held.as_mut().ok_or_else(|| StoreError::Unavailable("no transaction is open".into()))
    }
}

impl Connection for Borrower {
    fn begin(&mut self, intent: Intent) -> Result<(u32, Vec<u8>)> {
        self.rollback();
        let postgres = self.held.insert(self.pool.lend(&self.schema)?);
        postgres.database.schema.clone_from(&self.schema);
        if let Some(session) = &mut postgres.session {
            session.schema.clone_from(&self.schema);
        }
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
