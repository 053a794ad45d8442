//! What the one connection that writes to a file does around its transactions.

use std::time::{Duration, Instant};

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::lock::Lock;
use super::temp_files;
use super::wal::{self, Wal};
use crate::store::error::{Result, StoreError};

const LOOK_FOR_ROOM_EVERY: Duration = Duration::from_millis(500);

/// A file this small is quick to rebuild, so a wipe always rebuilds it.
const FEW_PAGES: u32 = 2_048;

enum State {
    /// Nothing has been written yet, so a store that is refused stays unchanged.
    Untouched,
    Writing,
    /// The reserve has been released, so the file may not grow. Taking it is tried again at this
    /// time.
    DiskFull(Instant),
}

pub struct Writing {
    lock: Lock,
    wal: Wal,
    state: State,
}

impl Writing {
    pub fn new(lock: Lock, wal: Wal) -> Self {
        Self { lock, wal, state: State::Untouched }
    }

    pub fn before_a_write(&mut self, db: &Connection) -> Result<()> {
        match self.state {
            State::Untouched => self.start(db)?,
            State::Writing => self.wal.keep_short(db),
            State::DiskFull(retry_at) if retry_at <= Instant::now() => self.look_for_room(db)?,
            State::DiskFull(_) => {}
        }
        Ok(())
    }

    pub fn wipe(&mut self, db: &Connection, rebuild: bool) -> Result<()> {
        self.before_a_write(db)?;
        // A running backup would keep the WAL from being emptied. Find that out before the slow
        // VACUUM.
        self.wal.empty(db)?;
        if rebuild
            || db.pragma_query_value(None, "page_count", |row| row.get::<_, u32>(0))? <= FEW_PAGES
        {
            temp_files::vacuum(db)?;
        }
        self.wal.empty(db)
    }

    /// Releases the reserve, in case the commit failed because the disk is full.
    pub fn after_a_failure(&mut self) {
        if !matches!(self.state, State::DiskFull(_)) {
            self.lock.release();
            self.state = State::DiskFull(Instant::now());
        }
    }

    fn start(&mut self, db: &Connection) -> Result<()> {
        // With anything less than FULL, a commit in WAL mode can be lost with the power.
        // Every write waits out a checkpoint, so they are kept to a quarter of the usual size.
        // Deleted rows are overwritten, so that an erasure need not look for them later.
        db.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA wal_autocheckpoint = 256; PRAGMA journal_size_limit = 4194304;
             PRAGMA secure_delete = ON;",
        )?;
        // A process killed before its sync leaves a commit that can be read but is not yet on
        // the disk. A checkpoint syncs it first, also where a full disk stops the rest.
        checkpoint(db)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        self.state = State::Writing;
        self.lock.reserve();
        match wal::mark_start(db) {
            Err(error @ StoreError::SyncFailed(_)) => Err(error),
            // On a full disk, the previous start mark stays.
            _ => Ok(()),
        }
    }

    fn look_for_room(&mut self, db: &Connection) -> Result<()> {
        checkpoint(db)?;
        let has_room = self.lock.reserve();
        // SQLite takes a limit that is too low to mean the present size.
        let most_pages = if has_room { u32::MAX - 1 } else { 1 };
        db.pragma_update(None, "max_page_count", most_pages)?;
        self.state = if has_room {
            State::Writing
        } else {
            State::DiskFull(Instant::now() + LOOK_FOR_ROOM_EVERY)
        };
        Ok(())
    }
}

/// Only a failed sync is an error. A checkpoint that fails for lack of space does no harm.
fn checkpoint(db: &Connection) -> Result<()> {
    match db.execute_batch("PRAGMA wal_checkpoint").map_err(StoreError::from) {
        Err(error @ StoreError::SyncFailed(_)) => Err(error),
        _ => Ok(()),
    }
}
