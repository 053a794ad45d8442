//! One open connection to PostgreSQL, and the statements that are sent over it.

use std::ops::RangeInclusive;

use futures_util::FutureExt;
use futures_util::future::{join, try_join_all};
use tokio::task::JoinHandle;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Client, Error};

use super::schema::{self, Query};
use crate::store::backends::connection::{Intent, Write};
use crate::store::error::Result;
use crate::store::formats::row::Row;

/// Every statement looks rows up by key. Sequential scans are off, since the planner would choose
/// one for a table that it believes to be empty.
const BEGIN_READ: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
    SET LOCAL statement_timeout = '5s'; SET LOCAL enable_seqscan = off";

/// A node that freezes while it holds the head loses it after 2 s, well before the others give up.
/// One that froze while rows were on their way to it is not idle, but its socket times out.
const BEGIN_WRITE: &str = "BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL statement_timeout = '5s'; SET LOCAL enable_seqscan = off;
    SET LOCAL lock_timeout = '4s'; SET LOCAL idle_in_transaction_session_timeout = '2s';
    SET LOCAL tcp_user_timeout = '2s'";

type Parameters<'a> = [(&'a (dyn ToSql + Sync), Type)];

/// The task that drives a connection. Dropping it closes the connection, whatever is in flight.
pub struct Socket(pub JoinHandle<Result<(), Error>>);

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub struct Session {
    pub client: Client,
    pub schema: String,
    begin_write: String,
    pub in_transaction: bool,
    _socket: Socket,
}

impl Session {
    pub async fn start(client: Client, socket: Socket, schema: String) -> Result<Self, Error> {
        let setting = client.query_typed("SHOW synchronous_commit", &[]).await?;
        let lax =
            setting.first().is_some_and(|row| row.try_get(0).is_ok_and(|it: &str| it == "off"));
        let durable = if lax { "; SET LOCAL synchronous_commit = on" } else { "" };
        let begin_write = format!("{BEGIN_WRITE}{durable}");
        Ok(Self { client, schema, begin_write, in_transaction: false, _socket: socket })
    }

    pub async fn query(
        &self,
        query: Query,
        parameters: &Parameters<'_>,
    ) -> Result<Vec<tokio_postgres::Row>, Error> {
        self.client.query_typed(&query.sql(&self.schema), parameters).await
    }

    pub async fn rows(&self, query: Query, parameters: &Parameters<'_>) -> Result<Vec<Row>, Error> {
        let rows = self.query(query, parameters).await?;
        rows.iter().map(|row| Ok((row.try_get::<_, i64>(0)? as u64, row.try_get(1)?))).collect()
    }

    /// Runs a query on the first `most` rows that have these keys.
    pub async fn on_range(
        &self,
        query: Query,
        keys: &RangeInclusive<u64>,
        most: usize,
    ) -> Result<Vec<Row>, Error> {
        let [first, last, most] = [*keys.start(), *keys.end(), most as u64].map(|it| it as i64);
        self.rows(query, &[(&first, Type::INT8), (&last, Type::INT8), (&most, Type::INT8)]).await
    }

    pub async fn begin(&mut self, intent: Intent) -> Result<(u32, Vec<u8>), Error> {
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
    pub async fn write(&self, writes: &[Write], last: &str) -> Result<(), Error> {
        let groups = writes.chunk_by(|one, next| match (one, next) {
            (Write::Add(one, _), Write::Add(next, _)) => one == next,
            (one, next) => matches!((one, next), (Write::AddReceipt(..), Write::AddReceipt(..))),
        });
        // A statement is sent when it is first polled, so polling each once fixes their order.
        let mut sent = Vec::new();
        for group in groups {
            let mut statement = Box::pin(self.write_group(group));
            match statement.as_mut().now_or_never() {
                Some(done) => done?,
                None => sent.push(statement),
            }
        }
        // If one fails, the transaction is aborted, and PostgreSQL treats COMMIT as ROLLBACK.
        let (written, last) = join(try_join_all(sent), self.client.batch_execute(last)).await;
        written.and(last)
    }

    /// One statement, for writes of one sort to one table.
    async fn write_group(&self, group: &[Write]) -> Result<(), Error> {
        let (mut keys, mut data, mut lookups) = (Vec::new(), Vec::new(), Vec::new());
        for write in group {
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
        match &group[0] {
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
