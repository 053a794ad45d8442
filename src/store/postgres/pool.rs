//! The connections that all listed worlds share. A world has one for a transaction at a time.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use tokio_postgres::Error;
use tokio_postgres::types::Type;

use super::{Database, PATIENCE, Postgres, Session, runtime, schema};
use crate::store::connection::{Connection, Intent, Row, Span, Table, Write};
use crate::store::ownership::Claim;
use crate::store::transaction::read_head;
use crate::store::{ReceiptKey, Result, Store, StoreError, WorldName};
use crate::world::Id;

/// With the home world's five, a node has seventeen at most.
const CONNECTIONS: usize = 12;
const HEADS_IN_A_QUERY: usize = 200;

pub struct Pool {
    database: Database,
    home: WorldName,
    /// A copy of another home world of the database has the same list, and so needs other schemas.
    is_copy: AtomicBool,
    stock: Mutex<Stock>,
}

#[derive(Default)]
struct Stock {
    made: usize,
    idle: Vec<Postgres>,
    /// First come, first served, so that a busy world starves no other.
    waiting: VecDeque<SyncSender<Postgres>>,
}

/// A world's schema, as the catalog has it.
struct Schema {
    /// What follows `tiltyard_`.
    name: String,
    claim: Option<Claim>,
    is_copy: bool,
}

impl Schema {
    /// Its name, if it may be a home world that keeps its listed worlds under their plain names.
    fn as_original(&self) -> Option<WorldName> {
        self.name.parse().ok().filter(|_| self.claim.is_none() && !self.is_copy)
    }
}

impl Pool {
    pub fn new(url: &str, home: &WorldName) -> Result<Arc<Self>> {
        let (database, home) = (Database::new(url, home)?, home.clone());
        let pool = Self { database, home, is_copy: false.into(), stock: Mutex::default() };
        pool.is_copy.store(pool.finds_home_a_copy()?, Relaxed);
        // A server with no listed worlds keeps no connection for them.
        *pool.stock() = Stock::default();
        Ok(pool.into())
    }

    fn finds_home_a_copy(&self) -> Result<bool> {
        let (schemas, default) = (self.schemas()?, WorldName::default());
        if schemas.iter().any(|it| it.is_copy && it.name == self.home.as_str()) {
            return Ok(true);
        }
        // Earlier releases did not mark a copy, so the default world is taken for the original.
        if self.home == default
            || !schemas.iter().any(|it| it.as_original() == Some(default.clone()))
        {
            return Ok(false);
        }
        let ids = self.world_ids(&[default, self.home.clone()]);
        Ok(ids[0].is_some() && ids[0] == ids[1])
    }

    /// Marks the home world as a copy, if another schema of the database holds `world_id`.
    pub fn separate_from_original(&self, world_id: Id) -> Result<()> {
        let schemas = self.schemas()?;
        let has_own_world = |it: &Schema| {
            let home = it.claim.as_ref().and_then(|claim| claim.home.as_ref());
            home == Some(&self.home) && !it.name.contains('.')
        };
        // It was dropped to be imported again, so it is the original.
        if schemas.iter().any(has_own_world) {
            return Ok(());
        }
        let originals = Vec::from_iter(schemas.iter().filter_map(Schema::as_original));
        if self.world_ids(&originals).contains(&Some(world_id)) {
            self.execute(&schema::mark_as_copy(&schema::of(&self.home)))?;
            self.is_copy.store(true, Relaxed);
        }
        Ok(())
    }

    pub fn home(&self) -> &WorldName {
        &self.home
    }

    pub fn is_another_home(&self, home: &WorldName) -> Result<bool> {
        Ok(*home != self.home && self.has_schema(home)?)
    }

    /// The name of a listed world's schema, after `tiltyard_`.
    pub fn stored_name(&self, world: &WorldName) -> WorldName {
        match self.is_copy.load(Relaxed) || *world == self.home {
            true => world.within(&self.home),
            false => world.clone(),
        }
    }

    fn schema_of(&self, world: &WorldName) -> String {
        schema::of(&self.stored_name(world))
    }

    pub fn store(self: &Arc<Self>, world: &WorldName) -> Store {
        let connection =
            || Box::new(Borrower { pool: self.clone(), schema: self.schema_of(world), held: None });
        Store {
            pinned: Some(OnceLock::new()),
            ..Store::over(connection(), vec![connection()], true)
        }
    }

    pub fn holds(&self, world: &WorldName) -> Result<bool> {
        self.has_schema(&self.stored_name(world))
    }

    fn has_schema(&self, name: &WorldName) -> Result<bool> {
        let schema = schema::of(name);
        self.run(async |session| {
            let sql = "SELECT WHERE to_regnamespace($1) IS NOT NULL";
            Ok(!session.client.query_typed(sql, &[(&schema, Type::TEXT)]).await?.is_empty())
        })
    }

    pub fn create(&self, world: &WorldName, listing: Option<Id>) -> Result<()> {
        if self.is_copy.load(Relaxed) {
            self.execute(&schema::mark_as_copy(&schema::of(&self.home)))?;
        }
        let schema = self.schema_of(world);
        let claim = listing.map(|listing| schema::claim_if_free(&schema, listing, &self.home));
        self.execute(&format!("{}; {}", schema::create(&schema), claim.unwrap_or_default()))
    }

    pub fn remove(&self, world: &WorldName, listing: Id) -> Result<()> {
        self.execute(&schema::remove(&self.schema_of(world), listing))
    }

    pub fn claim(&self, world: &WorldName, listing: Id) -> Result<()> {
        self.execute(&schema::claim(&self.schema_of(world), listing, &self.home))
    }

    pub fn claim_on(&self, world: &WorldName) -> Result<Option<Claim>> {
        let sql = format!("SELECT {}", schema::comment_of(&self.schema_of(world)));
        self.run(async |session| {
            let row = session.client.query_typed_one(&sql, &[]).await?;
            Ok(schema::parse_claim(row.try_get(0)?))
        })
    }

    /// The worlds whose schemas were made for this home world.
    pub fn claimed(&self) -> Result<Vec<WorldName>> {
        let schemas = self.schemas()?;
        // A claim of an earlier release names no home, and could be that of any other.
        let is_alone = schemas.iter().filter_map(Schema::as_original).eq([self.home.clone()]);
        let ours = |schema: Schema| {
            let world: WorldName = schema.name.rsplit('.').next()?.parse().ok()?;
            let is_ours = schema.claim?.home.map_or(is_alone, |home| home == self.home);
            (is_ours && self.stored_name(&world).as_str() == schema.name).then_some(world)
        };
        Ok(schemas.into_iter().filter_map(ours).collect())
    }

    fn schemas(&self) -> Result<Vec<Schema>> {
        self.run(async |session| {
            let rows = session.client.query_typed(&schema::all(), &[]).await?;
            let read = |row: &tokio_postgres::Row| {
                let claim = schema::parse_claim(row.try_get(1)?);
                Ok(Schema { name: row.try_get(0)?, claim, is_copy: row.try_get(2)? })
            };
            rows.iter().map(read).collect()
        })
    }

    fn world_ids(&self, stored: &[WorldName]) -> Vec<Option<Id>> {
        let id = |(format, data)| Some(Id::from_uuid(read_head(format, data).ok()??.world_id()));
        self.stored_heads(stored).into_iter().map(|head| head.and_then(id)).collect()
    }

    fn execute(&self, sql: &str) -> Result<()> {
        self.run(async |session| session.client.batch_execute(sql).await)
    }

    /// Each world's format and head, in few queries. Nothing for one that cannot be read.
    pub fn heads(&self, worlds: &[WorldName]) -> Vec<Option<(u32, Vec<u8>)>> {
        self.stored_heads(&Vec::from_iter(worlds.iter().map(|world| self.stored_name(world))))
    }

    fn stored_heads(&self, worlds: &[WorldName]) -> Vec<Option<(u32, Vec<u8>)>> {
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
