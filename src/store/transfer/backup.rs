//! Backup and restore of a SQLite store: copying its file, and putting a copy in its place.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::{ErrorCode, ffi};

use super::check::Checked;
use super::partial::{Partial, sync_parent};
use crate::store::backends::connection::Intent;
use crate::store::backends::sqlite::{
    Lock, Reserve, Wal, beside, connect, connect_to_read, is_new, open, remove,
};
use crate::store::error::{Result, StoreError};
use crate::store::formats::version::FORMAT;
use crate::store::handle::Store;
use crate::store::migrations;

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    /// A fault of the file that is read.
    #[error(transparent)]
    Source(#[from] StoreError),
    /// A fault of the file that is written.
    #[error(transparent)]
    Target(#[from] io::Error),
}

/// Copies one moment of a store, which a server may be using, and audits the copy.
pub fn copy_store(store: &Path, copy: &Partial) -> Result<Checked, CopyError> {
    if is_new(store)? {
        return Err(StoreError::Missing.into());
    }
    let db = connect_to_read(store)?;
    let format = db.pragma_query_value(None, "user_version", |row| row.get(0));
    let format = format.map_err(StoreError::from)?;
    if format > FORMAT {
        return Err(StoreError::newer_format(format).into());
    }
    copy.empty()?;
    // The copy inherits this setting, so its free space holds no bytes of any row.
    db.execute_batch("PRAGMA secure_delete = ON").map_err(StoreError::from)?;
    db.execute("VACUUM INTO ?", [copy.path().to_string_lossy()]).map_err(classify)?;
    copy.sync()?;
    Ok(Store::open_file(copy.path(), Intent::Read)?.check()?)
}

/// Brings a copy up to today's format and into a new epoch, ready to replace a store.
pub fn prepare_to_restore(copy: &Partial) -> io::Result<()> {
    let renew = || {
        let store = Store::open_file(copy.path(), Intent::Write)?;
        migrations::migrate(&store)?;
        store.renew_epoch()?;
        drop(store);
        // A file in this mode has no WAL, so a WAL that is found next to it must belong to another
        // file.
        let db = connect(copy.path())?;
        Ok::<_, StoreError>(db.execute_batch("PRAGMA journal_mode = DELETE")?)
    };
    renew().map_err(io::Error::other)?;
    copy.sync()
}

/// A store's file, or the place for one, locked against every server.
pub struct Stopped {
    path: PathBuf,
    /// Whether its WAL, if it has one, can be applied to it.
    is_sound: bool,
    _lock: Lock,
}

impl Stopped {
    pub fn lock(path: &Path) -> Result<Self, StoreError> {
        let path = beside(path, "");
        let opened = match is_new(&path) {
            Ok(true) => Err(StoreError::Missing),
            Ok(false) if Wal::of(&path).bytes() == 0 => Ok(()),
            _ => open(&path, Intent::Write, 0, Reserve::None).map(drop),
        };
        let is_sound = match opened {
            Ok(()) => true,
            Err(
                StoreError::Missing
                | StoreError::NotOurs
                | StoreError::Damaged(_)
                | StoreError::ForeignWal(_),
            ) => false,
            Err(error) => return Err(error),
        };
        Ok(Self { _lock: Lock::take(&path, Reserve::None)?, path, is_sound })
    }

    pub fn replace_with(&self, copy: &Partial) -> io::Result<()> {
        self.checkpoint()?;
        copy.rename()?;
        remove(&self.path, &SIDE_FILES)
    }

    /// Moves the store to a name that is free.
    pub fn move_to(&self, path: &Path) -> io::Result<()> {
        self.checkpoint()?;
        fs::rename(&self.path, path)?;
        if Wal::of(&self.path).bytes() > 0 {
            fs::rename(beside(&self.path, "-wal"), beside(path, "-wal"))?;
        }
        sync_parent(path)
    }

    /// Leaves the whole store in its one file, so that one rename replaces or moves all of it.
    fn checkpoint(&self) -> io::Result<()> {
        let wal = Wal::of(&self.path);
        if self.is_sound && wal.bytes() > 0 {
            match connect(&self.path).and_then(|db| wal.empty(&db)) {
                Ok(()) => {}
                Err(StoreError::Damaged(_)) => return Ok(()),
                Err(error) => return Err(io::Error::other(error)),
            }
        }
        if self.is_sound || !self.path.exists() {
            remove(&self.path, &SIDE_FILES)?;
            sync_parent(&self.path)?;
        }
        Ok(())
    }
}

const SIDE_FILES: [&str; 3] = ["-wal", "-shm", "-journal"];

/// Only the copy is written to, so a write error is the target's and any other is the source's.
fn classify(error: rusqlite::Error) -> CopyError {
    const IN_WRITING: [i32; 5] = [
        ffi::SQLITE_IOERR_WRITE,
        ffi::SQLITE_IOERR_FSYNC,
        ffi::SQLITE_IOERR_DIR_FSYNC,
        ffi::SQLITE_IOERR_TRUNCATE,
        ffi::SQLITE_IOERR_DELETE,
    ];
    let in_writing = error.sqlite_error().is_some_and(|it| {
        it.code == ErrorCode::DiskFull || IN_WRITING.contains(&it.extended_code.get())
    });
    if in_writing {
        io::Error::other(format!("it cannot be written ({error}); make room on its disk")).into()
    } else {
        StoreError::from(error).into()
    }
}
