//! SQLite: one file and one writer, or the same in memory.

mod file;

use std::fs::File;
use std::ops::RangeInclusive;

use rusqlite::config::DbConfig;
use rusqlite::{ErrorCode, Params, ffi, params};

pub use file::{BackupError, backup, open, owner_only};

use super::connection::{Connection, Intent, Row, Table, Write};
use super::migrations::FORMAT;
use super::{ReceiptKey, Result, StoreError};

/// "Tilt", in the file's header.
const APPLICATION_ID: u32 = 0x5469_6C74;

struct Sqlite {
    db: rusqlite::Connection,
    /// Whether it has begun to write. Until then, a store that is refused stays as it was.
    writing: bool,
    /// Read once, since only the process that holds the lock changes it, before anything else.
    format: Option<u32>,
    /// Held by the one process that may write. It is released after `db` closes.
    _lock: Option<File>,
}

pub fn in_memory() -> Result<Box<dyn Connection>> {
    let db = rusqlite::Connection::open_in_memory()?;
    create_tables(&db)?;
    Ok(Box::new(Sqlite::new(db, None)))
}

fn create_tables(db: &rusqlite::Connection) -> Result<()> {
    let tables = Table::ALL.map(|table| {
        format!("CREATE TABLE {} (key INTEGER PRIMARY KEY, data BLOB NOT NULL);", table.name())
    });
    Ok(db.execute_batch(&format!(
        "BEGIN IMMEDIATE;
         PRAGMA application_id = {APPLICATION_ID};
         PRAGMA user_version = {FORMAT};
         CREATE TABLE head (data BLOB NOT NULL);
         INSERT INTO head VALUES (x'');
         {}
         ALTER TABLE receipts ADD COLUMN lookup BLOB;
         CREATE INDEX receipts_by_lookup ON receipts (lookup);
         COMMIT;",
        tables.concat()
    ))?)
}

impl Sqlite {
    fn new(db: rusqlite::Connection, lock: Option<File>) -> Self {
        db.set_prepared_statement_cache_capacity(64);
        Self { db, writing: false, format: None, _lock: lock }
    }

    fn run(&self, sql: &str, parameters: impl Params) -> Result<()> {
        self.db.prepare_cached(sql)?.execute(parameters)?;
        Ok(())
    }

    fn select(
        &self,
        sql: &str,
        parameters: impl Params,
        most: usize,
        into: &mut Vec<Row>,
    ) -> Result<()> {
        let mut statement = self.db.prepare_cached(sql)?;
        let rows = statement
            .query_map(parameters, |row| Ok((row.get::<_, i64>(0)? as u64, row.get(1)?)))?;
        for row in rows.take(most) {
            into.push(row?);
        }
        Ok(())
    }
}

impl Connection for Sqlite {
    fn begin(&mut self, intent: Intent) -> Result<(u32, Vec<u8>)> {
        if intent == Intent::Write && !self.writing {
            // With anything less than FULL, a commit in WAL mode can be lost with the power.
            // Every write waits out a checkpoint, so they are kept to a quarter of the usual size.
            self.db.execute_batch(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                 PRAGMA wal_autocheckpoint = 256; PRAGMA journal_size_limit = 67108864;",
            )?;
            // A process killed before its sync leaves a commit that can be read but is not yet on
            // the disk. A checkpoint syncs it first, also where a full disk stops the rest.
            let synced = self.db.execute_batch("PRAGMA wal_checkpoint").map_err(StoreError::from);
            if let Err(error @ StoreError::SyncFailed(_)) = synced {
                return Err(error);
            }
            self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
            self.writing = true;
        }
        self.run(if intent == Intent::Write { "BEGIN IMMEDIATE" } else { "BEGIN" }, [])?;
        let format = *match &mut self.format {
            Some(known) => known,
            unknown => {
                unknown.insert(self.db.pragma_query_value(None, "user_version", |row| row.get(0))?)
            }
        };
        if format > FORMAT && !self.writing {
            // A newer store need not have the same tables.
            return Ok((format, Vec::new()));
        }
        Ok((
            format,
            self.db.prepare_cached("SELECT data FROM head")?.query_one([], |row| row.get(0))?,
        ))
    }

    fn range(&mut self, table: Table, keys: RangeInclusive<u64>, most: usize) -> Result<Vec<Row>> {
        // A bound LIMIT would have SQLite plan the statement again at every run.
        let sql = format!(
            "SELECT key, data FROM {} WHERE key BETWEEN ? AND ? ORDER BY key",
            table.name()
        );
        let mut rows = Vec::new();
        self.select(&sql, [*keys.start() as i64, *keys.end() as i64], most, &mut rows)?;
        Ok(rows)
    }

    fn get(&mut self, table: Table, keys: &[u64]) -> Result<Vec<Row>> {
        let (sql, mut rows) =
            (format!("SELECT key, data FROM {} WHERE key = ?", table.name()), Vec::new());
        keys.iter().try_for_each(|&key| self.select(&sql, [key as i64], usize::MAX, &mut rows))?;
        Ok(rows)
    }

    fn receipts(&mut self, keys: &[ReceiptKey]) -> Result<Vec<Row>> {
        let (sql, mut rows) = ("SELECT key, data FROM receipts WHERE lookup = ?", Vec::new());
        keys.iter().try_for_each(|key| self.select(sql, [key], usize::MAX, &mut rows))?;
        Ok(rows)
    }

    fn write(&mut self, writes: &[Write]) -> Result<()> {
        writes.iter().try_for_each(|write| match write {
            Write::Head { format, data } => {
                if self.format != Some(*format) {
                    self.format = None;
                    self.db.pragma_update(None, "user_version", format)?;
                }
                self.run("UPDATE head SET data = ?", [data])
            }
            Write::Add(table, (key, data)) => {
                let sql = format!("INSERT INTO {} (key, data) VALUES (?, ?)", table.name());
                self.run(&sql, params![*key as i64, data])
            }
            Write::AddReceipt(lookup, (key, data)) => self
                .run("INSERT INTO receipts VALUES (?, ?, ?)", params![*key as i64, data, lookup]),
            Write::Delete { table, keys, most } => {
                let sql = format!(
                    "DELETE FROM {0} WHERE key IN
                     (SELECT key FROM {0} WHERE key BETWEEN ? AND ? ORDER BY key LIMIT +?)",
                    table.name()
                );
                self.run(&sql, [*keys.start() as i64, *keys.end() as i64, *most as i64])
            }
        })
    }

    fn commit(&mut self, writes: &[Write]) -> Result<()> {
        self.write(writes)?;
        self.run("COMMIT", [])
    }

    fn rollback(&mut self) {
        if !self.db.is_autocommit() {
            // If this fails, so does the next BEGIN, which has a caller to tell.
            _ = self.run("ROLLBACK", []);
        }
    }

    fn verify(&mut self) -> Result<()> {
        let verdict: String =
            self.db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(StoreError::damaged(verdict.replace('\n', " "))) }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let text = error.to_string();
        let Some(&ffi::Error { code, extended_code }) = error.sqlite_error() else {
            // A column of the wrong type, or a row that must be there and is not.
            return Self::Damaged(text);
        };
        match code {
            _ if [ffi::SQLITE_IOERR_FSYNC, ffi::SQLITE_IOERR_DIR_FSYNC]
                .contains(&extended_code.get()) =>
            {
                Self::SyncFailed(text)
            }
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown => {
                Self::Damaged(text)
            }
            ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied => {
                Self::CannotOpen(text)
            }
            _ => Self::Unavailable(text),
        }
    }
}
