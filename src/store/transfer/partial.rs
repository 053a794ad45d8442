//! A file that gets its final name only once it is complete and synced.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::store::backends::sqlite::{self, beside, owner_only};

/// `NAME.partial`, which dropping removes. Every run uses the same name, so what a killed run left
/// is replaced by the next.
pub struct Partial {
    path: PathBuf,
    target: PathBuf,
}

/// Keeps a second process from writing the same new file.
pub struct PartialLock {
    path: PathBuf,
    _file: File,
}

impl Partial {
    pub const SUFFIX: &str = ".partial";

    /// An empty file. The caller holds a lock on `target`.
    pub fn create(target: &Path) -> io::Result<Self> {
        let partial = Self::left_for(target)?;
        partial.empty()?;
        Ok(partial)
    }

    /// Takes over whatever an earlier run left.
    pub fn left_for(target: &Path) -> io::Result<Self> {
        let target = std::path::absolute(beside(target, ""))?;
        Ok(Self { path: Self::path_for(&target), target })
    }

    pub fn path_for(target: &Path) -> PathBuf {
        beside(target, Self::SUFFIX)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn empty(&self) -> io::Result<File> {
        sqlite::remove(&self.path, &["-wal", "-shm", "-journal"])?;
        owner_only().create(true).truncate(true).open(&self.path)
    }

    pub fn sync(&self) -> io::Result<()> {
        owner_only().open(&self.path)?.sync_all()
    }

    /// Gives the file its name, after [`Self::sync`].
    pub fn rename(&self) -> io::Result<()> {
        fs::rename(&self.path, &self.target)?;
        sync_parent(&self.target)
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        _ = sqlite::remove(&self.path, &["-wal", "-shm", "-journal", ".lock", ""]);
    }
}

impl PartialLock {
    pub const SUFFIX: &str = ".partial-lock";

    pub fn take(target: &Path) -> io::Result<Self> {
        let path = beside(target, Self::SUFFIX);
        let file = owner_only().create(true).truncate(false).open(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(Self { path, _file: file }),
            Err(TryLockError::WouldBlock) => {
                Err(io::Error::new(ErrorKind::WouldBlock, "another Tiltyard is writing it"))
            }
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// As [`Self::take`], for a file that must not exist yet.
    pub fn for_new_file(target: &Path) -> io::Result<Self> {
        let must_be_new = || match target.symlink_metadata() {
            Ok(_) => Err(io::Error::other("it exists already; name a new file")),
            Err(_) => Ok(()),
        };
        // A lock file left by a killed run is taken even if the target exists, so that dropping the
        // lock removes it.
        if !beside(target, Self::SUFFIX).exists() {
            must_be_new()?;
        }
        let lock = Self::take(target)?;
        must_be_new().map(|()| lock)
    }
}

impl Drop for PartialLock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

/// Makes the creation, renaming or removal of `path` survive a loss of power.
pub fn sync_parent(path: &Path) -> io::Result<()> {
    match std::path::absolute(path)?.parent() {
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}
