//! A store's file: making it, telling it from other files, and connecting to it.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::OpenFlags;
use rusqlite::config::DbConfig;

use super::full_disk::{self, Fallback};
use super::lock::{Lock, Reserve};
use super::wal::Wal;
use super::{APPLICATION_ID, Sqlite, create_tables, temp_files};
use crate::store::connection::{Connection, Intent};
use crate::store::{Result, StoreError};

#[cfg(unix)]
const OWNER_ONLY: u32 = 0o600;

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
            (Intent::Write, Some(fallback)) => fallback.connect()?,
        }));
    }
    all.insert(0, Box::new(first));
    Ok(all)
}

fn open_to_write(path: &Path, is_new: bool, reserve: Reserve) -> Result<Sqlite> {
    let file = owner_only().create(true).truncate(false).open(path);
    let file = file.map_err(StoreError::cannot_open)?;
    // An empty file that someone else made is as open as they left it.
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
            return Ok(Fallback::new(path).connect()?.writing_to(lock, wal));
        }
        Err(error) => return Err(error.into()),
    }
    Ok(Sqlite::new(db).writing_to(lock, wal))
}

/// As a connection's first read, this makes SQLite open its side files.
pub fn application_id(db: &rusqlite::Connection) -> rusqlite::Result<u32> {
    db.pragma_query_value(None, "application_id", |row| row.get(0))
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

/// A store holds every skill level. SQLite gives its side files the same permissions.
pub fn owner_only() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, OWNER_ONLY);
    options
}

pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// Removes whichever are there of the files with these suffixes, in this order.
pub fn remove(store: &Path, suffixes: &[&str]) -> io::Result<()> {
    suffixes.iter().try_for_each(|suffix| match fs::remove_file(beside(store, suffix)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    })
}

pub fn connect(path: &Path) -> Result<rusqlite::Connection> {
    let left_by_a_crash = Wal::of(path).bytes() > 0;
    // An absolute path, so that SQLite takes no name for a URI or for `:memory:`.
    let path = std::path::absolute(path).map_err(StoreError::cannot_open)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = rusqlite::Connection::open_with_flags(path, flags)?;
    // Merely looking at a store must not change its file, as a checkpoint on closing would.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, left_by_a_crash)?;
    temp_files::keep_in_memory(&db)?;
    Ok(db)
}

/// Where SQLite cannot make its side files, a store that has no WAL is whole without them.
pub fn connect_to_read(path: &Path) -> Result<rusqlite::Connection> {
    let db = connect(path)?;
    match application_id(&db).map_err(StoreError::from) {
        Err(StoreError::CannotOpen(_) | StoreError::Unavailable(_))
            if Wal::of(path).bytes() == 0 =>
        {
            connect_to_the_file_alone(path)
        }
        _ => Ok(db),
    }
}

/// It takes no lock, and sees nothing that is only in the WAL.
pub fn connect_to_the_file_alone(path: &Path) -> Result<rusqlite::Connection> {
    let path = std::path::absolute(path).map_err(StoreError::cannot_open)?;
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = rusqlite::Connection::open_with_flags(format!("file:{path}?immutable=1"), flags)?;
    temp_files::keep_in_memory(&db)?;
    Ok(db)
}
