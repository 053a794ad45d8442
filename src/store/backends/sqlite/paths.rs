//! The paths and permissions of a store's file, and of the side files next to it.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[cfg(unix)]
pub const OWNER_ONLY: u32 = 0o600;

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

/// Whether the store's write-ahead log holds anything.
pub fn has_wal(store: &Path) -> bool {
    fs::metadata(beside(store, "-wal")).is_ok_and(|it| it.len() > 0)
}
