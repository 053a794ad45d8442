//! SQLite: one file and one writer, or the same in memory.

mod copy;
mod file;
mod full_disk;
mod lock;
mod temp_files;
mod wal;
mod writing;

use std::ops::RangeInclusive;

use rusqlite::{ErrorCode, Params, ffi, params};

pub use copy::{CopyError, Stopped, copy_store, prepare_to_restore};
pub use file::{beside, is_new, open, owner_only, remove};
pub use lock::Reserve;

use full_disk::Fallback;
use lock::Lock;
use wal::Wal;
use writing::Writing;

use super::connection::{ALL_ROWS, Connection, Intent, Row, Table, Write};
use super::migrations::FORMAT;
use super::{ReceiptKey, Result, StoreError};

/// "Tilt", in the file's header.
const APPLICATION_ID: u32 = 0x5469_6C74;
const CACHED_STATEMENTS: usize = 64;

struct Sqlite {
    db: rusqlite::Connection,
    /// Once the store is in today's format, no release that may share it changes that.
    is_up_to_date: bool,
    /// Set while `db` reads the file alone, because the disk has no room for the side files.
    fallback: Option<Fallback>,
    /// For the one connection that may write to a file. Its lock is released after `db` closes.
    writing: Option<Writing>,
}

pub fn in_memory() -> Result<Box<dyn Connection>> {
    let db = rusqlite::Connection::open_in_memory()?;
    temp_files::keep_in_memory(&db)?;
    create_tables(&db)?;
    Ok(Box::new(Sqlite::new(db)))
}

fn missing_tables() -> String {
    let create = |table: Table| {
        format!(
            "CREATE TABLE IF NOT EXISTS {} (key INTEGER PRIMARY KEY, data BLOB NOT NULL);",
            table.name()
        )
    };
    Table::ALL.map(create).concat()
}

fn create_tables(db: &rusqlite::Connection) -> Result<()> {
    Ok(db.execute_batch(&format!(
        "BEGIN IMMEDIATE;
         PRAGMA application_id = {APPLICATION_ID};
         PRAGMA user_version = {FORMAT};
         CREATE TABLE head (data BLOB NOT NULL);
         INSERT INTO head (data) VALUES (x'');
         {}
         ALTER TABLE receipts ADD COLUMN lookup BLOB;
         CREATE INDEX receipts_by_lookup ON receipts (lookup) WHERE lookup IS NOT NULL;
         COMMIT;",
        missing_tables()
    ))?)
}

impl Sqlite {
    fn new(db: rusqlite::Connection) -> Self {
        db.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        Self { db, is_up_to_date: false, fallback: None, writing: None }
    }

    /// Replaces a fallback connection with an ordinary one, if `intent` needs that.
    fn reconnect(&mut self, intent: Intent) -> Result<()> {
        if let Some(fallback) = &mut self.fallback
            && let Some(db) = fallback.begin(intent)?
        {
            db.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
            (self.db, self.fallback) = (db, None);
        }
        Ok(())
    }

    fn writing_to(self, lock: Lock, wal: Wal) -> Self {
        Self { writing: Some(Writing::new(lock, wal)), ..self }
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
        self.reconnect(intent)?;
        if let (Intent::Write, Some(writing)) = (intent, &mut self.writing) {
            writing.before_a_write(&self.db)?;
        }
        self.run(if intent == Intent::Write { "BEGIN IMMEDIATE" } else { "BEGIN" }, [])?;
        let format = match self.is_up_to_date {
            true => FORMAT,
            false => self.db.pragma_query_value(None, "user_version", |row| row.get(0))?,
        };
        self.is_up_to_date = format == FORMAT;
        if format > FORMAT {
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
            Write::CreateTables => Ok(self.db.execute_batch(&missing_tables())?),
            Write::Head { format, data } => {
                if !self.is_up_to_date || *format != FORMAT {
                    self.is_up_to_date = false;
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
            // The statement below would keep a copy of each page, in case it failed half-way.
            Write::Delete { table, keys, most: ALL_ROWS } => {
                let sql = format!("DELETE FROM {} WHERE key BETWEEN ? AND ?", table.name());
                self.run(&sql, [*keys.start() as i64, *keys.end() as i64])
            }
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
        let committed = self.write(writes).and_then(|()| self.run("COMMIT", []));
        if let (Err(StoreError::Unavailable(_)), Some(writing)) = (&committed, &mut self.writing) {
            writing.after_a_failure();
        }
        committed
    }

    fn rollback(&mut self) {
        if !self.db.is_autocommit() {
            // If this fails, so does the next BEGIN, which has a caller to tell.
            _ = self.run("ROLLBACK", []);
        }
        if let Some(fallback) = &mut self.fallback {
            fallback.end();
        }
    }

    fn wipe(&mut self, rebuild: bool) -> Result<()> {
        self.reconnect(Intent::Write)?;
        self.writing.as_mut().map_or(Ok(()), |writing| writing.wipe(&self.db, rebuild))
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
