//! The ways to open a rusqlite connection to a file.

use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::OpenFlags;
use rusqlite::config::DbConfig;

use super::paths::has_wal;
use super::temp_files;
use crate::store::error::{Result, StoreError};

pub fn connect(path: &Path) -> Result<rusqlite::Connection> {
    let left_by_a_crash = has_wal(path);
    // An absolute path, so that SQLite takes no name for a URI or for `:memory:`.
    let path = std::path::absolute(path).map_err(StoreError::cannot_open)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = rusqlite::Connection::open_with_flags(path, flags)?;
    // Merely looking at a store must not change its file, as a checkpoint on closing would.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, left_by_a_crash)?;
    temp_files::keep_in_memory(&db)?;
    Ok(db)
}

/// Connects for reading. If SQLite cannot create its side files and there is no WAL, it reads the
/// main file alone.
pub fn connect_to_read(path: &Path) -> Result<rusqlite::Connection> {
    let db = connect(path)?;
    match application_id(&db).map_err(StoreError::from) {
        Err(StoreError::CannotOpen(_) | StoreError::Unavailable(_)) if !has_wal(path) => {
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

/// As a connection's first read, this makes SQLite open its side files.
pub fn application_id(db: &rusqlite::Connection) -> rusqlite::Result<u32> {
    db.pragma_query_value(None, "application_id", |row| row.get(0))
}
