//! One world's tables, in a schema of their own, and the statements that use them.

use futures_util::future::try_join_all;
use tokio_postgres::{Client, Error, Statement};

use crate::store::connection::Table;
use crate::store::migrations::FORMAT;

/// Nodes that start together take turns on this lock, which is "Tilt" as a number.
const SET_UP_LOCK: u32 = 0x5469_6C74;

/// Makes the schema unless it is there. One message, so no node can stall half-way through it.
pub fn create(schema: &str) -> String {
    // Rows are compact already, so they are kept inline where they fit, and never compressed.
    let tables = Table::ALL.map(|table| {
        format!(
            "CREATE TABLE {schema}.{0} (key bigint PRIMARY KEY, data bytea NOT NULL)
                 WITH (toast_tuple_target = 8160);
             ALTER TABLE {schema}.{0} ALTER data SET STORAGE EXTERNAL;",
            table.name()
        )
    });
    // At a stricter level, a node that waited for the lock would not see what the first one made.
    format!(
        "BEGIN ISOLATION LEVEL READ COMMITTED;
         DO $$ BEGIN
           PERFORM pg_advisory_xact_lock({SET_UP_LOCK});
           IF NOT EXISTS (SELECT FROM pg_tables WHERE format('\"%s\"', schemaname) = '{schema}') THEN
             IF to_regnamespace('{schema}') IS NULL THEN CREATE SCHEMA {schema}; END IF;
             CREATE TABLE {schema}.head (key int PRIMARY KEY, format int NOT NULL, data bytea NOT NULL);
             INSERT INTO {schema}.head VALUES (0, {FORMAT}, '');
             {}
             ALTER TABLE {schema}.receipts ADD lookup bytea;
             CREATE INDEX ON {schema}.receipts (lookup);
           END IF;
         END $$;
         COMMIT",
        tables.concat()
    )
}

pub struct Statements {
    pub read_head: Statement,
    pub lock_head: Statement,
    pub write_head: Statement,
    pub find_receipts: Statement,
    pub add_receipts: Statement,
    /// In the order of [`Table::ALL`].
    pub tables: Vec<TableStatements>,
}

pub struct TableStatements {
    pub range: Statement,
    pub get: Statement,
    pub add: Statement,
    pub delete: Statement,
}

impl Statements {
    pub async fn prepare(client: &Client, schema: &str) -> Result<Self, Error> {
        let prepare = async |sql: String| client.prepare(&sql).await;
        let tables = Table::ALL.map(async |table| {
            let table = format!("{schema}.{}", table.name());
            let first = format!("FROM {table} WHERE key BETWEEN $1 AND $2 ORDER BY key LIMIT $3");
            Ok::<_, Error>(TableStatements {
                range: prepare(format!("SELECT key, data {first}")).await?,
                get: prepare(format!("SELECT key, data FROM {table} WHERE key = ANY($1)")).await?,
                add: prepare(format!(
                    "INSERT INTO {table} (key, data) SELECT * FROM unnest($1::bigint[], $2::bytea[])"
                ))
                .await?,
                delete: prepare(format!("DELETE FROM {table} WHERE key = ANY(ARRAY(SELECT key {first}))")).await?,
            })
        });
        let head = format!("SELECT format, data FROM {schema}.head WHERE key = 0");
        Ok(Self {
            lock_head: prepare(format!("{head} FOR UPDATE")).await?,
            read_head: prepare(head).await?,
            write_head: prepare(format!("UPDATE {schema}.head SET format = $1, data = $2 WHERE key = 0")).await?,
            find_receipts: prepare(format!("SELECT key, data FROM {schema}.receipts WHERE lookup = ANY($1)"))
                .await?,
            add_receipts: prepare(format!(
                "INSERT INTO {schema}.receipts SELECT * FROM unnest($1::bigint[], $2::bytea[], $3::bytea[])"
            ))
            .await?,
            tables: try_join_all(tables).await?,
        })
    }
}
