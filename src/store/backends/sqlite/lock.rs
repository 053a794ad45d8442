//! The lock file next to a store, which lets only one process write to it.
//!
//! It also holds a reserve of disk space. Deleting rows needs space before it frees any. So on a
//! full disk the reserve is released, and the store then prunes and keeps working without growing.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::Path;

use super::paths::{beside, owner_only};
use crate::store::error::{Result, StoreError};

/// Enough for a checkpoint of the WAL at its usual size, and for the WAL afterwards.
const RESERVE_BYTES: u64 = 2 << 20;
/// Longer than a file system's unit of compression, so that the reserve really takes up space.
const NOISE_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Reserve {
    Kept,
    /// For listed worlds, where a thousand reserves would take gigabytes.
    None,
}

pub struct Lock(File, Reserve);

impl Lock {
    /// SQLite's exclusive mode would shut backups out, so the lock is on a file of its own.
    pub fn take(store: &Path, reserve: Reserve) -> Result<Self> {
        let file = owner_only().create(true).truncate(false).open(beside(store, ".lock"));
        let file = file.map_err(StoreError::cannot_open)?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file, reserve)),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
            Err(TryLockError::Error(error)) => Err(StoreError::cannot_open(error)),
        }
    }

    /// Tries to take the reserve, and returns whether it is held. It is taken only if as much space
    /// again stays free.
    pub fn reserve(&mut self) -> bool {
        if self.1 == Reserve::None || self.0.metadata().is_ok_and(|it| it.len() == RESERVE_BYTES) {
            return true;
        }
        let held =
            self.fill(2 * RESERVE_BYTES).and_then(|()| self.0.set_len(RESERVE_BYTES)).is_ok();
        if !held {
            self.release();
        }
        held
    }

    pub fn release(&mut self) {
        _ = self.0.set_len(0);
    }

    fn fill(&mut self, bytes: u64) -> io::Result<()> {
        let mut noise = vec![0; NOISE_BYTES];
        rand::fill(&mut noise[..]);
        self.0.rewind()?;
        (0..bytes / NOISE_BYTES as u64).try_for_each(|_| self.0.write_all(&noise))
    }
}
