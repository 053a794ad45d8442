//! Serving reads from a store whose disk has no room for SQLite's `-wal` and `-shm` files.
//!
//! A store with an empty WAL is whole in its main file, and the holder of its lock is the only one
//! who can change that. So the holder's connections read the file alone until a write finds room.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::{Connection, ffi};
use tokio::sync::{OwnedRwLockReadGuard, RwLock};

use super::connect::{application_id, connect, connect_to_the_file_alone};
use super::paths::{beside, owner_only};
use super::wal::Wal;
use crate::store::backends::connection::Intent;
use crate::store::error::{Result, StoreError};

/// Whether a first read failed only for lack of room for the side files, and they hold nothing.
pub fn allows_fallback(store: &Path, error: &rusqlite::Error) -> bool {
    let is_full = match error.sqlite_error().map(|it| it.extended_code.get()) {
        Some(ffi::SQLITE_IOERR_SHMOPEN | ffi::SQLITE_IOERR_SHMSIZE) => true,
        // SQLite gives this code both for a disk with no free inode and for a bad folder.
        Some(ffi::SQLITE_CANTOPEN) => ["-wal", "-shm"].iter().any(|suffix| {
            let made = owner_only().create_new(true).open(beside(store, suffix));
            made.is_err_and(|it| {
                matches!(it.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
            })
        }),
        _ => false,
    };
    is_full && Wal::of(store).bytes() == 0
}

/// The state of a connection that reads the file alone.
pub struct Fallback {
    store: PathBuf,
    /// Whether writing has begun. It is shared by all of the store's connections.
    is_over: Arc<RwLock<bool>>,
    /// Held during a read, which takes none of SQLite's locks, so that the file stays as it is.
    reading: Option<OwnedRwLockReadGuard<bool>>,
}

impl Fallback {
    pub fn new(store: &Path) -> Self {
        Self { store: store.to_owned(), is_over: Arc::default(), reading: None }
    }

    /// A connection that reads only the main file, and its own fallback state.
    pub fn connect(&self) -> Result<(Connection, Self)> {
        let fallback = Self { is_over: self.is_over.clone(), ..Self::new(&self.store) };
        Ok((connect_to_the_file_alone(&self.store)?, fallback))
    }

    /// Returns an ordinary connection to use from now on, or `None` if the fallback still serves.
    pub fn begin(&mut self, intent: Intent) -> Result<Option<Connection>> {
        if intent == Intent::Read {
            let is_over = self.is_over.clone().blocking_read_owned();
            if !*is_over {
                self.reading = Some(is_over);
                return Ok(None);
            }
        }
        let db = connect(&self.store)?;
        application_id(&db).map_err(|error| match allows_fallback(&self.store, &error) {
            true => StoreError::Unavailable(format!("its disk is full ({error})")),
            false => error.into(),
        })?;
        if intent == Intent::Write {
            *self.is_over.blocking_write() = true;
        }
        Ok(Some(db))
    }

    pub fn end(&mut self) {
        self.reading = None;
    }
}
