//! The [`Connection`] trait on PostgreSQL, with timeouts and reconnection.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::runtime::Runtime;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::Type;
use tokio_postgres::{Client, Error};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::error::explain;
use super::hosts::Hosts;
use super::schema::{self, Query};
use super::session::{Session, Socket};
use super::url;
use crate::store::backends::connection::{Connection, Intent, RangeQuery, Table, Write};
use crate::store::error::{Result, StoreError};
use crate::store::formats::receipt::ReceiptKey;
use crate::store::formats::row::Row;
use crate::store::world_name::WorldName;

/// How long to wait for a response from the database.
pub const TIMEOUT: Duration = Duration::from_secs(8);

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
        Ok(Box::new(Postgres::new(self.clone())?))
    }

    /// As [`Self::connection`], having made the world's tables if the intent is to write.
    pub fn set_up(&self, intent: Intent) -> Result<Box<dyn Connection>> {
        if intent == Intent::Read {
            return self.connection();
        }
        let runtime = runtime()?;
        let session = with_timeout(&runtime, async {
            self.connect().await?.0.batch_execute(&schema::create(&self.schema)).await?;
            let session = self.session().await?;
            session.query(Query::ReadHead, &[]).await.map(|_| session)
        });
        // Our tables can be missing now only if the schema already held other tables.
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
        Session::start(client, socket, self.schema.clone()).await
    }
}

pub struct Postgres {
    database: Database,
    session: Option<Session>,
    /// The client is async and the store is not, so each connection runs on its caller's thread.
    runtime: Runtime,
}

fn runtime() -> Result<Runtime> {
    let built = tokio::runtime::Builder::new_current_thread().enable_all().build();
    built.map_err(|error| StoreError::Unavailable(error.to_string()))
}

fn with_timeout<T>(runtime: &Runtime, work: impl Future<Output = Result<T, Error>>) -> Result<T> {
    match runtime.block_on(async { tokio::time::timeout(TIMEOUT, work).await }) {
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

impl Postgres {
    pub fn new(database: Database) -> Result<Self> {
        Ok(Self { database, session: None, runtime: runtime()? })
    }

    /// Directs the next transaction to another world's schema.
    pub fn use_schema(&mut self, schema: &str) {
        schema.clone_into(&mut self.database.schema);
        if let Some(session) = &mut self.session {
            schema.clone_into(&mut session.schema);
        }
    }

    /// After any failure the connection is closed, which ends its transaction for certain.
    fn run<T>(&mut self, work: impl AsyncFnOnce(&mut Session) -> Result<T, Error>) -> Result<T> {
        let lost = || StoreError::Unavailable("the connection to the database was lost".into());
        let done = with_timeout(&self.runtime, work(self.session.as_mut().ok_or_else(lost)?));
        if done.is_err() {
            self.session = None;
            self.runtime.block_on(tokio::task::yield_now());
        }
        done
    }

    /// Runs work that begins outside any transaction. The connection may have died while it was
    /// idle, so after a failure this reconnects and tries once more.
    pub fn run_reconnecting<T>(
        &mut self,
        work: impl AsyncFn(&mut Session) -> Result<T, Error>,
    ) -> Result<T> {
        if self.session.is_some()
            && let Ok(done) = self.run(&work)
        {
            return Ok(done);
        }
        self.session = Some(with_timeout(&self.runtime, self.database.session())?);
        self.run(work)
    }
}

impl Connection for Postgres {
    fn begin(&mut self, intent: Intent) -> Result<(u32, Vec<u8>)> {
        self.run_reconnecting(async |session| session.begin(intent).await)
    }

    fn range(&mut self, table: Table, keys: RangeInclusive<u64>, most: usize) -> Result<Vec<Row>> {
        self.run(async |session| session.on_range(Query::Range(table), &keys, most).await)
    }

    fn ranges(&mut self, table: Table, queries: &[RangeQuery]) -> Result<Vec<Vec<Row>>> {
        self.run(async |session| {
            let session = &*session;
            // All are sent before any is waited for.
            try_join_all(
                queries.iter().map(|it| session.on_range(Query::Range(table), &it.keys, it.most)),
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
        // Only long work, such as an import, writes before its commit, and it may pause for input.
        let no_idle_timeout = "SET LOCAL idle_in_transaction_session_timeout = 0";
        self.run(async |session| session.write(writes, no_idle_timeout).await)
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
