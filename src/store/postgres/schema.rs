//! One world's tables, in a schema of their own, and the statements that use them.

use crate::store::WorldName;
use crate::store::connection::Table;
use crate::store::migrations::FORMAT;
use crate::world::Id;

/// Nodes that start together take turns on this lock, which is "Tilt" as a number.
const SET_UP_LOCK: u32 = 0x5469_6C74;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Query {
    ReadHead,
    LockHead,
    WriteHead,
    Range(Table),
    Get(Table),
    Add(Table),
    Delete(Table),
    FindReceipts,
    AddReceipts,
}

impl Query {
    pub fn sql(self, schema: &str) -> String {
        let first = |table: Table| {
            format!(
                "FROM {schema}.{} WHERE key BETWEEN $1 AND $2 ORDER BY key LIMIT $3",
                table.name()
            )
        };
        match self {
            Self::ReadHead => format!("SELECT format, data FROM {schema}.head WHERE key = 0"),
            Self::LockHead => Self::ReadHead.sql(schema) + " FOR UPDATE",
            Self::WriteHead => {
                format!("UPDATE {schema}.head SET format = $1, data = $2 WHERE key = 0")
            }
            Self::Range(table) => format!("SELECT key, data {}", first(table)),
            Self::Get(table) => {
                format!("SELECT key, data FROM {schema}.{} WHERE key = ANY($1)", table.name())
            }
            Self::Add(table) => format!(
                "INSERT INTO {schema}.{} (key, data) SELECT * FROM unnest($1::bigint[], $2::bytea[])",
                table.name()
            ),
            Self::Delete(table) => format!(
                "DELETE FROM {schema}.{} WHERE key = ANY(ARRAY(SELECT key {}))",
                table.name(),
                first(table)
            ),
            Self::FindReceipts => {
                format!("SELECT key, data FROM {schema}.receipts WHERE lookup = ANY($1)")
            }
            Self::AddReceipts => format!(
                "INSERT INTO {schema}.receipts SELECT * FROM unnest($1::bigint[], $2::bytea[], $3::bytea[])"
            ),
        }
    }
}

/// Quoted. A world's name has no character that could end the quotes.
pub fn of(world: &WorldName) -> String {
    format!("\"tiltyard_{world}\"")
}

/// Names the listing that a schema belongs to, unless it belongs to one already.
pub fn claim(schema: &str, listing: Id) -> String {
    format!(
        "DO $$ BEGIN
           PERFORM pg_advisory_xact_lock({SET_UP_LOCK});
           IF obj_description(to_regnamespace('{schema}'), 'pg_namespace') IS NULL THEN
             COMMENT ON SCHEMA {schema} IS 'listed as {listing}';
           END IF;
         END $$"
    )
}

/// A node that comes late to this must not remove a newer world of the same name.
pub fn remove(schema: &str, listing: Id) -> String {
    format!(
        "DO $$ DECLARE claim text; BEGIN
           PERFORM pg_advisory_xact_lock({SET_UP_LOCK});
           claim := coalesce(obj_description(to_regnamespace('{schema}'), 'pg_namespace'), '');
           IF claim = 'listed as {listing}' OR claim NOT LIKE 'listed as %' THEN
             DROP SCHEMA IF EXISTS {schema} CASCADE;
           END IF;
         END $$"
    )
}

/// The heads of several worlds, each with its place in `worlds`.
pub fn heads(worlds: &[WorldName]) -> String {
    let select = |(place, world)| format!("SELECT {place}, format, data FROM {}.head", of(world));
    Vec::from_iter(worlds.iter().enumerate().map(select)).join(" UNION ALL ")
}

/// Makes the schema unless it is there. One message, so no node can stall half-way through it.
pub fn create(schema: &str) -> String {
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
             CREATE INDEX ON {schema}.receipts (lookup) WHERE lookup IS NOT NULL;
           END IF;
         END $$;
         COMMIT",
        missing_tables(schema)
    )
}

pub fn create_missing_tables(schema: &str) -> String {
    format!("DO $$ BEGIN {} END $$", missing_tables(schema))
}

/// Rows are compact already, so they are kept inline where they fit, and never compressed.
fn missing_tables(schema: &str) -> String {
    let create = |table: Table| {
        format!(
            "IF to_regclass('{schema}.{0}') IS NULL THEN
               CREATE TABLE {schema}.{0} (key bigint PRIMARY KEY, data bytea NOT NULL)
                 WITH (toast_tuple_target = 8160);
               ALTER TABLE {schema}.{0} ALTER data SET STORAGE EXTERNAL;
             END IF;",
            table.name()
        )
    };
    Table::ALL.map(create).concat()
}
