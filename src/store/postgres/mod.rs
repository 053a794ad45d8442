//! PostgreSQL: many nodes, which take turns by locking the world's head row.
//!
//! Nothing outlives a transaction on a connection: statements are unnamed, and settings are local.
//! So a pooler such as PgBouncer may give each transaction a different session.

mod hosts;
mod pool;
mod schema;
mod tls;
mod url;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{join, try_join_all};
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Client, Error};
use tokio_postgres_rustls::MakeRustlsConnect;

pub use pool::Pool;
pub use url::describe;

use super::connection::{Connection, Intent, Row, Span, Table, Write};
use super::{ReceiptKey, Result, StoreError, WorldName};
use hosts::Hosts;
use schema::Query;

/// Every statement goes by a key, and must not scan a table that the planner believes to be empty.
const BEGIN_READ: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
    SET LOCAL statement_timeout = '5s'; SET LOCAL enable_seqscan = off";

/// A node that freezes while it holds the head loses it after 2 s, well before the others give up.
/// One that froze while rows were on their way to it is not idle, but its socket times out.
const BEGIN_WRITE: &str = "BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL statement_timeout = '5s'; SET LOCAL enable_seqscan = off;
    SET LOCAL lock_timeout = '4s'; SET LOCAL idle_in_transaction_session_timeout = '2s';
    SET LOCAL tcp_user_timeout = '2s'";

/// How long to wait for a database that says nothing at all.
const PATIENCE: Duration = Duration::from_secs(8);

type Parameters<'a> = [(&'a (dyn ToSql + Sync), Type)];

#[derive(Clone)]
pub struct Database {
    hosts: Arc<Hosts>,
    tls: MakeRustlsConnect,
    schema: String,
}

impl Database {
    pub fn new(url: &str, world: &WorldName) -> Result<Self> {
        let url::Url { configs, tls } = url::Url::parse(url)?;
        let (hosts, tls) = (Hosts::new(configs).into(), tls.connector()?);
        Ok(Self { hosts, tls, schema: schema::of(world) })
    }

    /// A connection that connects when it is first used, and again whenever it is lost.
    pub fn connection(&self) -> Result<Box<dyn Connection>> {
        Ok(Box::new(Postgres { database: self.clone(), session: None, runtime: runtime()? }))
    }

    /// As [`Self::connection`], having made the world's tables if the intent is to write.
    pub fn set_up(&self, intent: Intent) -> Result<Box<dyn Connection>> {
        if intent == Intent::Read {
            return self.connection();
        }
        let runtime = runtime()?;
        let session = within_patience(&runtime, async {
            self.connect().await?.0.batch_execute(&schema::create(&self.schema)).await?;
            let session = self.session().await?;
            session.query(Query::ReadHead, &[]).await.map(|_| session)
        });
        // Our tables are left unmade only where the schema holds someone else's.
        let direct = self.hosts.negotiates_directly();
        let session = session.map_err(|error| match error {
            StoreError::Unavailable(why) if direct && why.contains("TLS handshake") => {
                StoreError::Unavailable(format!("{why}; sslnegotiation=direct needs PostgreSQL 17"))
            }
            StoreError::Missing => StoreError::NotOurs,
            error => error,
        })?;
        Ok(Box::new(Postgres { database: self.clone(), session: Some(session), runtime }))
    }

    async fn connect(&self) -> Result<(Client, Socket), Error> {
        let (client, socket) = self.hosts.connect(&self.tls).await?;
        Ok((client, Socket(tokio::spawn(socket))))
    }

    async fn session(&self) -> Result<Session, Error> {
        let (client, socket) = self.connect().await?;
        let setting = client.query_typed("SHOW synchronous_commit", &[]).await?;
        let lax =
            setting.first().is_some_and(|row| row.try_get(0).is_ok_and(|it: &str| it == "off"));
        let durable = if lax { "; SET LOCAL synchronous_commit = on" } else { "" };
        let begin_write = format!("{BEGIN_WRITE}{durable}");
        let schema = self.schema.clone();
        Ok(Session { client, schema, begin_write, in_transaction: false, _socket: socket })
    }
}

/// The task that drives a connection. Dropping it closes the connection, whatever is in flight.
struct Socket(JoinHandle<Result<(), Error>>);

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.abort();
    }
}

struct Session {
    client: Client,
    schema: String,
    begin_write: String,
    in_transaction: bool,
    _socket: Socket,
}

struct Postgres {
    database: Database,
    session: Option<Session>,
    /// The client is async and the store is not, so each connection runs on its caller's thread.
    runtime: Runtime,
}

fn runtime() -> Result<Runtime> {
    let built = tokio::runtime::Builder::new_current_thread().enable_all().build();
    built.map_err(|error| StoreError::Unavailable(error.to_string()))
}

fn within_patience<T>(
    runtime: &Runtime,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T> {
    match runtime.block_on(async { tokio::time::timeout(PATIENCE, work).await }) {
        Ok(Ok(done)) => Ok(done),
        Ok(Err(error)) => Err(match error.code() {
            Some(&SqlState::UNDEFINED_TABLE | &SqlState::INVALID_SCHEMA_NAME) => {
                StoreError::Missing
            }
            Some(&SqlState::UNDEFINED_COLUMN) => StoreError::NotOurs,
            _ => StoreError::Unavailable(explain(&error)),
        }),
        Err(_) => Err(StoreError::Unavailable("the database did not answer in time".into())),
    }
}

/// One line, without the server's `DETAIL`, which can quote a row.
fn explain(error: &Error) -> String {
    match (error.as_db_error(), std::error::Error::source(error)) {
        (Some(refusal), _) => format!("the database says: {}", refusal.message()),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

impl Postgres {
    /// After any failure the connection is closed, which ends its transaction for certain.
    fn run<T>(&mut self, work: impl AsyncFnOnce(&mut Session) -> Result<T, Error>) -> Result<T> {
        let lost = || StoreError::Unavailable("the connection to the database was lost".into());
        let done = within_patience(&self.runtime, work(self.session.as_mut().ok_or_else(lost)?));
        if done.is_err() {
            self.session = None;
            self.runtime.block_on(tokio::task::yield_now());
        }
        done
    }

    /// For work that begins outside any transaction. A connection may have died while it was idle,
    /// which is no fault of that work's.
    fn run_afresh<T>(&mut self, work: impl AsyncFn(&mut Session) -> Result<T, Error>) -> Result<T> {
        if self.session.is_some()
            && let Ok(done) = self.run(&work)
        {
            return Ok(done);
        }
        self.session = Some(within_patience(&self.runtime, self.database.session())?);
        self.run(work)
    }
}

impl Session {
    async fn query(
        &self,
        query: Query,
        parameters: &Parameters<'_>,
    ) -> Result<Vec<tokio_postgres::Row>, Error> {
        self.client.query_typed(&query.sql(&self.schema), parameters).await
    }

    async fn rows(&self, query: Query, parameters: &Parameters<'_>) -> Result<Vec<Row>, Error> {
        let rows = self.query(query, parameters).await?;
        rows.iter().map(|row| Ok((row.try_get::<_, i64>(0)? as u64, row.try_get(1)?))).collect()
    }

    /// Runs a query on the first `most` rows that have these keys.
    async fn on_range(
        &self,
        query: Query,
        keys: &RangeInclusive<u64>,
        most: usize,
    ) -> Result<Vec<Row>, Error> {
        let [first, last, most] = [*keys.start(), *keys.end(), most as u64].map(|it| it as i64);
        self.rows(query, &[(&first, Type::INT8), (&last, Type::INT8), (&most, Type::INT8)]).await
    }

    async fn begin(&mut self, intent: Intent) -> Result<(u32, Vec<u8>), Error> {
        let (head, begin) = match intent {
            Intent::Read => (Query::ReadHead.sql(&self.schema), BEGIN_READ),
            Intent::Write => (Query::LockHead.sql(&self.schema), self.begin_write.as_str()),
        };
        self.in_transaction = true;
        let (begun, head) =
            join(self.client.batch_execute(begin), self.client.query_typed_one(&head, &[])).await;
        let head = begun.and(head)?;
        Ok((head.try_get::<_, i32>(0)? as u32, head.try_get(1)?))
    }

    /// Sends the writes, and then `last`, in one round trip.
    async fn write(&self, writes: &[Write], last: &str) -> Result<(), Error> {
        let runs = writes.chunk_by(|one, next| match (one, next) {
            (Write::Add(one, _), Write::Add(next, _)) => one == next,
            (one, next) => matches!((one, next), (Write::AddReceipt(..), Write::AddReceipt(..))),
        });
        // A statement is sent when it is first polled, so polling each once fixes their order.
        let mut sent = Vec::new();
        for run in runs {
            let mut statement = Box::pin(self.write_run(run));
            match statement.as_mut().now_or_never() {
                Some(done) => done?,
                None => sent.push(statement),
            }
        }
        // If one fails, the transaction is void, and PostgreSQL takes a COMMIT for a ROLLBACK.
        let (written, last) = join(try_join_all(sent), self.client.batch_execute(last)).await;
        written.and(last)
    }

    /// One statement, for writes of one sort to one table.
    async fn write_run(&self, run: &[Write]) -> Result<(), Error> {
        let (mut keys, mut data, mut lookups) = (Vec::new(), Vec::new(), Vec::new());
        for write in run {
            if let Write::Add(_, row) | Write::AddReceipt(_, row) = write {
                keys.push(row.0 as i64);
                data.push(&row.1[..]);
            }
            if let Write::AddReceipt(lookup, _) = write {
                lookups.push(&lookup[..]);
            }
        }
        let columns: &Parameters =
            &[(&keys, Type::INT8_ARRAY), (&data, Type::BYTEA_ARRAY), (&lookups, Type::BYTEA_ARRAY)];
        match &run[0] {
            Write::CreateTables => {
                return self
                    .client
                    .batch_execute(&schema::create_missing_tables(&self.schema))
                    .await;
            }
            Write::Head { format, data } => {
                self.rows(Query::WriteHead, &[(&(*format as i32), Type::INT4), (data, Type::BYTEA)])
                    .await
            }
            Write::Add(table, _) => self.rows(Query::Add(*table), &columns[..2]).await,
            Write::AddReceipt(..) => self.rows(Query::AddReceipts, columns).await,
            Write::Delete { table, keys, most } => {
                self.on_range(Query::Delete(*table), keys, *most).await
            }
        }
        .map(drop)
    }
}

impl Connection for Postgres {
    fn begin(&mut self, intent: Intent) -> Result<(u32, Vec<u8>)> {
        self.run_afresh(async |session| session.begin(intent).await)
    }

    fn range(&mut self, table: Table, keys: RangeInclusive<u64>, most: usize) -> Result<Vec<Row>> {
        self.run(async |session| session.on_range(Query::Range(table), &keys, most).await)
    }

    fn ranges(&mut self, table: Table, spans: &[Span]) -> Result<Vec<Vec<Row>>> {
        self.run(async |session| {
            let session = &*session;
            // All are sent before any is waited for.
            try_join_all(
                spans.iter().map(|it| session.on_range(Query::Range(table), &it.keys, it.most)),
            )
            .await
        })
    }

    fn get(&mut self, table: Table, keys: &[u64]) -> Result<Vec<Row>> {
        let keys: Vec<_> = keys.iter().map(|&key| key as i64).collect();
        self.run(async |session| {
            session.rows(Query::Get(table), &[(&keys, Type::INT8_ARRAY)]).await
        })
    }

    fn receipts(&mut self, keys: &[ReceiptKey]) -> Result<Vec<Row>> {
        let keys: Vec<_> = keys.iter().map(|key| &key[..]).collect();
        self.run(async |session| {
            session.rows(Query::FindReceipts, &[(&keys, Type::BYTEA_ARRAY)]).await
        })
    }

    fn write(&mut self, writes: &[Write]) -> Result<()> {
        // Only long work writes ahead of its commit, and it may pause for its input.
        let patient = "SET LOCAL idle_in_transaction_session_timeout = 0";
        self.run(async |session| session.write(writes, patient).await)
    }

    fn commit(&mut self, writes: &[Write]) -> Result<()> {
        self.run(async |session| {
            session.in_transaction = false;
            session.write(writes, "COMMIT").await
        })
    }

    fn rollback(&mut self) {
        if self.session.as_mut().is_some_and(|session| std::mem::take(&mut session.in_transaction))
        {
            _ = self.run(async |session| session.client.batch_execute("ROLLBACK").await);
        }
    }
}
