//! A store's file: making it, telling it from other files, locking it, and copying it.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use rusqlite::OpenFlags;
use rusqlite::config::DbConfig;

use super::{APPLICATION_ID, Sqlite, create_tables};
use crate::store::connection::{Connection, Intent};
use crate::store::migrations::FORMAT;
use crate::store::{Result, StoreError};

#[cfg(unix)]
const OWNER_ONLY: u32 = 0o600;

/// The connections to one file: the first may write, if that is the intent, and the rest read.
pub fn open(path: &Path, intent: Intent, readers: usize) -> Result<Vec<Box<dyn Connection>>> {
    // Closing any handle to a file drops the process's locks on it, so all this comes before SQLite.
    let is_new = is_new(path)?;
    let lock = match intent {
        Intent::Read if is_new => return Err(StoreError::Missing),
        Intent::Read => None,
        Intent::Write => {
            let file = owner_only().create(true).truncate(false).open(path);
            let file = file.map_err(StoreError::cannot_open)?;
            // An empty file that someone else made is as open as they left it.
            #[cfg(unix)]
            if is_new {
                _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(OWNER_ONLY));
            }
            drop(file);
            Some(lock(path)?)
        }
    };
    let first = connect(path)?;
    if lock.is_some()
        && first.pragma_query_value(None, "application_id", |row| row.get::<_, u32>(0))? == 0
    {
        create_tables(&first)?;
    }
    let mut all: Vec<Box<dyn Connection>> = vec![Box::new(Sqlite::new(first, lock))];
    for _ in 0..readers {
        all.push(Box::new(Sqlite::new(connect(path)?, None)));
    }
    Ok(all)
}

/// Whether there is nothing at `path` yet. Anything there but a store of ours is refused.
fn is_new(path: &Path) -> Result<bool> {
    // A device may look empty, and opening a pipe would wait for ever.
    if fs::metadata(path).is_ok_and(|it| !it.is_file()) {
        return Err(StoreError::NotOurs);
    }
    let mut header = Vec::new();
    match File::open(path).and_then(|file| file.take(100).read_to_end(&mut header)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(true),
        Err(error) => Err(StoreError::cannot_open(error)),
        Ok(0) => Ok(true),
        Ok(_) if header.get(68..72) == Some(&APPLICATION_ID.to_be_bytes()) => Ok(false),
        Ok(_) => Err(StoreError::NotOurs),
    }
}

/// A store holds every skill level. SQLite gives its side files the same permissions.
pub fn owner_only() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, OWNER_ONLY);
    options
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// SQLite's exclusive mode would shut backups out, so the lock is on a file of its own.
fn lock(path: &Path) -> Result<File> {
    let file = owner_only().create(true).truncate(false).open(beside(path, ".lock"));
    let file = file.map_err(StoreError::cannot_open)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        Err(TryLockError::Error(error)) => Err(StoreError::cannot_open(error)),
    }
}

fn connect(path: &Path) -> Result<rusqlite::Connection> {
    let left_by_a_crash = fs::metadata(beside(path, "-wal")).is_ok_and(|wal| wal.len() > 0);
    // An absolute path, so that SQLite takes no name for a URI or for `:memory:`.
    let path = std::path::absolute(path).map_err(StoreError::cannot_open)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = rusqlite::Connection::open_with_flags(path, flags)?;
    // Merely looking at a store must not change its file, as a checkpoint on closing would.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, left_by_a_crash)?;
    Ok(db)
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Copy(#[from] io::Error),
}

/// Copies one moment of a store, which a server may be using, to a new file.
pub fn backup(path: &Path, copy: &Path) -> Result<(), BackupError> {
    if is_new(path)? {
        return Err(StoreError::Missing.into());
    }
    if fs::symlink_metadata(copy).is_ok() {
        return Err(
            io::Error::new(ErrorKind::AlreadyExists, "it exists already; name a new file").into()
        );
    }
    let db = connect(path)?;
    let format =
        db.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(StoreError::from)?;
    if format > FORMAT {
        return Err(StoreError::Newer(format).into());
    }
    // The copy gets its name only once it is whole, and on the disk.
    let partial = std::path::absolute(beside(copy, &format!(".{}.partial", std::process::id())))?;
    let file = owner_only().create_new(true).open(&partial)?;
    let made = db.execute("VACUUM INTO ?", [partial.to_string_lossy()]);
    let named = made.map_err(|error| BackupError::Store(error.into())).and_then(|_| {
        file.sync_all()?;
        Ok(fs::rename(&partial, copy)?)
    });
    if named.is_err() {
        _ = fs::remove_file(&partial);
    }
    named?;
    #[cfg(unix)]
    partial.parent().map(File::open).transpose()?.map(|folder| folder.sync_all()).transpose()?;
    Ok(())
}
