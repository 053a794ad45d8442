//! A store's write-ahead log (WAL): checking that it belongs to the store, and keeping it short.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::connect::{connect, connect_to_the_file_alone};
use super::paths::beside;
use crate::store::error::{Result, StoreError};
use crate::store::formats::read::read_head;

/// Past this, a commit waits for the readers that keep the WAL from starting over.
const LONG_BYTES: u64 = 8 << 20;
/// Long enough for a search of history to end, but not for a backup.
const WAIT_FOR_READERS: Duration = Duration::from_millis(250);

pub struct Wal {
    path: PathBuf,
    shorten_at: u64,
}

impl Wal {
    pub fn of(store: &Path) -> Self {
        Self { path: beside(store, "-wal"), shorten_at: LONG_BYTES }
    }

    pub fn bytes(&self) -> u64 {
        fs::metadata(&self.path).map_or(0, |it| it.len())
    }

    /// SQLite starts the WAL over only at a moment when nobody reads it, which may never come.
    pub fn keep_short(&mut self, db: &Connection) {
        if self.bytes() > self.shorten_at {
            _ = self.empty(db);
            self.shorten_at = LONG_BYTES.max(2 * self.bytes());
        }
    }

    pub fn empty(&self, db: &Connection) -> Result<()> {
        db.busy_timeout(WAIT_FOR_READERS)?;
        match db.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
            true => Err(StoreError::Unavailable("something else is reading the store".into())),
            false => Ok(()),
        }
    }

    /// Refuses a WAL next to a file that is not in WAL mode, such as a backup.
    pub fn check_against_header(&self, header: &[u8]) -> Result<()> {
        const WAL_MODE: u8 = 2;
        self.refuse_if(header.get(18) != Some(&WAL_MODE))
    }

    /// Refuses a WAL that was written after another start than the file's last. See [`mark_start`].
    ///
    /// A crash during a checkpoint leaves a file that is not valid without its WAL. So failing to
    /// read the file proves nothing, and only an intact head with another mark is refused.
    pub fn check_against_file(&self, store: &Path) -> Result<()> {
        if self.bytes() == 0 {
            return Ok(());
        }
        // A store of format 1 has no mark, and any other trouble is met again when it is opened.
        let Ok(Some(in_the_wal @ 1..)) = connect(store).and_then(|db| start_mark(&db)) else {
            return Ok(());
        };
        let in_the_file = connect_to_the_file_alone(store).and_then(|db| start_mark(&db));
        self.refuse_if(in_the_file.is_ok_and(|it| it.map(i64::saturating_abs) != Some(in_the_wal)))
    }

    fn refuse_if(&self, is_foreign: bool) -> Result<()> {
        if is_foreign && self.bytes() > 0 {
            return Err(StoreError::ForeignWal(self.path.clone()));
        }
        Ok(())
    }
}

/// Fails unless the head beside the mark passes its checksum.
fn start_mark(db: &Connection) -> Result<Option<i64>> {
    let format = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let (head, mark) =
        db.query_one("SELECT * FROM head", [], |row| Ok((row.get(0)?, row.get("start").ok())))?;
    read_head(format, head)?.ok_or(StoreError::Missing).map(|_| mark)
}

/// Stores a random start mark in the head's row, so that every commit copies it into the WAL. A WAL
/// and a file belong together if their marks match. The mark is negative until a checkpoint has put
/// it in the file, so that a crash in between does not cause a false mismatch.
pub fn mark_start(db: &Connection) -> Result<()> {
    if !db.column_exists(None, "head", "start")? {
        db.execute_batch("ALTER TABLE head ADD COLUMN start INTEGER")?;
    }
    let start = rand::random_range(1..i64::MAX);
    db.execute("UPDATE head SET start = ?", [-start])?;
    let is_copied = |row: &rusqlite::Row| {
        Ok(row.get::<_, i64>(1)? == row.get::<_, i64>(2)? && !row.get::<_, bool>(0)?)
    };
    if db.query_one("PRAGMA wal_checkpoint", [], is_copied)? {
        db.execute("UPDATE head SET start = ?", [start])?;
    }
    Ok(())
}
