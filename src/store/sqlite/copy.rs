//! Backing a store up, and putting a backup in its place.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::{ErrorCode, ffi};

use super::file::{beside, connect, connect_to_read, is_new, owner_only, remove};
use super::lock::{Lock, Reserve};
use crate::store::migrations::FORMAT;
use crate::store::{Intent, Location, Store, StoreError, WorldName};

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    /// A fault of the file that is read.
    #[error(transparent)]
    Source(#[from] StoreError),
    /// A fault of the file that is written.
    #[error(transparent)]
    Target(#[from] io::Error),
}

/// Copies one moment of a store, which a server may be using, to a new file.
pub fn backup(store: &Path, copy: &Path) -> Result<(), CopyError> {
    must_exist(store)?;
    if fs::symlink_metadata(copy).is_ok() {
        return Err(
            io::Error::new(ErrorKind::AlreadyExists, "it exists already; name a new file").into()
        );
    }
    Ok(Partial::copy_of(store, copy)?.name_it(copy)?)
}

/// Makes a stopped store, or a new one, the world of a backup, in a new epoch. Gives its last event.
pub fn restore(copy: &Path, store: &Path) -> Result<u64, CopyError> {
    must_exist(copy)?;
    let store = beside(store, "");
    match is_new(&store) {
        Ok(_) | Err(StoreError::ForeignWal(_)) => {}
        Err(error) => return Err(io::Error::other(error).into()),
    }
    let _lock = Lock::take(&store, Reserve::None).map_err(io::Error::other)?;
    let partial = Partial::copy_of(copy, &store)?;
    let restored =
        Store::open(&Location::File(partial.0.clone()), &WorldName::default(), Intent::Write)?;
    let last_event = restored.check()?.events.end - 1;
    let mut tx = restored.on_writer(Intent::Write)?;
    tx.head.renew_epoch(0);
    tx.commit()?;
    drop(restored);
    // Should the old WAL outlive this process, it is then known for another file's.
    connect(&partial.0)?.execute_batch("PRAGMA journal_mode = DELETE").map_err(StoreError::from)?;
    partial.name_it(&store)?;
    remove(&store, &["-wal", "-shm"])?;
    Ok(last_event)
}

fn must_exist(store: &Path) -> Result<(), StoreError> {
    if is_new(store)? { Err(StoreError::Missing) } else { Ok(()) }
}

/// A copy that gets its name only once it is whole, and on the disk. Dropping it removes it.
struct Partial(PathBuf);

impl Partial {
    fn copy_of(source: &Path, target: &Path) -> Result<Self, CopyError> {
        let db = connect_to_read(source)?;
        let format = db.pragma_query_value(None, "user_version", |row| row.get(0));
        let format = format.map_err(StoreError::from)?;
        if format > FORMAT {
            return Err(StoreError::newer_format(format).into());
        }
        let path =
            std::path::absolute(beside(target, &format!(".{}.partial", std::process::id())))?;
        owner_only().create_new(true).open(&path)?;
        let partial = Self(path);
        // The copy takes this setting over, and then has no stray bytes of any row.
        db.execute_batch("PRAGMA secure_delete = ON").map_err(StoreError::from)?;
        db.execute("VACUUM INTO ?", [partial.0.to_string_lossy()]).map_err(blame)?;
        Ok(partial)
    }

    fn name_it(self, name: &Path) -> io::Result<()> {
        owner_only().open(&self.0)?.sync_all()?;
        fs::rename(&self.0, name)?;
        #[cfg(unix)]
        if let Some(folder) = self.0.parent() {
            fs::File::open(folder)?.sync_all()?;
        }
        Ok(())
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        _ = remove(&self.0, &["-wal", "-shm", "-journal", ".lock", ""]);
    }
}

/// Only the copy is written to, so a fault in writing is the copy's.
fn blame(error: rusqlite::Error) -> CopyError {
    let in_writing = error.sqlite_error().is_some_and(|it| {
        it.code == ErrorCode::DiskFull
            || [ffi::SQLITE_IOERR_WRITE, ffi::SQLITE_IOERR_FSYNC].contains(&it.extended_code.get())
    });
    if in_writing {
        io::Error::other(format!("it cannot be written ({error}); make room on its disk")).into()
    } else {
        StoreError::from(error).into()
    }
}
