//! The [`Connection`] trait on SQLite.

use std::ops::RangeInclusive;

use rusqlite::{Params, params};

use super::full_disk::Fallback;
use super::lock::Lock;
use super::schema::{create_tables, missing_tables};
use super::temp_files;
use super::wal::Wal;
use super::writing::Writing;
use crate::store::backends::connection::{ALL_ROWS, Connection, Intent, Table, Write};
use crate::store::error::{Result, StoreError};
use crate::store::formats::receipt::ReceiptKey;
use crate::store::formats::row::Row;
use crate::store::formats::version::FORMAT;

const CACHED_STATEMENTS: usize = 64;

pub struct Sqlite {
    db: rusqlite::Connection,
    /// Whether the store is known to be in the current format, which then need not be read again.
    is_up_to_date: bool,
    /// Set while `db` reads the file alone, because the disk has no room for the side files.
    pub fallback: Option<Fallback>,
    /// For the one connection that may write to a file. Its lock is released after `db` closes.
    writing: Option<Writing>,
}

pub fn in_memory() -> Result<Box<dyn Connection>> {
    let db = rusqlite::Connection::open_in_memory()?;
    temp_files::keep_in_memory(&db)?;
    create_tables(&db)?;
    Ok(Box::new(Sqlite::new(db)))
}

impl Sqlite {
    pub fn new(db: rusqlite::Connection) -> Self {
        db.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        Self { db, is_up_to_date: false, fallback: None, writing: None }
    }

    pub fn with_fallback(fallback: &Fallback) -> Result<Self> {
        let (db, fallback) = fallback.connect()?;
        Ok(Self { fallback: Some(fallback), ..Self::new(db) })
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

    pub fn writing_to(self, lock: Lock, wal: Wal) -> Self {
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
            // If this fails, so does the next BEGIN, which can report the error.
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
