//! One world's tables, in a schema of their own, and the statements that use them.

use crate::store::backends::claim::Claim;
use crate::store::backends::connection::Table;
use crate::store::formats::version::FORMAT;
use crate::store::world_name::WorldName;
use crate::world::Id;

/// The first key of the lock under which a schema is made or dropped: "Tilt" as a number.
const SET_UP_LOCK: u32 = 0x5469_6C74;

/// A `DROP` that waits, as it does for `pg_dump`, blocks every later query of the same tables.
const DROP_LOCK_TIMEOUT: &str = "250ms";

/// A home world that has this empty table keeps its listed worlds in schemas named after itself.
const COPY_MARK: &str = "own_schemas";

/// Every world's name, with its schema's comment and whether it is marked as a copy.
pub fn all() -> String {
    format!(
        "SELECT substr(nspname, 10), coalesce(obj_description(n.oid, 'pg_namespace'), ''),
           EXISTS (SELECT FROM pg_class WHERE relnamespace = n.oid AND relname = '{COPY_MARK}')
         FROM pg_namespace n WHERE starts_with(nspname, 'tiltyard_')"
    )
}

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

/// Takes an advisory lock for this schema alone, so that no world's set-up waits for another's.
fn lock(schema: &str) -> String {
    let key = crc32fast::hash(schema.as_bytes()) >> 1;
    format!("PERFORM pg_advisory_xact_lock({SET_UP_LOCK}, {key});")
}

fn exists(schema: &str) -> String {
    format!("EXISTS (SELECT FROM pg_namespace WHERE format('\"%s\"', nspname) = '{schema}')")
}

/// A schema's comment is its claim.
pub fn comment_of(schema: &str) -> String {
    format!("coalesce(obj_description(to_regnamespace('{schema}'), 'pg_namespace'), '')")
}

pub fn claim(schema: &str, listing: Id, home: &WorldName) -> String {
    format!("COMMENT ON SCHEMA {schema} IS 'listed as {listing} in {home}'")
}

pub fn parse_claim(comment: &str) -> Option<Claim> {
    let mut parts = comment.strip_prefix("listed as ")?.split(" in ");
    let listing = Id::parse(parts.next()?)?;
    Some(Claim { listing, home: parts.next().and_then(|home| home.parse().ok()) })
}

/// As [`claim`], unless the schema belongs to a listing already.
pub fn claim_if_free(schema: &str, listing: Id, home: &WorldName) -> String {
    let (lock, comment, claim) = (lock(schema), comment_of(schema), claim(schema, listing, home));
    format!("DO $$ BEGIN {lock} IF {comment} = '' THEN {claim}; END IF; END $$")
}

pub fn mark_as_copy(schema: &str) -> String {
    let lock = lock(schema);
    format!("DO $$ BEGIN {lock} CREATE TABLE IF NOT EXISTS {schema}.{COPY_MARK} (); END $$")
}

/// Drops the schema unless another listing has claimed it, so that a slow node cannot remove a
/// newer world of the same name.
pub fn remove(schema: &str, listing: Id) -> String {
    let (lock, comment) = (lock(schema), comment_of(schema));
    format!(
        "DO $$ DECLARE claim text; BEGIN
           {lock}
           SET LOCAL lock_timeout = '{DROP_LOCK_TIMEOUT}';
           claim := {comment};
           IF claim LIKE 'listed as {listing}%' OR claim NOT LIKE 'listed as %' THEN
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
    let (lock, exists) = (lock(schema), exists(schema));
    let has_tables =
        format!("EXISTS (SELECT FROM pg_tables WHERE format('\"%s\"', schemaname) = '{schema}')");
    // At a stricter level, a node that waited for the lock would not see what the first one made.
    format!(
        "BEGIN ISOLATION LEVEL READ COMMITTED;
         DO $$ BEGIN
           IF {has_tables} THEN RETURN; END IF;
           {lock}
           IF NOT {has_tables} THEN
             IF NOT {exists} THEN CREATE SCHEMA {schema}; END IF;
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
