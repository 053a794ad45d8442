//! Opening or creating a store's file, and refusing a file that is not a store.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::connect::{application_id, connect, connect_to_read};
use super::connection::Sqlite;
use super::full_disk::{self, Fallback};
use super::lock::{Lock, Reserve};
#[cfg(unix)]
use super::paths::OWNER_ONLY;
use super::paths::owner_only;
use super::schema::{APPLICATION_ID, create_tables};
use super::wal::Wal;
use crate::store::backends::connection::{Connection, Intent};
use crate::store::error::{Result, StoreError};

/// The connections to one file: the first may write, if that is the intent, and the rest read.
pub fn open(
    path: &Path,
    intent: Intent,
    readers: usize,
    reserve: Reserve,
) -> Result<Vec<Box<dyn Connection>>> {
    // Closing any handle to a file drops the process's locks on it, so all this comes before SQLite.
    let is_new = is_new(path)?;
    let first = match intent {
        Intent::Read if is_new => return Err(StoreError::Missing),
        Intent::Read => Sqlite::new(connect_to_read(path)?),
        Intent::Write => open_to_write(path, is_new, reserve)?,
    };
    let mut all: Vec<Box<dyn Connection>> = Vec::new();
    for _ in 0..readers {
        all.push(Box::new(match (intent, &first.fallback) {
            (Intent::Read, _) => Sqlite::new(connect_to_read(path)?),
            (Intent::Write, None) => Sqlite::new(connect(path)?),
            (Intent::Write, Some(fallback)) => Sqlite::with_fallback(fallback)?,
        }));
    }
    all.insert(0, Box::new(first));
    Ok(all)
}

fn open_to_write(path: &Path, is_new: bool, reserve: Reserve) -> Result<Sqlite> {
    let file = owner_only().create(true).truncate(false).open(path);
    let file = file.map_err(StoreError::cannot_open)?;
    // An empty file that someone else created may have wider permissions.
    #[cfg(unix)]
    if is_new {
        _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(OWNER_ONLY));
    }
    drop(file);
    let (mut lock, wal) = (Lock::take(path, reserve)?, Wal::of(path));
    wal.check_against_file(path)?;
    let db = connect(path)?;
    let application = application_id(&db).or_else(|_| {
        // Even to read, SQLite needs a little room for its side files.
        lock.release();
        application_id(&db)
    });
    match application {
        Ok(0) => create_tables(&db)?,
        Ok(_) => {}
        Err(error) if full_disk::allows_fallback(path, &error) => {
            return Ok(Sqlite::with_fallback(&Fallback::new(path))?.writing_to(lock, wal));
        }
        Err(error) => return Err(error.into()),
    }
    Ok(Sqlite::new(db).writing_to(lock, wal))
}

/// Whether there is nothing at `path` yet. Anything there but a store of ours is refused.
pub fn is_new(path: &Path) -> Result<bool> {
    // A device may look empty, and opening a pipe would wait for ever.
    if fs::metadata(path).is_ok_and(|it| !it.is_file()) {
        return Err(StoreError::NotOurs);
    }
    let mut header = Vec::new();
    match File::open(path).and_then(|file| file.take(100).read_to_end(&mut header)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(true),
        Err(error) => Err(StoreError::cannot_open(error)),
        Ok(0) => Ok(true),
        Ok(_) if header.get(68..72) == Some(&APPLICATION_ID.to_be_bytes()) => {
            Wal::of(path).check_against_header(&header).map(|()| false)
        }
        Ok(_) => Err(StoreError::NotOurs),
    }
}
